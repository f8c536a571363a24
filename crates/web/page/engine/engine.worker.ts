// The calls that may take long: a trial, a walk, and the suite.

import { strToU8, type Zippable, zipSync } from "fflate";
import { serve } from "../remote.ts";
import { type Binding, bind } from "./binding.ts";
import type { Observation, Problem, Settings, Turn } from "./protocol.ts";

let ask: Binding;

const api = {
  async load(module: WebAssembly.Module): Promise<void> {
    ask = await bind(module);
  },
  start: (problem: Problem, settings: Settings): Turn => ask(problem, "start", settings),
  resume: (problem: Problem, seen: Observation): Turn => ask(problem, "resume", seen),
  startWalk: (problem: Problem, map: string) => ask(problem, "startWalk", { map }),
  walk: (problem: Problem, step: number) => ask(problem, "walk", { step }),

  zipSuite(problem: Problem): Blob {
    const files: Zippable = {};
    for (const test of ask(problem, "suite", {})) {
      files[`${test.name}.in`] = strToU8(test.input);
      files[`${test.name}.ans`] = strToU8(test.answers);
    }
    return new Blob([zipSync(files) as Uint8Array<ArrayBuffer>], { type: "application/zip" });
  },
};

export type EngineApi = typeof api;
serve(api);
