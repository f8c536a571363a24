// The cells of the map. Only those that changed are drawn again, which keeps a large map smooth.

import type { Frame, Look } from "./frame.ts";
import { type Colours, sprite } from "./sprites.ts";

export class CellLayer {
  readonly #pen: CanvasRenderingContext2D;
  readonly #sprites = new Map<string, ImageData>();
  readonly #image: ImageData;
  #shown: Frame | null = null;

  constructor(
    canvas: HTMLCanvasElement,
    size: { rows: number; cols: number },
    private readonly pixels: number,
    private readonly colours: Colours,
  ) {
    canvas.width = size.cols * pixels;
    canvas.height = size.rows * pixels;
    this.#pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.#image = new ImageData(canvas.width, canvas.height);
  }

  draw(frame: Frame): void {
    const { cells, cols } = frame.scene;
    const { pixels } = this;
    const shown = this.#shown;
    // A pixel is one word. Copying words is several times as fast as a `drawImage` for each cell.
    const target = new Uint32Array(this.#image.data.buffer);
    let top = Number.POSITIVE_INFINITY;
    let bottom = 0;

    frame.looks.forEach((look, cell) => {
      const glyph = cells.charAt(cell);
      if (look === shown?.looks[cell] && glyph === shown.scene.cells.charAt(cell)) return;
      const source = new Uint32Array(this.#sprite(look, glyph).data.buffer);
      const y = Math.floor(cell / cols) * pixels;
      for (let line = 0; line < pixels; line++) {
        const start = ((y + line) * cols + (cell % cols)) * pixels;
        for (let x = 0; x < pixels; x++) target[start + x] = source[line * pixels + x] as number;
      }
      top = Math.min(top, y);
      bottom = y + pixels;
    });
    if (top < bottom)
      this.#pen.putImageData(this.#image, 0, 0, 0, top, cols * pixels, bottom - top);
    this.#shown = frame;
  }

  #sprite(look: Look, glyph: string): ImageData {
    let image = this.#sprites.get(look + glyph);
    if (!image) {
      const pen = sprite(look, glyph, this.pixels, this.colours).getContext("2d");
      image = pen?.getImageData(0, 0, this.pixels, this.pixels) as ImageData;
      this.#sprites.set(look + glyph, image);
    }
    return image;
  }
}
