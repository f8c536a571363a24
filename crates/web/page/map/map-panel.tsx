// The answer, and the settings of the map on show.

import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { IconButton } from "../parts/buttons.tsx";
import { description, words } from "../settings.ts";
import type { Draft } from "./draft.ts";
import type { Frame } from "./frame.ts";
import { SizeFields } from "./size-fields.tsx";

export function MapPanel(props: { draft: Draft; frame: ReadonlySignal<Frame> }): JSX.Element {
  const { draft } = props;
  const say = words.value;
  const { scene, keys } = props.frame.value;
  const reached = draft.problem === "laser" ? scene.reach : scene.trail;

  return (
    <section class="card body stack summary" aria-label={say.answer}>
      <div class="answer">
        <output aria-label={say.answer}>{scene.answer}</output>
        <strong>{scene.answer < 0 ? say.noBeam : say.answers[draft.problem]}</strong>
        <small>{say.reach(reached.length, scene.rows * scene.cols)}</small>
      </div>
      {keys.length > 0 && (
        <p class="key-order">
          <small>{say.keyOrder}</small> {keys.map((cell) => scene.cells[cell]).join(" → ")}
        </p>
      )}
      <div class="fields">
        <SizeFields
          isSquare={draft.problem === "lights"}
          size={{ rows: scene.rows, cols: scene.cols }}
          onChange={(resize) => draft.edit({ resize })}
        />
        {draft.problem === "keys" && (
          <label class="wide">
            {say.heldKeys}
            <input
              type="text"
              autocapitalize="none"
              spellcheck={false}
              value={scene.held}
              onInput={({ currentTarget }) => {
                const letters = currentTarget.value.toLowerCase().replace(/[^a-z]/g, "");
                draft.edit({ hold: { letters } });
                currentTarget.value = draft.scene.value.held;
              }}
            />
          </label>
        )}
      </div>
      {description.value.maxCases > 1 && <Cases draft={draft} />}
    </section>
  );
}

function Cases({ draft }: { draft: Draft }): JSX.Element {
  const say = words.value;
  const maps = draft.maps.value;
  const index = draft.index.value;
  return (
    <div class="row tight cases">
      <IconButton
        icon="previous"
        label={say.previousCase}
        disabled={index === 0}
        onClick={() => draft.showCase(index - 1)}
      />
      <span>{say.caseOf(index + 1, maps.length)}</span>
      <IconButton
        icon="next"
        label={say.nextCase}
        disabled={index + 1 === maps.length}
        onClick={() => draft.showCase(index + 1)}
      />
      <span class="spacer" />
      <IconButton
        icon="copy"
        label={say.duplicateCase}
        disabled={maps.length >= description.value.maxCases}
        onClick={() => draft.open(maps.toSpliced(index, 0, draft.map.value), index + 1)}
      />
      <IconButton
        icon="bad"
        label={say.removeCase}
        disabled={maps.length === 1}
        onClick={() => draft.open(maps.toSpliced(index, 1), index)}
      />
    </div>
  );
}
