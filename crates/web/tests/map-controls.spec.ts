// The map editor's tools and fields do what a newcomer expects of them.

import { expect, type Page } from "@playwright/test";
import { en } from "../page/words/en.ts";
import {
  answer,
  board,
  boxOf,
  cells,
  clickCell,
  downloaded,
  expectInput,
  link,
  OPEN_FIELD,
  retype,
  summary,
} from "./editor.ts";
import { button, follow, test } from "./site.ts";

const PHONE = { width: 360, height: 740 };

/** Where a spot of the window is on the board, as shares of its width and height. */
async function sharesAt(page: Page, x: number, y: number): Promise<number[]> {
  const box = await boxOf(board(page));
  return [(x - box.x) / box.width, (y - box.y) / box.height];
}

async function expectSharesAt(page: Page, x: number, y: number, shares: number[]): Promise<void> {
  expect(await sharesAt(page, x, y)).toEqual(shares.map((share) => expect.closeTo(share, 1.7)));
}

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test("a pinch zooms around the fingers, and paints nothing", async ({ page, browserName }) => {
    test.skip(browserName !== "chromium", "only Chromium's protocol can put two fingers down");
    await page.goto(link("laser", OPEN_FIELD));
    const at = await cells(page, 3, 3);
    const [x, y] = at(2.3, 2.3);
    const { width } = await boxOf(board(page));
    const place = await sharesAt(page, x, y);

    const session = await page.context().newCDPSession(page);
    const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...offsets: number[]) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: offsets.map((offset, id) => ({ x: x + offset, y, id })),
      });
    await touch("touchStart", -30);
    await touch("touchStart", -30, 30);
    await touch("touchMove", -45, 45);
    await touch("touchMove", -60, 60);
    await touch("touchEnd");

    await expect.poll(async () => (await boxOf(board(page))).width).toBeCloseTo(2 * width, 0);
    await expectSharesAt(page, x, y, place);
    await expect(button(page, en.redo)).toBeDisabled();
    expect(String(await downloaded(page, en.input))).toBe(OPEN_FIELD);
  });

  test("terminals that are cut off get their message beside the board", async ({ page }) => {
    await page.goto(link("laser", "3 3\nC*C\n.*.\n...\n"));
    await page.locator(".stage").evaluate((stage) => stage.scrollIntoView({ block: "center" }));
    await clickCell(page, 3, 2);
    const card = page.getByRole("region", { name: en.board });
    await expect(card.getByText(en.noBeam)).toBeInViewport({ ratio: 1 });
    await expect(card.getByText(en.illegal)).toBeInViewport({ ratio: 1 });
    await expect(board(page)).toBeInViewport({ ratio: 1 });
  });

  test("everything that can be pressed is 44 pixels each way", async ({ page }) => {
    await page.goto(link("laser", OPEN_FIELD));
    await clickCell(page, 2, 2);
    await button(page, en.deleteDrawing).waitFor();
    for (const place of ["map/laser", "map/keys", "map/lights", "test/keys"]) {
      await follow(page, `./#/${place}`);
      await page.locator(`[aria-current=true][href="#/${place}"]`).waitFor();
      const targets = page.locator("a, button, select, summary, input:not([type=file])");
      const small = await targets.filter({ visible: true }).evaluateAll((elements) =>
        elements
          .filter((it) => {
            const { width, height } = it.getBoundingClientRect();
            return Math.round(Math.min(width, height)) < 44;
          })
          .map((it) => it.outerHTML),
      );
      expect(small).toEqual([]);
    }
  });
});

test("the wheel and the buttons zoom without losing the place", async ({ page }) => {
  await page.goto(link("laser", `20 20\nCC${".".repeat(18)}\n${`${".".repeat(20)}\n`.repeat(19)}`));
  await cells(page, 20, 20);
  const stage = await boxOf(page.locator(".stage"));
  const [x, y] = [stage.x + stage.width / 2, stage.y + stage.height / 2];
  await button(page, en.zoomIn).click();
  await expectSharesAt(page, x, y, [0.5, 0.5]);

  const { width } = await boxOf(board(page));
  const place = await sharesAt(page, x + 150, y + 100);
  await page.mouse.move(x + 150, y + 100);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -40);
  await expect.poll(async () => (await boxOf(board(page))).width).toBeGreaterThan(width);
  await expectSharesAt(page, x + 150, y + 100, place);
});

