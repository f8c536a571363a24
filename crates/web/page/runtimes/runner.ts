// Running a program in a worker. Only ending the worker stops a runaway, so the next run starts
// another.

import type { Order } from "../engine/protocol.ts";
import { Remote } from "../remote.ts";
import type { Ran, RunnerApi } from "./toolchain.ts";

/** For messages, and for what the worker does around a run. */
const GRACE_MILLIS = 400;

export class Runner<Program> {
  #worker: Remote<RunnerApi<Program>> | null = null;
  #program: Program | undefined;

  constructor(
    private readonly script: string,
    private readonly signal: AbortSignal,
  ) {
    signal.addEventListener("abort", () => this.end());
  }

  /** Returns the message if `program` turns out not to compile. */
  load(program: Program): Promise<string | null> {
    this.#program = program;
    return this.#started().call("load", program);
  }

  async run(order: Order): Promise<Ran> {
    if (!this.#worker && this.#program) await this.load(this.#program);

    const millis = order.maxMillis + GRACE_MILLIS;
    const overdue = Promise.withResolvers<Ran>();
    const timer = setTimeout(() => overdue.resolve(timedOut(order)), millis);
    try {
      const ran = await Promise.race([this.#started().call("run", order), overdue.promise]);
      if (ran.isSpent) this.end();
      return ran;
    } finally {
      clearTimeout(timer);
    }
  }

  end(): void {
    this.#worker?.end();
    this.#worker = null;
  }

  #started(): Remote<RunnerApi<Program>> {
    this.signal.throwIfAborted();
    this.#worker ??= new Remote(this.script);
    return this.#worker;
  }
}

function timedOut(order: Order): Ran {
  const millis = order.maxMillis + 1;
  return { end: "timedOut", millis, memoryBytes: 0, output: "", errors: "", isSpent: true };
}
