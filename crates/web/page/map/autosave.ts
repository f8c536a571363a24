// Saves a draft as it changes, in two places.
//
// The tab keeps a copy of what it shows, so a reload brings back just that, whatever other tabs do.
// The shelf keeps each drawing that a person has edited, so that it outlives the tab. No two tabs
// write to one drawing: a tab that starts from another's work edits a drawing of its own.

import { signal } from "@preact/signals";
import { ask } from "../engine/index.ts";
import { PROBLEMS, type Problem } from "../engine/protocol.ts";
import { perProblem } from "../settings.ts";
import { recall, remember } from "../storage.ts";
import { asContents, type Contents, readMaps } from "./contents.ts";
import { type Draft, drafts, newDrawing, type Version } from "./draft.ts";
import { type Label, labels, loadDrawing, loadLabels, saveDrawing } from "./shelf.ts";

/** A change is saved within this time, together with those that follow it closely. */
const DELAY_MILLIS = 250;

class Autosave {
  /** Whether the browser refused the latest drawing that was to go on the shelf. */
  readonly isRefused = signal(false);
  /** Whether the draft came from the tab's own copy, as it does after a reload. */
  isFromTab = false;
  /** The latest version, until it has been saved. */
  #waiting: Version | null = null;
  readonly #key: string;

  constructor(private readonly draft: Draft) {
    this.#key = `map.${draft.problem}`;
  }

  async start(): Promise<void> {
    const ownVersion = this.#recallFromTab();
    this.isFromTab = ownVersion !== null;
    const version = ownVersion ?? (await this.#newestOnShelf());
    if (version) this.draft.resume(version);

    this.draft.version.subscribe((changed) => this.#note(changed));
    // Once its copy is written again, the tab is the only one that knows the drawing's id.
    this.#save();

    // A phone may end a hidden tab with no further event.
    document.addEventListener("visibilitychange", () => this.#save());
    addEventListener("pagehide", () => {
      this.#save();
      // A duplicated tab inherits the copy, so the drawing's id is in it only between two loads.
      this.#rememberInTab(this.draft.version.value);
    });
    addEventListener("beforeunload", (event) => {
      if (this.isRefused.value) event.preventDefault();
    });
  }

  #note(version: Version): void {
    // The drawing that is being left must not lose its last strokes.
    if (version.drawing !== this.#waiting?.drawing) this.#save();
    if (!this.#waiting) setTimeout(() => this.#save(), DELAY_MILLIS);
    this.#waiting = version;
  }

  async #save(): Promise<void> {
    const version = this.#waiting;
    if (!version) return;
    this.#waiting = null;

    const { maps, index, typed } = version;
    const contents = { maps, index, typed };
    this.#rememberInTab(contents);

    const isOnShelf = labels.peek().some(({ drawing }) => drawing === version.drawing);
    if (!version.isEdited && !isOnShelf) return;
    this.isRefused.value = !(await saveDrawing(labelOf(this.draft.problem, version), contents));
  }

  #rememberInTab(copy: Contents | Version): void {
    // If it does not fit, an older copy must not come back in its place.
    if (!remember(this.#key, copy, "tab")) remember(this.#key, null, "tab");
  }

  #recallFromTab(): Version | null {
    const copy = recall(this.#key, "tab");
    const contents = asContents(this.draft.problem, copy);
    if (!contents) return null;
    const { drawing, isEdited } = copy as Record<string, unknown>;
    if (typeof drawing !== "string") return newDrawing(contents);
    return { ...contents, drawing, isEdited: isEdited === true };
  }

  async #newestOnShelf(): Promise<Version | null> {
    const newest = labels.peek().find(({ problem }) => problem === this.draft.problem);
    const contents = newest && (await loadDrawing(newest));
    return contents ? newDrawing(contents) : null;
  }
}

function labelOf(problem: Problem, { drawing, maps, index, typed }: Version): Label {
  const { rows, cols, answer } = ask(problem, "scene", { map: maps[index] as string });
  const isBroken = typed !== null && !readMaps(problem, typed);
  const savedAt = Date.now();
  return {
    drawing,
    problem,
    savedAt,
    rows,
    cols,
    cases: maps.length,
    answer: isBroken ? null : answer,
  };
}

export const autosaves = perProblem((problem) => new Autosave(drafts[problem]));

/** Brings back the work on each problem, and saves it from then on. */
export async function startAutosave(): Promise<void> {
  await loadLabels();
  await Promise.all(PROBLEMS.map((problem) => autosaves[problem].start()));
}
