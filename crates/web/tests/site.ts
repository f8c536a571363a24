// What the tests share. Every test also checks that no other host is asked, and nothing throws.

import { readFileSync } from "node:fs";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { en, type Words } from "../page/words/en.ts";
import { ko } from "../page/words/ko.ts";

export const LOCALES = [
  { locale: "en-GB", say: en },
  { locale: "ko-KR", say: ko },
];

export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(String(error)));
    page.context().on("request", (request) => {
      const isLocal = [baseURL, "blob:", "data:"].some((it) => request.url().startsWith(`${it}`));
      if (!isLocal || request.method() !== "GET") faults.push(request.url());
    });
    // The page draws the seed of each search from this.
    await page.addInitScript("Math.random = () => 0.6612305");
    await use(page);
    expect(faults).toEqual([]);
  },
});

export function repositoryFile(path: string): string {
  return readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
}

/** Goes to an address of the page that is open. In Firefox, `goto` can miss that it has arrived. */
export async function follow(page: Page, address: string): Promise<void> {
  await page.evaluate((target) => location.assign(target), address);
}

export function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true });
}

export function editor(page: Page, name: string): Locator {
  return page.getByRole("textbox", { name, exact: true });
}

/** In Firefox this is one click, as Playwright's two would both say that they are the first. */
export function doubleClick(target: Locator): Promise<void> {
  return test.info().project.name === "firefox" ? target.click() : target.dblclick();
}

export function clipboard(page: Page): Promise<string> {
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Replaces the editor's text through the clipboard. */
export async function paste(target: Locator, text: string): Promise<void> {
  await target.evaluate((_, pasted) => navigator.clipboard.writeText(pasted), text);
  await target.press("ControlOrMeta+a");
  await target.press("ControlOrMeta+v");
}

/** Waits for the first verdict of the trial that has been started. It may go on explaining. */
export async function verdict(page: Page): Promise<string | null> {
  const end = page.locator(".headline, :is(.side, .slowest) .notice.bad");
  await end.waitFor({ timeout: 240_000 });
  return (await end.getAttribute("data-verdict")) ?? end.textContent();
}

export async function verdictOf(page: Page, source: string, say: Words = en) {
  await paste(editor(page, say.program), source);
  // This also ends a trial that is still explaining a failure.
  await editor(page, say.program).press("ControlOrMeta+Enter");
  return verdict(page);
}
