import { defineConfig } from "vite";
import { licences } from "./build/licences.ts";
import { packs } from "./build/packs.ts";

export default defineConfig({
  // Every address is relative, so the site works from any folder.
  base: "./",
  root: "page",
  plugins: [packs(), licences()],
  worker: { format: "es" },
  build: { outDir: "../dist", emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 700 },
});
