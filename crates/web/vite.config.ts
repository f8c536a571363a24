import { defineConfig } from "vite";
import { licences } from "./build/licences.ts";
import { packs } from "./build/packs.ts";

// `index.html` has this variable, and Vite would leave its name there if it were not set.
process.env.GRIDWRIGHT_COMMAND_URL ??= "";

export default defineConfig({
  // Every address is relative, so the site works from any folder.
  base: "./",
  root: "page",
  envPrefix: "GRIDWRIGHT_COMMAND_",
  plugins: [packs(), licences()],
  worker: { format: "es" },
  build: { outDir: "../dist", emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 700 },
});
