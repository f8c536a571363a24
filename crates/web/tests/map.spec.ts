import { createHash } from "node:crypto";
import { expect } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { en } from "../page/words/en.ts";
import { answer, cells, downloaded, link, retype } from "./editor.ts";
import { button, clipboard, editor, follow, LOCALES, paste, test } from "./site.ts";

for (const { locale, say } of LOCALES) {
  test.describe(locale, () => {
    test.use({ locale, hasTouch: true });

    test("the beam follows a mouse, and a stroke is undone at once", async ({ page }) => {
      await page.goto(link("laser", "3 3\nC.C\n...\n...\n"));
      const at = await cells(page, 3, 3);
      const pixels = () => page.getByRole("application").screenshot();
      const before = await pixels();

      await page.mouse.move(...at(1, 2));
      await page.mouse.down();
      await expect(answer(page, say)).toHaveText("2");
      await page.mouse.move(...at(3, 2));
      await expect(answer(page, say)).toHaveText("-1");
      await page.mouse.up();
      await expect(editor(page, say.input)).toHaveText("3 3C*C.*..*.");
      expect((await pixels()).equals(before)).toBe(false);

      await page.keyboard.press("ControlOrMeta+z");
      await expect(answer(page, say)).toHaveText("0");
      await page.mouse.move(...at(1, 3));
      await page.mouse.down();
      await page.mouse.move(...at(3, 3));
      await page.mouse.up();
      await expect(editor(page, say.input)).toHaveText("3 3C.......C");
    });

    test("keys are painted from the keyboard, and the search is stepped through", async ({
      page,
    }) => {
      await page.goto(link("keys", "1\n3 5\n*****\n...$*\n*****\n0\n"));
      await page.getByRole("application").focus();
      for (const key of ["ArrowDown", "ArrowRight", "ArrowRight", "B"])
        await page.keyboard.press(key);
      await expect(answer(page, say)).toHaveText("0");
      for (const key of ["ArrowLeft", "b"]) await page.keyboard.press(key);
      await expect(answer(page, say)).toHaveText("1");
      await expect(page.getByText(`${say.keyOrder} b`)).toBeVisible();

      await page.getByRole("slider").fill("1");
      await expect(page.getByText(say.steps.key("b", "(2, 2)"))).toBeVisible();
      await button(page, say.nextStep).click();
      await expect(page.getByText(say.steps.door("B", "(2, 3)"))).toBeVisible();
      await button(page, say.play).click();
      await expect(page.getByText(say.steps.end)).toBeVisible();
    });

    test("a finger draws and removes a switch", async ({ page, browserName }) => {
      test.skip(browserName === "firefox", "Playwright cannot tap in an ordinary Firefox");
      await page.setViewportSize({ width: 360, height: 740 });
      await page.goto(link("lights", "3 1\n1 1 1 2\n"));
      let at = await cells(page, 3, 3);
      await page.touchscreen.tap(...at(1, 2));
      await page.touchscreen.tap(...at(3, 3));
      await expect(answer(page, say)).toHaveText("3");

      await button(page, say.tools.removeSwitch).tap();
      at = await cells(page, 3, 3);
      await page.touchscreen.tap(...at(1, 1.4));
      await expect(answer(page, say)).toHaveText("1");
      await expect(editor(page, say.input)).toHaveText("3 11 2 3 3");
    });

    test("a family's map is the command's, and its link restores it", async ({ page }) => {
      await page.goto("./#/map/laser");
      const generator = page.getByRole("region", { name: say.generator });
      await generator.getByLabel(say.family).selectOption("maze");
      await retype(generator.getByLabel(say.seed), "-1");
      await button(page, say.generate).click();
      await expect(page.getByRole("alert")).toHaveText(say.badSeed);

      await retype(generator.getByLabel(say.seed), "18446744073709551615");
      await retype(generator.getByLabel(say.rows), "100");
      await retype(generator.getByLabel(say.cols), "100");
      await button(page, say.generate).click();
      const input = await downloaded(page, say.input);
      // gridwright gen laser maze --seed 18446744073709551615 --size 100x100 | sha256sum
      expect(createHash("sha256").update(input).digest("hex")).toMatch(/^6166af5a30858f946edc2883/);

      await button(page, say.copyLink).click();
      await button(page, say.copying.copied).waitFor();
      const address = await clipboard(page);
      await page.goto("about:blank");
      await page.goto(address);
      expect(await downloaded(page, say.input)).toEqual(input);
    });

    test("the picture and the suite can be downloaded", async ({ page }) => {
      await page.goto("./#/map/laser");
      expect(String(await downloaded(page, "SVG"))).toContain(
        say === en ? "3 mirrors" : "거울 3개",
      );
      const files = unzipSync(await downloaded(page, say.suite));
      expect(Object.keys(files).length).toBeGreaterThan(100);
      expect(strFromU8(files["01-side-by-side.ans"] as Uint8Array)).toBe("0\n");
    });

    test("a fault is marked at its line, and a paste stays text", async ({ page }) => {
      await page.goto("./#/map/laser");
      const input = editor(page, say.input);
      await paste(input, "3 2\r\nC..\r\n<img src=x>\r\n");
      await expect(page.locator(".faulty-line")).toHaveText("<img src=x>");
      await expect(page.getByRole("alert")).toContainText(say.place(3, 1));

      await paste(input, ".".repeat(3 << 20));
      await expect(page.getByText(say.tooLarge)).toBeVisible();
      await paste(input, "3 2\r\nC..\r\n..C");
      await expect(answer(page, say)).toHaveText("1");
      await expect(page.getByRole("alert")).toHaveCount(0);
    });

    test("a damaged link gets a message", async ({ page }) => {
      await page.goto("./");
      const good = link("laser", "2 1\nCC\n");
      const huge = link("laser", `2 1\nCC${" ".repeat(3 << 20)}`);
      const later = good.replace("/1.", "/2.");
      for (const bad of [good.slice(0, -3), later, huge, link("laser", "print(1)"), "./#/x/y"]) {
        await follow(page, good);
        await expect(answer(page, say)).toHaveText("0");
        await expect(page.getByRole("alert")).toHaveCount(0);
        await follow(page, bad);
        await expect(page.getByRole("alert")).toHaveText(say.damagedLink);
      }
    });
  });
}
