// The fields for the size of a map. They hold text, so what was typed stays while it is wrong.

import type { JSX } from "preact";
import { description, problem, words } from "../settings.ts";

export interface Size<Side = number> {
  rows: Side;
  cols: Side;
}

interface Props {
  typed: Size<string>;
  /** At each key. */
  onInput(typed: Size<string>): void;
  /** At Enter, at a press of a field's arrows, or when the focus leaves a changed field. */
  onCommit?(): void;
}

/** It is `null` unless both sides are whole numbers within the judge's limits. */
export function legalSize(typed: Size<string>): Size | null {
  const { minSide, maxSide } = description.value;
  const size = { rows: Number(typed.rows), cols: Number(typed.cols) };
  const isLegal = (side: number) => Number.isInteger(side) && side >= minSide && side <= maxSide;
  return isLegal(size.rows) && isLegal(size.cols) ? size : null;
}

export function sizeLimits(): string {
  return words.value.sizeLimits(description.value.minSide, description.value.maxSide);
}

export function SizeFields({ typed, onInput, onCommit }: Props): JSX.Element {
  const say = words.value;
  const { minSide, maxSide } = description.value;

  const field = (label: string, text: string, changed: (text: string) => Size<string>) => (
    <label>
      {label}
      <input
        type="number"
        min={minSide}
        max={maxSide}
        value={text}
        onInput={(event) => onInput(changed(event.currentTarget.value))}
        onChange={onCommit}
      />
    </label>
  );

  const isSquare = problem.value === "lights";
  if (isSquare) return field(say.side, typed.rows, (side) => ({ rows: side, cols: side }));
  return (
    <>
      {field(say.rows, typed.rows, (rows) => ({ ...typed, rows }))}
      {field(say.cols, typed.cols, (cols) => ({ ...typed, cols }))}
    </>
  );
}
