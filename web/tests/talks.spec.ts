// Tests giving a talk in the browser, and adding a beat to one.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, project, test } from "./visitor";

/** The colour of the picture in tests/fixtures/slides/barn.png. */
const BARN = [0xc0, 0x30, 0x20];

test("a clicker gives the talk, and the address follows the beat", async ({ visitor, page }) => {
  await visitor.load(`${visitor.site}#talk&beat=14`);
  await visitor.expectText(/The answer is 8/);
  await visitor.pressKeys("PageUp F5 Escape");
  await visitor.expectAddress("talk&beat=13");
  await visitor.pressKeys("q");
  await expect.poll(() => visitor.scanQrCode()).toContain(`${visitor.site}#level=sample&mode=play`);
  await visitor.pressKeys("Escape .");
  await expect.poll(() => visitor.countPixels([0, 0, 0])).toBe(1366 * 768);
  expect(await page.evaluate(() => history.length)).toBe(2);
});

test("the notes open on request, take keys, and close without ending the talk", async ({ visitor, page }) => {
  await visitor.load(`${visitor.site}#talk&beat=6`);
  await visitor.expectText(/Take a guess/);
  const [notes] = await Promise.all([page.waitForEvent("popup"), visitor.pressKeys("n")]);
  await expect(notes.locator("#speaker-notes")).toContainText("Take three guesses from the room. It is 8.");
  await expect(notes.locator("#answer-label")).toHaveText("Answer, hidden");
  await expect(notes.locator("#answer")).toContainText("8");
  await expect(notes.locator("#next")).toContainText("The usual maze search");
  const colours = (canvas: HTMLCanvasElement) =>
    new Set(new Uint32Array(canvas.getContext("2d")?.getImageData(0, 0, 960, 500).data.buffer as ArrayBuffer)).size;
  await expect.poll(() => notes.locator("canvas").evaluate(colours)).toBeGreaterThan(100);

  for (const key of ["1", "0", "Enter"]) await notes.keyboard.press(key);
  await visitor.expectAddress("talk&beat=10");
  await notes.getByRole("button", { name: "Pause the timer" }).click();
  await notes.getByRole("button", { name: "Reset the timer" }).click();
  await expect(notes.locator("#timer")).toHaveText("0:00");
  await notes.close();
  await visitor.pressKeys("PageDown");
  await visitor.expectAddress("talk&beat=11");
});

test("a blocked pop-up is explained", async ({ visitor, page }) => {
  await page.addInitScript(() => {
    window.open = () => null;
  });
  await visitor.load(`${visitor.site}#talk&beat=2`);
  await visitor.expectText(/Bessie walks a maze/);
  await visitor.pressKeys("n");
  await visitor.expectText(/Allow pop-ups/);
});

