import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { endByTrap } from "../page/runtimes/wasi/traps.ts";
import { en } from "../page/words/en.ts";
import { ko } from "../page/words/ko.ts";
import { button, editor, follow, LOCALES, paste, repositoryFile, test } from "./site.ts";

const JAVA = "import java.util.*;\nclass Main { public static void main(String[] a) {} }";

test("the first load is under 1.5 MB, with no runtime", async ({ page }) => {
  const sizes: Promise<number>[] = [];
  page.on("response", (response) => sizes.push(response.body().then((body) => body.length)));
  await page.goto("./", { waitUntil: "networkidle" });
  await expect(page.getByRole("heading", { name: "Laser" })).toBeVisible();

  const bytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
  console.log(`The first load is ${bytes} bytes.`);
  expect(bytes).toBeGreaterThan(500_000);
  expect(bytes).toBeLessThan(1_500_000);
});

test("the licences of the runtimes, the packages and the crates are shipped", () => {
  const text = readFileSync(new URL("../dist/licences.txt", import.meta.url), "utf8");
  const parts = ["Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "LLVM Exceptions"];
  const bundled = ["nanotar", "hiwire", "HACL*", "Expat", "libmpdec"];
  for (const part of [...parts, ...bundled, "@codemirror/view", "\nnom "]) {
    expect(text).toContain(part);
  }
});

test("the language and the theme can be switched, and stay", async ({ page }) => {
  await page.goto("./#/test/keys");
  await button(page, en.themes.dark).click();
  await button(page, "한국어").click();
  await page.reload();
  await expect(page.getByRole("heading", { name: "예제 입력" })).toBeVisible();
  await expect(button(page, ko.themes.light)).toBeVisible();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("a source in CP949 keeps its code, and one in UTF-16 its comments too", async ({ page }) => {
  await page.goto("./");
  const open = (name: string, buffer: Buffer) =>
    page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });

  await open("a.c", Buffer.from("/*\xb9\xae*/int door;", "latin1"));
  await expect(editor(page, en.program)).toHaveText(/^\/\*\W+\*\/int door;$/);
  await expect(page.getByLabel(en.language)).toHaveValue("c");
  await open("a.py", Buffer.from("\uFEFF# 열쇠", "utf16le"));
  await expect(editor(page, en.program)).toHaveText("# 열쇠");
  await open("a.exe", Buffer.from([0x4d, 0x5a, 0]));
  await expect(page.getByRole("alert")).toHaveText(en.complaints.notText);
});

test("another language gets the command, until Python is pasted over it", async ({ page }) => {
  await page.goto("./#/test/lights");
  await paste(editor(page, en.program), JAVA);
  await expect(page.getByText("gridwright stress lights Main.java")).toBeVisible();
  await expect(button(page, en.run)).toBeDisabled();

  for (const python of ["import sys, heapq", "import os.path as p # io", "n = int(input())"]) {
    await page.getByLabel(en.language).selectOption("java");
    await paste(editor(page, en.program), python);
    await expect(page.getByLabel(en.language)).toHaveValue("python");
  }
  await expect(button(page, en.run)).toBeEnabled();
});

test("the host can say where the command is", async ({ page, baseURL }) => {
  const html = repositoryFile("crates/web/dist/index.html");
  const body = html.replace(/(name="gridwright-command" content=")[^"]*/, "$1downloads/");
  await page.route(`${baseURL}`, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("./");
  await paste(editor(page, en.program), JAVA);
  const link = page.getByRole("link", { name: en.getCommand });
  await expect(link).toHaveJSProperty("href", `${baseURL}downloads/`);
});

test("Copy works with no `navigator.clipboard`, as over plain HTTP", async ({ page }) => {
  await page.addInitScript("delete Navigator.prototype.clipboard");
  await page.goto("./");
  await page.getByLabel(en.language).selectOption("java");
  await button(page, en.copy).click();
  await button(page, en.copying.copied).waitFor();
  await editor(page, en.program).press("ControlOrMeta+v");
  await expect(editor(page, en.program)).toHaveText("gridwright stress laser Main.java");
});

test("a runtime that cannot be loaded gets a message, and an offer to reload", async ({ page }) => {
  await page.goto("./");
  await button(page, en.tryExample).waitFor();
  await page.context().route("**/packs/*", (route) => route.fulfill({ status: 404 }));
  await button(page, en.tryExample).click();
  await expect(page.getByRole("alert")).toContainText(en.broken);
  await expect(button(page, en.reload)).toBeVisible();
});

test("each browser's words for a trap mean the same", () => {
  const meanings = [
    {
      end: { crashed: "abort" },
      messages: ["unreachable", "unreachable executed", "Unreachable code should not be executed"],
    },
    {
      end: { undecided: "system" },
      messages: [
        "null function or function signature mismatch",
        "indirect call signature mismatch",
        "call_indirect to a signature that does not match",
      ],
    },
    {
      end: { crashed: "badAddress" },
      messages: [
        "memory access out of bounds",
        "index out of bounds",
        "Out of bounds memory access",
      ],
    },
    {
      end: { crashed: "division" },
      messages: ["remainder by zero", "integer divide by zero", "Division by zero"],
    },
  ];
  for (const { end, messages } of meanings) {
    for (const message of messages) expect(endByTrap(message), message).toEqual(end);
  }
});

for (const { locale } of LOCALES) {
  test.describe(locale, () => {
    test.use({ locale });

    test("each view fits a phone, and each control has a name", async ({ page }) => {
      await page.setViewportSize({ width: 360, height: 740 });
      await page.goto("./");
      for (const place of ["test/keys", "map/keys", "map/lights", "map/laser"]) {
        await follow(page, `./#/${place}`);
        await page.locator(`[aria-current=true][href="#/${place}"]`).waitFor();
        const overflow = (root: Element) => root.scrollWidth - root.clientWidth;
        expect(await page.locator("html").evaluate(overflow)).toBe(0);
        const unnamed = /^\s*- (button|link|combobox|textbox|spinbutton|slider)(:| \[|$)/m;
        expect(await page.locator("body").ariaSnapshot()).not.toMatch(unnamed);
      }
    });
  });
}
