// The list of saved drawings, from which one can be opened or deleted.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { IconButton } from "../parts/buttons.tsx";
import { Notice } from "../parts/notice.tsx";
import { lang, words } from "../settings.ts";
import type { Draft } from "./draft.ts";
import { deleteDrawing, type Label, labels, loadDrawing } from "./shelf.ts";

export function SavedDrawings({ draft }: { draft: Draft }): JSX.Element {
  const say = words.value;
  const hasFailed = useSignal(false);
  const own = labels.value.filter(({ problem }) => problem === draft.problem);
  const clock = new Intl.DateTimeFormat(lang.value, { dateStyle: "medium", timeStyle: "short" });

  async function open(label: Label): Promise<void> {
    const contents = await loadDrawing(label);
    hasFailed.value = contents === null;
    if (!contents) return;
    draft.open(contents.maps, contents.index, contents.typed);
    document.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
  }

  async function remove(label: Label): Promise<void> {
    if (!confirm(say.confirmDelete(titleOf(label)))) return;
    draft.forget(label.drawing);
    hasFailed.value = !(await deleteDrawing(label));
  }

  return (
    <section class="card body stack saved" aria-labelledby="saved-title">
      <h2 id="saved-title">{say.savedDrawings}</h2>
      <small>{say.aboutSaving}</small>
      {own.length > 0 && (
        <ul>
          {own.map((label) => (
            <li key={label.drawing}>
              <button type="button" class="quiet" onClick={() => open(label)}>
                {titleOf(label)}
                <small>{clock.format(label.savedAt)}</small>
              </button>
              <IconButton icon="clear" label={say.deleteDrawing} onClick={() => remove(label)} />
            </li>
          ))}
        </ul>
      )}
      {hasFailed.value && <Notice tone="bad">{say.shelfFailed}</Notice>}
    </section>
  );
}

function titleOf({ rows, cols, cases, answer }: Label): string {
  const say = words.value;
  if (answer === null) return say.textToMend;
  const title = `${rows}×${cols} · ${say.answer} ${answer}`;
  return cases > 1 ? `${title} · ${say.caseCount(cases)}` : title;
}
