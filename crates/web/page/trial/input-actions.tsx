// What can be done with an input that a trial found.

import type { JSX } from "preact";
import { readMaps } from "../map/contents.ts";
import { drafts } from "../map/draft.ts";
import { Button, CopyButton } from "../parts/buttons.tsx";
import { addressOf } from "../route.ts";
import { problem, view, words } from "../settings.ts";

interface Props {
  input: string;
  /** The case that the editor opens at, counted from 0. */
  shownCase?: number;
}

export function InputActions({ input, shownCase = 0 }: Props): JSX.Element {
  function explore(): void {
    const maps = readMaps(problem.value, input);
    if (!maps) return;
    drafts[problem.value].open(maps, shownCase);
    if (view.value !== "map") location.hash = addressOf("map", problem.value);
    scrollTo({ top: 0 });
  }

  return (
    <div class="row">
      <CopyButton label={words.value.copyInput} text={() => input} />
      <Button icon="map" onClick={explore}>
        {words.value.openInEditor}
      </Button>
    </div>
  );
}
