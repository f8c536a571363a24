// The answer, what kept it from being higher, and the settings of the map on show.

import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { IconButton } from "../parts/buttons.tsx";
import { description, words } from "../settings.ts";
import type { Draft } from "./draft.ts";
import type { Frame } from "./frame.ts";
import { MapFields } from "./map-fields.tsx";

interface Props {
  draft: Draft;
  frame: ReadonlySignal<Frame>;
}

export function MapPanel({ draft, frame }: Props): JSX.Element {
  const say = words.value;
  const isBroken = draft.isBroken.value;
  return (
    <section class="card body stack summary" aria-label={say.answer}>
      <Answer draft={draft} />
      {!isBroken && <Facts draft={draft} frame={frame} />}
      <MapFields draft={draft} />
      {!isBroken && description.value.maxCases > 1 && <Cases draft={draft} />}
    </section>
  );
}

function Answer({ draft }: { draft: Draft }): JSX.Element {
  const say = words.value;
  if (draft.isBroken.value) {
    return (
      <div class="answer">
        <output aria-label={say.answer}>?</output>
        <strong>{say.noAnswer}</strong>
        <small>{say.unreadable}</small>
      </div>
    );
  }
  const scene = draft.scene.value;
  const reached = draft.problem === "laser" ? scene.reach : scene.trail;
  return (
    <div class="answer">
      <output aria-label={say.answer}>{scene.answer}</output>
      <strong>{scene.answer < 0 ? say.noBeam : say.answers[draft.problem]}</strong>
      <small>{say.reach(reached.length, scene.rows * scene.cols)}</small>
    </div>
  );
}

function Facts({ draft, frame }: Props): JSX.Element {
  const say = words.value;
  const { scene, keys } = frame.value;
  const letterAt = (cell: number): string => scene.cells.charAt(cell);
  const shutLetters = [...new Set(scene.shut.map(letterAt))].sort();
  const documents = scene.cells.split("$").length - 1;

  const fact = (name: string, value: string | number) =>
    Boolean(value) && (
      <li>
        <small>{name}</small> {value}
      </li>
    );
  return (
    <ul class="facts">
      {fact(say.keyOrder, keys.map(letterAt).join(" → "))}
      {fact(say.shutDoors, shutLetters.join(", "))}
      {draft.problem === "keys" && fact(say.missedDocuments, documents - scene.answer)}
      {draft.problem === "lights" && fact(say.unenteredRooms, scene.answer - scene.trail.length)}
    </ul>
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
        onClick={() => draft.setCases(maps.toSpliced(index, 0, draft.map.value), index + 1)}
      />
      <IconButton
        icon="bad"
        label={say.removeCase}
        disabled={maps.length === 1}
        onClick={() => draft.setCases(maps.toSpliced(index, 1), Math.min(index, maps.length - 2))}
      />
    </div>
  );
}
