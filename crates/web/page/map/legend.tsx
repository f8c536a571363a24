import type { JSX } from "preact";
import type { Problem } from "../engine/protocol.ts";
import { theme, words } from "../settings.ts";
import { LEGENDS, type Look } from "./frame.ts";
import { sprite, themeColours } from "./sprites.ts";

const PIXELS = 40;

const SAMPLES: Partial<Record<Look, string>> = {
  key: "a",
  keyMissed: "a",
  door: "A",
  doorShut: "A",
  doorUnreached: "A",
  document: "$",
  documentMissed: "$",
};

export function Legend({ problem }: { problem: Problem }): JSX.Element {
  const colours = theme.value && themeColours();
  const paint = (look: Look) => (canvas: HTMLCanvasElement | null) => {
    canvas?.getContext("2d")?.drawImage(sprite(look, SAMPLES[look] ?? "", PIXELS, colours), 0, 0);
  };
  return (
    <ul class="legend" aria-label={words.value.legend}>
      {LEGENDS[problem].map((look) => (
        <li key={look}>
          <canvas width={PIXELS} height={PIXELS} ref={paint(look)} />
          {words.value.looks[look]}
        </li>
      ))}
    </ul>
  );
}
