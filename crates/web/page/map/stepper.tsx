// The controls that step through the search or the walk, and each step in words.

import type { JSX } from "preact";
import type { Moment, Problem, Scene } from "../engine/protocol.ts";
import { IconButton } from "../parts/buttons.tsx";
import { Icon } from "../parts/icon.tsx";
import { words } from "../settings.ts";
import type { Draft } from "./draft.ts";
import { type Frame, switchCount } from "./frame.ts";
import { distance, middleOf } from "./geometry.ts";
import type { Player } from "./player.ts";

/** As the input has it: the row and the column, counted from 1. */
export function placeOf(cell: number, { cols }: Scene): string {
  return `(${Math.floor(cell / cols) + 1}, ${(cell % cols) + 1})`;
}

export function Stepper({ draft, player }: { draft: Draft; player: Player }): JSX.Element {
  const say = words.value;
  const step = player.step.value;
  const end = player.end.value;
  const isPlaying = player.isPlaying.value;
  const isWalking = player.walk.value !== null;
  const isBroken = draft.isBroken.value;
  const told = isBroken ? "" : tell(draft.problem, player);

  return (
    <fieldset class="bar stepper" disabled={isBroken}>
      {draft.problem !== "laser" && (
        <button
          type="button"
          aria-pressed={isWalking}
          onClick={() => (isWalking ? player.showWhole() : player.playWalk())}
        >
          <Icon name="walk" />
          {say.playWalk}
        </button>
      )}
      <div class="row tight">
        <IconButton
          icon="previous"
          label={say.previousStep}
          disabled={step === 0}
          onClick={() => player.pauseAt(step - 1)}
        />
        <IconButton
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? say.pause : say.play}
          onClick={() => player.playOrPause()}
        />
        <IconButton
          icon="next"
          label={say.nextStep}
          disabled={step === end}
          onClick={() => player.pauseAt(step + 1)}
        />
      </div>
      <input
        type="range"
        aria-label={say.step}
        aria-valuetext={told}
        min={0}
        max={end}
        value={step}
        onInput={(event) => player.pauseAt(event.currentTarget.valueAsNumber)}
      />
      <span class="told">{told}</span>
    </fieldset>
  );
}

function tell(problem: Problem, player: Player): string {
  const say = words.value;
  const walk = player.walk.value;
  const frame = player.frame.value;
  if (!walk) return tellFind(frame.scene, player.step.value);
  if (walk.hasFailed.value) return say.broken;

  const moment = walk.moment.value;
  if (!moment) return say.steps.preparing;
  if (moment.length === 0) return say.steps.noWalk;
  const count = say.steps.count(moment.step, moment.length, moment.isCounted);
  return `${count} · ${tellFootstep(problem, frame, moment)}`;
}

function tellFind(scene: Scene, number: number): string {
  const say = words.value.steps;
  const step = scene.steps[number - 1];
  if (!step) return number === 0 ? say.start : say.end;

  const cell = scene.trail[step.after] as number;
  const place = placeOf(cell, scene);
  const glyph = scene.cells.charAt(cell);
  const count = `${number}/${scene.steps.length} · `;
  if (step.mirror) return count + say.mirror(step.mirror, place);
  if (step.lights !== undefined) return count + say.switch(place, placeOf(step.lights, scene));
  if (glyph === "$") return count + say.document(place);
  return count + (glyph >= "a" ? say.key(glyph, place) : say.door(glyph, place));
}

function tellFootstep(problem: Problem, { scene, looks, keys }: Frame, moment: Moment): string {
  const say = words.value.steps;
  const cell = moment.tail.at(-1);
  if (cell === undefined) return say.start;
  const place = placeOf(cell, scene);
  const glyph = scene.cells.charAt(cell);

  if (moment.isFirstVisit) {
    if (switchCount(scene, cell) > 0) return say.presses(place);
    if (keys.includes(cell)) return say.key(glyph, place);
    if (looks[cell] === "door") return say.door(glyph, place);
    if (looks[cell] === "document") return say.document(place);
  }

  const previous = moment.tail.at(-2);
  const isBeside =
    previous !== undefined &&
    distance(middleOf(previous, scene.cols), middleOf(cell, scene.cols)) === 1;
  return problem === "keys" && !isBeside ? say.comesIn(place) : say.walks(place);
}
