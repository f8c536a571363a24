// Calling the functions of a worker, one at a time.

import type { Downloaded } from "./packs.ts";

type Functions<Api> = { [Name in keyof Api]: (...args: never[]) => unknown };

interface Call {
  name: string;
  args: unknown[];
}

type Reply = { result: unknown } | { error: string } | { downloaded: Downloaded };

/**
 * What `import "….worker.ts?worker&inline"` gives. Such a worker is part of the page, so it outlives
 * an update of the site. It starts from a blob, and so inherits the content security policy.
 */
export type WorkerClass = new () => Worker;

/** The page's end. */
export class Remote<Api extends Functions<Api>> {
  onDownload: (progress: Downloaded) => void = () => {};
  readonly #worker: Worker;
  #pending: { resolve(result: unknown): void; reject(error: Error): void } | null = null;

  constructor(workerClass: WorkerClass) {
    this.#worker = new workerClass();
    this.#worker.onerror = (event) => this.#pending?.reject(new Error(event.message));
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("downloaded" in data) this.onDownload(data.downloaded);
      else if ("error" in data) this.#pending?.reject(new Error(data.error));
      else this.#pending?.resolve(data.result);
    };
  }

  call<Name extends keyof Api & string>(
    name: Name,
    ...args: Parameters<Api[Name]>
  ): Promise<Awaited<ReturnType<Api[Name]>>> {
    return new Promise((resolve, reject) => {
      this.#pending = { resolve, reject };
      this.#worker.postMessage({ name, args } satisfies Call);
    });
  }

  /** Stops the worker whatever it is doing, and rejects the call in hand. */
  end(): void {
    this.#worker.terminate();
    this.#pending?.reject(new DOMException("The worker was stopped", "AbortError"));
  }

  /** Does `work`, and then ends the worker. `signal` ends it sooner. */
  async within<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
    const end = (): void => this.end();
    signal.addEventListener("abort", end);
    try {
      signal.throwIfAborted();
      return await work();
    } finally {
      signal.removeEventListener("abort", end);
      end();
    }
  }
}

/** The worker's end. */
export function serve<Api extends Functions<Api>>(api: Api): void {
  globalThis.onmessage = async ({ data }: MessageEvent<Call>) => {
    try {
      reply({ result: await api[data.name as keyof Api](...(data.args as never[])) });
    } catch (error) {
      reply({ error: String(error) });
    }
  };
}

export function reportDownload(downloaded: Downloaded): void {
  reply({ downloaded });
}

function reply(message: Reply): void {
  postMessage(message);
}
