// What the reader has to say about an input, in the page's language.

import type { JSX } from "preact";
import type { Fault, Reading, Warning } from "../engine/protocol.ts";
import { Sentence } from "../parts/notice.tsx";
import { words } from "../settings.ts";

export function faultOf(reading: Reading | null): Fault | null {
  return reading && reading !== "tooLarge" && "fault" in reading ? reading.fault : null;
}

/** Why the reader refused a text. */
export function Refusal({ reading }: { reading: Reading | null }): JSX.Element {
  const say = words.value;
  const fault = faultOf(reading);
  if (!fault) return <>{say.mapTooLarge}</>;
  return (
    <>
      <strong>{say.place(fault.line, fault.column)}</strong> <Complaint about={fault} />
    </>
  );
}

/** The reader's own words are English. Korean has a sentence for each kind, above them. */
export function Complaint({ about }: { about: Fault | Warning }): JSX.Element {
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
