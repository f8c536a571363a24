// "Explore a map": the board and its tools, and beside them the answer and the input.

import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Statement } from "../parts/statement.tsx";
import { problem, words } from "../settings.ts";
import { SlowestCard } from "../trial/slowest-card.tsx";
import { Board } from "./board.tsx";
import { BoardLine, BoardWarnings, NoMap } from "./board-notices.tsx";
import { Brush } from "./brush.ts";
import { drafts } from "./draft.ts";
import { type Frame, MAX_ARROWS, switchCount } from "./frame.ts";
import { Generator } from "./generator.tsx";
import { InputPanel } from "./input-panel.tsx";
import { Legend } from "./legend.tsx";
import { MapPanel } from "./map-panel.tsx";
import { Player } from "./player.ts";
import { SavedDrawings } from "./saved-drawings.tsx";
import { listenForShortcuts } from "./shortcuts.ts";
import { placeOf, Stepper } from "./stepper.tsx";
import { Toolbar } from "./toolbar.tsx";
import { Viewport } from "./viewport.ts";

export function MapView(): JSX.Element {
  const say = words.value;
  const draft = drafts[problem.peek()];
  const [brush] = useState(() => new Brush(draft));
  const [viewport] = useState(() => new Viewport(draft));
  const [player] = useState(() => new Player(draft));
  const { frame } = player;
  const isBroken = draft.isBroken.value;

  useLayoutEffect(() => player.run(), [player]);
  useLayoutEffect(() => listenForShortcuts(draft, brush), [draft, brush]);

  return (
    <div class="map-view">
      <div class="column">
        <section class="card canvas" aria-label={say.board}>
          <Toolbar draft={draft} brush={brush} viewport={viewport} />
          <div class={isBroken ? "stage-frame covered" : "stage-frame"}>
            <Board brush={brush} frame={frame} viewport={viewport} />
            {isBroken && <NoMap draft={draft} />}
          </div>
          <BoardLine draft={draft} brush={brush} />
          <BoardWarnings draft={draft} />
          <Stepper draft={draft} player={player} />
          <div class="foot">
            <Legend problem={draft.problem} />
            <small id="board-help">
              {say.boardHelp[draft.problem]} {say.zoomHelp}
            </small>
            {!isBroken && <CursorStatus brush={brush} frame={frame} />}
          </div>
        </section>
        <SavedDrawings draft={draft} />
        <SlowestCard />
        <details class="card about">
          <summary>{say.panes.statement}</summary>
          <div class="body">
            <Statement />
          </div>
        </details>
      </div>
      <div class="column">
        <MapPanel draft={draft} frame={frame} />
        <InputPanel draft={draft} />
        <Generator draft={draft} />
      </div>
    </div>
  );
}

/** The cell under the cursor, in words. */
function CursorStatus(props: { brush: Brush; frame: ReadonlySignal<Frame> }): JSX.Element {
  const say = words.value;
  const { scene, looks } = props.frame.value;
  const cell = props.brush.cursor.value;
  const look = cell === null ? undefined : looks[cell];

  const parts: string[] = [];
  if (cell !== null && look) {
    const letter = /[a-z]/i.test(scene.cells.charAt(cell)) ? ` ${scene.cells[cell]}` : "";
    parts.push(`${placeOf(cell, scene)} ${say.looks[look]}${letter}`);
    const own = switchCount(scene, cell);
    if (own) parts.push(say.switchCount(own));
  }
  if (scene.switches.length / 2 > MAX_ARROWS) parts.push(say.crowded);
  return (
    <small class="cursor-status" aria-live="polite">
      {parts.join(" · ")}
    </small>
  );
}
