// The mouse and the fingers on the stage. One pointer uses the tool, and two fingers zoom and pan.

import type { Brush } from "./brush.ts";
import type { Point } from "./geometry.ts";
import type { Spot, Viewport } from "./viewport.ts";

/** A finger that has gone further than this, in pixels, was drawing before a second came down. */
const SLIP_PIXELS = 30;
/** Turning the wheel this many pixels doubles the zoom. */
const WHEEL_PIXELS = 100;

type Action =
  | { name: "draw"; start: Spot; hasTravelled: boolean }
  /** The point of the map that was grabbed stays under the pointers. */
  | { name: "pan"; grabbed: Point }
  | { name: "pinch"; grabbed: Point; zoomPerPixel: number };

export class Pointers {
  /** Where each pointer that is down is now, by its id. */
  readonly #spots = new Map<number, Spot>();
  #action: Action | null = null;

  constructor(
    private readonly brush: Brush,
    private readonly viewport: Viewport,
  ) {}

  down(event: PointerEvent): void {
    if (event.button !== 0) {
      this.brush.cancel();
      return;
    }
    // No other pointer is down, though one may have left without a word.
    if (event.isPrimary) this.#spots.clear();
    this.#spots.set(event.pointerId, event);
    (event.target as Element).setPointerCapture(event.pointerId);

    const point = this.viewport.pointAt(event);
    if (this.#spots.size > 1) {
      this.#startPinch();
    } else if (this.brush.tool.value === "scroll") {
      this.#action = { name: "pan", grabbed: point };
    } else if (this.brush.isOnMap(point)) {
      this.#action = { name: "draw", start: event, hasTravelled: false };
      this.brush.press(point);
    } else {
      this.brush.cancel();
    }
  }

  move(event: PointerEvent): void {
    if (this.#spots.has(event.pointerId)) this.#spots.set(event.pointerId, event);
    const action = this.#action;
    const point = this.viewport.pointAt(event);

    if (action?.name === "pinch") {
      const { middle, spread } = this.#fingers();
      this.viewport.place(action.grabbed, middle, spread * action.zoomPerPixel);
    } else if (action?.name === "pan") {
      this.viewport.place(action.grabbed, event);
    } else if (action?.name === "draw") {
      action.hasTravelled ||= pixelsBetween(action.start, event) > SLIP_PIXELS;
      this.brush.move(point);
    } else if (this.brush.isOnMap(point)) {
      this.brush.move(point);
    }
  }

  /** The finger that is left of a pinch does nothing more. */
  up(event: PointerEvent): void {
    if (this.#action?.name === "draw") this.brush.release(this.viewport.pointAt(event));
    this.#spots.delete(event.pointerId);
    this.#action = null;
  }

  cancel(event: PointerEvent): void {
    this.brush.cancel();
    this.#spots.delete(event.pointerId);
    this.#action = null;
  }

  /** A pinch on a touchpad arrives as the wheel with Ctrl. */
  wheel(event: WheelEvent): void {
    if (!event.ctrlKey) return;
    event.preventDefault();
    this.viewport.zoomBy(2 ** (-event.deltaY / WHEEL_PIXELS), event);
  }

  #startPinch(): void {
    // The first finger of a pinch lands a moment early, and has used the tool by then.
    if (this.#action?.name === "draw" && !this.#action.hasTravelled) this.brush.takeBack();
    else if (this.#action?.name === "draw") this.brush.cancel();

    const { middle, spread } = this.#fingers();
    const grabbed = this.viewport.pointAt(middle);
    this.#action = { name: "pinch", grabbed, zoomPerPixel: this.viewport.zoom.value / spread };
  }

  /** The spot between the first two fingers, and how many pixels apart they are. */
  #fingers(): { middle: Spot; spread: number } {
    const [one, other] = [...this.#spots.values()] as [Spot, Spot];
    const clientX = (one.clientX + other.clientX) / 2;
    const clientY = (one.clientY + other.clientY) / 2;
    return { middle: { clientX, clientY }, spread: Math.max(pixelsBetween(one, other), 1) };
  }
}

function pixelsBetween(one: Spot, other: Spot): number {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}
