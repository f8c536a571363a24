// C and C++: compiled by clang to WebAssembly, and run on a small WASI.

import manifest from "virtual:manifest";
import { located } from "../../packs.ts";
import { Remote } from "../../remote.ts";
import type { Built, Toolchain } from "../toolchain.ts";
import type { CompilerApi, Dialect } from "./compiler.worker.ts";
import CompilerWorker from "./compiler.worker.ts?worker&inline";
import type { WasiProgram } from "./wasi.worker.ts";
import WasiWorker from "./wasi.worker.ts?worker&inline";
import yardstickSource from "./yardstick.c?raw";

/** It is kept between trials, unless one is stopped while it works. */
let compiler: Remote<CompilerApi> | null = null;
let yardstick: WasiProgram | undefined;

async function withCompiler<T>(
  signal: AbortSignal,
  work: (compiler: Remote<CompilerApi>) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted();
  const worker = compiler ?? new Remote<CompilerApi>(CompilerWorker);
  const end = (): void => worker.end();
  compiler = null;
  signal.addEventListener("abort", end);
  try {
    const result = await work(worker);
    compiler = worker;
    return result;
  } catch (error) {
    end();
    throw error;
  } finally {
    signal.removeEventListener("abort", end);
  }
}

function build(dialect: Dialect, source: string, signal: AbortSignal): Promise<Built<WasiProgram>> {
  return withCompiler(signal, (worker) => worker.call("build", dialect, source));
}

export function wasi(dialect: Dialect): Toolchain<WasiProgram> {
  return {
    runtime: "wasi",
    runner: WasiWorker,
    nativeMillis: 50,

    async prepare(signal, onDownload) {
      await withCompiler(signal, (worker) => {
        worker.onDownload = onDownload;
        return worker.call("load", located(manifest.clang));
      });
      if (!yardstick) {
        const built = await build("c", yardstickSource, signal);
        if ("rejected" in built) throw new Error(built.rejected.message);
        yardstick = built.program;
      }
      return yardstick;
    },

    build: (source, signal) => build(dialect, source, signal),
  };
}
