// The saved drawings of all tabs. A drawing stays until its owner deletes it.
//
// They are in IndexedDB, as a few large inputs would fill `localStorage`, which holds the programs.

import { signal } from "@preact/signals";
import type { Problem } from "../engine/protocol.ts";
import { PREFIX } from "../storage.ts";
import { asContents, type Contents } from "./contents.ts";

const NAME = `${PREFIX}drawings`;

/** What the list shows of a drawing. It is stored apart, so that listing reads no large input. */
export interface Label {
  drawing: string;
  problem: Problem;
  /** In milliseconds since 1970. */
  savedAt: number;
  /** Of the case on show. */
  rows: number;
  cols: number;
  cases: number;
  /** It is `null` if the drawing's text cannot be read. */
  answer: number | null;
}

/** The newest is first. */
export const labels = signal<Label[]>([]);

interface Stores {
  labels: IDBObjectStore;
  contents: IDBObjectStore;
}

let database: Promise<IDBDatabase> | undefined;

const otherTabs = new BroadcastChannel(NAME);
otherTabs.onmessage = loadLabels;

/** The list stays as it is if storage is turned off. */
export async function loadLabels(): Promise<void> {
  try {
    const all: Label[] = await transact("readonly", (stores) => stores.labels.getAll());
    labels.value = all.sort((a, b) => b.savedAt - a.savedAt);
  } catch {
    // Saving fails too, and the editor says so then.
  }
}

/** It is `null` if the drawing is gone or damaged. */
export async function loadDrawing({ drawing, problem }: Label): Promise<Contents | null> {
  try {
    return asContents(problem, await transact("readonly", (it) => it.contents.get(drawing)));
  } catch {
    return null;
  }
}

/** Returns whether the browser took it. */
export function saveDrawing(label: Label, contents: Contents): Promise<boolean> {
  return change((stores) => {
    stores.contents.put(contents, label.drawing);
    return stores.labels.put(label, label.drawing);
  });
}

/** Returns whether it is gone. */
export function deleteDrawing({ drawing }: Label): Promise<boolean> {
  return change((stores) => {
    stores.contents.delete(drawing);
    return stores.labels.delete(drawing);
  });
}

async function change<T>(work: (stores: Stores) => IDBRequest<T>): Promise<boolean> {
  try {
    await transact("readwrite", work);
  } catch {
    return false;
  }
  otherTabs.postMessage("changed");
  await loadLabels();
  return true;
}

/** Does `work` in one transaction, and gives the result of the request that it returns. */
async function transact<T>(
  mode: IDBTransactionMode,
  work: (stores: Stores) => IDBRequest<T>,
): Promise<T> {
  database ??= openDatabase();
  const transaction = (await database).transaction(["labels", "contents"], mode);
  const request = work({
    labels: transaction.objectStore("labels"),
    contents: transaction.objectStore("contents"),
  });
  // A tab that is closing does not live to commit by itself.
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

function openDatabase(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("labels");
      request.result.createObjectStore("contents");
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
