// The ways to take the input away: the clipboard, a link and files.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { ask, withEngineWorker } from "../engine/index.ts";
import { Button, CopyButton, download } from "../parts/buttons.tsx";
import { Notice } from "../parts/notice.tsx";
import { linkTo } from "../route.ts";
import { lang, words } from "../settings.ts";
import type { Draft } from "./draft.ts";

export function Exports({ draft }: { draft: Draft }): JSX.Element {
  const say = words.value;
  const { problem } = draft;
  const isBroken = draft.isBroken.value;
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

  // Text that can be read leaves in the judge's format. Any other leaves as it was typed.
  const input = (): string => (isBroken ? draft.text.value : draft.written.value.input);
  const svg = (): string => ask(problem, "svg", { map: draft.map.value, lang: lang.value });
  return (
    <>
      <div class="row">
        <CopyButton label={say.copy} text={input} />
        <fieldset disabled={isBroken}>
          <CopyButton label={say.copyLink} icon="link" text={() => linkTo(draft)} />
        </fieldset>
      </div>
      <fieldset class="row" aria-label={say.download}>
        <Button icon="download" onClick={() => download(`${problem}.in`, input())}>
          {say.input}
        </Button>
        <Button
          icon="download"
          disabled={isBroken}
          onClick={() => download(`${problem}.svg`, svg())}
        >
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
