// What a language's runtime provides.

import type { Observation, Order, Runtime } from "../engine/protocol.ts";
import type { Downloaded } from "../packs.ts";
import type { WorkerClass } from "../remote.ts";

export interface Toolchain<Program> {
  runtime: Runtime;
  /** The worker that serves {@link RunnerApi}. */
  runner: WorkerClass;
  /** What the yardstick takes natively: with CPython 3.11 or `gcc -O2`, on an AMD EPYC core. */
  nativeMillis: number;
  /** Downloads and starts the runtime, the first time. Returns a typical search, to be timed. */
  prepare(signal: AbortSignal, onDownload: (progress: Downloaded) => void): Promise<Program>;
  build(source: string, signal: AbortSignal): Promise<Built<Program>>;
}

/** How a source was compiled that the usual way refused. */
export type Fallback = "cpp20" | "cpp14" | "c";

export type Built<Program> = { program: Program; fallback?: Fallback } | { rejected: Rejection };

export interface Rejection {
  message: string;
  /** Whether the judge's compiler may well accept it. */
  isDoubtful: boolean;
}

/** What a runtime needs to know of one run. */
export type Task = Pick<Order, "input" | "maxMillis" | "maxMemoryBytes" | "maxOutputBytes">;

export interface RunnerApi<Program> {
  /** Returns the message if the program turns out not to compile. */
  load(program: Program): Promise<string | null>;
  run(task: Task): Promise<Ran>;
}

/** Undefined behaviour in C or C++, after which the judge may well do something else than the page. */
export type Misstep =
  | { kind: "index" | "noReturn"; line: number }
  /** The C++ library's checks do not know the program's line. */
  | { kind: "library"; message: string };

export interface Ran extends Omit<Observation, "nowMillis"> {
  /** The first of the run. */
  misstep?: Misstep;
  /** Whether the worker is no longer fit for another run. */
  isSpent: boolean;
}
