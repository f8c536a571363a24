// What the editor holds for one problem, and how text and stored values become that.

import { ask } from "../engine/index.ts";
import type { Problem, Reading } from "../engine/protocol.ts";
import { descriptions } from "../settings.ts";

export interface Contents {
  /** The text of each case. If `typed` cannot be read, they are from before it broke. */
  maps: string[];
  /** The case on show, counted from 0. */
  index: number;
  /** The input just as it was typed or pasted, or `null` if the maps were made in another way. */
  typed: string | null;
}

/** It is `null` if the reader refused the text. */
export function mapsOf(reading: Reading): string[] | null {
  return reading !== "tooLarge" && "read" in reading ? reading.read.maps : null;
}

export function readMaps(problem: Problem, text: string): string[] | null {
  return mapsOf(ask(problem, "read", { text }));
}

export function areSameMaps(some: string[], others: string[]): boolean {
  return some.length === others.length && some.every((map, index) => map === others[index]);
}

/** Checks a stored value, as the binding trusts the maps that it is given. */
export function asContents(problem: Problem, stored: unknown): Contents | null {
  const { maps, index, typed } = Object(stored) as Record<string, unknown>;
  if (!Array.isArray(maps) || typeof index !== "number" || !(index in maps)) return null;
  if (typed !== null && typeof typed !== "string") return null;
  if (maps.length > 1 && descriptions.peek()[problem].maxCases === 1) return null;

  const isOneMap = (map: unknown): boolean =>
    typeof map === "string" && readMaps(problem, map)?.length === 1;
  return maps.every(isOneMap) ? { maps, index, typed } : null;
}
