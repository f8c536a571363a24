// The map on the page: two canvases, and the keys that edit it.

import { computed, effect, type ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { theme, words } from "../settings.ts";
import type { Brush } from "./brush.ts";
import { CellLayer } from "./cell-layer.ts";
import type { Frame } from "./frame.ts";
import { middleOf, type Point } from "./geometry.ts";
import { Overlay } from "./overlay.ts";
import { Pointers } from "./pointers.ts";
import { useSettled } from "./settled.ts";
import { themeColours } from "./sprites.ts";
import type { Viewport } from "./viewport.ts";

/** The longest side of a canvas that phones allow. */
const MAX_CANVAS_PIXELS = 4096;

const ARROW_KEYS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

interface Props {
  brush: Brush;
  frame: ReadonlySignal<Frame>;
  viewport: Viewport;
}

export function Board({ brush, frame, viewport }: Props): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  const board = useRef<HTMLDivElement>(null);
  const [pointers] = useState(() => new Pointers(brush, viewport));
  // During a pinch the canvases are only stretched. They are drawn sharp again when it pauses.
  const drawnZoom = useSettled(viewport.zoom);

  useLayoutEffect(() => {
    const element = board.current as HTMLElement;
    const [below, above] = [...element.children] as [HTMLCanvasElement, HTMLCanvasElement];

    const layers = computed(() => {
      const size = { rows: viewport.rows.value, cols: viewport.cols.value };
      const cssPixels = viewport.fittingPixels.value * drawnZoom.value;
      const pixels = Math.min(
        Math.round(cssPixels * devicePixelRatio),
        Math.floor(MAX_CANVAS_PIXELS / Math.max(size.rows, size.cols)),
      );
      const colours = theme.value && themeColours();
      return {
        cells: new CellLayer(below, size, pixels, colours),
        overlay: new Overlay(above, size, pixels, cssPixels, colours),
      };
    });

    const stops = [
      viewport.attach(stage.current as HTMLElement, element),
      brush.followDraft(),
      effect(() => layers.value.cells.draw(frame.value)),
      effect(() => {
        const pointer = { cursor: brush.cursor.value, anchor: brush.anchor.value };
        layers.value.overlay.draw(frame.value, pointer);
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [brush, frame, viewport, drawnZoom]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = ARROW_KEYS[event.key];

    if (step) {
      const cell = brush.step(step, { isPainting: event.shiftKey });
      viewport.centreOn(middleOf(cell, viewport.cols.value));
    } else if (event.key === " " || event.key === "Enter") {
      brush.apply();
    } else if (event.key === "Delete" || event.key === "Backspace") {
      brush.type(".");
    } else if (/^[!-~]$/.test(event.key)) {
      brush.type(event.key);
    } else {
      return;
    }
    event.preventDefault();
  }

  return (
    <div
      class="stage"
      ref={stage}
      onPointerDown={(event) => {
        // A press on the stage itself may be on its scroll bar, so only a finger counts there.
        const isOnStage = event.target === event.currentTarget;
        if (!isOnStage || event.pointerType === "touch") pointers.down(event);
      }}
      onPointerMove={(event) => pointers.move(event)}
      onPointerUp={(event) => pointers.up(event)}
      onPointerCancel={(event) => pointers.cancel(event)}
      onWheel={(event) => pointers.wheel(event)}
    >
      <div
        class={brush.tool.value === "scroll" ? "board scrolls" : "board"}
        ref={board}
        role="application"
        aria-label={words.value.board}
        aria-describedby="board-help"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes keys
        tabIndex={0}
        onKeyDown={onKeyDown}
        onFocus={() => {
          brush.cursor.value ??= 0;
        }}
      >
        <canvas />
        <canvas />
      </div>
    </div>
  );
}
