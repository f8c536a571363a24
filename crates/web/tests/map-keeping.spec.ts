// Nothing that a person typed or drew in the map editor is lost without their say.

import { gunzipSync } from "node:zlib";
import { expect, type Locator, type Page } from "@playwright/test";
import { en } from "../page/words/en.ts";
import { answer, board, clickCell, downloaded, expectInput, link, OPEN_FIELD } from "./editor.ts";
import { button, clipboard, editor, follow, paste, repositoryFile, test } from "./site.ts";

const ONE_WALL = "3 3\nC*C\n...\n...\n";
const TWO_WALLS = "3 3\nC*C\n.*.\n...\n";

/** Opens the open field, and draws `ONE_WALL` on it. */
async function draw(page: Page): Promise<void> {
  await page.goto(link("laser", OPEN_FIELD));
  await clickCell(page, 1, 2);
}

async function reload(page: Page): Promise<void> {
  await page.reload();
  await answer(page).waitFor();
}

function savedDrawings(page: Page): Locator {
  return page.getByRole("region", { name: en.savedDrawings }).getByRole("listitem");
}

test("text with a short row is kept, with its error in view and no old map", async ({ page }) => {
  const broken = "3 3\nC.C\n..\n...\n";
  await draw(page);
  await paste(editor(page, en.input), broken);
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
  await expect(answer(page)).toHaveText("?");
  await expect(board(page)).toBeHidden();
  await expect(button(page, en.copyLink)).toBeDisabled();
  await expect(button(page, "SVG")).toBeDisabled();
  await expect(page).toHaveURL(/#\/map\/laser$/);
  expect(String(await downloaded(page, en.input))).toBe(broken);
  await button(page, en.copy).click();
  await expect.poll(() => clipboard(page)).toBe(broken);

  await page.getByRole("link", { name: en.views.test }).click();
  await page.getByRole("link", { name: en.views.map }).click();
  await reload(page);
  await expectInput(page, broken);
  await button(page, en.mendText).click();
  await expect(editor(page, en.input)).toBeFocused();

  await button(page, en.discardText).click();
  await expectInput(page, ONE_WALL);
  await button(page, en.undo).click();
  await expectInput(page, broken);
});

test("a drawing survives any tab of the page and a reload", async ({ page }) => {
  await draw(page);
  for (const name of [en.views.map, "BOJ 6087", "BOJ 9328", en.views.test]) {
    await page.getByRole("link", { name }).click();
    await page.reload();
  }
  await follow(page, "./#/map/laser");
  await expectInput(page, ONE_WALL);
  await expect(savedDrawings(page)).toHaveCount(1);
});

test("an input that is too long for a link survives a reload", async ({ page }) => {
  let state = 1;
  const letter = (): string => {
    state = (state * 48_271) % 2_147_483_647;
    return String.fromCharCode(97 + (state % 26));
  };
  const row = (): string => `${Array.from({ length: 100 }, letter).join("")}\n`;
  const map = (): string => `100 100\n${Array.from({ length: 100 }, row).join("")}0\n`;
  const input = `70\n${Array.from({ length: 70 }, map).join("")}`;

  await page.goto("./#/map/keys");
  await paste(editor(page, en.input), input);
  await button(page, en.copyLink).click();
  await button(page, en.copying.tooLong).waitFor();
  await reload(page);
  expect(String(await downloaded(page, en.input)) === input).toBe(true);
});

test("Back never brings an older map over a newer one", async ({ page }) => {
  await draw(page);
  await page.getByRole("link", { name: "BOJ 9328" }).click();
  await page.getByRole("link", { name: "BOJ 6087" }).click();
  await clickCell(page, 2, 2);
  await page.goBack();
  await page.goBack();
  await expect(page).toHaveURL(/#\/map\/laser/);
  await expectInput(page, TWO_WALLS);
  await reload(page);
  await expectInput(page, TWO_WALLS);
});

test("a link leaves the drawing to Undo, and among the saved drawings", async ({ page }) => {
  await draw(page);
  await follow(page, link("laser", "2 1\nCC\n"));
  await expectInput(page, "2 1\nCC\n");
  await button(page, en.undo).click();
  await expectInput(page, ONE_WALL);
  await button(page, en.redo).click();

  await reload(page);
  await expectInput(page, "2 1\nCC\n");
  await savedDrawings(page).getByRole("button", { name: "3×3" }).click();
  await expectInput(page, ONE_WALL);

  page.once("dialog", (dialog) => dialog.dismiss());
  await button(page, en.deleteDrawing).click();
  await reload(page);
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, en.deleteDrawing).click();
  await expect(savedDrawings(page)).toHaveCount(0);
});

test("a paste and a clean map each leave the drawing saved", async ({ page }) => {
  await draw(page);
  await paste(editor(page, en.input), "3 1\nC*C\n");
  await expect(savedDrawings(page)).toHaveCount(2);
  await button(page, en.clear).click();
  await reload(page);
  await expectInput(page, "3 1\nC.C\n");

  await savedDrawings(page).getByRole("button", { name: "1×3" }).click();
  await expectInput(page, "3 1\nC*C\n");
  await savedDrawings(page).getByRole("button", { name: "3×3" }).click();
  await expectInput(page, ONE_WALL);
});

test("a drawing that is deleted while on show stays deleted", async ({ page }) => {
  await draw(page);
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, en.deleteDrawing).click();
  await expect(savedDrawings(page)).toHaveCount(0);
  await reload(page);

  // Once this paste is saved, the deleted drawing would have been too.
  await paste(editor(page, en.input), "2 1\nCC\n");
  await expect(savedDrawings(page)).toHaveText([/^1×2/]);
});

