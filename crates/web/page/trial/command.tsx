import type { JSX } from "preact";
import type { Goal } from "../engine/protocol.ts";
import { CopyButton } from "../parts/buttons.tsx";
import { Sentence } from "../parts/notice.tsx";
import { problem, words } from "../settings.ts";
import { LANGUAGES, type LanguageId } from "./languages.ts";

const SUBCOMMANDS: Record<Goal, string> = { failure: "stress", slowest: "slowest" };

/** Where the command can be downloaded. Whoever hosts the page sets it, in `index.html`. */
const DOWNLOADS = document.querySelector<HTMLMetaElement>("meta[name=gridwright-command]")?.content;

interface Props {
  language: LanguageId;
  goal?: Goal;
  seed?: number;
}

/** The same test, natively. */
export function Command({ language, goal = "failure", seed }: Props): JSX.Element {
  const say = words.value;
  const options = seed === undefined ? "" : ` --seed ${seed}`;
  const file = `Main.${LANGUAGES[language].extensions[0]}`;
  const command = `gridwright ${SUBCOMMANDS[goal]} ${problem.value} ${file}${options}`;
  return (
    <div class="command">
      <pre>{command}</pre>
      <CopyButton label={say.copy} text={() => command} />
      {DOWNLOADS ? (
        <a class="text-link" href={DOWNLOADS} target="_blank" rel="noreferrer">
          {say.getCommand}
        </a>
      ) : (
        <small>
          <Sentence text={say.install} />
        </small>
      )}
    </div>
  );
}
