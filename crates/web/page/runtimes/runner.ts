// Running a program in a worker. Only ending the worker stops a runaway, so the next run starts
// another.

import { Remote, type WorkerClass } from "../remote.ts";
import type { Ran, RunnerApi, Task } from "./toolchain.ts";

/** For messages, and for what the worker does around a run. */
const GRACE_MILLIS = 400;

export class Runner<Program> {
  #worker: Remote<RunnerApi<Program>> | null = null;
  #program: Program | undefined;

  constructor(
    private readonly workerClass: WorkerClass,
    private readonly signal: AbortSignal,
  ) {
    signal.addEventListener("abort", () => this.end());
  }

  /** Returns the message if `program` turns out not to compile. */
  load(program: Program): Promise<string | null> {
    this.#program = program;
    return this.#started().call("load", program);
  }

  async run(task: Task): Promise<Ran> {
    if (!this.#worker && this.#program) await this.load(this.#program);

    let timer: ReturnType<typeof setTimeout> | undefined;
    const overdue = new Promise<Ran>((resolve) => {
      timer = setTimeout(() => resolve(timedOut(task)), task.maxMillis + GRACE_MILLIS);
    });
    try {
      const ran = await Promise.race([this.#started().call("run", task), overdue]);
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
    this.#worker ??= new Remote(this.workerClass);
    return this.#worker;
  }
}

function timedOut(task: Task): Ran {
  const millis = task.maxMillis + 1;
  return { end: "timedOut", millis, memoryBytes: 0, output: "", errors: "", isSpent: true };
}
