// No program is lost unless its owner deletes it.

import { expect, type Page } from "@playwright/test";
import { en } from "../page/words/en.ts";
import { button, doubleClick, editor, paste, test } from "./site.ts";

// No test here waits for a verdict, so no runtime is loaded.
test.beforeEach(({ context }) => context.route("**/packs/pyodide*", (route) => route.abort()));

function program(page: Page) {
  return editor(page, en.program);
}

async function others(page: Page): Promise<string[]> {
  return page.locator(".other-programs li small").allTextContents();
}

test("a program survives a reload and an oversized paste", async ({ page }) => {
  await page.goto("./");
  await paste(program(page), "print('mine')");
  await paste(program(page), "#\n".repeat(300_000));
  await expect(page.getByRole("alert")).toHaveText(en.complaints.tooLong);
  await page.reload();
  await expect(program(page)).toHaveText("print('mine')");
});

test("the example, a file and going back each keep what they replace", async ({ page }) => {
  await page.goto("./");
  await paste(program(page), "A = 1");
  await button(page, en.tryExample).click();
  await paste(program(page), "B = 1");
  await doubleClick(button(page, en.restoreProgram));
  await expect(program(page)).toHaveText("A = 1");

  await button(page, en.tryExample).click();
  await program(page).press("ControlOrMeta+Home");
  await program(page).pressSequentially("#mine");
  await button(page, en.tryExample).click();
  const file = { name: "c.py", mimeType: "text/plain", buffer: Buffer.from("C = 1") };
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(program(page)).toHaveText("C = 1");

  await page.reload();
  await expect
    .poll(() => others(page))
    .toEqual([expect.stringMatching(/^#mine/), "A = 1", "B = 1"]);
  await page.getByText(en.otherPrograms(3)).click();
  await page.getByRole("button", { name: "B = 1" }).click();
  await expect(program(page)).toHaveText("B = 1");

  page.once("dialog", (dialog) => dialog.accept());
  await button(page, en.deleteProgram).nth(1).click();
  await page.reload();
  await expect.poll(() => others(page)).toEqual(["C = 1", "A = 1"]);
});

test("an older tab does not write over newer work", async ({ page, context }) => {
  await page.goto("./");
  await paste(program(page), "old = 1");
  const older = await context.newPage();
  await older.goto("./");
  await expect(program(older)).toHaveText("old = 1");

  await page.bringToFront();
  await paste(program(page), "new = 1");
  await expect.poll(() => others(older)).toEqual(["new = 1"]);
  await program(older).press("End");
  await program(older).press("2");
  await expect.poll(() => others(page)).toEqual(["old = 12"]);
  await page.reload();
  await expect(program(page)).toHaveText("new = 1");

  const fresh = await context.newPage();
  await fresh.goto("./");
  await expect(program(fresh)).toHaveText("old = 12");
  expect(await others(fresh)).toEqual(["new = 1"]);
});

test("programs that version 0.1.1 saved still open", async ({ page }) => {
  await page.goto("./#/test/keys");
  await page.evaluate(() => {
    localStorage.setItem("gridwright.v1.program.keys", '{"language":"c","source":"int shown;"}');
    localStorage.setItem("gridwright.v1.set-aside.keys", '{"language":"python","source":"x = 1"}');
  });
  await page.reload();
  await expect(program(page)).toHaveText("int shown;");
  await expect(page.getByLabel(en.language)).toHaveValue("c");
  await button(page, en.restoreProgram).click();
  await expect(program(page)).toHaveText("x = 1");
  await expect(page.getByLabel(en.language)).toHaveValue("python");
});
