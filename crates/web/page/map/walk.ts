// The walker's steps on one map. They come from a worker, as a walk can take seconds to work out.

import { signal } from "@preact/signals";
import { withEngineWorker } from "../engine/index.ts";
import type { Moment, Problem } from "../engine/protocol.ts";

export class Walk {
  /** The worker's latest reply, or `null` before the first. It may lag behind the wanted step. */
  readonly moment = signal<Moment | null>(null);
  readonly hasFailed = signal(false);
  readonly #ending = new AbortController();
  #wanted = 0;
  /** Ends the wait for another step to be wanted. */
  #wake = (): void => {};

  constructor(problem: Problem, map: string) {
    const { signal } = this.#ending;
    withEngineWorker(signal, async (engine) => {
      let moment = await engine.call("startWalk", problem, map);
      while (!signal.aborted) {
        this.moment.value = moment;
        const isUpToDate = moment.step === Math.min(this.#wanted, moment.length);
        // Until the whole walk is counted, asking for the same step again counts more of it.
        if (moment.isCounted && isUpToDate) await this.#nextWish();
        else moment = await engine.call("walk", problem, this.#wanted);
      }
    }).catch(() => {
      this.hasFailed.value = !signal.aborted;
    });
  }

  want(step: number): void {
    this.#wanted = step;
    this.#wake();
  }

  /** Stops the worker. */
  end(): void {
    this.#ending.abort();
    this.#wake();
  }

  #nextWish(): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
    });
  }
}
