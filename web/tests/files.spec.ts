// Tests opening files, saving them, and recovering edits that were never saved.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { PNG } from "pngjs";
import { countPixels, expect, HAY, project, SAMPLE, test, Visitor } from "./visitor";

const TALK = '(title: "Mine", beats: [(level: "mazes/barn.txt", at: End, caption: "The barn has {count}.")])';

/** Writes a file in the test's own output folder, and returns its path. */
function writeFile(name: string, content: string): string {
  const path = test.info().outputPath(name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/** Drags files or folders from the disk, and drops them on the page. */
async function drop({ page }: Visitor, files: string[]) {
  const session = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", {
      type,
      x: 200,
      y: 300,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  }
}

/** Clicks a cell in Edit mode, and waits for the level to be marked as not saved. */
async function paint(visitor: Visitor, row: number, column: number) {
  const { x, y } = await visitor.cellCentre(row, column);
  await visitor.page.mouse.click(x, y);
  await visitor.expectText(/not saved/);
}

test("levels open by picker, drop and paste", async ({ visitor, page, context }) => {
  await visitor.open("level=no-win&at=1");
  await visitor.chooseFiles(["Levels", "Open a file…"], project("tests/cases/ordinary/utf-16le.txt"));
  await visitor.expectText("utf-16le.txt", "of 8");
  await drop(visitor, [project("tests/cases/refused/two-starts.txt")]);
  await visitor.expectText(/two-starts.txt:7:13/, "utf-16le.txt");
  await drop(visitor, [writeFile("huge.txt", "#".repeat(3 << 20))]);
  await visitor.expectText(/1 MiB/);
  await drop(visitor, [project("tests/cases/mazes")]);
  await visitor.press("both-diagonals.txt");
  await visitor.expectText("both-diagonals.txt");

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), SAMPLE);
  await visitor.pressKeys("Control+v");
  await visitor.expectText("Pasted maze", "of 8");
  await page.evaluate(() => navigator.clipboard.writeText("#level=blocked"));
  await visitor.press("Levels", "Paste a maze");
  await visitor.expectText("A win in the way");
});

test("over plain HTTP, with no modern clipboard, copy and paste still work", async ({ visitor, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await visitor.open("level=blocked&at=1");
  await visitor.pressKeys("Control+c");
  await visitor.expectText(/Copied the maze/);
  await visitor.press("More", "Files…", "Paste a maze");
  await expect(page.getByLabel("Paste a maze, a link or your boards here")).toBeFocused();
  await visitor.pressKeys("Control+v");
  await visitor.expectText("Pasted maze", "of 1");
});

test("a talk comes with its files, together or as a folder", async ({ visitor }) => {
  const [talk, barn] = [writeFile("mine/talk.ron", TALK), writeFile("mine/mazes/barn.txt", SAMPLE)];
  await visitor.open("level=no-win&at=1");
  await visitor.chooseFiles(["More", "Open a file…"], talk);
  await visitor.expectText(/did not come with the talk/);
  await visitor.chooseFiles(["More", "Files…", "Open a folder…"], dirname(talk));
  await visitor.expectText("The barn has 8.");
  writeFileSync(barn, "BBBM11O12O13");
  await drop(visitor, [barn, talk]);
  await visitor.expectText("The barn has 1.");
});

test("saving and screenshots are downloads", async ({ visitor, page }) => {
  await visitor.open("level=sample&mode=edit");
  await paint(visitor, 4, 4);
  await visitor.press("Save");
  const [name, ron] = await visitor.download(() => visitor.pressKeys("Enter"));
  expect([name, ron.toString()]).toEqual(["the-sample.ron", expect.stringContaining("expected: 10")]);
  await visitor.expectText("Saved the-sample.ron.", "7 × 7 · 9 move cells");
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["maze-tac-toe/settings"]);

  await visitor.press("Undo", "Undo", "Save as…");
  await page.getByLabel(/^Name/).fill("barn.txt");
  await visitor.pressKeys("Enter");
  const [, text] = await visitor.download(() => visitor.press("Save anyway"));
  expect(text.toString()).toBe(SAMPLE);

  const [, png] = await visitor.download(() => visitor.press("More", "Present and export…", "Screenshot"));
  const picture = PNG.sync.read(png);
  expect([picture.width, picture.height, countPixels(picture, HAY.dark) > 50_000]).toEqual([1366, 768, true]);
});