test("a size past the limit stays as typed, and gets a word on the limit", async ({ page }) => {
  await page.goto(link("laser", OPEN_FIELD));
  for (const card of [summary(page), page.getByRole("region", { name: en.generator })]) {
    await retype(card.getByLabel(en.rows), "150");
    await card.getByLabel(en.rows).press("Enter");
    await expect(card.getByRole("alert")).toContainText(en.sizeLimits(1, 100));
    await expect(card.getByLabel(en.rows)).toHaveValue("150");
  }
  expect(String(await downloaded(page, en.input))).toBe(OPEN_FIELD);
});

test("a map that shrinks and grows again gets its cells back", async ({ page }) => {
  await page.goto(link("laser", "3 3\nC.C\n...\n***\n"));
  const rows = summary(page).getByLabel(en.rows);
  await retype(rows, "2");
  await rows.press("Enter");
  await expectInput(page, "3 2\nC.C\n...\n");
  await retype(rows, "4");
  await rows.press("Enter");
  await expectInput(page, "3 4\nC.C\n...\n***\n...\n");
});

test("Shift and an arrow paint only with a tool that paints", async ({ page }) => {
  await page.goto(link("laser", "3 3\n**C\n...\n..C\n"));
  await button(page, en.tools.terminal).click();
  await board(page).press("Shift+ArrowRight");
  await button(page, en.tools.wall).click();
  await board(page).press("Shift+ArrowDown");
  await expectInput(page, "3 3\n**C\n.*.\n..C\n");
});

test("Ctrl+Z in a field undoes the typing, and not the drawing", async ({ page }) => {
  await page.goto(link("laser", OPEN_FIELD));
  await clickCell(page, 1, 2);
  const rows = summary(page).getByLabel(en.rows);
  await rows.press("End");
  await rows.press("7");
  await expect(rows).toHaveValue("37");
  await rows.press("ControlOrMeta+z");
  await expect(rows).toHaveValue("3");
  await expect(answer(page)).toHaveText("2");
});

test("Enter in the seed makes a map, and the seed survives a reload", async ({ page }) => {
  await page.goto(link("laser", OPEN_FIELD));
  await retype(page.getByLabel(en.seed), "7");
  await page.getByLabel(en.seed).press("Enter");
  await expect(summary(page).getByLabel(en.cols)).toHaveValue("24");
  await page.reload();
  await expect(page.getByLabel(en.seed)).toHaveValue("7");
  await expect(summary(page).getByLabel(en.cols)).toHaveValue("24");
});

test("a switch that was begun can be cancelled in any way that comes to mind", async ({ page }) => {
  const barn = "3 1\n1 1 1 2\n";
  await page.goto(link("lights", barn));
  const at = await cells(page, 3, 3);
  const prompt = page.getByText(en.chooseTarget.room);
  const { mouse } = page;

  for (const cancel of [
    () => mouse.click(...at(2, 2)),
    () => mouse.click(...at(3, 3), { button: "right" }),
    () => page.keyboard.press("Escape"),
    () => button(page, en.cancel).click(),
  ]) {
    await mouse.click(...at(2, 2));
    await expect(prompt).toBeVisible();
    await cancel();
    await expect(prompt).toBeHidden();
  }

  await mouse.dblclick(...at(2, 2));
  await expect(prompt).toBeHidden();
  // A drag that ends where it began, and one that ends off the map.
  for (const end of [at(2, 2), at(2, 4)]) {
    await mouse.move(...at(2, 2));
    await mouse.down();
    await mouse.move(...at(2, 3));
    await mouse.move(...end);
    await mouse.up();
    await expect(prompt).toBeHidden();
  }
  expect(String(await downloaded(page, en.input))).toBe(barn);
});

test("starting keys stay as they are typed", async ({ page }) => {
  await page.goto(link("keys", "1\n3 4\n****\n.A$*\n****\n0\n"));
  const keys = page.getByLabel(en.heldKeys);
  await keys.pressSequentially("zbza");
  await expect(answer(page)).toHaveText("1");
  await expect(keys).toHaveValue("zbza");

  await keys.pressSequentially("C");
  await expect(page.getByRole("alert")).toHaveText(en.badKeys);
  await expect(keys).toHaveValue("zbzaC");
  await button(page, en.undo).click();
  await expect(keys).toHaveValue("");
  await expect(answer(page)).toHaveText("0");
});
