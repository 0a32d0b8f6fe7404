// Measures the built site in Chromium. Its argument is the desktop's milliseconds for recording `stampede`.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium, type Page } from "@playwright/test";
import { CHROMIUM } from "./chromium";
import { serve } from "./server";

const SITE = "target/web";
const RUNS = 5;
const SLOW_LINE = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: -1 };

const { server, port } = await serve({ site: SITE, host: "127.0.0.1", port: 0, folder: "/" });
const address = `http://127.0.0.1:${port}/`;

/** The median of each figure. Every run has a browser of its own, with nothing cached. */
async function medians(runs: number, measure: (page: Page) => Promise<number[]>): Promise<number[]> {
  const results: number[][] = [];
  for (let run = 0; run < runs; run++) {
    const browser = await chromium.launch(CHROMIUM);
    results.push(await measure(await browser.newPage({ viewport: { width: 1366, height: 768 } })));
    await browser.close();
  }
  const median = (figure: number): number =>
    results.map((result) => result[figure] ?? 0).sort((a, b) => a - b)[runs >> 1] ?? 0;
  return (results[0] ?? []).map((_, figure) => median(figure));
}

/** The next mark of this name: its milliseconds, and its detail. */
function mark(page: Page, name: string): Promise<[number, number]> {
  const wait = (name: string): Promise<[number, number]> =>
    new Promise((resolve) => {
      new PerformanceObserver((list) => {
        const [entry] = list.getEntriesByName(name) as PerformanceMark[];
        if (entry !== undefined) {
          resolve([entry.startTime, entry.detail]);
        }
      }).observe({ type: "mark", buffered: true });
    });
  return page.evaluate(wait, name);
}

/** It counts once the GPU has finished it, which reading a pixel back waits for. */
async function firstPicture(page: Page): Promise<number[]> {
  await page.goto(address, { waitUntil: "commit" });
  await mark(page, "first picture");
  const finish = (): number => {
    const gl = document.querySelector("canvas")?.getContext("webgl2");
    gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return performance.now();
  };
  return [await page.evaluate(finish)];
}

async function onSlowLine(page: Page): Promise<number[]> {
  await (await page.context().newCDPSession(page)).send("Network.emulateNetworkConditions", SLOW_LINE);
  return firstPicture(page);
}

/** Its milliseconds, the program's memory at its end, and the longest that a task had to wait. */
async function recording(page: Page, fragment: string): Promise<number[]> {
  await page.goto(`${address}#level=no-win&at=1`);
  await page.getByRole("button", { name: "Got it" }).click();
  await page.waitForTimeout(1000);
  const watchWaits = (fragment: string): Promise<number> =>
    new Promise((resolve) => {
      let [longest, last] = [0, 0];
      performance.clearMarks();
      location.hash = fragment;
      const timer = setInterval(() => {
        [longest, last] = [Math.max(longest, last && performance.now() - last), performance.now()];
        if (performance.getEntriesByName("work ends").length > 0) {
          clearInterval(timer);
          resolve(longest);
        }
      });
    });
  const longest = await page.evaluate(watchWaits, fragment);
  const [[began], [ended, bytes]] = [await mark(page, "work begins"), await mark(page, "work ends")];
  return [ended - began, bytes, longest];
}

const megabytes = (bytes = 0, digits = 0): string => `${(bytes / 1e6).toFixed(digits)} MB`;
const seconds = (milliseconds = 0): string => `${(milliseconds / 1e3).toFixed(2)} s`;
const gzipped = (names: string[]): number =>
  names.reduce((sum, name) => sum + gzipSync(readFileSync(`${SITE}/${name}`)).length, 0);

const whole = "maze-tac-toe.html";
console.log(`The site, gzipped: ${megabytes(gzipped(readdirSync(SITE).filter((name) => name !== whole)), 2)}`);
console.log(
  `The one file: ${megabytes(readFileSync(`${SITE}/${whole}`).length, 2)}, or ${megabytes(gzipped([whole]), 2)} gzipped`,
);
console.log(`First picture, from localhost: ${seconds((await medians(RUNS, firstPicture))[0])}`);
console.log(`First picture, at 10 Mbit/s: ${seconds((await medians(RUNS, onSlowLine))[0])}`);
const desktop = Number(process.argv[2]);
console.log(`Recording stampede on the desktop: ${seconds(desktop)}`);
for (const [fragment, runs] of [
  ["level=stampede&at=1", RUNS],
  ["level=stampede", RUNS],
  ["level=prairie&at=1", 1],
  ["level=prairie&algorithm=bfs&at=1", 1],
  ["level=prairie&mistake=overwrite&at=1", 1],
] as const) {
  const [time = 0, bytes, longest = 0] = await medians(runs, (page) => recording(page, fragment));
  const ratio = fragment.includes("stampede") ? `, ${(time / desktop).toFixed(1)} times the desktop's` : "";
  console.log(
    `Recording #${fragment}: ${seconds(time)}${ratio}; ${megabytes(bytes)}; longest wait ${longest.toFixed(0)} ms`,
  );
}
server.close();
