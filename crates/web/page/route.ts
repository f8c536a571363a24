// The address: `#/VIEW/PROBLEM`, and for a map `#/map/PROBLEM/LINK`. It never holds a program.

import { batch, effect, signal } from "@preact/signals";
import { ask } from "./engine/index.ts";
import { PROBLEMS, type Problem } from "./engine/protocol.ts";
import { drafts } from "./map/draft.ts";
import { decodeLink, encodeLink } from "./map/link.ts";
import { problem, VIEWS, type View, view } from "./settings.ts";
import { oneOf } from "./storage.ts";

/** Past this, a link is more than browsers and chat programs take. */
const MAX_LINK_LENGTH = 500_000;
const SETTLE_MILLIS = 300;

export const isLinkDamaged = signal(false);

export function addressOf(view: View, problem: Problem): string {
  return `#/${view}/${problem}`;
}

/** The address that restores the map in the editor, unless it is too long. */
export async function linkToMap(): Promise<string | null> {
  const address = addressOf("map", problem.value);
  const link = await encodeLink(drafts[problem.value].written.value.input);
  return link.length > MAX_LINK_LENGTH ? null : new URL(`${address}/${link}`, location.href).href;
}

/** The address that the page shows. It differs from the real one while a link is being read. */
let followed = "";

async function follow(): Promise<void> {
  const { hash } = location;
  const [root, viewName, problemName, link] = hash.split("/");
  const named = oneOf(PROBLEMS, problemName);
  const namedView = oneOf(VIEWS, viewName);
  const text = named && link !== undefined ? await decodeLink(link) : null;
  if (hash !== location.hash) return;
  followed = hash;

  const reading = named && text !== null ? ask(named, "read", { text }) : null;
  const maps = reading && reading !== "tooLarge" && "read" in reading ? reading.read.maps : null;

  batch(() => {
    view.value = namedView ?? view.value;
    problem.value = named ?? problem.value;
    const isUnknown = Boolean(root) && !(namedView && named);
    isLinkDamaged.value = isUnknown || (link !== undefined && !maps);
    if (maps) drafts[problem.value].open(maps);
  });
}

/** Follows the address, and keeps the map in it, so that a reload restores that too. */
export async function startRouting(): Promise<void> {
  addEventListener("hashchange", follow);
  // The message on a damaged link stays, with that link in the address, until a map changes.
  for (const draft of Object.values(drafts)) {
    draft.maps.subscribe(() => {
      isLinkDamaged.value = false;
    });
  }
  await follow();

  effect(() => {
    if (view.value !== "map" || !drafts[problem.value].isChanged.value) return undefined;
    drafts[problem.value].maps.value;
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const link = await linkToMap();
      if (!isCurrent || followed !== location.hash || isLinkDamaged.value) return;
      history.replaceState(null, "", link ?? addressOf("map", problem.value));
      followed = location.hash;
    }, SETTLE_MILLIS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  });
}
