// The programs that are saved but not in the editor, from which one can be opened or deleted.

import type { JSX } from "preact";
import { IconButton, onFirstClick } from "../parts/buttons.tsx";
import { problem, words } from "../settings.ts";
import { LANGUAGES } from "./languages.ts";
import { desks, type Program } from "./programs.ts";

/** Enough of a source to fill a line of the list. */
const PREVIEW_LENGTH = 120;

export function OtherPrograms(): JSX.Element | null {
  const say = words.value;
  const desk = desks[problem.value];
  const others = desk.others.value;
  if (others.length === 0) return null;

  function remove(program: Program): void {
    if (confirm(say.confirmDeleteProgram(titleOf(program)))) desk.delete(program);
  }

  return (
    <details class="other-programs">
      <summary>{say.otherPrograms(others.length)}</summary>
      <ul>
        {others.map((program) => (
          <li key={program.source}>
            <button type="button" class="quiet" onClick={onFirstClick(() => desk.open(program))}>
              {titleOf(program)}
              <small>{program.source.slice(0, PREVIEW_LENGTH)}</small>
            </button>
            <IconButton icon="clear" label={say.deleteProgram} onClick={() => remove(program)} />
          </li>
        ))}
      </ul>
    </details>
  );
}

function titleOf({ language, source }: Program): string {
  const lines = source.trimEnd().split("\n").length;
  return `${LANGUAGES[language].name} · ${words.value.lineCount(lines)}`;
}
