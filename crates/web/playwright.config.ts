import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const PORT = 4719;

export default defineConfig({
  testDir: "tests",
  // Programs are timed, so they run with nothing beside them.
  workers: 1,
  timeout: 900_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    // A sub-folder of a host that sends no special header.
    baseURL: `http://127.0.0.1:${PORT}/dist/`,
    actionTimeout: 30_000,
    permissions: ["clipboard-read", "clipboard-write"],
    viewport: { width: 1280, height: 900 },
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
      args: ["--disable-gpu"],
    },
  },
  webServer: {
    command: `python3 -m http.server --bind 127.0.0.1 ${PORT}`,
    port: PORT,
    stderr: "ignore",
  },
});
