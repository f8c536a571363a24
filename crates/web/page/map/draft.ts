// The input in the editor, with its history.
//
// An edit changes the present drawing. Whatever replaces it, such as a link, a paste or a clean map,
// starts another drawing, so the one before stays saved as it was. Undo steps back through both.

import { computed, signal } from "@preact/signals";
import { ask } from "../engine/index.ts";
import type { Edit, Problem } from "../engine/protocol.ts";
import { descriptions, perProblem } from "../settings.ts";
import { areSameMaps, type Contents, mapsOf, readMaps } from "./contents.ts";

const MAX_UNDO = 200;

export interface Version extends Contents {
  /** The id of the drawing that this is a version of. */
  drawing: string;
  /** Whether a person has changed the drawing since it was opened. */
  isEdited: boolean;
}

interface History {
  past: Version[];
  present: Version;
  future: Version[];
}

/** Any object. Changes in a row that are given the same one are undone together. */
export type Gesture = object;

export function newDrawing(contents: Contents): Version {
  // `randomUUID` is missing from a page that is served over plain HTTP.
  const drawing = crypto.getRandomValues(new Uint32Array(4)).join("-");
  return { ...contents, drawing, isEdited: false };
}

export class Draft {
  readonly sample: string[];
  readonly #history;
  /** The gesture that made the latest change, and the history from before that gesture. */
  #latest: { gesture: Gesture; before: History } | null = null;

  readonly version = computed(() => this.#history.value.present);
  readonly canUndo = computed(() => this.#history.value.past.length > 0);
  readonly canRedo = computed(() => this.#history.value.future.length > 0);

  readonly maps = computed(() => this.version.value.maps);
  readonly index = computed(() => this.version.value.index);
  readonly typed = computed(() => this.version.value.typed);
  readonly map = computed(() => this.maps.value[this.index.value] as string);
  readonly scene = computed(() => ask(this.problem, "scene", { map: this.map.value }));
  readonly written = computed(() => ask(this.problem, "write", { maps: this.maps.value }));
  readonly text = computed(() => this.typed.value ?? this.written.value.input);

  /** What the reader makes of the typed text, if there is any. */
  readonly reading = computed(() => {
    const text = this.typed.value;
    return text === null ? null : ask(this.problem, "read", { text });
  });
  /** While the typed text cannot be read, the maps are out of date and must not be shown. */
  readonly isBroken = computed(() => this.reading.value !== null && !mapsOf(this.reading.value));

  constructor(readonly problem: Problem) {
    this.sample = readMaps(problem, descriptions.peek()[problem].sample) as string[];
    const present = newDrawing({ maps: this.sample, index: 0, typed: null });
    this.#history = signal<History>({ past: [], present, future: [] });
  }

  /** Starts from `present`, with nothing to undo. */
  resume(present: Version): void {
    this.#jump({ past: [], present, future: [] });
  }

  /** Shows `maps` as another drawing, unless they are on show already. */
  open(maps: string[], index = 0, typed: string | null = null): void {
    const isSameText = typed === null ? !this.isBroken.value : typed === this.typed.value;
    if (isSameText && areSameMaps(maps, this.maps.value)) this.showCase(index);
    else this.#push(newDrawing({ maps, index, typed }));
  }

  showCase(index: number): void {
    const history = this.#history.value;
    this.#jump({ ...history, present: { ...history.present, index } });
  }

  /** Takes the input as text. It is kept whether or not it can be read. */
  type(typed: string, gesture: Gesture, isPaste: boolean): void {
    const maps = readMaps(this.problem, typed) ?? this.maps.value;
    const index = Math.min(this.index.value, maps.length - 1);
    const { drawing } = isPaste ? newDrawing({ maps, index, typed }) : this.version.value;
    this.#push({ drawing, maps, index, typed, isEdited: true }, gesture);
  }

  clear(): void {
    const index = this.index.value;
    const cleared = ask(this.problem, "edit", { map: this.map.value, edit: { clear: {} } });
    this.open(this.maps.value.with(index, cleared), index);
  }

  /** The drawing has been deleted. If it is on show it stays, and is saved again only if edited. */
  forget(drawing: string): void {
    const history = this.#history.value;
    if (history.present.drawing !== drawing) return;
    this.#jump({ ...history, present: newDrawing(history.present) });
  }

  /** Drops text that cannot be read, and goes back to the last maps that could. */
  discardText(): void {
    this.#push({ ...this.version.value, typed: null });
  }

  setCases(maps: string[], index: number, gesture?: Gesture): void {
    if (this.isBroken.value || areSameMaps(maps, this.maps.value)) return;
    this.#push({ ...this.version.value, maps, index, typed: null, isEdited: true }, gesture);
  }

  edit(edit: Edit, gesture?: Gesture): void {
    this.#replaceMap(ask(this.problem, "edit", { map: this.map.value, edit }), gesture);
  }

  /** Makes `edit` in place of the gesture's earlier edits, to the map as it was before them. */
  revise(edit: Edit, gesture: Gesture): void {
    const { maps, index } = this.#before(gesture)?.present ?? this.version.value;
    this.#replaceMap(ask(this.problem, "edit", { map: maps[index] as string, edit }), gesture);
  }

  /** Takes back what `gesture` has done, and leaves nothing of it to redo. */
  abandon(gesture: Gesture): void {
    const before = this.#before(gesture);
    if (before) this.#jump(before);
  }

  undo(): void {
    const { past, present, future } = this.#history.value;
    const previous = past.at(-1);
    if (!previous) return;
    this.#jump({ past: past.slice(0, -1), present: previous, future: [present, ...future] });
  }

  redo(): void {
    const { past, present, future } = this.#history.value;
    const [next, ...later] = future;
    if (next) this.#jump({ past: [...past, present], present: next, future: later });
  }

  #replaceMap(map: string, gesture?: Gesture): void {
    const index = this.index.value;
    this.setCases(this.maps.value.with(index, map), index, gesture);
  }

  /** The history from before `gesture`, if that made the latest change. */
  #before(gesture?: Gesture): History | null {
    return gesture && gesture === this.#latest?.gesture ? this.#latest.before : null;
  }

  #push(version: Version, gesture?: Gesture): void {
    const before = this.#before(gesture) ?? this.#history.value;
    const past = [...before.past, before.present].slice(-MAX_UNDO);
    this.#latest = gesture ? { gesture, before } : null;
    this.#history.value = { past, present: version, future: [] };
  }

  #jump(history: History): void {
    this.#latest = null;
    this.#history.value = history;
  }
}

export const drafts = perProblem((problem) => new Draft(problem));
