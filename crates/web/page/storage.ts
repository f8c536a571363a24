// What survives a reload. The version in each key changes when the shape of a value does.

export const PREFIX = "gridwright.v1.";

/** All tabs share what the browser keeps. What a tab keeps is its own, and goes when it closes. */
type Keeper = "browser" | "tab";

/** It throws if storage is turned off. */
function storageOf(keeper: Keeper): Storage {
  return keeper === "tab" ? sessionStorage : localStorage;
}

/** It is `undefined` if nothing was saved, or storage is damaged or turned off. */
export function recall(key: string, keeper: Keeper = "browser"): unknown {
  try {
    return JSON.parse(storageOf(keeper).getItem(PREFIX + key) ?? "");
  } catch {
    return undefined;
  }
}

/** Returns whether the browser took it. */
export function remember(key: string, value: unknown, keeper: Keeper = "browser"): boolean {
  try {
    storageOf(keeper).setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function oneOf<T>(choices: readonly T[], value: unknown): T | undefined {
  return choices.find((choice) => choice === value);
}
