// A runtime takes seconds to start, so each test here tries several programs in one page.

import { expect, type Page } from "@playwright/test";
import { en } from "../page/words/en.ts";
import { ko } from "../page/words/ko.ts";
import { downloaded } from "./editor.ts";
import {
  button,
  clipboard,
  doubleClick,
  editor,
  paste,
  repositoryFile,
  test,
  verdict,
  verdictOf,
} from "./site.ts";

/** Right, in the ways that people write for speed and depth. It spoils what a next run needs. */
const RIGHT_PYTHON = `
import builtins, io, os, sys, threading
from functools import cache
assert not hasattr(builtins, "spoilt") and sys.getrecursionlimit() < 2000
builtins.spoilt = True
sys.setrecursionlimit(10**6)
threading.stack_size(10**8)
size = os.fstat(0).st_size
with open(0) as file:
    text = file.read(size)
sys.stdin = io.StringIO(text)

@cache
def cached(depth):
    return depth and cached(depth - 1)

def leave(depth):
    return leave(depth - 1) if depth else exit()

def solve():
    if text.startswith("2 100\\n"):
        cached(50_000)
    exec(${JSON.stringify(repositoryFile("examples/laser_right.py"))}, {})
    sys.stdout.flush()
    leave(10_000) if text.startswith("100 1\\n") else os._exit(0)

threading.Thread(target=solve).start()
`;

/** Right, but on two inputs of the suite it needs what a browser lacks. */
const RIGHT_CPP = `#include <bits/stdc++.h>
int deep(int depth) { volatile int kept = depth; return depth ? deep(depth - 1) + kept : 0; }
${repositoryFile("crates/cli/package/laser/accepted/solution.cpp").replace(
  "cin >> w >> h;",
  `cin >> w >> h;
  if (w == 100 && h == 1) deep(200000);
  if (w == 1 && h == 100) try { throw std::runtime_error("caught"); } catch (...) {}`,
)}`;

/** gcc takes this as C++17, as none of its headers declares `std::visit`. */
const VISIT_CPP = `#include <iostream>
#include <queue>
using namespace std;
int visit[2];
int main() { pair first{1, 0}; cout << visit[first.second]; }`;

/** Its answers are right, but it reads just past the end of a vector. */
const STRAY_CPP = repositoryFile("crates/cli/package/laser/accepted/solution.cpp").replace(
  "cin >> w >> h;",
  "cin >> w >> h; vector<int> row(w); volatile int past = row[w];",
);

function result(page: Page) {
  return page.locator(".result");
}

test("Python: the example is shrunk, explained in both languages, and explored", async ({
  page,
}) => {
  await page.goto("./");
  // The page needs none of its own files again, as they are gone once the site is updated.
  await button(page, en.tryExample).waitFor();
  await page.context().route("**/assets/*", (route) => route.fulfill({ status: 404 }));
  await button(page, en.tryExample).click();
  await expect(page.getByText(en.stages.prepare).last()).toBeVisible();
  expect(await verdict(page)).toBe("WA");
  await expect(result(page)).toContainText("so a tie is lost");
  await expect(result(page)).toContainText(/scaled by \d+\.\d/);
  await expect(page.getByRole("figure", { name: en.expected })).toContainText("1");
  await expect(page.getByRole("figure", { name: en.output })).toContainText("2");
  await expect(page.getByAltText(en.pictureOfSolution)).not.toHaveJSProperty("naturalWidth", 0);

  await button(page, "한국어").click();
  await expect(result(page)).toContainText("틀렸습니다");
  await expect(page.locator(".cause .lead")).toHaveText(/^[^a-z]+$/);
  await expect(page.locator(".evidence")).toHaveText(/^[^a-z]+$/);
  await button(page, ko.copyInput).click();
  await button(page, ko.copying.copied).waitFor();
  const input = await clipboard(page);
  expect(input).toHaveLength(12);

  await button(page, ko.openInEditor).click();
  await expect(editor(page, ko.input)).toHaveText(input.replaceAll("\n", ""));
});

