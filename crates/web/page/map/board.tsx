// The map on the page: two canvases, and the pointer and keys that edit it.

import { computed, effect, type ReadonlySignal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { theme, words } from "../settings.ts";
import type { Brush } from "./brush.ts";
import { CellLayer } from "./cell-layer.ts";
import type { Draft } from "./draft.ts";
import type { Frame } from "./frame.ts";
import { cellAt, middleOf, type Point } from "./geometry.ts";
import { Overlay } from "./overlay.ts";
import { themeColours } from "./sprites.ts";

const MAX_CELL_PIXELS = 120;
/** The longest side of a canvas that phones allow. */
const MAX_CANVAS_PIXELS = 4096;

const ARROW_KEYS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

interface Props {
  draft: Draft;
  brush: Brush;
  frame: ReadonlySignal<Frame>;
  zoom: ReadonlySignal<number>;
}

export function Board({ draft, brush, frame, zoom }: Props): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  const board = useRef<HTMLDivElement>(null);
  const room = useSignal({ width: 0, height: 0 });

  useLayoutEffect(() => {
    const element = stage.current as HTMLElement;
    // The outer size, which a scroll bar does not change.
    const observer = new ResizeObserver(() => {
      const padding = 2 * Number.parseFloat(getComputedStyle(element).paddingLeft);
      room.value = { width: element.offsetWidth - padding, height: element.offsetHeight - padding };
    });
    observer.observe(element, { box: "border-box" });
    return () => observer.disconnect();
  }, [room]);

  useLayoutEffect(() => {
    const element = board.current as HTMLElement;
    const [below, above] = [...element.children] as [HTMLCanvasElement, HTMLCanvasElement];
    const rows = computed(() => draft.scene.value.rows);
    const cols = computed(() => draft.scene.value.cols);

    const layers = computed(() => {
      const size = { rows: rows.value, cols: cols.value };
      const { width, height } = room.value;
      const fitting = Math.min(width / size.cols, height / size.rows, MAX_CELL_PIXELS);
      const wanted = Math.max(Math.floor(fitting * zoom.value * devicePixelRatio), 1);
      const pixels = Math.min(
        wanted,
        Math.floor(MAX_CANVAS_PIXELS / Math.max(size.rows, size.cols)),
      );
      const cssPixels = wanted / devicePixelRatio;
      element.style.width = `${size.cols * cssPixels}px`;
      element.style.height = `${size.rows * cssPixels}px`;

      const colours = theme.value && themeColours();
      return {
        cells: new CellLayer(below, size, pixels, colours),
        overlay: new Overlay(above, size, pixels, cssPixels, colours),
      };
    });

    const stops = [
      effect(() => {
        // A cell's number means another place on a map of another size.
        if (rows.value * cols.value) brush.cursor.value = null;
        brush.cancel();
      }),
      effect(() => layers.value.cells.draw(frame.value)),
      effect(() => {
        const pointer = { cursor: brush.cursor.value, anchor: brush.anchor.value };
        layers.value.overlay.draw(frame.value, pointer);
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [draft, brush, frame, zoom, room]);

  function within({ x, y }: Point): Point {
    const { rows, cols } = draft.scene.value;
    return { x: Math.min(Math.max(x, 0), cols - 0.01), y: Math.min(Math.max(y, 0), rows - 0.01) };
  }

  function pointOf(event: PointerEvent): Point {
    const { rows, cols } = draft.scene.value;
    const { left, top, width, height } = (board.current as HTMLElement).getBoundingClientRect();
    const x = ((event.clientX - left) / width) * cols;
    return within({ x, y: ((event.clientY - top) / height) * rows });
  }

  function reveal({ x, y }: Point): void {
    const element = stage.current as HTMLElement;
    const scale = (board.current as HTMLElement).offsetWidth / draft.scene.value.cols;
    element.scrollTo(x * scale - element.clientWidth / 2, y * scale - element.clientHeight / 2);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { cols } = draft.scene.value;
    const cell = brush.cursor.value ?? 0;
    const step = ARROW_KEYS[event.key];

    if (step) {
      const { x, y } = middleOf(cell, cols);
      const point = within({ x: x + step.x, y: y + step.y });
      const next = cellAt(point, cols);
      brush.cursor.value = next;
      if (event.shiftKey) draft.edit({ paint: { cells: [cell, next], glyph: brush.glyph || "." } });
      reveal(point);
    } else if (event.key === " " || event.key === "Enter") {
      brush.apply(cell);
    } else if (event.key === "Escape") {
      brush.cancel();
    } else if (event.key === "Delete" || event.key === "Backspace") {
      draft.edit({ paint: { cells: [cell], glyph: "." } });
    } else if (/^[!-~]$/.test(event.key)) {
      draft.edit({ paint: { cells: [cell], glyph: event.key } });
    } else {
      return;
    }
    event.preventDefault();
  }

  return (
    <div class="stage" ref={stage}>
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
        onPointerDown={(event) => {
          if (event.button !== 0 || !event.isPrimary) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          brush.press(pointOf(event));
        }}
        onPointerMove={(event) => {
          if (brush.tool.value === "scroll" && event.pointerType === "mouse" && event.buttons) {
            stage.current?.scrollBy(-event.movementX, -event.movementY);
          }
          if (event.isPrimary) brush.move(cellAt(pointOf(event), draft.scene.value.cols));
        }}
        onPointerUp={() => brush.release()}
        onPointerCancel={() => brush.cancel()}
      >
        <canvas />
        <canvas />
      </div>
    </div>
  );
}
