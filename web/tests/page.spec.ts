// Tests the page itself: loading, failures, sleeping while idle, and running from disk or in an iframe.

import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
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
  await expect(page.getByRole("img", { name: /Bessie walks over/ })).toBeVisible();
  const sizes = [
    { width: 320, height: 480 },
    { width: 568, height: 280 },
    { width: 844, height: 400 },
  ];
  for (const size of sizes) {
    await page.setViewportSize(size);
    await expect(page.getByText(/^0.0 of \d.\d MB$/)).toBeInViewport({ ratio: 1 });
  }
  release();
  await visitor.waitUntilReady();
});

test("at most 3 MB arrives before the first picture", async ({ page, visitor }) => {
  await visitor.load();
  const sizes = await page.evaluate(() =>
    ["navigation", "resource"]
      .flatMap((type) => performance.getEntriesByType(type) as PerformanceResourceTiming[])
      .map((entry) => entry.encodedBodySize),
  );
  expect(Math.max(...sizes)).toBeGreaterThan(1e6);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(3e6);
});

test("a server may unpack the program on the way", async ({ page, visitor }) => {
  const name = readdirSync(project("target/web")).find((name) => name.endsWith(".bin"));
  await page.route("**/*.bin", (route) =>
    route.fulfill({ body: gunzipSync(readFileSync(project(`target/web/${name}`))) }),
  );
  await visitor.open("level=sample&at=end");
  await visitor.expectText("8", "of 8");
});

test("where no script runs, the one-file page still gives the rules and says why", async ({ browser, site }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(`${site}maze-tac-toe.html`);
  await expect(page.getByText(/MOO in a line/)).toBeVisible();
  await expect(page.getByText(/An iPhone or iPad only previews it/)).toBeVisible();
  await page.close();
});

test("another script's error leaves the app running", async ({ page, visitor, errors }) => {
  await visitor.open("level=sample&at=1");
  await page.evaluate(() => {
    void Promise.reject(new Error("rejected"));
    setTimeout(() => {
      throw new Error("thrown");
    });
  });
  await expect.poll(() => errors.length).toBe(2);
  errors.length = 0;
  await visitor.press("Finish");
  await visitor.expectText("8", "of 8");
});

test("every shader runs at high precision, and flat values come from the first corner", async ({ page, visitor }) => {
  await page.addInitScript(() => {
    const { prototype } = WebGL2RenderingContext;
    const { shaderSource, getExtension } = prototype;
    const provokingVertex = {
      FIRST_VERTEX_CONVENTION_WEBGL: "first",
      provokingVertexWEBGL: (detail: string) => performance.mark("corner", { detail }),
    };
    Object.assign(prototype, {
      shaderSource(shader: WebGLShader, detail: string) {
        performance.mark("shader", { detail });
        shaderSource.call(this, shader, detail);
      },
      getExtension(name: string) {
        return name === "WEBGL_provoking_vertex" ? provokingVertex : Reflect.apply(getExtension, this, [name]);
      },
    });
  });
  await visitor.open("level=sample&at=1");
  const details = (name: string) =>
    page.evaluate((name) => performance.getEntriesByName(name).map((mark) => (mark as PerformanceMark).detail), name);
  const sources = (await details("shader")).join();
  expect([sources.includes("linear_to_srgb"), /precision mediump float/.test(sources)]).toEqual([true, false]);
  expect(await details("corner")).toEqual(["first"]);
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

test.describe("in an iframe", () => {
  test.use({ hasTouch: true });

  /** Opens a tall page with the app at its top, and returns a function that takes how far that page has scrolled. */
  async function embed({ page, site }: Visitor, fragment: string) {
    const iframe = `<iframe width="1300" height="700" src="${site}#${fragment}"></iframe>`;
    const body = `<link rel="icon" href="data:,"><body style="height: 9000px">${iframe}`;
    await page.route(`${site}host`, (route) => route.fulfill({ contentType: "text/html", body }));
    await page.goto(`${site}host`);
    await page.frameLocator("iframe").getByRole("button", { name: "Close", exact: true }).click();
    return () => page.evaluate(() => scrollY);
  }

  test("the wheel and a swipe scroll the page round it", async ({ page, visitor }) => {
    const scrolled = await embed(visitor, "level=sample&at=1");
    await page.mouse.move(250, 400);
    await page.mouse.wheel(0, 100);
    await expect.poll(scrolled).toBe(100);
    await visitor.touch([
      { x: 250, y: 400 },
      { x: 250, y: 200 },
    ]);
    await expect.poll(scrolled).toBeGreaterThan(150);
  });

  test("a swipe on the maze still walks Bessie", async ({ page, visitor }) => {
    const scrolled = await embed(visitor, "level=sample&mode=play");
    await visitor.touch([
      { x: 250, y: 400 },
      { x: 250, y: 200 },
    ]);
    const undo = page.frameLocator("iframe").getByRole("button", { name: "Undo", exact: true });
    await expect(undo).toHaveAttribute("aria-disabled", "false");
    expect(await scrolled()).toBe(0);
  });
});
