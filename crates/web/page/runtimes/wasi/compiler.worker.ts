// clang, called as near as it can be to the judge's gcc.

import type { Command, Tree } from "@yowasp/clang";
import { RULES } from "../../engine/protocol.ts";
import { answerFetchesFrom, type RuntimeFiles, unpackAll } from "../../packs.ts";
import { reportDownload, serve } from "../../remote.ts";
import { isStackOverflow, Streams } from "../streams.ts";
import type { Built, Fallback } from "../toolchain.ts";
import { ASSERTION_HANDLER, CHECK_FLAGS, HANDLERS } from "./checks.ts";
import { catches, includesVariant, mayReserve } from "./source.ts";
import type { WasiProgram } from "./wasi.worker.ts";

export type Dialect = "c" | "cpp";

interface Attempt {
  dialect: Dialect;
  flags: string[];
  fallback?: Fallback;
}

/** `wasi.worker.ts` defines these. */
const IMPORTS = ["__cxa_allocate_exception", "__cxa_throw", "__wrap_sbrk", "system", ...HANDLERS];

const FILES: Tree = {
  include: {
    bits: { "stdc++.h": RULES.commonHeaders },
    "rare.h": RULES.rareHeaders,
    __assertion_handler: ASSERTION_HANDLER,
  },
  imports: IMPORTS.join("\n"),
};

const FLAGS = [
  ...RULES.clangFlags,
  ...["-Iinclude", "-w", "-fno-color-diagnostics"],
  ...["-D_WASI_EMULATED_MMAN", "-D_WASI_EMULATED_PROCESS_CLOCKS", "-D_WASI_EMULATED_SIGNAL"],
  ...["-lwasi-emulated-mman", "-lwasi-emulated-process-clocks", "-lwasi-emulated-signal"],
  "-lc-printscan-long-double",
  ...CHECK_FLAGS,
  // With the stack first, its overflow traps, and does not write over the globals.
  "-Wl,--stack-first,-z,stack-size=16777216,--export=__stack_pointer",
  // The linker only warns of a call with the wrong signature, which would then trap.
  "-Wl,--wrap=sbrk,--allow-undefined-file=imports,--fatal-warnings,--strip-all",
];

const [C] = RULES.languages.c.standards;
const [CPP, NEWER_CPP, OLDER_CPP] = RULES.languages.cpp.standards;

/**
 * gcc's headers include more of each other than these do, so a second attempt includes more. A paste
 * is taken for C++, and may be C.
 */
const ATTEMPTS: Record<Dialect, Attempt[]> = {
  c: [
    { dialect: "c", flags: [`-std=${C}`] },
    { dialect: "c", flags: [`-std=${C}`, "-includestdlib.h"] },
  ],
  cpp: [
    { dialect: "cpp", flags: [`-std=${CPP}`] },
    {
      dialect: "cpp",
      flags: [`-std=${NEWER_CPP}`, "-includebits/stdc++.h", "-includerare.h"],
      fallback: "cpp20",
    },
    { dialect: "cpp", flags: [`-std=${OLDER_CPP}`], fallback: "cpp14" },
    { dialect: "c", flags: [`-std=${C}`], fallback: "c" },
  ],
};

/** Messages that gcc might not give: of what clang or its library lacks, or a name that they add. */
const DOUBTFUL =
  /file not found|wasm-ld: error|wasm32|WASI|variable-sized|__gnu|'__\w+'|setjmp|' is ambiguous/i;

/** libc++'s `<queue>` and others bring in `<variant>`, and gcc's do not. This is its include guard. */
const WITHOUT_VARIANT = "-D_LIBCPP_VARIANT";

let runClang: Command | undefined;

/** Returns the module, or the compiler's message. */
async function compile(
  source: string,
  { dialect, flags, fallback }: Attempt,
): Promise<WebAssembly.Module | string> {
  const file = `Main.${dialect}`;
  const command = [dialect === "c" ? "clang" : "clang++", file, "-o", "Main", ...flags, ...FLAGS];
  if (!fallback && !includesVariant(source)) command.push(WITHOUT_VARIANT);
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
    const isDoubtful = errors.length === 0 || errors.some((line) => DOUBTFUL.test(line));
    return { rejected: { message, isDoubtful } };
  },
};

export type CompilerApi = typeof api;
serve(api);
