// The tools, Undo and the zoom.

import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { IconButton } from "../parts/buttons.tsx";
import { words } from "../settings.ts";
import { type Brush, TOOLS, type Tool } from "./brush.ts";
import type { Draft } from "./draft.ts";
import type { Viewport } from "./viewport.ts";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

export function Toolbar(props: { draft: Draft; brush: Brush; viewport: Viewport }): JSX.Element {
  const { draft, brush, viewport } = props;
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
  const isBroken = draft.isBroken.value;

  // A map that fits has nowhere to scroll. The tool keeps its place, or the board would jump.
  const isUsable = (tool: Tool): boolean => tool !== "scroll" || viewport.isZoomed.value;
  useSignalEffect(() => {
    if (!isUsable(brush.tool.value)) brush.choose(TOOLS[draft.problem][0]);
  });

  return (
    <div class="bar">
      <fieldset class="tools" aria-label={say.tool} disabled={isBroken}>
        {TOOLS[draft.problem].map((tool) => (
          <button
            key={tool}
            type="button"
            aria-pressed={brush.tool.value === tool}
            disabled={!isUsable(tool)}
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
        <IconButton
          icon="clear"
          label={say.clear}
          disabled={isBroken}
          onClick={() => draft.clear()}
        />
        <IconButton
          icon="minus"
          label={say.zoomOut}
          disabled={isBroken || !viewport.isZoomed.value}
          onClick={() => viewport.zoomBy(0.5)}
        />
        <IconButton
          icon="plus"
          label={say.zoomIn}
          disabled={isBroken || viewport.zoom.value >= viewport.maxZoom.value}
          onClick={() => viewport.zoomBy(2)}
        />
      </div>
    </div>
  );
}
