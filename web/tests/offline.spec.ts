// Tests that the site opens with no network after one visit, and that a new version replaces the old one whole.

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { test as base, expect, type Page } from "@playwright/test";
import { serve } from "../scripts/server";
import { project, Visitor } from "./visitor";

/** A copy of the site on a server of its own, which a test can change or stop. */
interface Host {
  folder: string;
  address: string;
  /** The path of each request so far. */
  requests: string[];
  stop(): void;
}

const test = base.extend<{ host: Host; visitor: Visitor }>({
  serviceWorkers: "allow",
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  host: async ({}, use, info) => {
    const folder = info.outputPath("site");
    cpSync(project("target/web"), folder, { recursive: true });
    const { server, port } = await serve({ site: folder, host: "127.0.0.1", port: 0, folder: "/maze/" });
    const requests: string[] = [];
    server.on("request", ({ url = "" }) => requests.push(url));
    const stop = () => server.close().closeAllConnections();
    await use({ folder, address: `http://127.0.0.1:${port}/maze/`, requests, stop });
    stop();
  },
  visitor: async ({ page, host }, use) => use(new Visitor(page, host.address, false)),
});

const NEW = "new-version";
const NEW_PROGRAM = "maze-tac-toe-new.bin";

/** Replaces the site with another version, whose program has another name. The old program is gone, as on Pages. */
function publishNewVersion({ folder }: Host) {
  const program = readdirSync(folder).find((name) => name.endsWith(".bin")) ?? "";
  const version = /data-version="(\w+)"/.exec(readFileSync(`${folder}/index.html`, "utf8"))?.[1] ?? "";
  renameSync(`${folder}/${program}`, `${folder}/${NEW_PROGRAM}`);
  const hashOfScript = (html: string) =>
    createHash("sha256")
      .update(/<script>(.*)<\/script>/s.exec(html)?.[1] ?? "")
      .digest("base64");
  for (const name of ["index.html", "service-worker.js"]) {
    const before = readFileSync(`${folder}/${name}`, "utf8");
    const after = before.replaceAll(program, NEW_PROGRAM).replaceAll(version, NEW);
    writeFileSync(`${folder}/${name}`, after.replace(hashOfScript(before), hashOfScript(after)));
  }
}

function versionOf(page: Page) {
  return page.locator("html").getAttribute("data-version");
}

async function waitUntilKept(page: Page) {
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
}

/** Has the browser look for a new version now, and returns whether it has been downloaded whole. */
function findsNewVersion(page: Page): Promise<boolean> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing !== null) await new Promise((resolve) => setTimeout(resolve, 50));
    return registration.waiting !== null;
  });
}

async function reload(visitor: Visitor) {
  await visitor.page.reload();
  await visitor.waitUntilReady();
}

test("after one visit any link opens with no network, and the program came only once", async ({
  visitor,
  host,
  page,
}) => {
  await visitor.open("level=sample&at=1");
  await waitUntilKept(page);
  expect(host.requests.filter((path) => path.endsWith(".bin"))).toHaveLength(1);
  host.stop();
  await visitor.load(`${host.address}index.html?fbclid=1#level=crossroads&at=end`);
  await visitor.expectText("Crossroads", "116");
});

test("the site can be installed", async ({ visitor, page, context }) => {
  await visitor.load();
  const session = await context.newCDPSession(page);
  const { errors, data = "" } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons, display } = JSON.parse(data);
  expect([display, icons.length > 0]).toEqual(["standalone", true]);
  for (const { src, sizes } of icons) {
    const png = await (await page.request.get(visitor.site + src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test("a new version comes whole, with the edits and the progress kept", async ({ visitor, host, page }) => {
  await visitor.open("level=first-steps&mode=play");
  await visitor.pressKeys("ArrowRight ArrowRight ArrowRight");
  await visitor.expectText("1", "of 2 found");
  await visitor.goTo("level=sample&mode=edit");
  await visitor.pressKeys("ArrowRight ArrowRight #");
  await visitor.expectText(/not saved/);
  await waitUntilKept(page);
  await reload(visitor);

  publishNewVersion(host);
  expect(await findsNewVersion(page)).toBe(true);
  await visitor.expectText(/A new version is ready/);
  host.stop();
  await reload(visitor);
  expect(await versionOf(page)).toBe(NEW);
  await visitor.expectText("The sample", /not saved/);
  await visitor.goTo("level=first-steps&mode=play");
  await visitor.expectText("1", "of 2 found");
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringContaining(NEW)]);
});

test("a version that is only half there is not taken", async ({ visitor, host, page }) => {
  await visitor.open("level=sample&at=1");
  await waitUntilKept(page);
  publishNewVersion(host);
  rmSync(`${host.folder}/${NEW_PROGRAM}`);
  expect(await findsNewVersion(page)).toBe(false);
  await reload(visitor);
  expect(await versionOf(page)).not.toBe(NEW);
  await visitor.expectText("The sample");
});

test("a new version waits for the end of a talk, whichever tab is reloaded", async ({
  visitor,
  host,
  page,
  context,
}) => {
  await visitor.load(`${host.address}#talk&beat=6`);
  await waitUntilKept(page);
  await reload(visitor);
  publishNewVersion(host);
  expect(await findsNewVersion(page)).toBe(true);
  await expect(page.getByText(/A new version/)).toHaveCount(0);
  await reload(visitor);
  await visitor.expectText(/Take a guess/);
  const other = new Visitor(await context.newPage(), host.address, false);
  await other.load();
  expect([await versionOf(page), await versionOf(other.page)]).not.toContain(NEW);

  await other.page.close();
  await visitor.button("Leave the talk").dispatchEvent("click");
  await visitor.expectAddress(/#level=/);
  await reload(visitor);
  expect(await versionOf(page)).toBe(NEW);
});
