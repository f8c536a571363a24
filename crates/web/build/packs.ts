// Puts the binding and the runtimes in the site.
//
// Large files are *packs*: gzipped here, and unzipped by the page. So downloads are small on a host
// that compresses nothing, and no file reaches the 25 MiB that some hosts allow.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import type { Manifest, Pack } from "../page/packs.ts";
import { buildBinding, CACHE } from "./rust.ts";

export const MODULES = resolve(import.meta.dirname, "../node_modules");
const MANIFEST = "virtual:manifest";

export function packs(): Plugin {
  const files = new Map<string, Uint8Array>();

  function pack(path: string): Pack {
    const bytes = readFileSync(path);
    const name = basename(path);
    const packedName = `${name}.${hash(bytes)}.pack`;
    const cached = join(CACHE, "packs", packedName);
    if (!existsSync(cached)) {
      mkdirSync(join(CACHE, "packs"), { recursive: true });
      writeFileSync(cached, gzipSync(bytes));
    }
    const packed = readFileSync(cached);
    files.set(`packs/${packedName}`, packed);
    return { name, url: `packs/${packedName}`, bytes: packed.length };
  }

  /** Scripts that find their files by their own address, and so cannot be bundled. */
  function script(path: string): string {
    const bytes = readFileSync(path);
    // Some hosts do not know that `.mjs` is JavaScript.
    const url = `packs/${basename(path).replace(/\.m?js$/, "")}.${hash(bytes)}.js`;
    files.set(url, bytes);
    return url;
  }

  function manifest(): Manifest {
    const python = (name: string): string => join(MODULES, "pyodide", name);
    const clang = (name: string): string => join(MODULES, "@yowasp/clang/gen", name);
    const cores = ["", "2", "3", "4"].map((number) => `llvm.core${number}.wasm`);
    return {
      binding: pack(buildBinding()),
      python: {
        scripts: ["pyodide.mjs", "pyodide.asm.mjs"].map(python).map(script),
        packs: ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"].map(python).map(pack),
      },
      clang: {
        scripts: [script(clang("bundle.js"))],
        packs: [...cores, "llvm-resources.tar"].map(clang).map(pack),
      },
    };
  }

  return {
    name: "packs",
    resolveId: (id) => (id === MANIFEST ? `\0${MANIFEST}` : null),
    load: (id) => (id === `\0${MANIFEST}` ? `export default ${JSON.stringify(manifest())}` : null),
    generateBundle() {
      for (const [fileName, source] of files) this.emitFile({ type: "asset", fileName, source });
    },
  };
}

function hash(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex").slice(0, 10);
}
