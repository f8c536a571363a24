// Checks for what crashes on the judge and does no harm in WebAssembly.
//
// clang and libc++ add the checks, and call the handlers here. A null pointer is a sure crash on the
// judge, so it ends the run. A stray index may be harmless there, so it is noted and the run goes on.

import type { Crash } from "../../engine/protocol.ts";
import type { Misstep } from "../toolchain.ts";

const SANITIZERS = "array-bounds,object-size,null";

/** The driver has no sanitizers for this target, so these go past it. */
export const CHECK_FLAGS = [
  ...["-Xclang", `-fsanitize=${SANITIZERS},return`, "-Xclang", `-fsanitize-recover=${SANITIZERS}`],
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];

/** It takes the place of libc++'s `__assertion_handler`, the header that a vendor may supply. */
export const ASSERTION_HANDLER = `
extern "C" void __note_library_misuse(const char *) noexcept __attribute__((cold));
#define _LIBCPP_ASSERTION_HANDLER(message) __note_library_misuse(message)
`;

export const HANDLERS = [
  "__note_library_misuse",
  "__ubsan_handle_missing_return",
  "__ubsan_handle_out_of_bounds",
  "__ubsan_handle_type_mismatch_v1",
] as const;

/** Where clang's record of a check has its line, and its `TypeCheckKind`. It starts with a file. */
const LINE_OFFSET = 4;
const KIND_OFFSET = 17;
/** The kinds that touch memory: a load, a store, and a member's use. The rest only name an address. */
const ACCESSES = [0, 1, 3];

/** What the checks need of the program that is running. */
export interface Checked {
  wordAt(address: number): number;
  textAt(address: number): string;
  crash(how: Crash): never;
}

export class Checks {
  misstep: Misstep | undefined;

  constructor(private readonly program: Checked) {}

  readonly handlers: Record<(typeof HANDLERS)[number], (...words: number[]) => void> = {
    __note_library_misuse: (text) => {
      // It starts with a place in the library's own source, which means nothing to a learner.
      this.misstep ??= { kind: "library", message: lastPart(this.program.textAt(text)) };
    },

    __ubsan_handle_missing_return: (record) => {
      const line = this.program.wordAt(record + LINE_OFFSET);
      this.misstep ??= { kind: "noReturn", line };
      this.program.crash({ noReturn: { line } });
    },

    __ubsan_handle_out_of_bounds: (record) => this.#noteStrayIndex(record),

    __ubsan_handle_type_mismatch_v1: (record, pointer) => {
      const kind = this.program.wordAt(record + KIND_OFFSET) & 0xff;
      if (!ACCESSES.includes(kind)) return;
      if (pointer !== 0) return this.#noteStrayIndex(record);
      const line = this.#ownLine(record);
      if (line !== null) this.program.crash({ nullPointer: { line } });
    },
  };

  #noteStrayIndex(record: number): void {
    if (this.misstep) return;
    const line = this.#ownLine(record);
    if (line !== null) this.misstep = { kind: "index", line };
  }

  /** It is `null` if the check is in a header, and not in the program's source. */
  #ownLine(record: number): number | null {
    const file = this.program.textAt(this.program.wordAt(record));
    return file.startsWith("Main.") ? this.program.wordAt(record + LINE_OFFSET) : null;
  }
}

function lastPart(assertion: string): string {
  return assertion.replace(/^.* failed: /s, "").trim();
}
