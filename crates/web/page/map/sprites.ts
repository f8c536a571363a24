// How one cell is drawn. Each look has a shape of its own, so none is told by its colour alone.

import type { Look } from "./frame.ts";

export type Colours = (name: string) => string;

/** Below this many pixels to a cell, letters and rules are only noise. */
export const MIN_DETAILED_PIXELS = 11;

/** The theme's colours, from the custom properties of `map.css`. */
export function themeColours(): Colours {
  const style = getComputedStyle(document.documentElement);
  const known = new Map<string, string>();
  return (name) => {
    const colour = known.get(name) ?? style.getPropertyValue(`--map-${name}`);
    known.set(name, colour);
    return colour;
  };
}

export function sprite(look: Look, glyph: string, pixels: number, colours: Colours) {
  const canvas = new OffscreenCanvas(pixels, pixels);
  const pen = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  const isDetailed = pixels >= MIN_DETAILED_PIXELS;

  const fill = (colour: string, draw: () => void): void => {
    pen.fillStyle = colours(colour);
    pen.beginPath();
    draw();
    pen.fill();
  };
  const outline = (colour: string, draw: () => void): void => {
    pen.strokeStyle = colours(colour);
    pen.lineWidth = Math.max(pixels / 18, 1);
    pen.beginPath();
    draw();
    pen.stroke();
  };
  const letter = (colour: string, text: string): void => {
    if (!isDetailed) return;
    pen.fillStyle = colours(colour);
    pen.font = `700 ${pixels * (pixels < 24 ? 0.72 : 0.52)}px system-ui, sans-serif`;
    pen.textAlign = "center";
    const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } =
      pen.measureText(text);
    pen.fillText(text, pixels / 2, (pixels + above - below) / 2);
  };
  const radius = pixels * (pixels < 24 ? 0.48 : 0.38);
  const margin = pixels / 2 - radius;
  const square = (): void => pen.rect(0, 0, pixels, pixels);
  const disc = (size = radius): void => pen.arc(pixels / 2, pixels / 2, size, 0, 2 * Math.PI);
  const tile = (): void => pen.roundRect(margin, margin, 2 * radius, 2 * radius, pixels / 8);
  const hatched = (): void => {
    fill("unreached", square);
    outline("hatch", () => {
      for (const shift of isDetailed ? [0, 0.5, 1, 1.5, 2] : [1]) {
        pen.moveTo(shift * pixels, 0);
        pen.lineTo(0, shift * pixels);
      }
    });
  };

  switch (look) {
    case "wall":
      fill("wall", square);
      break;
    case "open":
      fill("open", square);
      break;
    case "walked":
      fill("walked", square);
      break;
    case "unreached":
      hatched();
      break;
    case "key":
      fill("walked", square);
      fill("key", disc);
      letter("on-bright", glyph);
      break;
    case "keyMissed":
      hatched();
      fill("unreached", disc);
      outline("key-line", disc);
      letter("key-line", glyph);
      break;
    case "door":
      fill("walked", square);
      outline("door", tile);
      letter("door", glyph);
      break;
    case "doorShut":
      fill("beam", square);
      letter("open", glyph);
      break;
    case "doorUnreached":
      hatched();
      fill("door", tile);
      letter("open", glyph);
      break;
    case "document":
      fill("walked", square);
      fill("document", disc);
      letter("open", glyph);
      break;
    case "documentMissed":
      hatched();
      fill("unreached", disc);
      outline("beam", disc);
      letter("beam", glyph);
      break;
    case "terminal":
      fill("open", square);
      fill("beam", disc);
      letter("open", "C");
      break;
    case "start":
      fill("room-walked", square);
      fill("document", () => disc(pixels * 0.3));
      letter("open", "S");
      break;
    case "roomWalked":
      fill("room-walked", square);
      break;
    case "roomLit":
      fill("room-dark", square);
      fill("room-walked", () => disc(pixels * 0.27));
      break;
    case "roomDark":
      fill("room-dark", square);
  }

  if (isDetailed) {
    fill("rule", () => {
      pen.rect(0, pixels - 1, pixels, 1);
      pen.rect(pixels - 1, 0, 1, pixels - 1);
    });
  }
  return canvas;
}
