// Tests the page with a mouse and a keyboard, in a window the size of a Chromebook's screen.

import { expect, HAY, test, WIN_FILL } from "./visitor";

test("a first visit is introduced, guesses, and is told the story", async ({ visitor, page }) => {
  await visitor.load();
  await visitor.expectText(/MOO in a line/);
  await visitor.expectColour(WIN_FILL);
  await visitor.press("Show me", "5", "Show me");
  await visitor.expectText("The sample", "found", "You guessed 5", /splits at each fork/);
  await expect(page.locator("main")).not.toContainText("of 8");
  await visitor.pressKeys("End");
  await visitor.expectText("8", "of 8", "You guessed 5", /can end on 8 different winning boards/);
  await visitor.press("A faster way");
  await visitor.expectText(/A search walks the maze again for each board/);
  await visitor.expectAddress(/view=fast-count/);
  await page.reload();
  await visitor.waitUntilReady();
  await expect(visitor.button("Pause")).toBeAttached();
  await visitor.press("Help", "Show the introduction", "Try it yourself");
  await visitor.expectText(/Your goal/);
});

test("the mouse scrubs, zooms, inspects and replays", async ({ visitor, page }) => {
  await visitor.open("level=sample&at=1");
  const timeline = page.getByRole("slider", { name: "Timeline" });
  await timeline.click();
  await expect(timeline).toHaveAttribute("aria-valuetext", "State 177");
  await visitor.press("Finish");
  await visitor.expectText("8", "The search is over: 8 winning boards in 353 states.");
  const [{ x, y }, hay] = [await visitor.cellCentre(2, 2), await visitor.countPixels(HAY.dark)];
  await page.mouse.click(x, y);
  await visitor.press("Close the cell");
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -400);
  await expect.poll(async () => Math.abs((await visitor.countPixels(HAY.dark)) - hay)).toBeGreaterThan(5000);
  await visitor.press("......OOM");
  await visitor.expectText(/A shortest route to this board/);
  await visitor.press("View: Maze", "Copies", "Search: Depth-first", "Breadth-first");
  await visitor.expectAddress("level=sample&algorithm=bfs&view=layers&at=end");
});

test("a screen reader is told each caption of a story once", async ({ visitor, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visitor.open("level=sample&view=route");
  await visitor.expectText(/Each board on the way/);
  const told = await page.locator("[aria-live]").evaluateHandle((region) => {
    const texts: (string | null)[] = [];
    new MutationObserver(() => texts.push(region.textContent)).observe(region, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    return texts;
  });
  for (const caption of [/Bessie walks to O32/, /Then M33|Then O31/, /the last letter/, /No route to this board/]) {
    await visitor.press("Next caption");
    await visitor.expectText(caption);
  }
  const texts = await told.jsonValue();
  expect([texts.length, new Set(texts).size]).toEqual([4, 4]);
});

test("keys play a level to its end, and it offers the next", async ({ visitor }) => {
  await visitor.open("level=no-win&mode=play");
  await visitor.press("Next level");
  await visitor.expectText("Spent squares", /find all 3 winning boards/);
  await visitor.goTo("level=sample&mode=play");
  await visitor.pressKeys("ArrowDown ArrowRight ArrowRight ArrowRight ArrowRight");
  await visitor.expectText("1", "of 8 found", /Bessie has won/);
});

test("Tab and a screen reader reach the controls, and the browser keeps its keys", async ({ visitor, page }) => {
  await visitor.open("level=sample&at=1");
  await visitor.pressKeys("Tab Tab");
  await expect(visitor.button("Play")).toBeFocused();
  await visitor.pressKeys("Space");
  await expect(visitor.button("Play")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator("[aria-live]")).toContainText("Your goal");
  await visitor.button("Levels").dispatchEvent("click");
  await visitor.pressKeys("ArrowRight");
  await expect(visitor.button("Labyrinth")).toBeFocused();
  await visitor.pressKeys("Escape");
  await expect(visitor.button("Play")).toBeFocused();

  const isHandled = (key: string, ctrlKey = false) =>
    page.evaluate((init) => !document.body.dispatchEvent(new KeyboardEvent("keydown", init)), {
      key,
      ctrlKey,
      bubbles: true,
      cancelable: true,
    });
  for (const key of ["F5", "F11", "F12", "Tab"]) expect(await isHandled(key), key).toBe(false);
  for (const key of ["l", "r", "t", "w", "n", "f", "v", "+", "0"]) expect(await isHandled(key, true), key).toBe(false);
  expect(await isHandled("ArrowUp")).toBe(true);
  await visitor.goTo("talk&beat=2");
  await visitor.expectText(/Bessie walks a maze/);
  expect(await isHandled("F5")).toBe(true);
});

test("a level too large for the tab stops recording, and its count is still exact", async ({ visitor, page }) => {
  // The recording reaches the tab's memory limit only after about 60 million states.
  test.slow();
  await visitor.open("level=prairie&at=end");
  await expect(page.getByText(/The recording stops here/).first()).toBeAttached({ timeout: 240_000 });
  await visitor.expectText("6,996", "of 6,996");
  const bytes = () => page.evaluate(() => (performance.getEntriesByName("work ends").pop() as PerformanceMark)?.detail);
  await expect.poll(bytes).toBeGreaterThan(300e6);
  expect(await bytes()).toBeLessThan(512e6);
  await visitor.goTo("level=stampede&at=end");
  await visitor.expectText("The search is over: 6,996 winning boards in 4,471,386 states.");
  expect(await bytes()).toBeLessThan(512e6);
});

test("on a Mac, Option and an arrow pan", async ({ visitor, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "platform", { value: "MacIntel" }));
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visitor.open("level=sample&at=1");
  const whole = await visitor.countPixels(HAY.dark);
  await visitor.pressKeys("+ + + +");
  await expect.poll(() => visitor.countPixels(HAY.dark)).not.toBe(whole);
  const zoomed = await visitor.countPixels(HAY.dark);
  await visitor.pressKeys("Alt+ArrowUp Alt+ArrowUp");
  await expect.poll(() => visitor.countPixels(HAY.dark)).not.toBe(zoomed);
});
