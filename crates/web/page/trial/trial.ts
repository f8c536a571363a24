// One test of a program, from its source to its result. The engine decides what to run.

import { withEngineWorker } from "../engine/index.ts";
import type { Order, Problem, Report, Settings, Stage } from "../engine/protocol.ts";
import type { Downloaded } from "../packs.ts";
import { Runner } from "../runtimes/runner.ts";
import type { Fallback, Ran, Rejection, Toolchain } from "../runtimes/toolchain.ts";

const SEARCH_MILLIS = 8000;

export type Activity =
  ({ name: "downloading" } & Downloaded) | { name: "starting" | "compiling" | "measuring" } | Stage;

export interface Tested {
  report: Report;
  slowness: number;
  seed: number;
  fallback?: Fallback;
  /** Where an index left its array: on the counterexample, or if there is none, on any input. */
  strayLine?: number;
}

export type Result = { tested: Tested } | { rejected: Rejection };

export interface Trial {
  problem: Problem;
  source: string;
  signal: AbortSignal;
  onActivity(activity: Activity): void;
}

export async function runTrial<Program>(
  toolchain: Toolchain<Program>,
  trial: Trial,
): Promise<Result> {
  const { source, signal, onActivity } = trial;
  onActivity({ name: "starting" });
  const yardstick = await toolchain.prepare(signal, ({ bytes, of }) =>
    onActivity(bytes < of ? { name: "downloading", bytes, of } : { name: "starting" }),
  );

  onActivity({ name: "compiling" });
  const built = await toolchain.build(source, signal);
  if ("rejected" in built) return built;

  const runner = new Runner<Program>(toolchain.runnerScript, signal);
  const measure = async (): Promise<number> => {
    await runner.load(yardstick);
    return Math.max(1, (await typicalMillis(runner)) / toolchain.nativeMillis);
  };
  try {
    onActivity({ name: "measuring" });
    const slowness = await measure();
    const message = await runner.load(built.program);
    if (message !== null) return { rejected: { message, isDoubtful: false } };

    const strayLines = new Map<string, number>();
    // The machine may get busy after it was measured. The engine repeats a time-out before it
    // counts, so the browser is measured again in between.
    let drift = 1;
    let hasTimedOut = false;
    const run = async (order: Order): Promise<Ran> => {
      const ran = await runner.run({ ...order, maxMillis: order.maxMillis * drift });
      if (ran.strayLine) strayLines.set(order.input, ran.strayLine);
      const millis = ran.millis / drift;
      const mayBlame = ["sample", "suite", "search"].includes(order.stage.name);
      const isRepeat = hasTimedOut;
      hasTimedOut = millis > order.maxMillis;
      if (hasTimedOut && mayBlame && !isRepeat) {
        drift = Math.max(drift, (await measure()) / slowness);
        await runner.load(built.program);
      }
      return { ...ran, millis };
    };

    const seed = Math.floor(Math.random() * 1e6);
    const settings = { runtime: toolchain.runtime, slowness, seed, searchMillis: SEARCH_MILLIS };
    const report = await driveEngine(trial, settings, run);
    const [firstStray] = strayLines.values();
    const strayLine = report.failure ? strayLines.get(report.failure.input.whole) : firstStray;
    const { fallback } = built;
    return { tested: { report, slowness: slowness * drift, seed, fallback, strayLine } };
  } finally {
    runner.end();
  }
}

function driveEngine(
  { problem, signal, onActivity }: Trial,
  settings: Settings,
  run: (order: Order) => Promise<Ran>,
): Promise<Report> {
  return withEngineWorker(signal, async (engine) => {
    const started = performance.now();
    let turn = await engine.call("start", problem, settings);
    while ("run" in turn) {
      onActivity(turn.run.stage);
      const ran = await run(turn.run);
      const nowMillis = performance.now() - started;
      turn = await engine.call("resume", problem, { ...ran, nowMillis });
    }
    return turn.done;
  });
}

/** The middle one of three runs. */
async function typicalMillis<Program>(runner: Runner<Program>): Promise<number> {
  const order: Order = {
    stage: { name: "sample" },
    input: "",
    maxMillis: 60_000,
    maxMemoryBytes: 64 << 20,
    maxOutputBytes: 100,
  };
  const times: number[] = [];
  for (let round = 0; round < 3; round++) {
    const { output, errors, end, millis } = await runner.run(order);
    if (!output) throw new Error(`the runtime does not work: ${JSON.stringify(end)} ${errors}`);
    times.push(millis);
  }
  return times.sort((a, b) => a - b)[1] as number;
}
