// What lies over the cells: the beam, the arrows, the keys' order, the walker and the cursor.

import { arrowsOf, type Frame } from "./frame.ts";
import { arrowPoints, distance, middleOf, type Point } from "./geometry.ts";
import type { Colours } from "./sprites.ts";

export interface Pointer {
  cursor: number | null;
  /** Where the arrow that is being drawn starts, or the terminal that is in hand. */
  anchor: number | null;
}

/** It draws in cells. No line is thinner, and no number smaller, than can be seen. */
export class Overlay {
  readonly #pen: CanvasRenderingContext2D;
  /** One pixel of the page, in cells. */
  readonly #hair: number;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly size: { rows: number; cols: number },
    pixels: number,
    cssPixels: number,
    private readonly colours: Colours,
  ) {
    canvas.width = size.cols * pixels;
    canvas.height = size.rows * pixels;
    this.#pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.#pen.scale(pixels, pixels);
    this.#hair = 1 / cssPixels;
  }

  draw(frame: Frame, { cursor, anchor }: Pointer): void {
    this.#pen.clearRect(0, 0, this.size.cols, this.size.rows);
    this.#beam(frame);
    frame.keys.forEach((cell, index) => {
      this.#number(cell, index + 1);
    });

    for (const { from, to } of arrowsOf(frame.scene, cursor)) {
      this.#arrow(from, to, from === cursor ? "arrow-near" : "arrow");
    }
    const { latest } = frame;
    if (latest?.lights !== undefined) this.#arrow(latest.cell, latest.lights, "beam");
    if (latest) this.#box(latest.cell, "beam");
    this.#walker(frame.footsteps);

    const isBarn = frame.scene.cells === "";
    if (anchor !== null) this.#box(anchor, "beam");
    if (isBarn && anchor !== null && cursor !== null && cursor !== anchor)
      this.#arrow(anchor, cursor, "beam");
    if (cursor !== null) this.#box(cursor, "cursor");
  }

  #middle(cell: number): Point {
    return middleOf(cell, this.size.cols);
  }

  #stroke(path: Path2D, colour: string, width: number, minPixels: number): void {
    this.#pen.strokeStyle = this.colours(colour);
    this.#pen.lineWidth = Math.max(width, minPixels * this.#hair);
    this.#pen.stroke(path);
  }

  #beam({ beam, mirrors, scene }: Frame): void {
    if (beam.length < 2) return;
    const turns = [beam[0], ...mirrors.map(({ cell }) => cell), beam.at(-1)] as number[];
    const points = turns.map((cell) => this.#middle(cell));
    const isTerminal = (cell?: number): boolean => scene.cells.charAt(cell ?? 0) === "C";
    // It stops at the rim of a terminal, which keeps its letter.
    points[0] = towards(points[0] as Point, points[1] as Point, 0.36);
    if (isTerminal(beam.at(-1)))
      points.push(towards(points.pop() as Point, points.at(-1) as Point, 0.36));

    const path = line(points);
    const isLarge = this.#hair < 1 / 16;
    if (isLarge) this.#stroke(path, "glow", 0.3, 0);
    this.#stroke(path, "beam", 0.08, 2);
    if (!isLarge) return;

    const glass = new Path2D();
    for (const { cell, glyph } of mirrors) {
      const { x, y } = this.#middle(cell);
      const rise = glyph === "/" ? 0.28 : -0.28;
      glass.moveTo(x - 0.28, y + rise);
      glass.lineTo(x + 0.28, y - rise);
    }
    this.#stroke(glass, "door", 0.11, 2);
  }

  /** A ring, which leaves her cell to be seen, with a line along her latest steps. */
  #walker(footsteps: number[]): void {
    const points = footsteps.map((cell) => this.#middle(cell));
    const here = points.at(-1);
    if (!here) return;

    const trace = new Path2D();
    points.forEach((point, index) => {
      // The line breaks where she went round the outside.
      const previous = points[index - 1];
      if (previous && distance(previous, point) === 1) trace.lineTo(point.x, point.y);
      else trace.moveTo(point.x, point.y);
    });
    this.#pen.lineCap = "round";
    this.#stroke(trace, "footsteps", 0.16, 3);

    const ring = new Path2D();
    ring.arc(here.x, here.y, Math.max(0.42, 6 * this.#hair), 0, 2 * Math.PI);
    this.#stroke(ring, "halo", 0.18, 6);
    this.#stroke(ring, "walker", 0.11, 3);
  }

  #arrow(from: number, to: number, colour: string): void {
    const points = arrowPoints(from, to, this.size.cols);
    const [before, tip] = points.slice(-2) as [Point, Point];
    const angle = Math.atan2(tip.y - before.y, tip.x - before.x);
    const length = Math.min(Math.max(0.16, 6 * this.#hair), 14 * this.#hair);
    const barb = (turn: number): Point => ({
      x: tip.x - length * Math.cos(angle + turn),
      y: tip.y - length * Math.sin(angle + turn),
    });

    const path = line(points);
    path.addPath(line([barb(0.45), tip, barb(-0.45)]));
    this.#pen.lineCap = "round";
    this.#stroke(path, "halo", 0, 5);
    this.#stroke(path, colour, 0, 2.5);
  }

  #number(cell: number, number: number): void {
    const pen = this.#pen;
    const { x, y } = this.#middle(cell);
    const radius = Math.max(0.19, 7 * this.#hair);
    pen.save();
    pen.translate(Math.min(x + 0.33, this.size.cols - radius), Math.max(y - 0.33, radius));
    pen.scale(radius / 10, radius / 10);
    pen.fillStyle = this.colours("ink");
    pen.beginPath();
    pen.arc(0, 0, 10, 0, 2 * Math.PI);
    pen.fill();
    pen.fillStyle = this.colours("open");
    pen.font = "700 13px system-ui, sans-serif";
    pen.textAlign = "center";
    pen.fillText(String(number), 0, 4.7);
    pen.restore();
  }

  #box(cell: number, colour: string): void {
    const { x, y } = this.#middle(cell);
    const path = new Path2D();
    path.rect(x - 0.5 + this.#hair, y - 0.5 + this.#hair, 1 - 2 * this.#hair, 1 - 2 * this.#hair);
    this.#stroke(path, "halo", 0, 4);
    this.#stroke(path, colour, 0, 2);
  }
}

function line(points: Point[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y);
  return path;
}

/** The two points are in one row or one column. */
function towards(from: Point, to: Point, length: number): Point {
  return {
    x: from.x + Math.sign(to.x - from.x) * length,
    y: from.y + Math.sign(to.y - from.y) * length,
  };
}