test("the display is kept awake for as long as the talk lasts", async ({ visitor, page }) => {
  await page.addInitScript(() => {
    // As in Safari, the lock is given only after a gesture.
    let hasGesture = false;
    addEventListener("keydown", () => (hasGesture = true), { capture: true });
    const request = async () => {
      if (!hasGesture) throw new DOMException("no gesture", "NotAllowedError");
      document.body.dataset.awake = "yes";
      return { release: () => delete document.body.dataset.awake };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  await visitor.load(`${visitor.site}#talk`);
  await visitor.pressKeys("PageDown");
  await expect(page.locator("body")).toHaveAttribute("data-awake");
  await visitor.button("Leave the talk").dispatchEvent("click");
  await expect(page.locator("body")).not.toHaveAttribute("data-awake");
});

test("slides come with their files", async ({ visitor }) => {
  const files = ["talk-v2.ron", "slides/solution.txt", "slides/barn.png"];
  await visitor.open("level=no-win&at=1");
  await visitor.chooseFiles(
    ["More", "Open a file…"],
    files.map((file) => project(`tests/fixtures/${file}`)),
  );
  await visitor.expectText("Moo", "8 ways");
  await visitor.pressKeys("4 Enter");
  await visitor.expectColour(BARN);
});

test("each added beat downloads the talk with the earlier beats too", async ({ visitor, page }) => {
  const add = async (caption: string) => {
    await visitor.pressKeys("k");
    await page.getByLabel("Caption").fill(caption);
    const [name, talk] = await visitor.download(() => visitor.pressKeys("Enter"));
    return [name, talk.toString().match(/caption: .*/g)];
  };
  await visitor.open("level=sample&at=135");
  expect(await add("One")).toEqual(["talk.ron", ['caption: "One",']]);
  expect(await add("Two")).toEqual(["talk.ron", ['caption: "One",', 'caption: "Two",']]);
});

test("a link to a beat shows nothing else first", async ({ visitor, page }) => {
  await page.addInitScript(() => {
    const record = () =>
      Object.assign(window, { seen: Reflect.get(window, "seen") + document.querySelector("main")?.textContent });
    new MutationObserver(record).observe(document, { childList: true, subtree: true, characterData: true });
  });
  await visitor.load(`${visitor.site}#talk&beat=6`);
  await visitor.expectText(/Take a guess/);
  const seen = await page.evaluate(() => String(Reflect.get(window, "seen")));
  expect([seen.includes("Take a guess"), seen.includes("of 8")]).toEqual([true, false]);
});

test("a reload keeps a talk from a file, the place off the script, the notes and the timer", async ({
  visitor,
  page,
}) => {
  await visitor.open("level=no-win&at=1");
  const files = ["talk-v2.ron", "slides/solution.txt", "slides/barn.png"];
  await visitor.chooseFiles(
    ["More", "Open a file…"],
    files.map((file) => project(`tests/fixtures/${file}`)),
  );
  await visitor.expectText("Moo");
  const [notes] = await Promise.all([page.waitForEvent("popup"), visitor.pressKeys("4 Enter n")]);
  await expect(notes.locator("#timer")).toHaveText(/0:0[3-9]/);
  await notes.getByRole("button", { name: "Pause the timer" }).click();
  await expect(notes.locator("#toggle-timer")).toHaveText("Start the timer");
  const timer = (await notes.locator("#timer").textContent()) ?? "";
  await visitor.pressKeys("p");
  await visitor.expectAddress(/mode=play/);

  await page.reload();
  await visitor.waitUntilReady();
  await visitor.expectText(/Your goal/);
  await visitor.pressKeys("F5");
  await visitor.expectColour(BARN);
  await notes.getByRole("button", { name: "Next" }).click();
  await expect(notes.locator("#place")).toHaveText("Beat 5 of 10");
  await expect(notes.locator("#timer")).toHaveText(timer);
});

test("a saved talk runs from disk, offline, and either of its windows can be reloaded", async ({
  visitor,
  page,
  context,
}, info) => {
  await visitor.load(`${visitor.site}#talk&beat=2`);
  await visitor.expectText(/Bessie walks a maze/);
  // The second copy is made by the first, which cannot fetch the page.
  for (const name of ["first.html", "second.html"]) {
    await visitor.pressKeys("q");
    // A talk ignores the mouse until it has moved.
    await page.mouse.move(1, 1);
    const [, content] = await visitor.download(() => visitor.press("Save the talk"));
    const source = info.outputPath(name);
    writeFileSync(source, content);
    await context.setOffline(true);
    await visitor.load(pathToFileURL(source).href);
    await visitor.expectText("How to search when the past matters");
  }
  const [notes] = await Promise.all([page.waitForEvent("popup"), visitor.pressKeys("6 Enter n")]);
  await expect(notes.locator("#place")).toHaveText("Beat 6 of 27: The puzzle");
  await expect(notes.locator("#timer-label")).toHaveText(/ahead/);
  await notes.reload();
  await expect(notes.locator("#speaker-notes")).toContainText("Take three guesses");
  await page.reload();
  await visitor.waitUntilReady();
  await visitor.expectText(/Take a guess/);
  await notes.getByRole("button", { name: "Next" }).click();
  await visitor.expectText(/The usual maze search/);
});
