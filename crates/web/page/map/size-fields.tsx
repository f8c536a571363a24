import type { JSX } from "preact";
import { description, words } from "../settings.ts";

export interface Size {
  rows: number;
  cols: number;
}

interface Props {
  isSquare: boolean;
  size: Size;
  /** Each side is within the judge's limits. */
  onChange(size: Size): void;
}

export function SizeFields({ isSquare, size, onChange }: Props): JSX.Element {
  const say = words.value;
  const { minSide, maxSide } = description.value;

  const field = (label: string, value: number, resized: (side: number) => Size): JSX.Element => (
    <label>
      {label}
      <input
        type="number"
        min={minSide}
        max={Math.max(maxSide, value)}
        value={value}
        onChange={({ currentTarget }) => {
          const side = Math.round(currentTarget.valueAsNumber);
          // The next rendering shows the new size, if it is taken.
          currentTarget.value = String(value);
          if (Number.isFinite(side)) onChange(resized(Math.min(Math.max(side, minSide), maxSide)));
        }}
      />
    </label>
  );

  if (isSquare) return field(say.side, size.rows, (side) => ({ rows: side, cols: side }));
  return (
    <>
      {field(say.rows, size.rows, (rows) => ({ ...size, rows }))}
      {field(say.cols, size.cols, (cols) => ({ ...size, cols }))}
    </>
  );
}
