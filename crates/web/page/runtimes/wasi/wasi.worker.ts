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
const SAMPLED_BYTES = 256;
/** A prime number of the judge's pages, so that no array's rows keep step with it. */
const SAMPLE_STRIDE = 61 * 4096;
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
  #strayLine: number | undefined;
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
        __ubsan_handle_out_of_bounds: (place: number) => this.#noteStrayIndex(place),
        system: () => -1,
      },
    });
    this.#exports = instance.exports as unknown as Exports;

    const staticBytes = this.#exports.memory.buffer.byteLength;

    let end: End;
    const started = performance.now();
    try {
      end = { exited: system.start({ exports: this.#exports }) & 0xff };
    } catch (error) {
      end = this.#endBy(error);
    }
    const millis = performance.now() - started;

    if (this.#fillsGlobals(staticBytes)) end = "outOfMemory";
    return {
      end,
      millis,
      memoryBytes: this.#grownBytes,
      ...this.#streams.texts,
      readsFile: stdin.file_pos === 0n ? root.missing : undefined,
      strayLine: this.#strayLine,
      isSpent: false,
    };
  }

  /** The judge counts only the pages that are touched. One that is not all zero has been. */
  #fillsGlobals(staticBytes: number): boolean {
    const limit = this.order.maxMemoryBytes / 2;
    if (staticBytes <= limit) return false;

    const { buffer } = this.#exports.memory;
    let touchedBytes = 0;
    for (let start = 0; start + SAMPLED_BYTES <= staticBytes; start += SAMPLE_STRIDE) {
      if (new Int32Array(buffer, start, SAMPLED_BYTES / 4).some(Boolean))
        touchedBytes += SAMPLE_STRIDE;
    }
    return touchedBytes > limit;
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
    const mangled = this.#textAt(this.#wordAt(type + 4));
    throw new Stop({ crashed: `uncaught exception ${mangled.replace(/^St\d+/, "std::")}` });
  }

  /** `place` points to the address of a file's name, and then a line. */
  #noteStrayIndex(place: number): void {
    if (this.#strayLine === undefined && this.#textAt(this.#wordAt(place)).startsWith("Main.")) {
      this.#strayLine = this.#wordAt(place + 4);
    }
  }

  #wordAt(address: number): number {
    return new DataView(this.#exports.memory.buffer).getUint32(address, true);
  }

  #textAt(address: number): string {
    const bytes = new Uint8Array(this.#exports.memory.buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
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
