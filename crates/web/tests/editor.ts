// What the tests of the map editor share.

import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, type Locator, type Page } from "@playwright/test";
import { en, type Words } from "../page/words/en.ts";
import { DOWNLOADS } from "../playwright.config.ts";
import { button, editor } from "./site.ts";

/** Two terminals in the top row of a 3×3 field. */
export const OPEN_FIELD = "3 3\nC.C\n...\n...\n";

/** A link, made without the page's own code. */
export function link(problem: string, input: string): string {
  return `./#/map/${problem}/1.${gzipSync(input).toString("base64url")}`;
}

export function board(page: Page): Locator {
  return page.getByRole("application");
}

export function answer(page: Page, say: Words = en): Locator {
  return page.getByRole("status", { name: say.answer });
}

/** The card with the answer, the size and the starting keys. */
export function summary(page: Page): Locator {
  return page.getByRole("region", { name: en.answer });
}

export async function boxOf(target: Locator) {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on show`);
  return box;
}

/** Returns where on the page each cell is, counted from 1. */
export async function cells(page: Page, rows: number, cols: number) {
  await board(page).scrollIntoViewIfNeeded();
  await expect.poll(async () => (await board(page).boundingBox())?.width).toBeGreaterThan(100);
  const box = await boxOf(board(page));
  return (row: number, col: number): [number, number] => [
    box.x + ((col - 0.5) / cols) * box.width,
    box.y + ((row - 0.5) / rows) * box.height,
  ];
}

/** Clicks one cell of a 3×3 map. */
export async function clickCell(page: Page, row: number, col: number): Promise<void> {
  const at = await cells(page, 3, 3);
  await page.mouse.click(...at(row, col));
}

/** The input's text must come to be `text`. */
export async function expectInput(page: Page, text: string): Promise<void> {
  await expect(editor(page, en.input).locator(".cm-line")).toHaveText(text.split("\n"));
}

/** Types over a field's text. In Firefox, Playwright's `fill` only adds to a number. */
export async function retype(field: Locator, text: string): Promise<void> {
  await field.press("ControlOrMeta+a");
  await field.pressSequentially(text);
}

/** Presses a button, and reads the file that it saves. Playwright misses Firefox's event for it. */
export async function downloaded(page: Page, name: string): Promise<Buffer> {
  rmSync(DOWNLOADS, { recursive: true, force: true });
  mkdirSync(DOWNLOADS, { recursive: true });
  await button(page, name).click();

  let content = Buffer.alloc(0);
  await expect(() => {
    const files = readdirSync(DOWNLOADS);
    expect(files).toEqual([expect.not.stringMatching(/\.(part|crdownload)$/)]);
    content = readFileSync(`${DOWNLOADS}/${files[0]}`);
    expect(content.length).toBeGreaterThan(0);
  }).toPass({ timeout: 30_000 });
  return content;
}