test("two tabs each keep their drawing, and both outlive them", async ({ page, context }) => {
  await draw(page);
  await expect(savedDrawings(page)).toHaveCount(1);
  const other = await context.newPage();
  await other.goto("./#/map/laser");
  await expectInput(other, ONE_WALL);
  await clickCell(other, 2, 2);
  await expect(savedDrawings(page)).toHaveCount(2);
  await clickCell(other, 3, 2);
  await other.goto("about:blank");
  await other.close();

  await reload(page);
  await expectInput(page, ONE_WALL);
  await savedDrawings(page)
    .getByRole("button", { name: `${en.answer} -1` })
    .click();
  await expectInput(page, "3 3\nC*C\n.*.\n.*.\n");
});

test("the case on show survives a reload, and travels in the link", async ({ page, context }) => {
  await page.goto("./#/map/keys");
  await button(page, en.nextCase).click();
  await button(page, en.nextCase).click();
  await reload(page);
  await expect(page.getByText(en.caseOf(3, 3))).toBeVisible();

  await button(page, en.copyLink).click();
  await button(page, en.copying.copied).waitFor();
  const address = await clipboard(page);
  const other = await context.newPage();
  await other.goto(address);
  await expect(other.getByText(en.caseOf(3, 3))).toBeVisible();
  await follow(other, address.replace(/3$/, "4"));
  await expect(other.getByRole("alert")).toHaveText(en.damagedLink);
});

test("the Lights sample is read with its answer under it", async ({ page }) => {
  await page.goto(link("lights", "2 1\n1 1 1 2\n"));
  const sample = repositoryFile("crates/parse/samples/lights.in");
  for (const ending of ["5", "5\n", "\n5"]) {
    await paste(editor(page, en.input), sample + ending);
    await expectInput(page, sample + ending);
    await expect(answer(page)).toHaveText("5");
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
  expect(String(await downloaded(page, en.input))).toBe(sample);
});

test("a link and the settings of format version 1 still open", async ({ page }) => {
  await page.goto("./licences.txt");
  await page.evaluate(() => localStorage.setItem("gridwright.v1.theme", '"dark"'));
  await page.goto("./#/map/laser/1.H4sIAAAAAAAAAzNWMOZy1nLm0tPTA2MAahqvDxAAAAA");
  await expectInput(page, ONE_WALL);
  await expect(button(page, en.themes.light)).toBeVisible();
});

test("a damaged copy of a drawing is not opened", async ({ page }) => {
  await page.goto("./licences.txt");
  await page.evaluate(() => {
    const copy = { maps: ["3 3\nC"], index: 0, typed: null };
    sessionStorage.setItem("gridwright.v1.map.laser", JSON.stringify(copy));
  });
  await page.goto("./#/map/laser");
  await expectInput(page, repositoryFile("crates/parse/samples/laser.in"));
});

test("with storage turned off, the page says so and the address keeps the map", async ({
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Turned off", "SecurityError");
        },
      });
    }
  });
  await page.goto(link("laser", OPEN_FIELD));
  await clickCell(page, 1, 2);
  await expect(page.getByRole("alert")).toHaveText(en.drawingUnsaved);
  await expect.poll(() => inputOfLink(page.url())).toBe(ONE_WALL);
  page.once("dialog", (dialog) => dialog.accept());
  await reload(page);
  await expectInput(page, ONE_WALL);
});

function inputOfLink(address: string): string {
  return String(gunzipSync(Buffer.from(address.split("/1.")[1] ?? "", "base64url")));
}
