// The input as text, which follows the map and can be pasted over, and the ways to take it away.

import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { ask, withEngineWorker } from "../engine/index.ts";
import type { Fault, Reading, Warning } from "../engine/protocol.ts";
import { Button, CopyButton, download } from "../parts/buttons.tsx";
import { Editor } from "../parts/editor.tsx";
import { Notice, Sentence } from "../parts/notice.tsx";
import { linkToMap } from "../route.ts";
import { lang, words } from "../settings.ts";
import type { Draft } from "./draft.ts";
import { MAX_INPUT_LENGTH } from "./link.ts";

/** The text waits for a pause in the drawing, as a long one would slow each frame. */
const SETTLE_MILLIS = 150;

export function InputPanel({ draft }: { draft: Draft }): JSX.Element {
  const say = words.value;
  const text = useSignal(draft.written.peek().input);
  const illegal = useSignal(draft.written.peek().illegal);
  /** Of what was typed, until the map is changed in another way. */
  const reading = useSignal<Reading | null>(null);
  const typedMaps = useRef(draft.maps.peek());

  useSignalEffect(() => {
    const maps = draft.maps.value;
    const timer = setTimeout(() => {
      illegal.value = draft.written.value.illegal;
      if (maps === typedMaps.current) return;
      typedMaps.current = maps;
      text.value = draft.written.value.input;
      reading.value = null;
    }, SETTLE_MILLIS);
    return () => clearTimeout(timer);
  });

  function read(typed: string): void {
    const result = ask(draft.problem, "read", { text: typed });
    text.value = typed;
    reading.value = result;
    if (result !== "tooLarge" && "read" in result) draft.open(result.read.maps, draft.index.value);
    typedMaps.current = draft.maps.value;
  }

  const last = reading.value;
  const fault = last && last !== "tooLarge" && "fault" in last ? last.fault : null;
  const warnings = last && last !== "tooLarge" && "read" in last ? last.read.warnings : [];
  return (
    <section class="card body stack input-panel" aria-labelledby="input-title">
      <h2 id="input-title">
        {say.input} <small>{say.pasteInput}</small>
      </h2>
      <Editor
        text={text.value}
        label={say.input}
        faultyLine={fault?.line}
        maxLength={MAX_INPUT_LENGTH}
        onChange={read}
        onTooLong={() => {
          reading.value = "tooLarge";
        }}
      />
      {last === "tooLarge" && <Notice tone="bad">{say.tooLarge}</Notice>}
      {fault && (
        <Notice tone="bad">
          <strong>{say.place(fault.line, fault.column)}</strong> <Complaint about={fault} />
        </Notice>
      )}
      {warnings.map((warning) => (
        <Notice key={warning.kind} tone="caution">
          <strong>{say.line(warning.line)}</strong> <Complaint about={warning} />
        </Notice>
      ))}
      {!fault && illegal.value && (
        <Notice tone="caution">
          <strong>{say.illegal}</strong> <Complaint about={illegal.value} />
        </Notice>
      )}
      <Exports draft={draft} />
    </section>
  );
}

/** The reader's own words are English. Korean has a sentence for each kind, above them. */
function Complaint({ about }: { about: Fault | Warning }): JSX.Element {
  const hint = "hint" in about && about.hint ? ` (${about.hint})` : "";
  const english = <Sentence text={about.message + hint} />;
  const translated = words.value.readerKinds[about.kind];
  if (!translated) return english;
  return (
    <>
      <Sentence text={translated} />
      {"column" in about && <small lang="en">{english}</small>}
    </>
  );
}

function Exports({ draft }: { draft: Draft }): JSX.Element {
  const say = words.value;
  const { problem } = draft;
  const zipping = useSignal<"idle" | "busy" | "failed">("idle");

  async function downloadSuite(): Promise<void> {
    zipping.value = "busy";
    try {
      const { signal } = new AbortController();
      const zip = await withEngineWorker(signal, (engine) => engine.call("zipSuite", problem));
      download(`${problem}-suite.zip`, zip);
      zipping.value = "idle";
    } catch {
      zipping.value = "failed";
    }
  }

  const svg = (): string => ask(problem, "svg", { map: draft.map.value, lang: lang.value });
  return (
    <>
      <div class="row">
        <CopyButton label={say.copy} text={() => draft.written.value.input} />
        <CopyButton label={say.copyLink} icon="link" text={linkToMap} />
      </div>
      <fieldset class="row" aria-label={say.download}>
        <Button
          icon="download"
          onClick={() => download(`${problem}.in`, draft.written.value.input)}
        >
          {say.input}
        </Button>
        <Button icon="download" onClick={() => download(`${problem}.svg`, svg())}>
          SVG
        </Button>
        <Button icon="download" disabled={zipping.value === "busy"} onClick={downloadSuite}>
          {say.suite}
        </Button>
      </fieldset>
      {zipping.value === "failed" && <Notice tone="bad">{say.broken}</Notice>}
    </>
  );
}
