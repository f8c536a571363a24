import { execSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { defineConfig } from "@playwright/test";

const PORT = 4719;

/** Where the browsers save what the page gives them. */
export const DOWNLOADS = fileURLToPath(new URL("test-results/downloads", import.meta.url));

/** The browser that the environment's `variable` names, or else the `command` on the PATH. */
function browser(variable: string, command: string): string {
  return process.env[variable] ?? execSync(`command -v ${command} || true`).toString().trim();
}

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
    navigationTimeout: 30_000,
    viewport: { width: 1280, height: 900 },
  },
  projects: [
    {
      name: "chromium",
      use: {
        permissions: ["clipboard-read", "clipboard-write"],
        launchOptions: {
          executablePath: browser("CHROMIUM", "chromium"),
          downloadsPath: DOWNLOADS,
          args: ["--disable-gpu"],
        },
      },
    },
    {
      name: "firefox",
      // Playwright's driver for an ordinary Firefox is young, and now and then misses an event.
      retries: 1,
      use: {
        browserName: "firefox",
        // This channel drives an ordinary Firefox, and not Playwright's own build.
        // From version 1.65 on, Playwright sends it a command that Firefox 153 does not have.
        channel: "moz-firefox",
        launchOptions: {
          executablePath: browser("FIREFOX", "firefox-esr firefox | head -1"),
          downloadsPath: DOWNLOADS,
          firefoxUserPrefs: {
            "dom.events.testing.asyncClipboard": true,
            // The list of downloads would take the focus from the page.
            "browser.download.alwaysOpenPanel": false,
          },
        },
      },
    },
  ],
  webServer: {
    command: `python3 -m http.server --bind 127.0.0.1 ${PORT}`,
    port: PORT,
    stderr: "ignore",
  },
});
