// A scene at one step of its solution: how each cell looks, and what lies over the cells.

import type { Moment, Problem, Scene } from "../engine/protocol.ts";

/** Each has a colour in `map.css`, a mark in `sprites.ts` and a name in the legend. */
export const LEGENDS = {
  keys: [
    ...["wall", "walked", "unreached", "key", "keyMissed", "door", "doorShut"],
    ...["doorUnreached", "document", "documentMissed"],
  ],
  lights: ["start", "roomWalked", "roomLit", "roomDark"],
  laser: ["terminal", "wall", "open", "unreached"],
} as const satisfies Record<Problem, string[]>;

export type Look = (typeof LEGENDS)[Problem][number];

export interface Arrow {
  /** Its place among the switches. */
  index: number;
  from: number;
  to: number;
}

export interface Frame {
  scene: Scene;
  looks: Look[];
  beam: number[];
  mirrors: { cell: number; glyph: string }[];
  /** The cells of the keys, in the order of their finding. */
  keys: number[];
  /** The last step, unless the whole solution is shown. */
  latest?: { cell: number; lights?: number };
  /** While the walk is played, the cells of its latest steps. The walker stands on the last. */
  footsteps: number[];
}

/** More arrows than this are a tangle, so only those of the cursor's room are drawn. */
export const MAX_ARROWS = 150;

export function frameOf(problem: Problem, scene: Scene, step: number | null): Frame {
  const steps = scene.steps.slice(0, step ?? undefined);
  const last = steps.at(-1);
  const trail = step === null ? scene.trail : scene.trail.slice(0, (last?.after ?? -1) + 1);
  const cellOf = ({ after }: { after: number }): number => scene.trail[after] as number;
  const latest = step !== null && last ? { cell: cellOf(last), lights: last.lights } : undefined;
  const frame: Frame = { scene, looks: [], beam: [], mirrors: [], keys: [], footsteps: [], latest };
  const { looks } = frame;

  switch (problem) {
    case "keys":
      frame.looks = keysLooks(scene, trail);
      frame.keys = steps.map(cellOf).filter((cell) => frame.looks[cell] === "key");
      break;
    case "lights":
      frame.looks = lightsLooks(
        scene,
        trail,
        steps.map(({ lights }) => lights as number),
      );
      break;
    case "laser":
      for (const glyph of scene.cells) looks.push(glyph === "*" ? "wall" : "unreached");
      for (const cell of scene.reach) looks[cell] = "open";
      for (const cell of terminalsOf(scene)) looks[cell] = "terminal";
      frame.beam = trail;
      frame.mirrors = steps.map((it) => ({ cell: cellOf(it), glyph: it.mirror ?? "" }));
  }
  return frame;
}

/** The scene as the walker has left it so far. A beam has no walker. */
export function walkFrameOf(problem: Problem, scene: Scene, { entered, tail }: Moment): Frame {
  const frame: Frame = { scene, looks: [], beam: [], mirrors: [], keys: [], footsteps: tail };
  if (problem === "keys") {
    return { ...frame, looks: keysLooks(scene, entered), keys: newKeys(scene, entered) };
  }
  return { ...frame, looks: lightsLooks(scene, entered, roomsLitFrom(scene, entered)) };
}

/** The cells where a walker gets a key that she did not have, if she enters these in order. */
function newKeys({ cells, held }: Scene, entered: number[]): number[] {
  const letters = new Set(held);
  const found: number[] = [];
  for (const cell of entered) {
    const glyph = cells.charAt(cell);
    if (keysLook(glyph, true) !== "key" || letters.has(glyph)) continue;
    letters.add(glyph);
    found.push(cell);
  }
  return found;
}

/** How many switches `room` has. */
export function switchCount({ switches }: Scene, room: number): number {
  return switches.filter((cell, at) => at % 2 === 0 && cell === room).length;
}

/** The rooms that the switches in `rooms` light. One may come more than once. */
function roomsLitFrom({ switches }: Scene, rooms: number[]): number[] {
  const pressedIn = new Set(rooms);
  return switches.filter((_, at) => at % 2 === 1 && pressedIn.has(switches[at - 1] as number));
}

function lightsLooks(scene: Scene, walked: number[], lit: number[]): Look[] {
  const looks = new Array<Look>(scene.rows * scene.cols).fill("roomDark");
  for (const room of lit) looks[room] = "roomLit";
  for (const room of walked) looks[room] = "roomWalked";
  looks[0] = "start";
  return looks;
}

function keysLooks(scene: Scene, walked: number[]): Look[] {
  const looks = Array.from(scene.cells, (glyph) => keysLook(glyph, false));
  for (const cell of walked) looks[cell] = keysLook(scene.cells.charAt(cell), true);
  for (const door of scene.shut) looks[door] = "doorShut";
  return looks;
}

function keysLook(glyph: string, isReached: boolean): Look {
  if (glyph === "*") return "wall";
  if (glyph === ".") return isReached ? "walked" : "unreached";
  if (glyph === "$") return isReached ? "document" : "documentMissed";
  if (glyph >= "a") return isReached ? "key" : "keyMissed";
  return isReached ? "door" : "doorUnreached";
}

export function terminalsOf(scene: Scene): number[] {
  return [scene.cells.indexOf("C"), scene.cells.lastIndexOf("C")];
}

/** The switches to draw. Of a crowd, they are the first of those in the room `cursor`. */
export function arrowsOf({ switches }: Scene, cursor: number | null): Arrow[] {
  const areFew = switches.length / 2 <= MAX_ARROWS;
  const arrows: Arrow[] = [];
  for (let index = 0; index < switches.length / 2 && arrows.length < MAX_ARROWS; index++) {
    const from = switches[2 * index] as number;
    if (areFew || from === cursor) arrows.push({ index, from, to: switches[2 * index + 1] ?? 0 });
  }
  return arrows;
}
