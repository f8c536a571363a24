// Stepping through the solution.

import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import type { Scene } from "../engine/protocol.ts";
import { IconButton } from "../parts/buttons.tsx";
import { words } from "../settings.ts";
import type { Draft } from "./draft.ts";

/** A long solution plays faster, so that it ends in about this time. */
const PLAY_MILLIS = 12_000;
const STEP_MILLIS = { min: 30, max: 700 };

/** As the input has it: the row and the column, counted from 1. */
export function placeOf(cell: number, { cols }: Scene): string {
  return `(${Math.floor(cell / cols) + 1}, ${(cell % cols) + 1})`;
}

export function Stepper({ draft }: { draft: Draft }): JSX.Element {
  const say = words.value;
  const scene = draft.scene.value;
  const isPlaying = useSignal(false);
  // One past the last step is the whole solution.
  const end = scene.steps.length + 1;
  const step = draft.step.value ?? end;

  const go = (to: number): void => {
    draft.step.value = to < end ? to : null;
  };
  const jump = (to: number): void => {
    isPlaying.value = false;
    go(to);
  };

  useSignalEffect(() => {
    const current = draft.step.value;
    if (current === null) isPlaying.value = false;
    if (current === null || !isPlaying.value) return undefined;

    const count = draft.scene.value.steps.length;
    const millis = Math.min(Math.max(PLAY_MILLIS / count, STEP_MILLIS.min), STEP_MILLIS.max);
    const next = current + Math.max(Math.round((count * millis) / PLAY_MILLIS), 1);
    const timer = setTimeout(() => {
      draft.step.value = next <= count ? next : null;
    }, millis);
    return () => clearTimeout(timer);
  });

  const told = tell(scene, step);
  return (
    <div class="bar stepper">
      <div class="row tight">
        <IconButton
          icon="previous"
          label={say.previousStep}
          disabled={step === 0}
          onClick={() => jump(step - 1)}
        />
        <IconButton
          icon={isPlaying.value ? "pause" : "play"}
          label={isPlaying.value ? say.pause : say.play}
          onClick={() => {
            if (step === end) go(0);
            isPlaying.value = !isPlaying.value;
          }}
        />
        <IconButton
          icon="next"
          label={say.nextStep}
          disabled={step === end}
          onClick={() => jump(step + 1)}
        />
      </div>
      <input
        type="range"
        aria-label={say.step}
        aria-valuetext={told}
        min={0}
        max={end}
        value={step}
        onInput={(event) => jump(event.currentTarget.valueAsNumber)}
      />
      <span class="told">{told}</span>
      <strong class="near-answer" aria-hidden="true">
        {say.answer} {scene.answer}
      </strong>
    </div>
  );
}

function tell(scene: Scene, number: number): string {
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
