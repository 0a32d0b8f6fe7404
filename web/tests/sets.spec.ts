// Tests handing out a set, and the progress that outlasts a tab.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test, Visitor } from "./visitor";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const KEYS = { N: "ArrowUp", E: "ArrowRight", S: "ArrowDown", W: "ArrowLeft" };
const STEPS = { N: "Step north", E: "Step east", S: "Step south", W: "Step west" };
/** A shortest walk to each winning board of two built-in levels. */
const FIRST_STEPS = ["EEE", "SSEWNNEEE"];
const BLOCKED = "EEEESS";

/** Walks from the start by the buttons, or by the arrow keys if there is no touch screen. */
async function walk(visitor: Visitor, route: string) {
  for (const step of [...route] as (keyof typeof KEYS)[]) {
    await (visitor.hasTouch ? visitor.press(STEPS[step]) : visitor.pressKeys(KEYS[step]));
  }
}

async function makeSet(visitor: Visitor) {
  await visitor.open("level=sample&at=1");
  await visitor.press("Levels", "Sets…", "Make a set…", "Add…", "A win in the way", "First steps", "So near", "Done");
  await visitor.press("2. First steps", "Earlier", "Name…");
  await visitor.page.getByLabel("Title").fill("Week <3>");
  await visitor.pressKeys("Enter");
  await visitor.press("Share…", "A challenge: hide the answer");
}

test("a student scans a teacher's set, comes back to it, and copies the result", async ({ visitor, browser }) => {
  await makeSet(visitor);
  await expect.poll(() => visitor.scanQrCode()).toMatch(/#set=1\..*hide-answer$/);
  const link = await visitor.scanQrCode();

  const phone = await browser.newContext({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });
  const scan = async () => {
    const student = new Visitor(await phone.newPage(), visitor.site, true);
    await student.load(link);
    return student;
  };
  let student = await scan();
  await student.press("Close", "Guess", "3", "Done", "Hint");
  for (const route of FIRST_STEPS) {
    await walk(student, route);
    await student.press("Restart");
  }
  await student.press("I have them all", "Next level");
  await student.expectText("Level 2 of 3");
  await walk(student, BLOCKED);
  await student.press("I have them all");
  await student.expectText(/^Right/);
  await student.page.close();

  student = await scan();
  await student.expectText("So near", "Level 3 of 3");
  await student.press("Skip", "Copy the result");
  await student.expectText("Copied the result.");
  expect((await student.page.evaluate(() => navigator.clipboard.readText())).split("\n")).toEqual([
    "Week <3>: 3 of 3 levels finished",
    "1. First steps: 2 boards, guessed 3, 1 hint, all found",
    "2. A win in the way: 1 board, no guess, 0 hints, all found",
    "3. So near: 0 boards, no guess, 0 hints, skipped",
    "",
  ]);
  await phone.close();
});

test("a set is handed out as one page, which keeps its place through a reload", async ({ visitor, page }) => {
  await makeSet(visitor);
  const [name, html] = await visitor.download(() => visitor.press("Save as one page"));
  const path = test.info().outputPath(name);
  writeFileSync(path, html);
  await page.context().setOffline(true);
  await visitor.load(pathToFileURL(path).href);
  await visitor.press("Close", "Skip");
  await visitor.expectAddress(/week-3.html#set=page&number=2&mode=play&hide-answer$/);
  await page.reload();
  await visitor.expectText("A win in the way", "Level 2 of 3");
});

test("the boards and the walk survive a reload and Back", async ({ visitor, page }) => {
  await visitor.open("set=built-in&mode=play");
  await walk(visitor, FIRST_STEPS[0] ?? "");
  await visitor.pressKeys("Backspace");
  const progress = ["First steps", "1", "of 2 found", `${(FIRST_STEPS[0]?.length ?? 0) - 1} steps`];
  await page.reload();
  await visitor.expectText(...progress);
  await visitor.press("Skip");
  await visitor.expectAddress("set=built-in&number=2&mode=play");
  await page.goBack();
  await visitor.expectText(...progress);
});

test("two tabs keep each other's progress and settings", async ({ visitor, page, context }) => {
  await visitor.open("level=first-steps&mode=play");
  const other = new Visitor(await context.newPage(), visitor.site, false);
  await other.load(page.url());
  await walk(other, FIRST_STEPS[0] ?? "");
  await other.pressKeys("t");
  await page.bringToFront();
  await visitor.expectText("1", "of 2 found");
  await visitor.pressKeys("Home");
  await walk(visitor, FIRST_STEPS[1] ?? "");
  await visitor.press("More", "Larger text");
  await other.expectText(/found every winning board/);
  expect(await page.evaluate(() => localStorage.getItem("maze-tac-toe/settings"))).toMatch(/Light.*text_size: 1/s);
});

test("it says so when progress cannot be stored", async ({ visitor, page }) => {
  await visitor.open("level=first-steps&mode=play");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await walk(visitor, FIRST_STEPS[0] ?? "");
  await visitor.expectText(/Your progress is not kept/, "1");
});

test("a shared link drops the query that the page was opened with", async ({ visitor }) => {
  await visitor.load(`${visitor.site}?fbclid=abc#level=blocked&at=1`);
  await visitor.press("Close", "Share");
  await visitor.expectText(`${visitor.site}#level=blocked`, /No phone can open/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Back closes a sheet, and only then leaves the level", async ({ visitor, page }) => {
    await visitor.open("level=sample&mode=play");
    await visitor.press("Levels", "First steps");
    await visitor.expectAddress("level=first-steps&mode=play");
    await visitor.press("More", "Close", "Help");
    await expect.poll(() => page.evaluate(() => history.state)).toBeNull();
    await page.goBack();
    await expect(visitor.button("Close")).toHaveCount(0);
    await visitor.expectText("First steps");
    await page.goBack();
    await visitor.expectText("The sample");
  });
});
