import type { JSX } from "preact";
import { CopyButton } from "../parts/buttons.tsx";
import { Sentence } from "../parts/notice.tsx";
import { problem, words } from "../settings.ts";
import { LANGUAGES, type LanguageId } from "./languages.ts";

/** The same test, natively. */
export function Command({ language, seed }: { language: LanguageId; seed?: number }): JSX.Element {
  const options = seed === undefined ? "" : ` --seed ${seed}`;
  const file = `Main.${LANGUAGES[language].extensions[0]}`;
  const command = `gridwright stress ${problem.value} ${file}${options}`;
  return (
    <div class="command">
      <pre>{command}</pre>
      <CopyButton label={words.value.copy} text={() => command} />
      <small>
        <Sentence text={words.value.install} />
      </small>
    </div>
  );
}
