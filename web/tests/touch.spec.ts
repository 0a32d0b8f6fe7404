// Tests touch input, at the sizes of phones and a tablet.

import { DISC, expect, HAY, test, WIN_FILL } from "./visitor";

for (const [width, height, deviceScaleFactor] of [
  [390, 844, 2],
  [844, 390, 1],
  [820, 1180, 1],
] as const) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor, hasTouch: true, isMobile: true });

    test("taps control the search, and swipes and taps move Bessie", async ({ visitor, page }) => {
      await visitor.open("level=sample&at=1");
      await visitor.press("Steps, speed and view", "Finish", "Close", "Open the gallery", "......OOM");
      await visitor.expectText("8", "of 8", /A shortest route/);
      for (const control of await page.getByRole("button").all()) {
        const box = await control.boundingBox();
        expect(Math.min(box?.width ?? 0, box?.height ?? 0), (await control.textContent()) ?? "").toBeGreaterThanOrEqual(
          44,
        );
      }
      await visitor.press("Play");
      await visitor.touch([await visitor.cellCentre(3, 4), await visitor.cellCentre(5, 4)]);
      const { x, y } = await visitor.cellCentre(6, 3);
      await page.touchscreen.tap(x, y);
      await expect(visitor.button("Step north")).toHaveAttribute("aria-disabled", "true");
      for (let step = 0; step < 3; step++)
        await visitor.touch([await visitor.cellCentre(3, 2), await visitor.cellCentre(3, 5)]);
      await visitor.expectText(/Bessie has won/, "1", "of 8 found");
      await visitor.expectColour(WIN_FILL);
    });

    test("one finger paints, two zoom, and a text field is a real input", async ({ visitor, page }) => {
      await visitor.open("level=sample&mode=edit");
      const [near, far] = [await visitor.cellCentre(4, 3), await visitor.cellCentre(4, 5)];
      await visitor.touch([near, await visitor.cellCentre(4, 1)], [far, await visitor.cellCentre(4, 7)]);
      await visitor.press("Zoom to fit");
      await visitor.expectText("7 × 7 · 9 move cells");
      const hay = await visitor.countPixels(HAY.dark);
      await visitor.press("Floor");
      await visitor.touch([await visitor.cellCentre(1, 1), await visitor.cellCentre(1, 7)]);
      await expect.poll(() => visitor.countPixels(HAY.dark)).toBeLessThan(hay * 0.85);
      await visitor.press("More", "Editing…", "Name and description…");
      await expect(page.locator("input:focus")).toHaveValue("The sample");
      await page.keyboard.insertText("Étable");
      await visitor.press("Done");
      await visitor.expectText("Étable");
    });

    test("the talk needs no keyboard", async ({ visitor }) => {
      await visitor.load(`${visitor.site}#talk&beat=2`);
      await visitor.press("Back");
      await expect(visitor.button("Beat 1 of 27: show all")).toBeAttached();
      await visitor.press("Play", "Back to beat 1", "Share");
      await expect.poll(() => visitor.scanQrCode()).toContain("mode=play");
      await visitor.press("Close", "Leave the talk");
      await visitor.expectText("The sample");
    });
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("the guess and the story need no keyboard", async ({ visitor, page }) => {
    await visitor.load();
    await visitor.press("Show me", "1", "2", "Erase", "Show me");
    await visitor.expectText(/You guessed 1$/, /Bessie walks the maze/);
    const timeline = page.getByRole("slider", { name: "Timeline" });
    const box = await timeline.boundingBox();
    await timeline.tap({ position: { x: (box?.width ?? 0) - 2, y: 20 } });
    await visitor.expectText("8", /8 different winning boards/);
    await visitor.press("Play it");
    await visitor.expectText(/Your goal/);
  });

  test("every view is a few taps away", async ({ visitor }) => {
    const show = (from: string, view: string) =>
      visitor.press("Steps, speed and view", `View: ${from}`, view, "Steps, speed and view", "Finish", "Close");
    await visitor.open("level=labyrinth&at=9000");
    await visitor.expectColour(DISC);
    await show("Maze", "Compare");
    await expect(visitor.button("Lane 3: Board by board")).toBeAttached();
    await visitor.expectText("Whatever the order, the search finds 42 winning boards.");
    await show("Compare", "Route");
    await visitor.expectText("board 1 of 42", /A shortest route to this board/);
    await visitor.expectColour(HAY.dark);
    await show("Route", "Fast count");
    await visitor.expectText("13,986", "A search");
    await visitor.expectAddress("level=labyrinth&view=fast-count&at=end");
  });
});
