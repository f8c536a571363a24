// The input in the editor, with its history. Each map is the text of one case.

import { batch, computed, signal } from "@preact/signals";
import { ask } from "../engine/index.ts";
import type { Edit, Problem } from "../engine/protocol.ts";
import { descriptions, perProblem } from "../settings.ts";

const MAX_UNDO = 200;

interface Version {
  maps: string[];
  /** The case on show. */
  index: number;
}

export class Draft {
  readonly #current;
  readonly #past = signal<Version[]>([]);
  readonly #future = signal<Version[]>([]);
  /** Edits with the same gesture are undone together. */
  #gesture: object | undefined;

  /** How many steps of the solution are shown, or `null` for the end. */
  readonly step = signal<number | null>(null);
  readonly maps = computed(() => this.#current.value.maps);
  readonly index = computed(() => this.#current.value.index);
  readonly map = computed(() => this.maps.value[this.index.value] as string);
  readonly scene = computed(() => ask(this.problem, "scene", { map: this.map.value }));
  readonly written = computed(() => ask(this.problem, "write", { maps: this.maps.value }));
  readonly canUndo = computed(() => this.#past.value.length > 0);
  readonly canRedo = computed(() => this.#future.value.length > 0);
  readonly isChanged = computed(() => this.canUndo.value || this.canRedo.value);

  constructor(readonly problem: Problem) {
    const reading = ask(problem, "read", { text: descriptions.peek()[problem].sample });
    if (reading === "tooLarge" || "fault" in reading) throw new Error("the sample is legal");
    this.#current = signal<Version>({ maps: reading.read.maps, index: 0 });
  }

  open(maps: string[], index = 0, gesture?: object): void {
    const before = this.maps.value;
    const isSame = maps.length === before.length && maps.every((map, at) => map === before[at]);
    batch(() => {
      if (!isSame) {
        if (!gesture || gesture !== this.#gesture) {
          this.#past.value = [...this.#past.value.slice(1 - MAX_UNDO), this.#current.value];
        }
        this.#gesture = gesture;
        this.#future.value = [];
      }
      this.#show({ maps: isSame ? before : maps, index: Math.min(index, maps.length - 1) });
    });
  }

  edit(edit: Edit, gesture?: object): void {
    const edited = ask(this.problem, "edit", { map: this.map.value, edit });
    this.open(this.maps.value.with(this.index.value, edited), this.index.value, gesture);
  }

  showCase(index: number): void {
    this.#show({ maps: this.maps.value, index });
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #travel(from: { value: Version[] }, to: { value: Version[] }): void {
    const version = from.value.at(-1);
    if (!version) return;
    this.#gesture = undefined;
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, this.#current.value];
      this.#show(version);
    });
  }

  #show(version: Version): void {
    batch(() => {
      this.#current.value = version;
      this.step.value = null;
    });
  }
}

export const drafts = perProblem((problem) => new Draft(problem));
