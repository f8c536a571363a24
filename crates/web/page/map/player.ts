// Which step of the solution is on show, and playing through the steps.
//
// There are two kinds of step. Those of the search are the things that it finds, such as a key or a
// mirror, in order. Those of the walk are the walker's own, from one cell to the next.

import { batch, computed, effect, signal } from "@preact/signals";
import type { Scene } from "../engine/protocol.ts";
import type { Draft } from "./draft.ts";
import { frameOf, walkFrameOf } from "./frame.ts";
import { Walk } from "./walk.ts";

/** A long solution plays faster, so that it ends in about this time. */
const PLAY_MILLIS = { search: 12_000, walk: 30_000 };
/** No step is shown for longer than this. */
const MAX_STEP_MILLIS = { search: 700, walk: 180 };
/** Faster than this, several steps are taken at once. */
const MIN_STEP_MILLIS = 30;

/** A place in the solution of `scene`. It says nothing of any other scene. */
interface Place {
  scene: Scene;
  step: number;
  /** It is `null` for a step of the search. */
  walk: Walk | null;
}

export class Player {
  readonly isPlaying = signal(false);
  readonly #chosen = signal<Place | null>(null);
  /** It is `null` while the whole solution is on show, as it is after any change of the map. */
  readonly #place = computed(() => {
    const place = this.#chosen.value;
    return place?.scene === this.draft.scene.value ? place : null;
  });

  readonly walk = computed(() => this.#place.value?.walk ?? null);
  /** The last step. For the search, that is the whole solution, one past its last find. */
  readonly end = computed(() => {
    const walk = this.walk.value;
    return walk ? (walk.moment.value?.length ?? 0) : this.draft.scene.value.steps.length + 1;
  });
  readonly step = computed(() => this.#place.value?.step ?? this.end.value);

  readonly #searchStep = computed(() => (this.walk.value ? 0 : this.step.value));
  /** Whether `end` may still grow. */
  readonly #isCounting = computed(() => {
    const walk = this.walk.value;
    return walk !== null && !walk.hasFailed.value && !walk.moment.value?.isCounted;
  });

  readonly frame = computed(() => {
    const { problem } = this.draft;
    const scene = this.draft.scene.value;
    const moment = this.walk.value?.moment.value;
    if (moment) return walkFrameOf(problem, scene, moment);
    const step = this.#searchStep.value;
    return frameOf(problem, scene, step > scene.steps.length ? null : step);
  });

  constructor(private readonly draft: Draft) {}

  /** Plays when asked to, until the function that it returns is called. */
  run(): () => void {
    const stops = [
      this.draft.version.subscribe(() => this.showWhole()),
      effect(() => {
        const walk = this.walk.value;
        return () => walk?.end();
      }),
      effect(() => this.walk.value?.want(this.step.value)),
      effect(() => (this.isPlaying.value ? this.#tickSoon() : undefined)),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  showWhole(): void {
    batch(() => {
      this.isPlaying.value = false;
      this.#chosen.value = null;
    });
  }

  playWalk(): void {
    const walk = new Walk(this.draft.problem, this.draft.map.value);
    batch(() => {
      this.#chosen.value = { scene: this.draft.scene.value, step: 0, walk };
      this.isPlaying.value = true;
    });
  }

  playOrPause(): void {
    const isPlaying = !this.isPlaying.value;
    if (isPlaying && this.step.value === this.end.value) this.#go(0);
    this.isPlaying.value = isPlaying;
  }

  pauseAt(step: number): void {
    this.isPlaying.value = false;
    this.#go(step);
  }

  #go(step: number): void {
    this.#chosen.value = { scene: this.draft.scene.value, step, walk: this.walk.value };
  }

  /** Takes the next steps after a pause, again and again. Returns how to stop that. */
  #tickSoon(): () => void {
    const kind = this.walk.value ? "walk" : "search";
    const stepMillis = (): number =>
      Math.min(PLAY_MILLIS[kind] / this.end.peek(), MAX_STEP_MILLIS[kind]);

    const tick = (): void => {
      const millis = stepMillis();
      const stride = Math.ceil(MIN_STEP_MILLIS / millis);
      timer = setTimeout(tick, stride * millis);

      const step = Math.min(this.step.value + stride, this.end.value);
      if (step === this.end.value && !this.#isCounting.value) this.pauseAt(step);
      else this.#go(step);
    };
    let timer = setTimeout(tick, stepMillis());
    return () => clearTimeout(timer);
  }
}
