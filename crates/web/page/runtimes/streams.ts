// A program's output, kept within bounds.

/** How much of each end of standard error is kept. */
const KEPT_ERRORS = 4096;

export class Streams {
  isFlooded = false;
  #room: number;
  #output = "";
  #errors = "";
  readonly #outputDecoder = new TextDecoder();
  readonly #errorDecoder = new TextDecoder();

  constructor(maxOutputBytes: number) {
    this.#room = maxOutputBytes;
  }

  /** Throws once there is too much. */
  writeOutput(bytes: Uint8Array): void {
    this.#room -= bytes.length;
    this.isFlooded = this.#room < 0;
    if (this.isFlooded) throw new Error("too much output");
    this.#output += this.#outputDecoder.decode(bytes, { stream: true });
  }

  writeErrors(bytes: Uint8Array): void {
    // The judge would have ended the program by now. It is only complaining of the refused write.
    if (this.isFlooded) return;
    const all = this.#errors + this.#errorDecoder.decode(bytes, { stream: true });
    const isLong = all.length > 4 * KEPT_ERRORS;
    this.#errors = isLong ? `${all.slice(0, KEPT_ERRORS)}\n…\n${all.slice(-KEPT_ERRORS)}` : all;
  }

  get texts(): { output: string; errors: string } {
    return { output: this.#output, errors: this.#errors.toWellFormed() };
  }
}

/** Whether `error` is the browser's own stack running out. Firefox has a name of its own. */
export function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && /call stack|too much recursion/i.test(error.message);
}
