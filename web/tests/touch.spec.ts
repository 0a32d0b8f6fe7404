// Fingers, on phones and a tablet.

import { DISC, expect, HAY, test, WIN_FILL } from "./visitor";

for (const [width, height, deviceScaleFactor] of [
  [390, 844, 2],
  [844, 390, 1],
  [820, 1180, 1],
] as const) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor, hasTouch: true, isMobile: true });

    test("taps watch, and swipes and taps play", async ({ visitor, page }) => {
      await visitor.open("level=sample&at=1");
      await visitor.press("Steps, speed and view", "Finish", "Close", "Open the gallery", "......OOM");
      await visitor.reads("8", "of 8", /A shortest route/);
      for (const control of await page.getByRole("button").all()) {
        const box = await control.boundingBox();
        expect(Math.min(box?.width ?? 0, box?.height ?? 0), (await control.textContent()) ?? "").toBeGreaterThanOrEqual(
          44,
        );
      }
      await visitor.press("Play");
      await visitor.touch([await visitor.cell(3, 4), await visitor.cell(5, 4)]);
      const { x, y } = await visitor.cell(6, 3);
      await page.touchscreen.tap(x, y);
      await expect(visitor.button("Step north")).toHaveAttribute("aria-disabled", "true");
      for (let step = 0; step < 3; step++) await visitor.touch([await visitor.cell(3, 2), await visitor.cell(3, 5)]);
      await visitor.reads(/Bessie has won/, "1", "of 8 found");
      await visitor.sees(WIN_FILL);
    });

    test("one finger paints, two zoom, and a field is a real one", async ({ visitor, page }) => {
      await visitor.open("level=sample&mode=edit");
      const [near, far] = [await visitor.cell(4, 3), await visitor.cell(4, 5)];
      await visitor.touch([near, await visitor.cell(4, 1)], [far, await visitor.cell(4, 7)]);
      await visitor.press("Zoom to fit");
      await visitor.reads("7 × 7 · 9 moves");
      const hay = await visitor.pixelsOf(HAY.dark);
      await visitor.press("Floor");
      await visitor.touch([await visitor.cell(1, 1), await visitor.cell(1, 7)]);
      await expect.poll(() => visitor.pixelsOf(HAY.dark)).toBeLessThan(hay * 0.85);
      await visitor.press("More", "Name and description…");
      await expect(page.locator("input:focus")).toHaveValue("The sample");
      await page.keyboard.insertText("Étable");
      await visitor.press("Done");
      await visitor.reads("Étable");
    });

    test("the talk needs no keyboard", async ({ visitor }) => {
      await visitor.arrive(`${visitor.site}#talk&beat=2`);
      await visitor.press("Back");
      await expect(visitor.button("Beat 1 of 26: show all")).toBeAttached();
      await visitor.press("Play", "Back to beat 1", "Share");
      await expect.poll(() => visitor.scan()).toContain("mode=play");
      await visitor.press("Close", "Leave the talk");
      await visitor.reads("The sample");
    });
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("every view is a few taps away", async ({ visitor }) => {
    const show = (from: string, view: string) =>
      visitor.press("Steps, speed and view", `View: ${from}`, view, "Steps, speed and view", "Finish", "Close");
    await visitor.open("level=labyrinth&at=9000");
    await visitor.sees(DISC);
    await show("Maze", "Compare");
    await expect(visitor.button("Lane 3: Flood")).toBeAttached();
    await visitor.reads("Whatever the order, the search finds 42 winning boards.");
    await show("Compare", "Route");
    await visitor.reads("board 1 of 42", /A shortest route to this board/);
    await visitor.sees(HAY.dark);
    await show("Route", "Fast count");
    await visitor.reads("13,986", "states for a search");
    await visitor.isAt("level=labyrinth&view=fast-count&at=end");
  });
});