test("Python: a runaway is stopped, and a right program is then not blamed", async ({ page }) => {
  await page.goto("./");
  expect(await verdictOf(page, "print(1")).toBe("CE");

  await paste(editor(page, en.program), "while True: pass");
  await doubleClick(button(page, en.run));
  await page.getByText(en.overLimit).waitFor();
  await expect(page.getByRole("timer").last()).toContainText("The judge allows 5 s.");
  await button(page, en.stop).click();
  await expect(page.getByText(en.stopped)).toBeVisible();

  expect(await verdictOf(page, "while True: print('<img src=x>' * 99)")).toBe("OLE");
  await expect(page.getByRole("figure", { name: en.output })).toContainText("<img src=x>");
  await expect(result(page)).not.toContainText("OSError");
  expect(await verdictOf(page, "hoard = [0] * 10**8\nhoard += hoard")).toBe("MLE");

  expect(await verdictOf(page, RIGHT_PYTHON)).toBe("?");
  await expect(result(page)).toContainText(`${en.undecidedInputs(1)} ${en.obstacles.stack}`);
  await expect(result(page)).toContainText("It failed on nothing");
  await expect(result(page)).toContainText("gridwright stress laser Main.py");
});

test.describe("ko-KR", () => {
  test.use({ locale: "ko-KR" });

  test("C and C++ get their verdicts, and a right program is not blamed", async ({ page }) => {
    await page.goto("./#/test/lights");
    await page.getByLabel(ko.language).selectOption("cpp");
    await button(page, ko.tryExample).click();
    expect(await verdict(page)).toBe("WA");
    await expect(result(page)).toContainText("lights-never-goes-back");
    const right = repositoryFile("crates/cli/package/lights/accepted/solution.cpp");
    expect(await verdictOf(page, right, ko)).toBe("AC");

    await page.getByRole("link", { name: "6087" }).click();
    await page.getByRole("heading", { name: "레이저" }).waitFor();
    await page.getByLabel(ko.language).selectOption("c");
    const c = (body: string) =>
      verdictOf(page, `#include <stdio.h>\n#include <stdlib.h>\nint main() { ${body} }`, ko);
    expect(await c("oops")).toBe("CE");
    expect(await c("for (volatile int i = 0;; i++);")).toBe("TLE");
    expect(await c('for (;;) puts("flood");')).toBe("OLE");
    expect(await c("for (char *volatile p;;) *(p = malloc(1 << 22)) = 1;")).toBe("MLE");
    expect(await c("return 3;")).toBe("RE");
    await expect(result(page)).toContainText("종료 코드 3");
    expect(await c("int *volatile none = 0; return *none;")).toBe("RE");
    await expect(result(page)).toContainText("3번째 줄에서 널 포인터");
    expect(await c('freopen("input.txt", "r", stdin);')).toBe("WA");
    await expect(page.locator(".evidence")).toContainText("input.txt");
    expect(await c('long big = 1; printf("%ld", big << 40);')).toBe("?");
    expect(await c('int a[2] = {0}; volatile int i = -1; printf("%d", a[i]);')).toBe("?");
    await expect(result(page)).toContainText(ko.missteps.index(3));

    expect(await verdictOf(page, VISIT_CPP, ko)).toBe("WA");
    await expect(result(page)).not.toContainText("C++");

    expect(await verdictOf(page, STRAY_CPP, ko)).toBe("?");
    await expect(result(page)).toContainText(ko.rightHere);
    await expect(result(page)).toContainText(ko.missteps.library("vector[] index out of bounds"));

    expect(await verdictOf(page, RIGHT_CPP, ko)).toBe("?");
    await expect(result(page)).toContainText("틀린 입력은 없습니다");
    await expect(result(page)).toContainText(ko.obstacles.stack);
    await expect(result(page)).toContainText(ko.obstacles.exceptions);
  });
});

test("the editor finds the slowest input of the saved program, and opens it", async ({ page }) => {
  await page.goto("./#/map/laser");
  await page.getByRole("link", { name: en.pasteFirst }).click();
  await paste(editor(page, en.program), repositoryFile("examples/laser_right.py"));
  await page.getByRole("link", { name: en.views.map }).click();
  await button(page, en.findSlowest).click();
  expect(await verdict(page)).toBe("AC");
  await expect(result(page)).toContainText(en.timings.found);

  await button(page, en.copyInput).click();
  await button(page, en.copying.copied).waitFor();
  const input = await clipboard(page);
  expect(input.length).toBeGreaterThan(1000);
  await button(page, en.openInEditor).click();
  expect(String(await downloaded(page, en.input))).toBe(input);
});
