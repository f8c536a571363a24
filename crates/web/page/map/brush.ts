// What the tools do, for a mouse, a finger and the keyboard alike.

import { computed, signal } from "@preact/signals";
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

/** From a press to its release. It is also the gesture of its edits. */
interface Stroke {
  /** The cell that the pointer was last in. */
  cell: number;
  /** Whether the pointer has left the cell that was pressed. */
  isDrag: boolean;
  /** What it paints, if it paints. */
  glyph?: string;
}

export class Brush {
  readonly tool;
  /** Of the key or the door, in lower case. */
  readonly letter = signal("a");
  readonly cursor = signal<number | null>(null);
  /** The room that a new switch is in, or the terminal that is in hand. */
  readonly anchor = signal<number | null>(null);
  #stroke: Stroke | null = null;

  constructor(private readonly draft: Draft) {
    this.tool = signal<Tool>(TOOLS[draft.problem][0]);
  }

  /** Lets go of cells that a change of the map has put out of date. Returns how to stop that. */
  followDraft(): () => void {
    const size = computed(() => `${this.draft.scene.value.rows}×${this.draft.scene.value.cols}`);
    const stopSize = size.subscribe(() => {
      // A cell's number means another place on a map of another size.
      this.cursor.value = null;
      this.cancel();
    });
    const stopVersion = this.draft.version.subscribe(() => {
      if (!this.#stroke) this.cancel();
    });
    return () => {
      stopSize();
      stopVersion();
    };
  }

  choose(tool: Tool): void {
    this.tool.value = tool;
    this.cancel();
  }

  /** Ends the stroke, and drops a switch that was begun or a terminal that is in hand. */
  cancel(): void {
    this.anchor.value = null;
    this.#stroke = null;
  }

  /** Cancels, and takes back what the stroke has done so far. */
  takeBack(): void {
    if (this.#stroke) this.draft.abandon(this.#stroke);
    this.cancel();
  }

  isOnMap({ x, y }: Point): boolean {
    const { rows, cols } = this.draft.scene.value;
    return x >= 0 && x < cols && y >= 0 && y < rows;
  }

  press(point: Point): void {
    const scene = this.draft.scene.value;
    const cell = cellAt(point, scene);
    const shownRoom = this.cursor.value;
    const anchor = this.anchor.value;
    const tool = this.tool.value;
    this.cursor.value = cell;
    if (tool === "scroll") return;

    const stroke: Stroke = { cell, isDrag: false };
    this.#stroke = stroke;
    if (tool === "removeSwitch") {
      this.#removeNear(point, shownRoom, stroke);
    } else if (anchor !== null) {
      this.#finish(anchor, cell, stroke);
    } else if (tool === "addSwitch" || this.#isTerminal(cell)) {
      this.anchor.value = cell;
    } else if (tool === "terminal") {
      const away = (terminal: number): number => distance(middleOf(terminal, scene.cols), point);
      const [nearest] = terminalsOf(scene).sort((a, b) => away(a) - away(b));
      this.#finish(nearest as number, cell, stroke);
    } else {
      // Pressing on what the tool paints rubs it out.
      stroke.glyph = this.#glyph === scene.cells[cell] ? "." : this.#glyph;
      this.#paint([cell], stroke.glyph, stroke);
    }
  }

  move(point: Point): void {
    const scene = this.draft.scene.value;
    const cell = cellAt(point, scene);
    const stroke = this.#stroke;
    const anchor = this.anchor.value;
    // In a crowded barn, the arrows on show must stay while the pointer goes to one of them.
    if (this.tool.value !== "removeSwitch") this.cursor.value = cell;
    if (!stroke || stroke.cell === cell) return;

    if (stroke.glyph) {
      this.#paint(cellsBetween(stroke.cell, cell, scene.cols), stroke.glyph, stroke);
    } else if (anchor !== null && this.#isTerminal(anchor)) {
      this.draft.edit({ moveTerminal: { from: anchor, to: cell } }, stroke);
      if (!this.#isTerminal(anchor)) this.anchor.value = cell;
    }
    stroke.cell = cell;
    stroke.isDrag = true;
  }

  /** After a tap, the anchor stays for a second tap to finish. Letting go off the map cancels. */
  release(point: Point): void {
    const stroke = this.#stroke;
    const anchor = this.anchor.value;
    this.#stroke = null;
    if (!stroke || anchor === null) return;
    if (!this.isOnMap(point)) this.cancel();
    else if (stroke.isDrag) this.#finish(anchor, stroke.cell, stroke);
  }

  /** An arrow key. Returns the cell that the cursor has moved to. */
  step(direction: Point, { isPainting }: { isPainting: boolean }): number {
    const scene = this.draft.scene.value;
    const from = this.cursor.value ?? 0;
    const { x, y } = middleOf(from, scene.cols);
    const to = cellAt({ x: x + direction.x, y: y + direction.y }, scene);
    this.cursor.value = to;
    if (isPainting) this.#paint([from, to], this.#glyph);
    return to;
  }

  /** A key that stands for a kind of cell. */
  type(glyph: string): void {
    this.#paint([this.cursor.value ?? 0], glyph);
  }

  /** Space or Enter. */
  apply(): void {
    const scene = this.draft.scene.value;
    const cell = this.cursor.value ?? 0;
    if (this.tool.value === "removeSwitch") {
      const index = scene.switches.findLastIndex((room, at) => at % 2 === 0 && room === cell);
      if (index >= 0) this.draft.edit({ removeSwitch: { index: index / 2 } });
    } else {
      const middle = middleOf(cell, scene.cols);
      this.press(middle);
      this.release(middle);
    }
  }

  /** What the tool paints, if it paints. */
  get #glyph(): string | undefined {
    const key = this.letter.value;
    const glyphs = { wall: "*", floor: ".", document: "$", key, door: key.toUpperCase() };
    return (glyphs as Partial<Record<Tool, string>>)[this.tool.value];
  }

  #paint(cells: number[], glyph: string | undefined, stroke?: Stroke): void {
    if (glyph) this.draft.edit({ paint: { cells, glyph } }, stroke);
  }

  #isTerminal(cell: number): boolean {
    return this.draft.problem === "laser" && terminalsOf(this.draft.scene.value).includes(cell);
  }

  /** Ending where one began is a change of mind, so it draws nothing. */
  #finish(from: number, to: number, stroke: Stroke): void {
    this.anchor.value = null;
    if (from === to) return;
    const isSwitch = this.draft.problem === "lights";
    const edit = isSwitch ? { addSwitch: { from, to } } : { moveTerminal: { from, to } };
    this.draft.edit(edit, stroke);
  }

  #removeNear(point: Point, shownRoom: number | null, stroke: Stroke): void {
    const scene = this.draft.scene.value;
    let nearest = { index: -1, distance: REACH };
    for (const { index, from, to } of arrowsOf(scene, shownRoom)) {
      const away = Math.min(...arrowPoints(from, to, scene.cols).map((it) => distance(it, point)));
      if (away <= nearest.distance) nearest = { index, distance: away };
    }
    if (nearest.index >= 0) this.draft.edit({ removeSwitch: { index: nearest.index } }, stroke);
  }
}
