// One test of a program, from its source to its result. The engine decides what to run.

import { withEngineWorker } from "../engine/index.ts";
import type { Goal, Order, Problem, Report, Settings, Stage } from "../engine/protocol.ts";
import type { Downloaded } from "../packs.ts";
import { Runner } from "../runtimes/runner.ts";
import type { Fallback, Misstep, Ran, Rejection, Task, Toolchain } from "../runtimes/toolchain.ts";

/** How long each kind of search goes on. */
export const SEARCH_MILLIS: Record<Goal, number> = { failure: 8000, slowest: 20_000 };

export type Activity =
  ({ name: "downloading" } & Downloaded) | { name: "starting" | "compiling" | "measuring" } | Stage;

/** A run that will be held against the program if it runs out of time. */
export interface TimedRun {
  /** By `performance.now`. */
  startedAt: number;
  /** The judge's limit. */
  limitMillis: number;
  /** What it gets in this browser. */
  maxMillis: number;
  /** Whether the run before it ran out of time. */
  isRepeat: boolean;
}

export interface Tested {
  report: Report;
  slowness: number;
  seed: number;
  fallback?: Fallback;
  /** On the counterexample, or if there is none, on the shortest input that had one. */
  doubt?: Doubt;
}

/** A misstep, and the input on which the program made it. */
export interface Doubt {
  misstep: Misstep;
  input: string;
}

export type Result = { tested: Tested } | { rejected: Rejection };

export interface Trial {
  problem: Problem;
  goal: Goal;
  source: string;
  signal: AbortSignal;
  onActivity(activity: Activity): void;
  /** It is `null` for a run that only explores or explains. */
  onRun(run: TimedRun | null): void;
  /** The program has run out of time or memory. The result will say more. */
  onEarlyResult(result: Result): void;
}

export async function runTrial<Program>(
  toolchain: Toolchain<Program>,
  trial: Trial,
): Promise<Result> {
  const { goal, source, signal, onActivity } = trial;
  onActivity({ name: "starting" });
  const yardstick = await toolchain.prepare(signal, ({ bytes, of }) =>
    onActivity(bytes < of ? { name: "downloading", bytes, of } : { name: "starting" }),
  );

  onActivity({ name: "compiling" });
  const built = await toolchain.build(source, signal);
  if ("rejected" in built) return built;

  const runner = new Runner<Program>(toolchain.runner, signal);
  const measure = async (): Promise<number> => {
    await runner.load(yardstick);
    return Math.max(1, (await typicalMillis(runner)) / toolchain.nativeMillis);
  };
  try {
    onActivity({ name: "measuring" });
    const slowness = await measure();
    const message = await runner.load(built.program);
    if (message !== null) return { rejected: { message, isDoubtful: false } };

    const missteps = new Map<string, Misstep>();
    // The machine may get busy after it was measured. The engine repeats a time-out before it
    // counts, so the browser is measured again in between.
    let drift = 1;
    let hasTimedOut = false;
    const seed = Math.floor(Math.random() * 1e6);

    const resultOf = (report: Report): Result => {
      const doubt = doubtIn(report, missteps);
      return {
        tested: { report, slowness: slowness * drift, seed, fallback: built.fallback, doubt },
      };
    };

    const run = async (order: Order): Promise<Ran> => {
      const { input, maxMemoryBytes, maxOutputBytes, isDecisive, limitMillis, earlyReport } = order;
      const maxMillis = order.maxMillis * drift;
      const isRepeat = hasTimedOut;
      if (earlyReport) trial.onEarlyResult(resultOf(earlyReport));
      onActivity(order.stage);
      trial.onRun(
        isDecisive ? { startedAt: performance.now(), limitMillis, maxMillis, isRepeat } : null,
      );

      const ran = await runner.run({ input, maxMillis, maxMemoryBytes, maxOutputBytes });
      if (ran.misstep) missteps.set(input, ran.misstep);
      const millis = ran.millis / drift;
      hasTimedOut = isDecisive && ran.millis > maxMillis;
      if (hasTimedOut && !isRepeat) {
        drift = Math.max(drift, (await measure()) / slowness);
        await runner.load(built.program);
      }
      return { ...ran, millis };
    };

    const { runtime } = toolchain;
    const settings = { goal, runtime, slowness, seed, searchMillis: SEARCH_MILLIS[goal] };
    return resultOf(await driveEngine(trial, settings, run));
  } finally {
    runner.end();
  }
}

/** `missteps` has the inputs on which the program made one. */
function doubtIn(report: Report, missteps: Map<string, Misstep>): Doubt | undefined {
  const [shortest] = [...missteps.keys()].sort((a, b) => a.length - b.length);
  const input = report.failure?.input.whole ?? shortest ?? "";
  const misstep = missteps.get(input);
  return misstep && { misstep, input };
}

function driveEngine(
  { problem, signal }: Trial,
  settings: Settings,
  run: (order: Order) => Promise<Ran>,
): Promise<Report> {
  return withEngineWorker(signal, async (engine) => {
    const started = performance.now();
    let turn = await engine.call("start", problem, settings);
    while ("run" in turn) {
      const ran = await run(turn.run);
      const nowMillis = performance.now() - started;
      turn = await engine.call("resume", problem, { ...ran, nowMillis });
    }
    return turn.done;
  });
}

/** The middle one of three runs. */
async function typicalMillis<Program>(runner: Runner<Program>): Promise<number> {
  const task: Task = {
    input: "",
    maxMillis: 60_000,
    maxMemoryBytes: 64 << 20,
    maxOutputBytes: 100,
  };
  const times: number[] = [];
  for (let round = 0; round < 3; round++) {
    const { output, errors, end, millis } = await runner.run(task);
    if (!output) throw new Error(`the runtime does not work: ${JSON.stringify(end)} ${errors}`);
    times.push(millis);
  }
  return times.sort((a, b) => a - b)[1] as number;
}
