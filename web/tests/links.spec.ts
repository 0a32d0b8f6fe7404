// Tests the address bar, the browser's history and the Share dialog.

import { readFileSync } from "node:fs";
import { expect, project, test, Visitor } from "./visitor";

test("Back goes to the level before, with its edits, and the address can be typed", async ({ visitor, page }) => {
  await visitor.open("level=sample&mode=edit");
  const { x, y } = await visitor.cellCentre(4, 4);
  await page.mouse.click(x, y);
  await visitor.expectAddress(/#maze=1\..*mode=edit/);
  await visitor.press("Levels", "Crossroads");
  await visitor.expectAddress("level=crossroads&mode=edit");
  await visitor.press("Name…");
  await page.keyboard.type("Forks");
  await page.goBack();
  await visitor.expectText("The sample", "7 × 7 · not saved", "10");
  await visitor.press("Levels", "Forks");
  await visitor.goTo("level=blocked&at=end&colour=red");
  await visitor.expectText("A win in the way", /The link's colour means nothing here/);
});

test("a damaged, cut or oversized link names the cause", async ({ visitor }) => {
  const packed = /maze=[^&]*/.exec(readFileSync(project("tests/fixtures/links-v1.txt"), "utf8"))?.[0] ?? "";
  await visitor.load(`${visitor.site}#${packed.slice(0, -5)}`);
  await visitor.expectText(/This link is cut short/, "The sample");
  for (const [fragment, cause] of [
    [`${packed}AAAA`, /does not match its check value/],
    [packed.replace("=1.", "=7."), /needs a newer maze-tac-toe/],
    [`${packed}&name=${"a".repeat(70_000)}`, /longer than the limit of 64 KiB/],
    ["level=../levels/sample.txt", /no built-in level/],
  ] as const) {
    await visitor.goTo(fragment);
    await visitor.expectText(cause);
  }
});

test("a challenge is scanned from the screen, and its name stays text", async ({ visitor, page, browser, context }) => {
  const name = "<img src=x onerror=alert(1)> & 迷路";
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visitor.open("level=stampede&mode=edit");
  await visitor.press("Name…");
  await page.getByLabel("Name", { exact: true }).fill(name);
  await visitor.pressKeys("Enter");
  await visitor.press("Share", "A challenge: hide the answer", "Copy the link");
  await visitor.expectText("Copied the link.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(() => visitor.scanQrCode()).toBe(link);

  const phone = await browser.newContext({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  const other = new Visitor(await phone.newPage(), visitor.site, true);
  await other.load(link);
  await other.press("Got it");
  await other.expectText(name, "25 × 25", /How many winning boards can you find/);
  await expect(other.page).toHaveTitle(`${name} - Maze Tac Toe`);
  await expect(other.page.locator("main")).not.toContainText("6,996");
  await expect(other.page.locator("main img")).toHaveCount(0);
  await phone.close();
});
