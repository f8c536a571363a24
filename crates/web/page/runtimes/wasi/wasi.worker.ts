// Runs a compiled program. Each run is a new instance, so nothing is left over.

import {
  ConsoleStdout,
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";
import type { End, Order } from "../../engine/protocol.ts";
import { serve } from "../../remote.ts";
import { isStackOverflow, Streams } from "../streams.ts";
import type { Ran, RunnerApi } from "../toolchain.ts";

export interface WasiProgram {
  module: WebAssembly.Module;
  catches: boolean;
  mayReserve: boolean;
}

interface Exports {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  _start(): void;
}

const PAGE_BYTES = 65536;
/** A trap with less stack left than this is taken for its overflow. */
const LOW_STACK_BYTES = 1 << 20;

/** Thrown through the program, which cannot catch it. */
class Stop {
  constructor(readonly end: End) {}
}

/** A folder with only `/dev/stdin`, which remembers what else was looked for. */
class Root extends PreopenDirectory {
  missing: string | undefined;

  constructor(input: File) {
    super("/", new Map([["dev", new Directory([["stdin", input]])]]));
  }

  override path_open(...args: Parameters<PreopenDirectory["path_open"]>) {
    const opened = super.path_open(...args);
    if (!opened.fd_obj) this.missing ??= args[1];
    return opened;
  }
}

class Process {
  #grownBytes = 0;
  #exports!: Exports;
  readonly #streams: Streams;

  constructor(
    private readonly program: WasiProgram,
    private readonly order: Order,
  ) {
    this.#streams = new Streams(order.maxOutputBytes);
  }

  async run(): Promise<Ran> {
    const input = new File(new TextEncoder().encode(this.order.input), { readonly: true });
    const stdin = new OpenFile(input);
    const root = new Root(input);
    const stdout = new ConsoleStdout((bytes) => this.#streams.writeOutput(bytes));
    const stderr = new ConsoleStdout((bytes) => this.#streams.writeErrors(bytes));
    const system = new WASI(["Main"], [], [stdin, stdout, stderr, root], { debug: false });

    const instance = await WebAssembly.instantiate(this.program.module, {
      wasi_snapshot_preview1: system.wasiImport,
      env: {
        __wrap_sbrk: (bytes: number) => this.#grow(bytes >>> 0),
        __cxa_allocate_exception: () => this.#grow(PAGE_BYTES),
        __cxa_throw: (_exception: number, type: number) => this.#throw(type),
        system: () => -1,
      },
    });
    this.#exports = instance.exports as unknown as Exports;

    let end: End;
    const started = performance.now();
    try {
      end = { exited: system.start({ exports: this.#exports }) & 0xff };
    } catch (error) {
      end = this.#endBy(error);
    }
    return {
      end,
      millis: performance.now() - started,
      memoryBytes: this.#grownBytes,
      ...this.#streams.texts,
      readsFile: stdin.file_pos === 0n ? root.missing : undefined,
      isSpent: false,
    };
  }

  #grow(bytes: number): number {
    const max = this.order.maxMemoryBytes;
    if (this.#grownBytes + bytes > max) {
      const mayBeUntouched = this.program.mayReserve && this.#grownBytes < max / 2;
      throw new Stop(mayBeUntouched ? { undecided: "memory" } : "outOfMemory");
    }
    this.#grownBytes += bytes;
    return this.#exports.memory.grow(bytes / PAGE_BYTES) * PAGE_BYTES;
  }

  /** `type` points to a `std::type_info`, whose second word points to its name. */
  #throw(type: number): never {
    if (this.program.catches) throw new Stop({ undecided: "exceptions" });
    const { buffer } = this.#exports.memory;
    const start = new DataView(buffer).getUint32(type + 4, true);
    const bytes = new Uint8Array(buffer, start);
    const mangled = new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
    throw new Stop({ crashed: `uncaught exception ${mangled.replace(/^St\d+/, "std::")}` });
  }

  #endBy(error: unknown): End {
    if (error instanceof Stop) return error.end;
    if (this.#streams.isFlooded) return "flooded";
    if (isStackOverflow(error) || this.#exports.__stack_pointer.value < LOW_STACK_BYTES) {
      return { undecided: "stack" };
    }
    if (!(error instanceof WebAssembly.RuntimeError)) return { undecided: "system" };

    // The C++ library aborts where it would throw.
    const { errors } = this.#streams.texts;
    if (errors.includes("thread constructor failed")) return { undecided: "threads" };
    const isAbort = error.message.includes("unreachable");
    if (isAbort && this.program.catches) return { undecided: "exceptions" };
    // Native code may call a function through a pointer of another type.
    if (error.message.includes("signature mismatch")) return { undecided: "system" };
    return { crashed: isAbort ? "abort" : error.message };
  }
}

let loaded: WasiProgram;

serve<RunnerApi<WasiProgram>>({
  async load(program) {
    loaded = program;
    return null;
  },
  run: (order) => new Process(loaded, order).run(),
});
