// "Explore a map": the board and its tools, and beside them the answer and the input.

import { type ReadonlySignal, type Signal, useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { IconButton } from "../parts/buttons.tsx";
import { Statement } from "../parts/statement.tsx";
import { problem, words } from "../settings.ts";
import { Board } from "./board.tsx";
import { Brush, TOOLS, type Tool } from "./brush.ts";
import { type Draft, drafts } from "./draft.ts";
import { type Frame, frameOf, MAX_ARROWS } from "./frame.ts";
import { Generator } from "./generator.tsx";
import { InputPanel } from "./input-panel.tsx";
import { Legend } from "./legend.tsx";
import { MapPanel } from "./map-panel.tsx";
import { placeOf, Stepper } from "./stepper.tsx";

const MAX_ZOOM = 8;
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

export function MapView(): JSX.Element {
  const say = words.value;
  const draft = drafts[problem.peek()];
  const [brush] = useState(() => new Brush(draft));
  const zoom = useSignal(1);
  const frame = useComputed(() => frameOf(draft.problem, draft.scene.value, draft.step.value));

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const isTyping = (event.target as Element).closest(".editor, input[type=text]");
      if (isTyping || !(event.ctrlKey || event.metaKey)) return;
      // With a Korean layout, `key` is a jamo.
      if (event.code === "KeyZ" && !event.shiftKey) draft.undo();
      else if (event.code === "KeyZ" || event.code === "KeyY") draft.redo();
      else return;
      event.preventDefault();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [draft]);

  return (
    <div class="map-view">
      <section class="card canvas" aria-label={say.board}>
        <Toolbar draft={draft} brush={brush} zoom={zoom} />
        <Board draft={draft} brush={brush} frame={frame} zoom={zoom} />
        <Stepper draft={draft} />
        <div class="foot">
          <Legend problem={draft.problem} />
          <small id="board-help">{say.boardHelp[draft.problem]}</small>
          <CursorStatus brush={brush} frame={frame} />
        </div>
      </section>
      <MapPanel draft={draft} frame={frame} />
      <div class="stack rest">
        <Generator draft={draft} />
        <InputPanel draft={draft} />
      </div>
      <details class="card about">
        <summary>{say.panes.statement}</summary>
        <div class="body">
          <Statement />
        </div>
      </details>
    </div>
  );
}

function Toolbar(props: { draft: Draft; brush: Brush; zoom: Signal<number> }): JSX.Element {
  const { draft, brush, zoom } = props;
  const say = words.value;
  const letter = brush.letter.value;
  const marks: Record<Tool, string> = {
    wall: "*",
    floor: ".",
    document: "$",
    key: letter,
    door: letter.toUpperCase(),
    terminal: "C",
    addSwitch: "→",
    removeSwitch: "×",
    scroll: "↔",
  };
  const scale = (factor: number): void => {
    zoom.value *= factor;
    if (zoom.value === 1 && brush.tool.value === "scroll") brush.choose(TOOLS[draft.problem][0]);
  };
  const tools = TOOLS[draft.problem].filter((tool) => tool !== "scroll" || zoom.value > 1);

  return (
    <div class="bar">
      <fieldset class="tools" aria-label={say.tool}>
        {tools.map((tool) => (
          <button
            key={tool}
            type="button"
            aria-pressed={brush.tool.value === tool}
            onClick={() => brush.choose(tool)}
          >
            <span class="mark" aria-hidden="true">
              {marks[tool]}
            </span>
            {say.tools[tool]}
          </button>
        ))}
        {draft.problem === "keys" && (
          <select
            aria-label={say.letter}
            value={letter}
            onChange={(event) => {
              brush.letter.value = event.currentTarget.value;
              if (brush.tool.value !== "door") brush.choose("key");
            }}
          >
            {LETTERS.map((it) => (
              <option key={it}>{it}</option>
            ))}
          </select>
        )}
      </fieldset>
      <span class="spacer" />
      <div class="row tight">
        <IconButton
          icon="undo"
          label={say.undo}
          disabled={!draft.canUndo.value}
          onClick={() => draft.undo()}
        />
        <IconButton
          icon="redo"
          label={say.redo}
          disabled={!draft.canRedo.value}
          onClick={() => draft.redo()}
        />
        <IconButton icon="clear" label={say.clear} onClick={() => draft.edit({ clear: {} })} />
        <IconButton
          icon="minus"
          label={say.zoomOut}
          disabled={zoom.value <= 1}
          onClick={() => scale(0.5)}
        />
        <IconButton
          icon="plus"
          label={say.zoomIn}
          disabled={zoom.value >= MAX_ZOOM}
          onClick={() => scale(2)}
        />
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
    const own = scene.switches.filter((room, at) => at % 2 === 0 && room === cell).length;
    if (own) parts.push(say.switchCount(own));
  }
  if (props.brush.anchor.value !== null) parts.push(say.chooseTarget);
  if (scene.switches.length / 2 > MAX_ARROWS) parts.push(say.crowded);
  return (
    <small class="cursor-status" aria-live="polite">
      {parts.join(" · ")}
    </small>
  );
}
