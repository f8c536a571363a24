// Downloading the gzipped files that `build/packs.ts` writes.

export interface Pack {
  /** The name of the file inside. */
  name: string;
  url: string;
  bytes: number;
}

export interface RuntimeFiles {
  scripts: string[];
  packs: Pack[];
}

export interface Manifest {
  binding: Pack;
  python: RuntimeFiles;
  clang: RuntimeFiles;
}

export interface Downloaded {
  bytes: number;
  of: number;
}

export type Unpacked = Map<string, ArrayBuffer>;

/** `files` with whole addresses, as a worker does not know the page's. */
export function located(files: RuntimeFiles): RuntimeFiles {
  const whole = (url: string): string => new URL(url, document.baseURI).href;
  return {
    scripts: files.scripts.map(whole),
    packs: files.packs.map((pack) => ({ ...pack, url: whole(pack.url) })),
  };
}

export async function unpack(pack: Pack, onBytes?: (bytes: number) => void): Promise<ArrayBuffer> {
  const response = await fetch(pack.url);
  if (!response.ok || !response.body) throw new Error(`${pack.url}: HTTP ${response.status}`);
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, controller) {
      onBytes?.(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const stream = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

export async function unpackAll(
  packs: Pack[],
  onProgress: (progress: Downloaded) => void,
): Promise<Unpacked> {
  const of = packs.reduce((sum, pack) => sum + pack.bytes, 0);
  let bytes = 0;
  const count = (more: number): void => {
    bytes += more;
    onProgress({ bytes, of });
  };
  const entries = packs.map(async (pack) => [pack.name, await unpack(pack, count)] as const);
  return new Map(await Promise.all(entries));
}

/** A runtime fetches its own files by name. From now on it gets these, and nothing else. */
export function answerFetchesFrom(files: Unpacked): void {
  globalThis.fetch = async (resource) => {
    const name = String(resource).split("/").at(-1) ?? "";
    const file = files.get(name);
    if (!file) throw new TypeError(`${name} is not a file of the runtime`);
    return new Response(file, { headers: { "content-type": "application/wasm" } });
  };
}
