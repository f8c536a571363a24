// clang, called as near as it can be to the judge's gcc.

import type { Command, Tree } from "@yowasp/clang";
import { answerFetchesFrom, type RuntimeFiles, unpackAll } from "../../packs.ts";
import { reportDownload, serve } from "../../remote.ts";
import { isStackOverflow, Streams } from "../streams.ts";
import type { Built, Fallback } from "../toolchain.ts";
import { catches, mayReserve } from "./source.ts";
import type { WasiProgram } from "./wasi.worker.ts";

export type Dialect = "c" | "cpp";

interface Attempt {
  dialect: Dialect;
  flags: string[];
  fallback?: Fallback;
}

const ALL_HEADERS = `algorithm any array bit bitset cassert cctype cfloat charconv chrono cinttypes
  climits cmath complex cstddef cstdint cstdio cstdlib cstring ctime deque forward_list fstream
  functional iomanip iostream iterator limits list map memory numeric optional queue random set
  sstream stack stdexcept string string_view tuple type_traits unordered_map unordered_set utility
  valarray variant vector`;
const RARE_HEADERS = "atomic compare concepts mutex numbers ranges regex span thread";

/** `wasi.worker.ts` defines these. */
const IMPORTS = [
  "__cxa_allocate_exception",
  "__cxa_throw",
  "__ubsan_handle_out_of_bounds",
  "__wrap_sbrk",
  "system",
];

const FILES: Tree = {
  include: { bits: { "stdc++.h": includes(ALL_HEADERS) }, "rare.h": includes(RARE_HEADERS) },
  imports: IMPORTS.join("\n"),
};

const FLAGS = [
  ...["-O2", "-DONLINE_JUDGE", "-DBOJ", "-Iinclude", "-w", "-fno-color-diagnostics"],
  // gcc lets these pass.
  ...["-Wno-c++11-narrowing", "-Wno-register", "-Wno-implicit-int", "-Wno-int-conversion"],
  ...["-Wno-implicit-function-declaration", "-Wno-incompatible-pointer-types"],
  ...["-Wno-incompatible-function-pointer-types", "-Wno-return-mismatch", "-fno-strict-return"],
  ...["-D_WASI_EMULATED_MMAN", "-D_WASI_EMULATED_PROCESS_CLOCKS", "-D_WASI_EMULATED_SIGNAL"],
  ...["-lwasi-emulated-mman", "-lwasi-emulated-process-clocks", "-lwasi-emulated-signal"],
  "-lc-printscan-long-double",
  // A stray index is noted, and the run goes on as it would have.
  ...["-Xclang", "-fsanitize=array-bounds", "-Xclang", "-fsanitize-recover=array-bounds"],
  // With the stack first, its overflow traps, and does not write over the globals.
  "-Wl,--stack-first,-z,stack-size=16777216,--export=__stack_pointer",
  // The linker only warns of a call with the wrong signature, which would then trap.
  "-Wl,--wrap=sbrk,--allow-undefined-file=imports,--fatal-warnings,--strip-all",
];

/**
 * gcc's headers include more of each other than these do, so a second attempt includes more. A paste
 * is taken for C++, and may be C.
 */
const ATTEMPTS: Record<Dialect, Attempt[]> = {
  c: [
    { dialect: "c", flags: ["-std=gnu11"] },
    { dialect: "c", flags: ["-std=gnu11", "-includestdlib.h"] },
  ],
  cpp: [
    { dialect: "cpp", flags: ["-std=gnu++17"] },
    {
      dialect: "cpp",
      flags: ["-std=gnu++20", "-includebits/stdc++.h", "-includerare.h"],
      fallback: "cpp20",
    },
    { dialect: "cpp", flags: ["-std=gnu++14"], fallback: "cpp14" },
    { dialect: "c", flags: ["-std=gnu11"], fallback: "c" },
  ],
};

/** Messages that speak of what this compiler and its library lack. */
const LACKING = /file not found|wasm-ld: error|wasm32|WASI|variable-sized|__gnu|'__\w+'|setjmp/i;

let runClang: Command | undefined;

function includes(headers: string): string {
  return headers.replace(/(\S+)\s*/g, "#include <$1>\n");
}

/** Returns the module, or the compiler's message. */
async function compile(
  source: string,
  { dialect, flags }: Attempt,
): Promise<WebAssembly.Module | string> {
  const file = `Main.${dialect}`;
  const command = [dialect === "c" ? "clang" : "clang++", file, "-o", "Main", ...flags, ...FLAGS];
  const streams = new Streams(0);
  const write = (bytes: Uint8Array | null): void => streams.writeErrors(bytes ?? new Uint8Array());
  try {
    const options = { stdout: write, stderr: write, decodeASCII: false };
    const files = await runClang?.(command, { ...FILES, [file]: source }, options);
    return await WebAssembly.compile(files?.Main as Uint8Array<ArrayBuffer>);
  } catch (error) {
    const isExit = error instanceof Error && "code" in error;
    if (isExit || isStackOverflow(error)) return streams.texts.errors || `wasm32: ${error}`;
    throw error;
  }
}

const api = {
  async load({ scripts, packs }: RuntimeFiles): Promise<void> {
    if (runClang) return;
    const files = await unpackAll(packs, reportDownload);
    answerFetchesFrom(files);
    runClang = (await import(/* @vite-ignore */ scripts[0] as string)).runClang as Command;
    await runClang(undefined, {}, { fetchProgress: () => {} });
    files.clear();
  },

  async build(dialect: Dialect, source: string): Promise<Built<WasiProgram>> {
    const messages: string[] = [];
    for (const attempt of ATTEMPTS[dialect]) {
      const module = await compile(source, attempt);
      if (typeof module !== "string") {
        const program = { module, catches: catches(source), mayReserve: mayReserve(source) };
        return { program, fallback: attempt.fallback };
      }
      messages.push(module);
    }
    const message = messages[0] ?? "";
    const errors = message.split("\n").filter((line) => line.includes("error:"));
    const isDoubtful = errors.length === 0 || errors.some((line) => LACKING.test(line));
    return { rejected: { message, isDoubtful } };
  },
};

export type CompilerApi = typeof api;
serve(api);
