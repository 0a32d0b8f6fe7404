// Giving a talk, and adding to one.

import { expect, project, test } from "./visitor";

const BARN = [0xc0, 0x30, 0x20];

test("a clicker gives the talk, and the address follows the beat", async ({ visitor, page }) => {
  await visitor.arrive(`${visitor.site}#talk&beat=14`);
  await visitor.reads(/The answer is 8/);
  await visitor.keys("PageUp F5 Escape");
  await visitor.isAt("talk&beat=13");
  await visitor.keys("q");
  await expect.poll(() => visitor.scan()).toContain(`${visitor.site}#level=sample&mode=play`);
  await visitor.keys("Escape .");
  await expect.poll(() => visitor.pixelsOf([0, 0, 0])).toBe(1366 * 768);
  expect(await page.evaluate(() => history.length)).toBe(2);
});

test("the notes open on request, take keys, and close without ending the talk", async ({ visitor, page }) => {
  await visitor.arrive(`${visitor.site}#talk&beat=6`);
  await visitor.reads(/Take a guess/);
  const [notes] = await Promise.all([page.waitForEvent("popup"), visitor.keys("n")]);
  await expect(notes.locator("#words")).toContainText("Take three guesses from the room. It is 8.");
  await expect(notes.locator("#secret")).toHaveText("Answer, hidden");
  await expect(notes.locator("#answer")).toContainText("8");
  await expect(notes.locator("#next")).toContainText("The usual maze search");
  const colours = (canvas: HTMLCanvasElement) =>
    new Set(new Uint32Array(canvas.getContext("2d")?.getImageData(0, 0, 960, 500).data.buffer as ArrayBuffer)).size;
  await expect.poll(() => notes.locator("canvas").evaluate(colours)).toBeGreaterThan(100);

  for (const key of ["1", "0", "Enter"]) await notes.keyboard.press(key);
  await visitor.isAt("talk&beat=10");
  await notes.getByRole("button", { name: "Pause the timer" }).click();
  await notes.getByRole("button", { name: "Reset the timer" }).click();
  await expect(notes.locator("#timer")).toHaveText("0:00");
  await notes.close();
  await visitor.keys("PageDown");
  await visitor.isAt("talk&beat=11");
});

test("a blocked pop-up is explained", async ({ visitor, page }) => {
  await page.addInitScript(() => {
    window.open = () => null;
  });
  await visitor.arrive(`${visitor.site}#talk&beat=2`);
  await visitor.reads(/Bessie walks a maze/);
  await visitor.keys("n");
  await visitor.reads(/Allow pop-ups/);
});

test("the display is kept awake for as long as the talk lasts", async ({ visitor, page }) => {
  await page.addInitScript(() => {
    const request = async () => {
      document.body.dataset.awake = "yes";
      return { release: () => delete document.body.dataset.awake };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  await visitor.arrive(`${visitor.site}#talk`);
  await expect(page.locator("body")).toHaveAttribute("data-awake");
  await visitor.button("Leave the talk").dispatchEvent("click");
  await expect(page.locator("body")).not.toHaveAttribute("data-awake");
});

test("slides come with their files", async ({ visitor }) => {
  const files = ["talk-v2.ron", "slides/solution.txt", "slides/barn.png"];
  await visitor.open("level=no-win&at=1");
  await visitor.choose(
    ["More", "Open a file…"],
    files.map((file) => project(`tests/fixtures/${file}`)),
  );
  await visitor.reads("Moo", "8 ways");
  await visitor.keys("4 Enter");
  await visitor.sees(BARN);
});

test("a beat is added to the download before it", async ({ visitor, page }) => {
  const add = async (caption: string) => {
    await visitor.keys("k");
    await page.getByLabel("Caption").fill(caption);
    const [name, talk] = await visitor.download(() => visitor.keys("Enter"));
    return [name, talk.toString().match(/caption: .*/g)];
  };
  await visitor.open("level=sample&at=135");
  expect(await add("One")).toEqual(["talk.ron", ['caption: "One",']]);
  expect(await add("Two")).toEqual(["talk.ron", ['caption: "One",', 'caption: "Two",']]);
});