test("edits survive a reload, a second tab and a closed tab", async ({ visitor, page, context }) => {
  const newTab = async () => {
    const tab = new Visitor(await context.newPage(), visitor.site, false);
    await tab.load();
    return tab;
  };
  await visitor.open("level=sample&mode=edit");
  await paint(visitor, 4, 4);
  await visitor.expectAddress(/#maze=/);
  await page.reload();
  await visitor.expectText("The sample", "7 × 7 · not saved", "10");

  const second = await newTab();
  await second.press("Restore them");
  await second.pressKeys("F2");
  await second.page.getByLabel("Name", { exact: true }).fill("Second");
  await page.bringToFront();
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(3);
  await Promise.all([page.close(), second.page.close()]);

  const third = await newTab();
  await third.expectText(/“Second”/, /“The sample”/);
  await third.press("Discard the edits to both levels");
  expect(await third.page.evaluate(() => localStorage.length)).toBe(1);
});

test("with storage forbidden it still runs, and says to save", async ({ visitor, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("forbidden", "SecurityError");
      },
    }),
  );
  await visitor.open("level=sample&mode=edit");
  await paint(visitor, 4, 4);
  await visitor.expectText(/Save soon/, "10");
});

test("a plan is offered moves, and a list of boards is marked", async ({ visitor, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visitor.open("level=sample&at=1");
  await page.evaluate(() => navigator.clipboard.writeText("......OOM\nMOO......"));
  await visitor.press("More", "Check boards…", "My boards…", "Paste them");
  await visitor.expectText("true count: 8", "7 missed · 1 invented");
  await visitor.press("MOO......");
  await visitor.expectText(/The maze lacks O12 and O13/);
  await visitor.pressKeys("Escape");

  await drop(visitor, [writeFile("plan.lay", "%%%%%%\n%P..%%\n%....%\n%%%%%%\n")]);
  await visitor.press("Scatter moves");
  await visitor.expectText(/^Plan, seed/, /^4 × 6/);
});

test("the theme and the recent files outlast the tab", async ({ visitor, page }) => {
  await visitor.open("level=no-win&at=1");
  await drop(visitor, [writeFile("barn.txt", SAMPLE)]);
  await visitor.expectText("barn.txt");
  await visitor.pressKeys("t");
  await visitor.expectColour(HAY.light);
  await page.goto("about:blank");
  await visitor.load(`${visitor.site}#level=blocked&at=1`);
  await visitor.expectColour(HAY.light);
  await visitor.press("Levels", "barn.txt");
  await visitor.expectText("barn.txt", "of 8");
});

test("another file with an edited one's name opens as itself", async ({ visitor }) => {
  await visitor.open("level=no-win&mode=edit");
  await drop(visitor, [writeFile("one/barn.txt", SAMPLE)]);
  await visitor.expectText("barn.txt");
  await paint(visitor, 4, 4);
  await drop(visitor, [writeFile("other/barn.txt", "##################\n###BBBM11O12O13###\n##################")]);
  await visitor.expectText("3 × 6 · 3 move cells", /Your edits to “barn.txt” are kept/);
});

test("a reload just after an edit comes back to that edit, under its own name", async ({ visitor, page }) => {
  await visitor.open("level=no-win&mode=edit");
  await drop(visitor, [writeFile("barn.txt", SAMPLE)]);
  await visitor.expectAddress(/#maze=/);
  await page.reload();
  await visitor.expectText("barn.txt", "7 × 7 · 9 move cells");
  // With its timers stopped, the page never gets to write the last of these edits to the address.
  await page.evaluate(() => Object.assign(window, { setTimeout: () => 1 }));
  await visitor.pressKeys("ArrowUp # ArrowUp # ArrowUp #");
  await visitor.expectText("7 × 7 · not saved");
  await page.reload();
  await visitor.expectText("barn.txt", "7 × 7 · not saved", "1");
});

test("a set comes with its files", async ({ visitor }) => {
  await visitor.open("level=no-win&at=1");
  await drop(visitor, [project("tests/fixtures/set-v1/week.ron")]);
  await visitor.expectText(/level 2 of the set: `mazes.barn.txt` is neither/);
  await drop(visitor, [project("tests/fixtures/set-v1")]);
  await visitor.expectText("First steps", "Level 1 of 4");
});

test("over plain HTTP a level is saved under a name that Chrome allows, and opens again", async ({ visitor, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "isSecureContext", { value: false }));
  await visitor.open("level=sample&mode=edit");
  await paint(visitor, 4, 4);
  await visitor.press("Save");
  const [name, ron] = await visitor.download(() => visitor.pressKeys("Enter"));
  expect(name).toBe("the-sample.ron.txt");
  await visitor.goTo("level=no-win&at=1");
  await visitor.chooseFiles(["Levels", "Open a file…"], writeFile(name, ron.toString()));
  await visitor.expectText("The sample", "of 10");
  await expect(page.locator("body > input[type=file]")).toHaveCount(1);
});

test("Safari is asked to keep unsaved edits, and a refusal is passed on", async ({ visitor, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    navigator.storage.persist = async () => false;
  });
  await visitor.open("level=sample&mode=edit");
  await paint(visitor, 4, 4);
  await visitor.expectText(/after a week away/);
});
