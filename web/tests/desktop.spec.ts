// Mouse and keyboard, at a Chromebook's size.

import { expect, HAY, test, WIN_FILL } from "./visitor";

test("a first visit is introduced, and then the search begins by itself", async ({ visitor, page }) => {
  await visitor.arrive();
  await visitor.reads(/MOO in a line/);
  await visitor.sees(WIN_FILL);
  await visitor.reads("The sample", "of 8", /new state/);
  await page.reload();
  await visitor.untilReady();
  await expect(visitor.button("Pause")).toBeAttached();
  await visitor.press("Help", "Show the introduction", "Try it yourself");
  await visitor.reads(/Your goal/);
});

test("the mouse scrubs, zooms, inspects and replays", async ({ visitor, page }) => {
  await visitor.open("level=sample&at=1");
  const timeline = page.getByRole("slider", { name: "Timeline" });
  await timeline.click();
  await expect(timeline).toHaveAttribute("aria-valuetext", "State 177");
  await visitor.press("Finish");
  await visitor.reads("8", "The search is over: 8 winning boards in 353 states.");
  const [{ x, y }, hay] = [await visitor.cell(2, 2), await visitor.pixelsOf(HAY.dark)];
  await page.mouse.click(x, y);
  await visitor.press("Close the cell");
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -400);
  await expect.poll(async () => Math.abs((await visitor.pixelsOf(HAY.dark)) - hay)).toBeGreaterThan(5000);
  await visitor.press("......OOM");
  await visitor.reads(/A shortest route to this board/);
  await visitor.press("View: Maze", "Layers", "Search: Depth-first", "Breadth-first");
  await visitor.isAt("level=sample&algorithm=bfs&view=layers&at=end");
});

test("keys play a level to its end, and it offers the next", async ({ visitor }) => {
  await visitor.open("level=no-win&mode=play");
  await visitor.press("Next level");
  await visitor.reads("A win in the way", /Just one board can win/);
  await visitor.goTo("level=sample&mode=play");
  await visitor.keys("ArrowDown ArrowRight ArrowRight ArrowRight ArrowRight");
  await visitor.reads("1", "of 8 found", /Bessie has won/);
});

test("Tab and a screen reader reach the controls, and the browser keeps its keys", async ({ visitor, page }) => {
  await visitor.open("level=sample&at=1");
  await visitor.keys("Tab Tab");
  await expect(visitor.button("Play")).toBeFocused();
  await visitor.keys("Space");
  await expect(visitor.button("Play")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator("[aria-live]")).toContainText("Your goal");
  await visitor.button("Levels").dispatchEvent("click");
  await visitor.keys("ArrowRight");
  await expect(visitor.button("So near")).toBeFocused();
  await visitor.keys("Escape");
  await expect(visitor.button("Play")).toBeFocused();

  const isTaken = (key: string, ctrlKey = false) =>
    page.evaluate((init) => !document.body.dispatchEvent(new KeyboardEvent("keydown", init)), {
      key,
      ctrlKey,
      bubbles: true,
      cancelable: true,
    });
  for (const key of ["F5", "F11", "F12", "Tab"]) expect(await isTaken(key), key).toBe(false);
  for (const key of ["l", "r", "t", "w", "n", "f", "v", "+", "0"]) expect(await isTaken(key, true), key).toBe(false);
  expect(await isTaken("ArrowUp")).toBe(true);
  await visitor.goTo("talk&beat=2");
  await visitor.reads(/Bessie walks a maze/);
  expect(await isTaken("F5")).toBe(true);
});

test("a level too large for the tab stops recording, and its count is still exact", async ({ visitor, page }) => {
  // It takes some 60 million states to fill the tab.
  test.slow();
  await visitor.open("level=prairie&at=end");
  await expect(page.getByText(/The recording stops here/).first()).toBeAttached({ timeout: 240_000 });
  await visitor.reads("6,996", "of 6,996");
  const bytes = () => page.evaluate(() => (performance.getEntriesByName("work ends").pop() as PerformanceMark)?.detail);
  await expect.poll(bytes).toBeGreaterThan(300e6);
  expect(await bytes()).toBeLessThan(512e6);
  await visitor.goTo("level=stampede&at=end");
  await visitor.reads("The search is over: 6,996 winning boards in 4,471,386 states.");
  expect(await bytes()).toBeLessThan(512e6);
});
