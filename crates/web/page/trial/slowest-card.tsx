// The map editor's offer to search for the input on which the user's program is slowest.

import type { JSX } from "preact";
import { Button, onFirstClick } from "../parts/buttons.tsx";
import { addressOf } from "../route.ts";
import { problem, words } from "../settings.ts";
import { Command } from "./command.tsx";
import { LANGUAGES } from "./languages.ts";
import { desks } from "./programs.ts";
import { start, statuses, stop } from "./session.ts";
import { StatusView } from "./status-view.tsx";
import { SEARCH_MILLIS } from "./trial.ts";

export function SlowestCard(): JSX.Element {
  const say = words.value;
  const status = statuses[problem.value].slowest.value;
  return (
    <section class="card body stack slowest" aria-labelledby="slowest-title">
      <h2 id="slowest-title">{say.slowestInput}</h2>
      <small>{say.aboutSlowest(SEARCH_MILLIS.slowest / 1000)}</small>
      {status?.is === "running" ? (
        <Button icon="stop" onClick={onFirstClick(stop)}>
          {say.stop}
        </Button>
      ) : (
        <Offer />
      )}
      {status && <StatusView status={status} goal="slowest" />}
    </section>
  );
}

function Offer(): JSX.Element {
  const say = words.value;
  const program = desks[problem.value].program.value;
  const { name, run } = LANGUAGES[program.language];
  if (!program.source.trim()) {
    return (
      <a class="text-link" href={addressOf("test", problem.value)}>
        {say.pasteFirst}
      </a>
    );
  }
  if (!run) {
    return (
      <div>
        {say.cannotRun(name)}
        <Command goal="slowest" language={program.language} />
      </div>
    );
  }
  return (
    <Button icon="play" onClick={onFirstClick(() => start(problem.value, "slowest", program))}>
      {say.findSlowest}
    </Button>
  );
}
