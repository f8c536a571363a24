// Runs a compiled program. Each run is a new instance, so nothing is left over.

import {
  ConsoleStdout,
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";
import type { Crash, End } from "../../engine/protocol.ts";
import { serve } from "../../remote.ts";
import { isStackOverflow, Streams } from "../streams.ts";
import type { Ran, RunnerApi, Task } from "../toolchain.ts";
import { type Checked, Checks } from "./checks.ts";
import { endByTrap } from "./traps.ts";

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

class Process implements Checked {
  #grownBytes = 0;
  /** Where the heap starts, after the stack and the globals. */
  #staticBytes = 0;
  readonly #checks = new Checks(this);
  #exports!: Exports;
  readonly #streams: Streams;

  constructor(
    private readonly program: WasiProgram,
    private readonly task: Task,
  ) {
    this.#streams = new Streams(task.maxOutputBytes);
  }

  async run(): Promise<Ran> {
    const input = new File(new TextEncoder().encode(this.task.input), { readonly: true });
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
        ...this.#checks.handlers,
      },
    });
    this.#exports = instance.exports as unknown as Exports;
    this.#staticBytes = this.#exports.memory.buffer.byteLength;

    let end: End;
    const started = performance.now();
    try {
      end = { exited: system.start({ exports: this.#exports }) & 0xff };
    } catch (error) {
      end = this.#endBy(error);
    }
    const millis = performance.now() - started;

    if (this.#fillsGlobals()) end = "outOfMemory";
    return {
      end,
      millis,
      memoryBytes: this.#grownBytes,
      ...this.#streams.texts,
      readsFile: stdin.file_pos === 0n ? root.missing : undefined,
      misstep: this.#checks.misstep,
      isSpent: false,
    };
  }

  /** The judge counts only the pages that are touched. One that is not all zero has been. */
  #fillsGlobals(): boolean {
    const limit = this.task.maxMemoryBytes / 2;
    if (this.#staticBytes <= limit) return false;

    const { buffer } = this.#exports.memory;
    let touchedBytes = 0;
    for (let start = 0; start + SAMPLED_BYTES <= this.#staticBytes; start += SAMPLE_STRIDE) {
      if (new Int32Array(buffer, start, SAMPLED_BYTES / 4).some(Boolean))
        touchedBytes += SAMPLE_STRIDE;
    }
    return touchedBytes > limit;
  }

  #grow(bytes: number): number {
    const max = this.task.maxMemoryBytes;
    if (this.#grownBytes + bytes > max) {
      const mayBeUntouched = this.program.mayReserve && this.#grownBytes < max / 2;
      throw new Stop(mayBeUntouched ? { undecided: "memory" } : "outOfMemory");
    }
    const start = this.#staticBytes + this.#grownBytes;
    this.#grownBytes += bytes;

    // Each growth of a large memory takes milliseconds, so the heap is doubled ahead of need.
    const { memory } = this.#exports;
    const missingBytes = start + bytes - memory.buffer.byteLength;
    if (missingBytes > 0) {
      const spareBytes = Math.min(this.#grownBytes, max - this.#grownBytes);
      memory.grow(Math.ceil((missingBytes + spareBytes) / PAGE_BYTES));
    }
    return start;
  }

  /** `type` points to a `std::type_info`, whose second word points to its name. */
  #throw(type: number): never {
    if (this.program.catches) throw new Stop({ undecided: "exceptions" });
    const mangled = this.textAt(this.wordAt(type + 4));
    this.crash({ exception: mangled.replace(/^St\d+/, "std::") });
  }

  crash(how: Crash): never {
    throw new Stop({ crashed: how });
  }

  wordAt(address: number): number {
    return new DataView(this.#exports.memory.buffer).getUint32(address, true);
  }

  textAt(address: number): string {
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
    const end = endByTrap(error.message);
    const isAbort = typeof end === "object" && "crashed" in end && end.crashed === "abort";
    return isAbort && this.program.catches ? { undecided: "exceptions" } : end;
  }
}

let loaded: WasiProgram;

serve<RunnerApi<WasiProgram>>({
  async load(program) {
    loaded = program;
    return null;
  },
  run: (task) => new Process(loaded, task).run(),
});
