// The trial in hand, and the last result for each problem and goal. One trial runs at a time.

import { signal } from "@preact/signals";
import type { Goal, Problem } from "../engine/protocol.ts";
import { perProblem } from "../settings.ts";
import { LANGUAGES } from "./languages.ts";
import type { Program } from "./programs.ts";
import type { Activity, Result, TimedRun } from "./trial.ts";

/** Runs come faster than anyone reads, so the screen follows them at this pace. */
const REFRESH_MILLIS = 100;

/** A result, and the program that it is about. */
export interface Finding {
  result: Result;
  program: Program;
}

export type Status =
  | { is: "running" | "stopped"; early: Finding | null }
  | { is: "finished"; finding: Finding }
  | { is: "broken"; error: string };

/** What the trial in hand is doing. The times are by `performance.now`. */
export interface Moment {
  activity: Activity;
  run: TimedRun | null;
  startedAt: number;
  now: number;
}

export const statuses = perProblem(() => ({
  failure: signal<Status | null>(null),
  slowest: signal<Status | null>(null),
}));

export const moment = signal(firstMoment());

let controller = new AbortController();

export function stop(): void {
  controller.abort();
}

export async function start(problem: Problem, goal: Goal, program: Program): Promise<void> {
  const run = LANGUAGES[program.language].run;
  if (!run) return;
  stop();
  controller = new AbortController();
  const { signal } = controller;

  const latest = firstMoment();
  const refresh = (): void => {
    moment.value = { ...latest, now: performance.now() };
  };
  const clock = setInterval(refresh, REFRESH_MILLIS);
  refresh();

  const status = statuses[problem][goal];
  let early: Finding | null = null;
  status.value = { is: "running", early };
  const onAbort = (): void => {
    clearInterval(clock);
    status.value = { is: "stopped", early };
  };
  signal.addEventListener("abort", onAbort);

  try {
    const result = await run({
      problem,
      goal,
      source: program.source,
      signal,
      onActivity(activity) {
        latest.activity = activity;
      },
      onRun(timed) {
        latest.run = timed;
      },
      onEarlyResult(result) {
        early = { result, program };
        if (!signal.aborted) status.value = { is: "running", early };
      },
    });
    if (!signal.aborted) status.value = { is: "finished", finding: { result, program } };
  } catch (error) {
    if (!signal.aborted) status.value = { is: "broken", error: String(error) };
  } finally {
    clearInterval(clock);
    signal.removeEventListener("abort", onAbort);
  }
}

function firstMoment(): Moment {
  const now = performance.now();
  return { activity: { name: "starting" }, run: null, startedAt: now, now };
}
