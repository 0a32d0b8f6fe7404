// Tests the page's main jobs in WebKit and Firefox. web/test-engines runs these, and each saves its last picture.

import { writeFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { Key } from "selenium-webdriver";
import { serve } from "../../scripts/server";
import { HAY, project, WIN_FILL } from "../visitor";
import { Driven, type Engine, firefox, WEBKIT } from "./driven";

const test = base.extend<{ engine: Engine; site: string; tab: Driven }>({
  engine: [WEBKIT, { option: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  site: async ({}, use) => {
    const { server, port } = await serve({ site: project("target/web"), host: "127.0.0.1", port: 0, folder: "/" });
    await use(`http://127.0.0.1:${port}/`);
    server.close().closeAllConnections();
  },
  tab: async ({ engine }, use, info) => {
    const tab = await Driven.start(engine);
    await use(tab);
    await tab
      .screenshot()
      .then((png) => writeFileSync(info.outputPath("last.png"), png))
      .finally(() => tab.stop());
  },
});

const ENGINES = {
  WebKit: WEBKIT,
  Firefox: firefox(),
  "Firefox resisting fingerprinting": firefox({ "privacy.resistFingerprinting": true }),
};

for (const [name, engine] of Object.entries(ENGINES)) {
  test.describe(name, () => {
    test.use({ engine });

    test("a link opens, and its story is told", async ({ tab, site }) => {
      await tab.load(`${site}#level=sample&algorithm=bfs&theme=dark`);
      await tab.press("Close");
      await tab.expectText("The sample", /splits at each fork/);
      const caption = () => tab.driver.executeScript("return document.getElementById('announced').textContent");
      await expect.poll(caption).not.toMatch(/splits at each fork/);
      await tab.expectColour(HAY.dark);
      await tab.pressKeys(Key.END);
      await tab.expectText("8", /can end on 8 different winning boards/);
    });

    test("a win by pointer and an edit survive a reload", async ({ tab, site }) => {
      await tab.load(`${site}#level=sample&mode=play&theme=dark`);
      await tab.press("Close");
      for (const column of [2, 3, 4, 5, 6]) await tab.clickCell(6, column);
      await tab.expectText(/Bessie has won/, "1", "of 8 found");
      await tab.expectColour(WIN_FILL);
      await tab.load();
      await tab.expectText("1", "of 8 found");
      await tab.press("Edit");
      await tab.clickCell(4, 4);
      await tab.expectText(/not saved/, "10");
      await expect.poll(() => tab.driver.getCurrentUrl()).toContain("#maze=");
      await tab.load();
      await tab.expectText("The sample", /not saved/, "10");
    });

    test("the talk is given, and a reload keeps the beat", async ({ tab, site }) => {
      await tab.load(`${site}#talk&beat=7`);
      await tab.expectText(/The usual maze search/);
      await tab.pressKeys(Key.PAGE_UP);
      await tab.expectText(/Take a guess/);
      await expect.poll(() => tab.driver.getCurrentUrl()).toContain("beat=6");
      await tab.load();
      await tab.expectText(/Take a guess/);
    });

    test("a context that is lost while the search plays comes back", async ({ tab, site }) => {
      await tab.load(`${site}#level=crossroads&pace=steady&theme=dark`);
      await tab.press("Close");
      for (let loss = 0; loss < 3; loss++) {
        await tab.driver.executeScript(`
          window.lost = document.querySelector("canvas");
          lost.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();`);
        await expect.poll(() => tab.driver.executeScript("return lost.isConnected")).toBe(false);
        await tab.expectColour(HAY.dark);
      }
      await tab.press("Pause", "Finish");
      await tab.expectText("Crossroads", "116");
    });
  });
}
