// A trial as it stands: its progress, its result, or why it has none.

import type { JSX } from "preact";
import type { Goal } from "../engine/protocol.ts";
import { Button } from "../parts/buttons.tsx";
import { Notice } from "../parts/notice.tsx";
import { words } from "../settings.ts";
import { Progress } from "./progress.tsx";
import { ResultView } from "./result.tsx";
import type { Status } from "./session.ts";

export function StatusView({ status, goal }: { status: Status; goal: Goal }): JSX.Element {
  const say = words.value;
  if (status.is === "finished") return <ResultView {...status.finding} />;
  if (status.is === "broken") {
    return (
      <Notice tone="bad">
        {say.broken}
        <pre>{status.error}</pre>
        <Button icon="redo" onClick={() => location.reload()}>
          {say.reload}
        </Button>
      </Notice>
    );
  }

  const { early } = status;
  return (
    <div class="stack">
      {status.is === "running" ? (
        <Progress goal={goal} hasFailed={early !== null} />
      ) : (
        <Notice tone="note">{early ? say.stoppedExplaining : say.stopped}</Notice>
      )}
      {early && <ResultView {...early} />}
    </div>
  );
}
