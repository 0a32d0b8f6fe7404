// Tests the page itself: loading, failures, sleeping while idle, and running from disk or in an iframe.

import { copyFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, HAY, project, test, Visitor } from "./visitor";

test("the name, the rules and the progress come before the program", async ({ page, visitor }) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/*.bin", (route) => held.then(() => route.continue()));
  await page.goto(visitor.site);
  await expect(page.getByRole("heading", { name: "Maze Tac Toe" })).toBeVisible();
  await expect(page.getByText(/MOO in a line/)).toBeVisible();
  await expect(page.getByText(/^0.0 of \d.\d MB$/)).toBeVisible();
  release();
  await visitor.waitUntilReady();
});

test("with no WebGL2 the page says so", async ({ page, site }) => {
  await page.addInitScript(() => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }));
  await page.goto(site);
  await expect(page.getByRole("alert")).toContainText("WebGL2");
});

test("a download that is cut short says so", async ({ page, site }) => {
  await page.route("**/*.bin", async (route) =>
    route.fulfill({ body: (await (await route.fetch()).body()).subarray(0, 9999) }),
  );
  await page.goto(site);
  await expect(page.getByRole("alert")).toContainText("cut short");
});

test("after a fatal error the page says so, and Reload brings the level back", async ({ page, visitor, errors }) => {
  await visitor.open("level=blocked");
  await page.evaluate(() =>
    Object.assign(WebGL2RenderingContext.prototype, {
      drawArraysInstanced() {
        throw new Error("a broken driver");
      },
    }),
  );
  await expect(page.getByRole("alert")).toContainText(/has stopped.*a broken driver/);
  expect(errors.splice(0)).toEqual(["Error: a broken driver"]);
  await visitor.press("Reload");
  await visitor.expectText("A win in the way");
});

test("a lost WebGL context is replaced", async ({ page, visitor }) => {
  await visitor.open("level=sample&at=1");
  await visitor.expectColour(HAY.dark);
  const lost = await page.locator("canvas").elementHandle();
  await lost?.evaluate((canvas: HTMLCanvasElement) =>
    canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext(),
  );
  await expect.poll(() => lost?.evaluate((canvas) => canvas.isConnected)).toBe(false);
  await visitor.expectColour(HAY.dark);
});

test("the theme follows the system, and with reduced motion nothing is drawn until play", async ({ page, visitor }) => {
  await page.emulateMedia({ colorScheme: "light", reducedMotion: "reduce" });
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => {
      performance.mark("frame");
      return request(callback);
    };
  });
  await visitor.open("level=sample&pace=steady");
  await expect(visitor.button("Play the search")).toBeAttached();
  await visitor.expectColour(HAY.light);
  await page.emulateMedia({ colorScheme: "dark" });
  await visitor.expectColour(HAY.dark);
  const framesInASecond = async () => {
    await page.evaluate(() => performance.clearMarks("frame"));
    await page.waitForTimeout(1000);
    return page.evaluate(() => performance.getEntriesByName("frame").length);
  };
  await expect.poll(framesInASecond).toBe(0);
  await visitor.pressKeys("Space");
  expect(await framesInASecond()).toBeGreaterThan(0);
});

test("a narrow window gets the phone's layout, and a huge one is capped", async ({ page, visitor }) => {
  await visitor.open("level=sample&at=1");
  await page.setViewportSize({ width: 500, height: 800 });
  await visitor.press("Open the gallery", "Close");
  await page.setViewportSize({ width: 17_000, height: 200 });
  await expect
    .poll(() => page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.width))
    .toBeGreaterThan(2000);
  await visitor.expectColour(HAY.dark);
});

test("the single-file page runs from disk, offline, and follows its link", async ({ page, context }) => {
  const path = test.info().outputPath("maze-tac-toe.html");
  copyFileSync(project("target/web/maze-tac-toe.html"), path);
  await context.setOffline(true);
  const visitor = new Visitor(page, pathToFileURL(path).href, false);
  await visitor.open("level=crossroads&at=end");
  await visitor.expectText("Crossroads", "116");
  await visitor.press("Levels", "The sample");
  await visitor.expectAddress("level=sample");
  await page.goBack();
  await visitor.expectText("Crossroads");
  await visitor.press("Share", "Change address…");
  await page.keyboard.type("https://example.org/maze/\n");
  await expect.poll(() => visitor.scanQrCode()).toBe("https://example.org/maze/#level=crossroads&at=end");

  await page.goto(pathToFileURL(project("target/web/index.html")).href);
  await expect(page.getByRole("alert")).toContainText("open maze-tac-toe.html");
});

for (const sandbox of ["", 'sandbox="allow-scripts"']) {
  test(`in an iframe the app leaves the outer page's focus and history alone ${sandbox}`, async ({ page, site }) => {
    // A sandboxed iframe has no origin, so it cannot download the program and needs the single-file page.
    const source = `${site}${sandbox && "maze-tac-toe.html"}#level=sample&at=1`;
    const iframe = `<iframe ${sandbox} width="960" height="600" src="${source}"></iframe>`;
    const body = `<link rel="icon" href="data:,"><input autofocus>${iframe}`;
    await page.route(`${site}host`, (route) => route.fulfill({ contentType: "text/html", body }));
    await page.goto(`${site}host`);
    const button = (name: string) => page.frameLocator("iframe").getByRole("button", { name, exact: true });
    await expect(page.frameLocator("iframe").locator("#splash")).toBeHidden();
    await expect(page.locator("input")).toBeFocused();
    for (const name of ["Got it", "Levels", "Crossroads"]) await button(name).click();
    await page.keyboard.press("End");
    await expect(page.frameLocator("iframe").getByText("116", { exact: true })).toBeAttached();
    expect(await page.evaluate(() => history.length)).toBe(2);
  });
}
