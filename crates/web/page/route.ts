// The address: `#/VIEW/PROBLEM`, and for a map `#/map/PROBLEM/LINK`, with `/CASE` after it for any
// case but the first. It never holds a program.
//
// A link opens once. After that the address follows the editor, and not the other way round, so
// Back, Forward and a reload never bring an older map back over a newer one.

import { batch, effect, signal } from "@preact/signals";
import { PROBLEMS, type Problem } from "./engine/protocol.ts";
import { autosaves } from "./map/autosave.ts";
import { areSameMaps, readMaps } from "./map/contents.ts";
import { type Draft, drafts } from "./map/draft.ts";
import { decodeLink, encodeLink, MAX_INPUT_LENGTH } from "./map/link.ts";
import { problem, VIEWS, type View, view } from "./settings.ts";
import { oneOf } from "./storage.ts";

/** Past this, a link is more than browsers and chat programs take. */
const MAX_LINK_LENGTH = 500_000;
const SETTLE_MILLIS = 300;
/** The state of an entry in the browser's history whose link the editor has held already. */
const SEEN = "seen";

export const isLinkDamaged = signal(false);

/** While a new address is being read, it must not be written over. */
const isFollowing = signal(false);

export function addressOf(view: View, problem: Problem): string {
  return `#/${view}/${problem}`;
}

/** The address that restores the draft's maps and the case on show, unless it is too long. */
export async function linkTo(draft: Draft): Promise<string | null> {
  const { input } = draft.written.value;
  const index = draft.index.value;
  if (input.length > MAX_INPUT_LENGTH) return null;
  const link = await encodeLink(input);
  if (link.length > MAX_LINK_LENGTH) return null;

  const parts = [addressOf("map", draft.problem), link];
  if (index > 0) parts.push(String(index + 1));
  return new URL(parts.join("/"), location.href).href;
}

/** It is `null` if the link is damaged, or has no such case. */
async function readLink(problem: Problem, link: string, caseNumber = "1") {
  const text = await decodeLink(link);
  const maps = text === null ? null : readMaps(problem, text);
  const index = Number(caseNumber) - 1;
  return maps && index in maps ? { maps, index } : null;
}

async function follow(when: "onLoad" | "later"): Promise<void> {
  isFollowing.value = true;
  const { hash } = location;
  const [root, viewName, problemName, link, caseNumber] = hash.split("/");
  const named = oneOf(PROBLEMS, problemName);
  const namedView = oneOf(VIEWS, viewName);

  // If the tab could keep no copy of its map, then a reload has only the address to go by.
  const hasOwnMap = when === "later" || (named && autosaves[named].isFromTab);
  const isNewLink = link !== undefined && !(history.state === SEEN && hasOwnMap);
  const linked = named && isNewLink ? await readLink(named, link, caseNumber) : null;
  if (hash !== location.hash) return;

  if (linked) history.replaceState(SEEN, "");
  batch(() => {
    view.value = namedView ?? view.value;
    problem.value = named ?? problem.value;
    const isUnknown = Boolean(root) && !(namedView && named);
    isLinkDamaged.value = isUnknown || (isNewLink && !linked);
    if (linked) drafts[problem.value].open(linked.maps, linked.index);
    isFollowing.value = false;
  });
}

/** Follows the address, and keeps the map in it, so that it can be bookmarked or passed on. */
export async function startRouting(): Promise<void> {
  addEventListener("hashchange", () => follow("later"));
  // The message on a damaged link stays, with that link in the address, until a map changes.
  for (const draft of Object.values(drafts)) {
    draft.version.subscribe(() => {
      isLinkDamaged.value = false;
    });
  }
  await follow("onLoad");

  effect(() => {
    if (view.value !== "map" || isFollowing.value || isLinkDamaged.value) return undefined;
    const draft = drafts[problem.value];
    const isSample = draft.index.value === 0 && areSameMaps(draft.maps.value, draft.sample);
    const needsLink = !isSample && !draft.isBroken.value;
    const { hash } = location;

    let isCurrent = true;
    const timer = setTimeout(async () => {
      const link = needsLink ? await linkTo(draft) : null;
      if (!isCurrent || hash !== location.hash) return;
      history.replaceState(SEEN, "", link ?? addressOf("map", draft.problem));
    }, SETTLE_MILLIS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  });
}
