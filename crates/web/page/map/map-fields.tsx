// The size and the starting keys of the map on show.
//
// Each field shows what was typed in it, until the map's own value changes in some other way.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Notice } from "../parts/notice.tsx";
import { words } from "../settings.ts";
import type { Draft, Gesture } from "./draft.ts";
import { legalSize, type Size, SizeFields, sizeLimits } from "./size-fields.tsx";

/** One gesture for all sizes in a row, so a map that shrinks and grows again gets its cells back. */
const RESIZING: Gesture = {};
const TYPING_KEYS: Gesture = {};

export function MapFields({ draft }: { draft: Draft }): JSX.Element {
  const { drawing, index } = draft.version.value;
  const isBroken = draft.isBroken.value;
  // What was typed for one map is not carried over to another.
  return (
    <fieldset class="fields" key={`${drawing} ${index} ${isBroken}`} disabled={isBroken}>
      <MapSize draft={draft} />
      {draft.problem === "keys" && <StartingKeys draft={draft} />}
    </fieldset>
  );
}

function MapSize({ draft }: { draft: Draft }): JSX.Element {
  const { rows, cols } = draft.scene.value;
  const typed = useSignal<Size<string> | null>(null);
  const refusal = useSignal<"limits" | "noRoom" | null>(null);

  useLayoutEffect(() => {
    typed.value = null;
    refusal.value = null;
  }, [rows, cols]);

  function resize(): void {
    if (!typed.value) return;
    const size = legalSize(typed.value);
    if (!size) {
      refusal.value = "limits";
    } else if (draft.problem === "laser" && size.rows * size.cols < 2) {
      refusal.value = "noRoom";
    } else {
      draft.revise({ resize: size }, RESIZING);
    }
  }

  const actual = draft.isBroken.value
    ? { rows: "", cols: "" }
    : { rows: String(rows), cols: String(cols) };
  return (
    <>
      <SizeFields
        typed={typed.value ?? actual}
        onInput={(changed) => {
          typed.value = changed;
          refusal.value = null;
        }}
        onCommit={resize}
      />
      {refusal.value && (
        <Notice tone="bad">
          {refusal.value === "limits" ? sizeLimits() : words.value.noRoom}{" "}
          {words.value.sizeStays(rows, cols)}
        </Notice>
      )}
    </>
  );
}

function StartingKeys({ draft }: { draft: Draft }): JSX.Element {
  const say = words.value;
  const held = draft.isBroken.value ? "" : draft.scene.value.held;
  /** The field's text, and the keys that the map had once that was typed. */
  const typed = useSignal({ text: held, held });
  const text = typed.value.held === held ? typed.value.text : held;

  function onInput(changed: string): void {
    const letters = lettersOf(changed);
    if (letters !== null) draft.edit({ hold: { letters } }, TYPING_KEYS);
    typed.value = { text: changed, held: draft.scene.value.held };
  }

  return (
    <>
      <label class="wide">
        {say.heldKeys}
        <input
          type="text"
          autocapitalize="none"
          autocomplete="off"
          spellcheck={false}
          value={text}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      {lettersOf(text) === null && <Notice tone="bad">{say.badKeys}</Notice>}
    </>
  );
}

/** The keys that `text` names, or `null` if it has anything else. As in an input, 0 is none. */
function lettersOf(text: string): string | null {
  const word = text.trim();
  if (word === "0") return "";
  return /^[a-z]*$/.test(word) ? word : null;
}
