// The keys that work wherever the focus is in the map view.

import type { Brush } from "./brush.ts";
import type { Draft } from "./draft.ts";

/** What takes typing, and so has an undo of its own. */
const FIELDS = "[contenteditable], textarea, input:not([type=range])";

/** Returns how to stop listening. */
export function listenForShortcuts(draft: Draft, brush: Brush): () => void {
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape") brush.cancel();

    const isInField = (event.target as Element).closest(FIELDS);
    if (isInField || !(event.ctrlKey || event.metaKey)) return;
    const letter = letterOf(event);
    if (letter === "Z" && !event.shiftKey) draft.undo();
    else if (letter === "Z" || letter === "Y") draft.redo();
    else return;
    event.preventDefault();
  }
  addEventListener("keydown", onKeyDown);
  return () => removeEventListener("keydown", onKeyDown);
}

/** With a Korean layout, `key` is a jamo, so the key's place on the keyboard decides. */
function letterOf({ key, code }: KeyboardEvent): string {
  return /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
}
