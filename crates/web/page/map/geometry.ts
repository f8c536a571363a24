// Places on the map, measured in cells from its top left corner.

export interface Point {
  x: number;
  y: number;
}

export function middleOf(cell: number, cols: number): Point {
  return { x: (cell % cols) + 0.5, y: Math.floor(cell / cols) + 0.5 };
}

/** For a point off the map, it is the nearest cell. */
export function cellAt({ x, y }: Point, { rows, cols }: { rows: number; cols: number }): number {
  const row = Math.min(Math.max(Math.floor(y), 0), rows - 1);
  const col = Math.min(Math.max(Math.floor(x), 0), cols - 1);
  return row * cols + col;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Cells from one to the other, each beside the last, so that a fast stroke leaves no gap. */
export function cellsBetween(from: number, to: number, cols: number): number[] {
  const start = middleOf(from, cols);
  const end = middleOf(to, cols);
  const across = Math.abs(end.x - start.x);
  const down = Math.abs(end.y - start.y);

  const cells = [from];
  let cell = from;
  for (let x = 0, y = 0; x < across || y < down; cells.push(cell)) {
    if ((x + 0.5) * down < (y + 0.5) * across) {
      x++;
      cell += Math.sign(end.x - start.x);
    } else {
      y++;
      cell += Math.sign(end.y - start.y) * cols;
    }
  }
  return cells;
}

/** Points along an arrow. It bows, so that two in opposite directions stay apart. */
export function arrowPoints(from: number, to: number, cols: number): Point[] {
  const start = middleOf(from, cols);
  const end = middleOf(to, cols);
  const length = distance(start, end);
  const count = 16 + Math.ceil(length * 2);

  return Array.from({ length: count + 1 }, (_, index) => {
    if (from === to) {
      const angle = (index / count) * 1.7 * Math.PI;
      return { x: start.x + 0.22 * Math.cos(angle), y: start.y + 0.22 * Math.sin(angle) };
    }
    const gap = 0.18 / length;
    const share = gap + (index / count) * (1 - 2 * gap);
    const bow = Math.min(0.6, 2.5 / length) * share * (1 - share);
    const across = end.x - start.x;
    const down = end.y - start.y;
    return { x: start.x + across * share + down * bow, y: start.y + down * share - across * bow };
  });
}
