// Tests that what an earlier release left in the browser's storage still opens. The fixture is never changed.

import { readFileSync } from "node:fs";
import { expect, HAY, project, test } from "./visitor";

test("the second release's settings, recent files and unsaved edits are read", async ({ visitor, page }) => {
  const fixture = readFileSync(project("tests/fixtures/released/second/browser-storage.json"), "utf8");
  await page.addInitScript((json) => {
    for (const [key, text] of Object.entries<string>(JSON.parse(json))) localStorage.setItem(key, text);
  }, fixture);
  await visitor.load(`${visitor.site}#level=blocked&at=1`);
  await visitor.expectText(/unsaved edits are kept/);
  // The stored settings choose the light theme, and say that the rules have been shown already.
  await visitor.expectColour(HAY.light);
  await expect(visitor.button("Got it")).toHaveCount(0);

  // There is one level with unsaved edits for each place that a level can come from.
  for (const name of ["Was built in", "Was a file", "Was pasted", "Was new"]) {
    await visitor.press("Levels", name);
    await visitor.expectText(name, /^3 × 6.*not saved/);
  }
  await visitor.press("Levels", "field.txt");
  await visitor.expectText("field.txt", /^7 × 7/);
});
