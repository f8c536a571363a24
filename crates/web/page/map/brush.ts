// What the tools do, for a mouse, a finger and the keyboard alike.

import { signal } from "@preact/signals";
import type { Problem } from "../engine/protocol.ts";
import type { Draft } from "./draft.ts";
import { arrowsOf, terminalsOf } from "./frame.ts";
import { arrowPoints, cellAt, cellsBetween, distance, middleOf, type Point } from "./geometry.ts";

export const TOOLS = {
  keys: ["wall", "floor", "document", "key", "door", "scroll"],
  lights: ["addSwitch", "removeSwitch", "scroll"],
  laser: ["wall", "floor", "terminal", "scroll"],
} as const satisfies Record<Problem, string[]>;

export type Tool = (typeof TOOLS)[Problem][number];

/** How far from an arrow, in cells, a press still removes it. */
const REACH = 0.55;

export class Brush {
  readonly tool;
  /** Of the key or the door, in lower case. */
  readonly letter = signal("a");
  readonly cursor = signal<number | null>(null);
  /** The room that a new switch is in, or the terminal that is in hand. */
  readonly anchor = signal<number | null>(null);
  /** From a press to its release. */
  #stroke: { first: number; last: number; glyph?: string } | null = null;

  constructor(private readonly draft: Draft) {
    this.tool = signal<Tool>(TOOLS[draft.problem][0]);
  }

  choose(tool: Tool): void {
    this.tool.value = tool;
    this.cancel();
  }

  cancel(): void {
    this.anchor.value = null;
    this.#stroke = null;
  }

  press(point: Point): void {
    const scene = this.draft.scene.value;
    const cell = cellAt(point, scene.cols);
    const shownRoom = this.cursor.value;
    const anchor = this.anchor.value;
    const tool = this.tool.value;
    this.cursor.value = cell;

    if (tool === "scroll") return;
    if (tool === "removeSwitch") {
      this.#removeNear(point, shownRoom);
    } else if (anchor !== null) {
      this.#finish(anchor, cell);
    } else if (tool === "addSwitch" || this.#isTerminal(cell)) {
      this.anchor.value = cell;
      this.#stroke = { first: cell, last: cell };
    } else if (tool === "terminal") {
      const away = (terminal: number): number => distance(middleOf(terminal, scene.cols), point);
      const [nearest] = terminalsOf(scene).sort((a, b) => away(a) - away(b));
      this.#finish(nearest as number, cell);
    } else {
      // Pressing on what the tool paints rubs it out.
      const glyph = this.glyph === scene.cells[cell] ? "." : this.glyph;
      this.#stroke = { first: cell, last: cell, glyph };
      this.draft.edit({ paint: { cells: [cell], glyph } }, this.#stroke);
    }
  }

  move(cell: number): void {
    const stroke = this.#stroke;
    const anchor = this.anchor.value;
    // In a crowded barn, the arrows on show must stay while the pointer goes to one of them.
    if (this.tool.value !== "removeSwitch") this.cursor.value = cell;
    if (!stroke || stroke.last === cell) return;

    if (stroke.glyph) {
      const cells = cellsBetween(stroke.last, cell, this.draft.scene.value.cols);
      this.draft.edit({ paint: { cells, glyph: stroke.glyph } }, stroke);
    } else if (anchor !== null && this.#isTerminal(anchor)) {
      this.draft.edit({ moveTerminal: { from: anchor, to: cell } }, stroke);
      if (!this.#isTerminal(anchor)) this.anchor.value = cell;
    }
    stroke.last = cell;
  }

  /** After a tap, the anchor stays for a second tap to finish. */
  release(): void {
    const stroke = this.#stroke;
    const anchor = this.anchor.value;
    this.#stroke = null;
    if (stroke && anchor !== null && stroke.first !== stroke.last)
      this.#finish(anchor, stroke.last);
  }

  /** Space or Enter. */
  apply(cell: number): void {
    const scene = this.draft.scene.value;
    if (this.tool.value === "removeSwitch") {
      const index = scene.switches.findLastIndex((room, at) => at % 2 === 0 && room === cell);
      if (index >= 0) this.draft.edit({ removeSwitch: { index: index / 2 } });
    } else {
      this.press(middleOf(cell, scene.cols));
      this.release();
    }
  }

  /** It is empty if the tool does not paint. */
  get glyph(): string {
    const key = this.letter.value;
    const glyphs = { wall: "*", floor: ".", document: "$", key, door: key.toUpperCase() };
    return (glyphs as Partial<Record<Tool, string>>)[this.tool.value] ?? "";
  }

  #isTerminal(cell: number): boolean {
    return this.draft.problem === "laser" && terminalsOf(this.draft.scene.value).includes(cell);
  }

  #finish(from: number, to: number): void {
    const isSwitch = this.draft.problem === "lights";
    this.draft.edit(isSwitch ? { addSwitch: { from, to } } : { moveTerminal: { from, to } });
    this.anchor.value = null;
  }

  #removeNear(point: Point, shownRoom: number | null): void {
    const scene = this.draft.scene.value;
    let nearest = { index: -1, distance: REACH };
    for (const { index, from, to } of arrowsOf(scene, shownRoom)) {
      const away = Math.min(...arrowPoints(from, to, scene.cols).map((it) => distance(it, point)));
      if (away <= nearest.distance) nearest = { index, distance: away };
    }
    if (nearest.index >= 0) this.draft.edit({ removeSwitch: { index: nearest.index } });
  }
}
