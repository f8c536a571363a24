// The trial in hand, and the last result for each problem. One trial runs at a time.

import { signal } from "@preact/signals";
import type { Problem } from "../engine/protocol.ts";
import { perProblem } from "../settings.ts";
import { LANGUAGES } from "./languages.ts";
import type { Program } from "./programs.ts";
import type { Activity, Result } from "./trial.ts";

/** Runs come faster than anyone reads. */
const REFRESH_MILLIS = 80;

export type Status =
  | { is: "running"; activity: Activity }
  | { is: "finished"; result: Result; program: Program }
  | { is: "stopped" }
  | { is: "broken"; error: string };

export const statuses = perProblem(() => signal<Status | null>(null));

let controller = new AbortController();

export function stop(): void {
  controller.abort();
}

export async function start(problem: Problem, program: Program): Promise<void> {
  const run = LANGUAGES[program.language].run;
  if (!run) return;
  stop();
  controller = new AbortController();
  const { signal } = controller;
  const status = statuses[problem];
  const onAbort = (): void => {
    status.value = { is: "stopped" };
  };
  signal.addEventListener("abort", onAbort);

  let shown = { name: "", at: 0 };
  const onActivity = (activity: Activity): void => {
    const at = performance.now();
    if (signal.aborted || (activity.name === shown.name && at < shown.at + REFRESH_MILLIS)) return;
    shown = { name: activity.name, at };
    status.value = { is: "running", activity };
  };

  try {
    const result = await run({ problem, source: program.source, signal, onActivity });
    if (!signal.aborted) status.value = { is: "finished", result, program };
  } catch (error) {
    if (!signal.aborted) status.value = { is: "broken", error: String(error) };
  } finally {
    signal.removeEventListener("abort", onAbort);
  }
}
