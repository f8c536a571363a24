// What must be seen together with the board, even on a phone.

import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "../parts/buttons.tsx";
import { Notice } from "../parts/notice.tsx";
import { words } from "../settings.ts";
import { autosaves } from "./autosave.ts";
import type { Brush } from "./brush.ts";
import { Complaint, Refusal } from "./complaints.tsx";
import type { Draft } from "./draft.ts";
import { focusInput } from "./input-panel.tsx";
import { useSettled } from "./settled.ts";

/** It takes the board's place while the input's text cannot be read. */
export function NoMap({ draft }: { draft: Draft }): JSX.Element {
  const say = words.value;
  return (
    <div class="no-map stack">
      <h2>{say.unreadable}</h2>
      <p>
        <Refusal reading={draft.reading.value} />
      </p>
      <div class="row">
        <Button icon="test" class="primary" onClick={focusInput}>
          {say.mendText}
        </Button>
        <Button icon="undo" onClick={() => draft.discardText()}>
          {say.discardText}
        </Button>
      </div>
    </div>
  );
}

/** The line under the board. It has the answer, or what to do next in the middle of an edit. */
export function BoardLine({ draft, brush }: { draft: Draft; brush: Brush }): JSX.Element {
  const say = words.value;
  if (draft.isBroken.value) return <div class="board-line">{say.noAnswer}</div>;
  if (brush.anchor.value !== null) {
    return (
      <div class="board-line">
        <span role="status">{say.chooseTarget[draft.problem === "lights" ? "room" : "cell"]}</span>
        <Button icon="bad" onClick={() => brush.cancel()}>
          {say.cancel}
        </Button>
      </div>
    );
  }
  const { answer } = draft.scene.value;
  return (
    <div class="board-line">
      <span>{answer < 0 ? say.noBeam : say.answers[draft.problem]}</span>
      <strong>{answer}</strong>
    </div>
  );
}

export function BoardWarnings({ draft }: { draft: Draft }): JSX.Element {
  const say = words.value;
  const latest = useComputed(() => (draft.isBroken.value ? null : draft.written.value.illegal));
  const illegal = useSettled(latest, draft.version).value;
  return (
    <div class="stack messages board-warnings">
      {illegal && (
        <Notice tone="caution">
          <strong>{say.illegal}</strong> <Complaint about={illegal} />
        </Notice>
      )}
      {autosaves[draft.problem].isRefused.value && <Notice tone="bad">{say.drawingUnsaved}</Notice>}
    </div>
  );
}
