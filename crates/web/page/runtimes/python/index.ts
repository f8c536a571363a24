// Python, through Pyodide.

import manifest from "virtual:manifest";
import { located } from "../../packs.ts";
import { Remote } from "../../remote.ts";
import type { Toolchain } from "../toolchain.ts";
import type { Image, PythonApi, PythonProgram } from "./python.worker.ts";
import PythonWorker from "./python.worker.ts?worker&inline";
import yardstick from "./yardstick.py?raw";

let image: Image;

export const python: Toolchain<PythonProgram> = {
  runtime: "python",
  runner: PythonWorker,
  nativeMillis: 60,

  async prepare(signal, onDownload) {
    if (!image) {
      const worker = new Remote<PythonApi>(PythonWorker);
      worker.onDownload = onDownload;
      image = await worker.within(signal, () => worker.call("makeImage", located(manifest.python)));
    }
    return { image, source: yardstick };
  },

  build: async (source) => ({ program: { image, source } }),
};
