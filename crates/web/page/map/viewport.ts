// How large the board is drawn, and which part of it the stage shows.

import { computed, effect, signal } from "@preact/signals";
import type { Draft } from "./draft.ts";
import type { Point } from "./geometry.ts";

/** No cell is drawn larger than this unless the map is zoomed. */
const MAX_CELL_PIXELS = 120;
/** Any map can be zoomed until its cells are this large, which is enough for a finger. */
const FINGER_PIXELS = 64;

/** A place in the window, in CSS pixels. */
export interface Spot {
  clientX: number;
  clientY: number;
}

export class Viewport {
  readonly rows = computed(() => this.draft.scene.value.rows);
  readonly cols = computed(() => this.draft.scene.value.cols);
  /** The space that the stage has for the board, in CSS pixels. */
  readonly #room = signal({ width: 0, height: 0 });
  readonly #wantedZoom = signal(1);
  #elements: { stage: HTMLElement; board: HTMLElement } | null = null;

  /** The side of a cell, in CSS pixels, at which the whole map fits the stage. */
  readonly fittingPixels = computed(() => {
    const { width, height } = this.#room.value;
    const side = Math.min(width / this.cols.value, height / this.rows.value, MAX_CELL_PIXELS);
    return inWholeDots(side);
  });
  readonly maxZoom = computed(() => Math.max(FINGER_PIXELS / this.fittingPixels.value, 2));
  /** At 1, the whole map fits. */
  readonly zoom = computed(() => Math.min(this.#wantedZoom.value, this.maxZoom.value));
  readonly isZoomed = computed(() => this.zoom.value > 1);

  constructor(private readonly draft: Draft) {}

  /** Keeps `board` at its size inside `stage`, until the function that it returns is called. */
  attach(stage: HTMLElement, board: HTMLElement): () => void {
    this.#elements = { stage, board };
    // The outer size, which a scroll bar does not change.
    const observer = new ResizeObserver(() => {
      const padding = 2 * Number.parseFloat(getComputedStyle(stage).paddingLeft);
      this.#room.value = {
        width: stage.offsetWidth - padding,
        height: stage.offsetHeight - padding,
      };
    });
    observer.observe(stage, { box: "border-box" });

    const stopSizing = effect(() => {
      const side = this.fittingPixels.value * this.zoom.value;
      board.style.width = `${this.cols.value * side}px`;
      board.style.height = `${this.rows.value * side}px`;
    });
    return () => {
      observer.disconnect();
      stopSizing();
    };
  }

  /** The point of the map that is at `spot`. It may be off the map. */
  pointAt({ clientX, clientY }: Spot): Point {
    const { left, top, width, height } = this.#attached.board.getBoundingClientRect();
    return {
      x: ((clientX - left) / width) * this.cols.value,
      y: ((clientY - top) / height) * this.rows.value,
    };
  }

  /** Zooms, and scrolls so that `point` of the map is at `spot`, as far as the edges allow. */
  place(point: Point, spot: Spot, zoom = this.zoom.value): void {
    this.#wantedZoom.value = Math.min(Math.max(zoom, 1), this.maxZoom.value);
    const { stage, board } = this.#attached;
    const { left, top, width } = board.getBoundingClientRect();
    const side = width / this.cols.value;
    stage.scrollBy(left + point.x * side - spot.clientX, top + point.y * side - spot.clientY);
  }

  /** What is at `spot` stays there. */
  zoomBy(factor: number, spot = this.#middle()): void {
    this.place(this.pointAt(spot), spot, this.zoom.value * factor);
  }

  centreOn(point: Point): void {
    this.place(point, this.#middle());
  }

  #middle(): Spot {
    const { left, top, width, height } = this.#attached.stage.getBoundingClientRect();
    return { clientX: left + width / 2, clientY: top + height / 2 };
  }

  get #attached() {
    if (!this.#elements) throw new Error("the viewport has no board yet");
    return this.#elements;
  }
}

/** Rounds CSS pixels down to whole dots of the screen, so that every cell has sharp edges. */
function inWholeDots(cssPixels: number): number {
  return Math.max(Math.floor(cssPixels * devicePixelRatio), 1) / devicePixelRatio;
}
