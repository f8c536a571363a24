// The map editor plays the walk, and shows what the walker did not get.

import { expect } from "@playwright/test";
import { en } from "../page/words/en.ts";
import { answer, board, link, retype, summary } from "./editor.ts";
import { button, follow, test } from "./site.ts";

test("the walk goes to the key and back to the door, until the map changes", async ({ page }) => {
  await page.goto(link("keys", "1\n3 6\n***.**\n*$A.a*\n******\n0\n"));
  const told = page.locator(".told");
  await button(page, en.playWalk).click();
  await expect(told).toHaveText(`6/6 · ${en.steps.document("(2, 2)")}`);
  const atTheEnd = await board(page).screenshot();

  for (const expected of [
    `5/6 · ${en.steps.door("A", "(2, 3)")}`,
    `4/6 · ${en.steps.walks("(2, 4)")}`,
    `3/6 · ${en.steps.key("a", "(2, 5)")}`,
    `2/6 · ${en.steps.walks("(2, 4)")}`,
    `1/6 · ${en.steps.comesIn("(1, 4)")}`,
  ]) {
    await button(page, en.previousStep).click();
    await expect(told).toHaveText(expected);
  }
  expect((await board(page).screenshot()).equals(atTheEnd)).toBe(false);

  await button(page, en.clear).click();
  await expect(told).toHaveText(en.steps.end);
  await button(page, en.playWalk).click();
  await expect(told).toHaveText(en.steps.noWalk);
});

test("a walk of millions of steps plays while it is counted", async ({ page }) => {
  await page.goto("./#/map/lights");
  const generator = page.getByRole("region", { name: en.generator });
  await generator.getByLabel(en.family).selectOption("far-apart");
  await retype(generator.getByLabel(en.side), "100");
  await button(page, en.generate).click();
  await expect(answer(page)).toHaveText("10000");

  const starting = page.waitForEvent("worker");
  await button(page, en.playWalk).click();
  const worker = await starting;
  // The plus says that the count goes on.
  await expect(page.locator(".told")).toHaveText(/^[1-9][\d,]*\/[\d,]+\+ · /);

  const ending = new Promise((resolve) => worker.once("close", resolve));
  await button(page, en.playWalk).click();
  await expect(page.locator(".told")).toHaveText(en.steps.end);
  await ending;
});

test("shut doors, missed documents and rooms that are not entered are told", async ({ page }) => {
  await page.goto(link("keys", "1\n3 6\n******\n.AB$$*\n******\n0\n"));
  await expect(summary(page).getByRole("listitem")).toHaveText([
    `${en.shutDoors} A`,
    `${en.missedDocuments} 2`,
  ]);
  const status = page.locator(".cursor-status");
  for (const key of ["ArrowDown", "ArrowRight"]) await board(page).press(key);
  await expect(status).toHaveText(`(2, 2) ${en.looks.doorShut} A`);
  await board(page).press("ArrowRight");
  await expect(status).toHaveText(`(2, 3) ${en.looks.doorUnreached} B`);

  await follow(page, link("lights", "3 2\n1 1 1 2\n1 1 3 3\n"));
  await expect(summary(page).getByRole("listitem")).toHaveText([`${en.unenteredRooms} 1`]);
});
