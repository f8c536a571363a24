// The page's own instance of the crates, for calls that fit in a frame, and workers for the rest.

import manifest from "virtual:manifest";
import { unpack } from "../packs.ts";
import { Remote } from "../remote.ts";
import { bind } from "./binding.ts";
import type { EngineApi } from "./engine.worker.ts";
import EngineWorker from "./engine.worker.ts?worker&inline";

const module = await WebAssembly.compile(await unpack(manifest.binding));

export const ask = await bind(module);

export function withEngineWorker<T>(
  signal: AbortSignal,
  work: (engine: Remote<EngineApi>) => Promise<T>,
): Promise<T> {
  const engine = new Remote<EngineApi>(EngineWorker);
  return engine.within(signal, async () => {
    await engine.call("load", module);
    return work(engine);
  });
}
