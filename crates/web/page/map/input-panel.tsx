// The input as text, which follows the map and can be typed over.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Editor } from "../parts/editor.tsx";
import { Notice } from "../parts/notice.tsx";
import { words } from "../settings.ts";
import { Complaint, faultOf, Refusal } from "./complaints.tsx";
import type { Draft, Gesture, Version } from "./draft.ts";
import { Exports } from "./exports.tsx";
import { MAX_INPUT_LENGTH } from "./link.ts";
import { useSettled } from "./settled.ts";

export function InputPanel({ draft }: { draft: Draft }): JSX.Element {
  const say = words.value;
  const settledText = useSettled(draft.text, draft.version);
  const typing = useRef<Gesture>({});
  /** The version that a paste was too long to change. */
  const unchanged = useSignal<Version | null>(null);
  const messages = useRef<HTMLDivElement>(null);

  function onChange(text: string, isPaste: boolean): void {
    // A paste, with the typing that follows it, is one step for Undo.
    if (isPaste) typing.current = {};
    draft.type(text, typing.current, isPaste);
  }

  const reading = draft.reading.value;
  const warnings =
    reading && reading !== "tooLarge" && "read" in reading ? reading.read.warnings : [];
  const isBroken = draft.isBroken.value;
  const isTooLong = unchanged.value !== null && unchanged.value === draft.version.value;

  useLayoutEffect(() => {
    const isBeingTyped = messages.current?.parentElement?.contains(document.activeElement);
    if (isBeingTyped && (isBroken || isTooLong))
      messages.current?.scrollIntoView({ block: "nearest" });
  }, [isBroken, isTooLong, reading]);

  return (
    <section class="card body stack input-panel" aria-labelledby="input-title">
      <h2 id="input-title">
        {say.input} <small>{say.pasteInput}</small>
      </h2>
      <Editor
        text={draft.typed.value ?? settledText.value}
        label={say.input}
        faultyLine={faultOf(reading)?.line}
        maxLength={MAX_INPUT_LENGTH}
        onChange={onChange}
        onTooLong={() => {
          unchanged.value = draft.version.value;
        }}
      />
      <div class="stack messages" ref={messages}>
        {isTooLong && <Notice tone="bad">{say.tooLarge}</Notice>}
        {isBroken && (
          <Notice tone="bad">
            <Refusal reading={reading} />
          </Notice>
        )}
        {warnings.map((warning) => (
          <Notice key={warning.kind} tone="note">
            <strong>{say.line(warning.line)}</strong> <Complaint about={warning} />
          </Notice>
        ))}
      </div>
      <Exports draft={draft} />
    </section>
  );
}

/** Puts the keyboard in the input's text. */
export function focusInput(): void {
  const panel = document.querySelector(".input-panel");
  panel?.querySelector<HTMLElement>("[contenteditable]")?.focus({ preventScroll: true });
  panel?.scrollIntoView({ block: "nearest" });
}
