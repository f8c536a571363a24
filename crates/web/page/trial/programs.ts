// The user's programs for each problem, which are saved as they are typed.
//
// The browser keeps a list of them, and each tab shows one. An edit replaces only the text that it
// was made from. Whatever else takes a program's place, be it an example, a file or the work of
// another tab, moves that program down the list.

import { batch, signal } from "@preact/signals";
import type { Problem } from "../engine/protocol.ts";
import { perProblem } from "../settings.ts";
import { oneOf, recall, remember } from "../storage.ts";
import { exampleFor, isExample } from "./examples.ts";
import { LANGUAGE_IDS, type LanguageId } from "./languages.ts";

export interface Program {
  language: LanguageId;
  source: string;
}

class Desk {
  /** The program in this tab's editor. */
  readonly program;
  /** The rest, with the latest first. */
  readonly others = signal<Program[]>([]);
  readonly isUnsaved = signal(false);
  readonly #keys;

  constructor(private readonly problem: Problem) {
    this.#keys = {
      latest: `program.${problem}`,
      /** The one that came before the latest. */
      second: `set-aside.${problem}`,
      rest: `earlier-programs.${problem}`,
    };
    const ownBeforeReload = asProgram(recall(this.#keys.latest, "tab"));
    const latest = asProgram(recall(this.#keys.latest));
    this.program = signal<Program>(ownBeforeReload ?? latest ?? { language: "python", source: "" });

    const follow = (): void => {
      this.others.value = this.#worthKeeping(this.#known(), [this.program.value]);
    };
    addEventListener("storage", follow);
    follow();
  }

  edit(change: Partial<Program>): void {
    const before = this.program.value;
    this.#save({ ...before, ...change }, this.#worthKeeping(this.#known(), [before]));
  }

  /** Shows `program`, and keeps the one that was there. */
  open(program: Program): void {
    this.#save(program, [this.program.value, ...this.#known()]);
  }

  showExample(): void {
    this.open(exampleFor(this.problem, this.program.value.language));
  }

  delete(program: Program): void {
    this.#save(this.program.value, this.#worthKeeping(this.#known(), [program]));
  }

  /** All that is saved, and all that the browser refused to save. */
  #known(): Program[] {
    const { latest, second, rest } = this.#keys;
    const stored = [recall(latest), recall(second), recall(rest)].flat();
    const unsaved = this.isUnsaved.value ? this.others.value : [];
    return [...unsaved, ...stored.flatMap((it) => asProgram(it) ?? [])];
  }

  /** Each of `programs` once, but for those that are blank, an example, or among `unwanted`. */
  #worthKeeping(programs: Program[], unwanted: Program[]): Program[] {
    const seen = new Set(unwanted.map(({ source }) => source));
    return programs.filter(({ source }) => {
      const isNew = !seen.has(source);
      seen.add(source);
      return isNew && source.trim() && !isExample(source);
    });
  }

  #save(program: Program, candidates: Program[]): void {
    const others = this.#worthKeeping(candidates, [program]);
    const [second = null, ...rest] = others;
    // A program moves down the list, so each place is written only once the one below it is safe.
    const isSaved =
      remember(this.#keys.rest, rest) &&
      remember(this.#keys.second, second) &&
      remember(this.#keys.latest, program);
    remember(this.#keys.latest, program, "tab");

    batch(() => {
      this.program.value = program;
      this.others.value = others;
      this.isUnsaved.value = !isSaved;
    });
  }
}

export const desks = perProblem((problem) => new Desk(problem));

function asProgram(saved: unknown): Program | null {
  const { language, source } = Object(saved) as Record<string, unknown>;
  const known = oneOf(LANGUAGE_IDS, language);
  return known && typeof source === "string" ? { language: known, source } : null;
}

/** The text of a source file, or `null` if it is not text. A byte-order mark names its encoding. */
export async function readSource(file: File): Promise<string | null> {
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsText(file);
  });
  const text = reader.result;
  return typeof text !== "string" || text.includes("\0") ? null : text.replace(/\r\n?/g, "\n");
}
