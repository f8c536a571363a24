// "Test my program": the editor, and beside it the statement or the result.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { RULES } from "../engine/protocol.ts";
import { Button, onFirstClick } from "../parts/buttons.tsx";
import { Editor } from "../parts/editor.tsx";
import { Notice } from "../parts/notice.tsx";
import { Statement } from "../parts/statement.tsx";
import { problem, words } from "../settings.ts";
import { Command } from "./command.tsx";
import {
  LANGUAGE_IDS,
  LANGUAGES,
  type LanguageId,
  languageOfFile,
  languageOfSource,
} from "./languages.ts";
import { OtherPrograms } from "./other-programs.tsx";
import { desks, readSource } from "./programs.ts";
import { start, statuses, stop } from "./session.ts";
import { StatusView } from "./status-view.tsx";

const PANES = ["statement", "result"] as const;

export function TestView(): JSX.Element {
  const say = words.value;
  const pane = useSignal<(typeof PANES)[number]>(
    statuses[problem.value].failure.peek() ? "result" : "statement",
  );
  const side = useRef<HTMLElement>(null);

  function showResult(): void {
    pane.value = "result";
    // On a phone it lies below the editor.
    const top = side.current?.getBoundingClientRect().top ?? 0;
    if (top > innerHeight / 2) scrollBy({ top: top - innerHeight / 4 });
  }

  return (
    <div class="test-view">
      <ProgramCard onStart={showResult} />
      <section class="card side" ref={side}>
        <div class="bar tabs">
          {PANES.map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={pane.value === name}
              onClick={() => {
                pane.value = name;
              }}
            >
              {say.panes[name]}
            </button>
          ))}
        </div>
        <div class="body">{pane.value === "statement" ? <Statement /> : <ResultPane />}</div>
      </section>
    </div>
  );
}

function ProgramCard({ onStart }: { onStart(): void }): JSX.Element {
  const say = words.value;
  const desk = desks[problem.value];
  const { language, source } = desk.program.value;
  const { name, syntax, run } = LANGUAGES[language];
  const complaint = useSignal<keyof typeof say.complaints | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  const isRunning = statuses[problem.value].failure.value?.is === "running";
  const [previous] = desk.others.value;

  function test(): void {
    complaint.value = desk.program.value.source.trim() ? null : "empty";
    if (complaint.value) return;
    onStart();
    start(problem.value, "failure", desk.program.value);
  }

  async function open(file: File): Promise<void> {
    if (file.size > RULES.maxSourceBytes) {
      complaint.value = "tooLong";
      return;
    }
    const text = await readSource(file);
    complaint.value = text === null ? "notText" : null;
    if (text === null) return;
    const found = languageOfFile(file.name) ?? languageOfSource(text, language);
    desk.open({ language: found, source: text });
  }

  return (
    <section
      class="card program"
      aria-label={say.program}
      onKeyDown={(event) => {
        if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && run) test();
      }}
    >
      <div class="bar">
        <select
          aria-label={say.language}
          value={language}
          onChange={(event) => desk.edit({ language: event.currentTarget.value as LanguageId })}
        >
          {[true, false].map((runsHere) => (
            <optgroup key={runsHere} label={runsHere ? say.runsHere : say.needsCommand}>
              {LANGUAGE_IDS.filter((id) => Boolean(LANGUAGES[id].run) === runsHere).map((id) => (
                <option key={id} value={id}>
                  {LANGUAGES[id].name}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
        <span class="spacer" />
        <Button icon="open" class="quiet" onClick={() => picker.current?.click()}>
          {say.openFile}
        </Button>
        <input
          type="file"
          hidden
          ref={picker}
          onChange={({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            if (file) open(file);
            currentTarget.value = "";
          }}
        />
        <Button
          icon="example"
          class="quiet"
          onClick={onFirstClick(() => {
            desk.showExample();
            test();
          })}
        >
          {say.tryExample}
        </Button>
      </div>

      <Editor
        text={source}
        label={say.program}
        hint={say.pasteHere}
        syntax={syntax}
        maxLength={RULES.maxSourceBytes}
        onChange={(text, isPaste) => {
          complaint.value = null;
          const found = isPaste ? languageOfSource(text, language) : language;
          desk.edit({ language: found, source: text });
        }}
        onTooLong={() => {
          complaint.value = "tooLong";
        }}
      />

      <div class="foot">
        {complaint.value && <Notice tone="bad">{say.complaints[complaint.value]}</Notice>}
        {desk.isUnsaved.value && <Notice tone="caution">{say.unsaved}</Notice>}
        {!run && (
          <Notice tone="note">
            {say.cannotRun(name)}
            <Command language={language} />
          </Notice>
        )}
        <div class="row">
          {isRunning ? (
            <Button icon="stop" class="large" onClick={onFirstClick(stop)}>
              {say.stop}
            </Button>
          ) : (
            <Button icon="play" class="large primary" disabled={!run} onClick={onFirstClick(test)}>
              {say.run}
            </Button>
          )}
          {previous && (
            <Button icon="undo" class="quiet" onClick={onFirstClick(() => desk.open(previous))}>
              {say.restoreProgram}
            </Button>
          )}
          <small class="keys-help">{say.editorKeys}</small>
        </div>
        <OtherPrograms />
      </div>
    </section>
  );
}

function ResultPane(): JSX.Element {
  const status = statuses[problem.value].failure.value;
  if (!status) return <p class="muted">{words.value.noResult}</p>;
  return <StatusView status={status} goal="failure" />;
}
