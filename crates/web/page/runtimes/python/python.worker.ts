// The Python interpreter. It takes seconds to start, so that is done once, and each worker after
// that starts from an image of its memory.

import type { loadPyodide, PyodideAPI } from "pyodide";
import type { End } from "../../engine/protocol.ts";
import { answerFetchesFrom, type RuntimeFiles, type Unpacked, unpackAll } from "../../packs.ts";
import { reportDownload, serve } from "../../remote.ts";
import { isStackOverflow, Streams } from "../streams.ts";
import type { Ran, RunnerApi, Task } from "../toolchain.ts";
import harnessSource from "./harness.py?raw";

export interface Image {
  scripts: string[];
  files: Unpacked;
  memory: Uint8Array;
}

export interface PythonProgram {
  image: Image;
  source: string;
}

/** The functions of `harness.py`. */
interface Harness {
  load(source: string): string | undefined;
  run(): string;
}

const INPUT = "/tmp/input";
/** A heap never shrinks, so one that has grown by this much is given up. */
const MAX_KEPT_BYTES = 128 << 20;

let pyodide: PyodideAPI | undefined;
let harness: Harness;
let streams = new Streams(0);
const heap = { grownBytes: 0, maxBytes: Number.POSITIVE_INFINITY, wasRefused: false };

async function start(
  scripts: string[],
  files: Unpacked,
  options: Parameters<typeof loadPyodide>[0],
): Promise<PyodideAPI> {
  answerFetchesFrom(files);
  const [loader, core] = await Promise.all(scripts.map((url) => import(/* @vite-ignore */ url)));
  return (loader.loadPyodide as typeof loadPyodide)({
    indexURL: new URL(".", scripts[0]).href,
    createPyodideModule: core.default,
    ...options,
  });
}

async function resume(image: Image): Promise<PyodideAPI> {
  const python = await start(image.scripts, image.files, { _loadSnapshot: image.memory });
  const writer = (write: (bytes: Uint8Array) => void) => ({
    write(bytes: Uint8Array): number {
      write(bytes);
      return bytes.length;
    },
  });
  python.setStdout(writer((bytes) => streams.writeOutput(bytes)));
  python.setStderr(writer((bytes) => streams.writeErrors(bytes)));

  // As on the judge, standard input is a file, which has a size.
  python.FS.unlink("/dev/stdin");
  python.FS.symlink(INPUT, "/dev/stdin");
  limitHeap();
  return python;
}

/** Python then gets a `MemoryError`, and the tab lives. */
function limitHeap(): void {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages: number): number {
    const grownBytes = heap.grownBytes + pages * 65536;
    heap.wasRefused = grownBytes > heap.maxBytes;
    if (heap.wasRefused) throw new RangeError("over the memory limit");
    const before = grow.call(this, pages);
    heap.grownBytes = grownBytes;
    return before;
  };
}

const api = {
  async makeImage({ scripts, packs }: RuntimeFiles): Promise<Image> {
    const files = await unpackAll(packs, reportDownload);
    const python = await start(scripts, files, { _makeSnapshot: true });
    python.runPython(harnessSource, { filename: "<harness>" });
    return { scripts, files, memory: python.makeMemorySnapshot() };
  },

  async load({ image, source }: PythonProgram): Promise<string | null> {
    pyodide ??= await resume(image);
    harness ??= { load: pyodide.globals.get("load"), run: pyodide.globals.get("run") };
    return harness.load(source) ?? null;
  },

  async run(task: Task): Promise<Ran> {
    pyodide?.FS.writeFile(INPUT, task.input);
    streams = new Streams(task.maxOutputBytes);
    heap.maxBytes = task.maxMemoryBytes;

    let end: End;
    let isDead = false;
    const started = performance.now();
    try {
      end = JSON.parse(harness.run());
    } catch (error) {
      // No Python program can kill a native interpreter, so this is not held against it.
      isDead = true;
      end = { undecided: isStackOverflow(error) ? "stack" : "system" };
    }
    const millis = performance.now() - started;

    const isMemoryError = isDead || streams.texts.errors.includes("MemoryError");
    if (streams.isFlooded) end = "flooded";
    else if (heap.wasRefused && isMemoryError) end = "outOfMemory";
    const isSpent = isDead || heap.grownBytes > MAX_KEPT_BYTES;
    return { end, millis, memoryBytes: heap.grownBytes, ...streams.texts, isSpent };
  },
} satisfies RunnerApi<PythonProgram> & Record<string, unknown>;

export type PythonApi = typeof api;
serve(api);
