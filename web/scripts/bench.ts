// Measures the built site in Chromium. The script's argument is the number of milliseconds that the desktop program
// takes to record the search of `stampede`, for comparison.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium, type Page } from "@playwright/test";
import { CHROMIUM } from "./chromium";
import { serve } from "./server";

const SITE = "target/web";
const RUNS = 5;
/** The emulated network conditions of a 10 Mbit/s connection with 40 ms of latency. */
const SLOW_NETWORK = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: -1 };

const { server, port } = await serve({ site: SITE, host: "127.0.0.1", port: 0, folder: "/" });
const address = `http://127.0.0.1:${port}/`;

/**
 * Calls `measure` `runs` times, and returns the median of each number that it returns. Every run has a new browser,
 * with nothing cached.
 */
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

/** Waits for a performance mark with this name, and returns its time in milliseconds and its detail. */
function waitForMark(page: Page, name: string): Promise<[number, number]> {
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

/**
 * Loads the site, and returns the milliseconds until the GPU has finished the first frame. Reading a pixel back is what
 * waits for the GPU.
 */
async function firstPicture(page: Page): Promise<number[]> {
  await page.goto(address, { waitUntil: "commit" });
  await waitForMark(page, "first picture");
  const finish = (): number => {
    const gl = document.querySelector("canvas")?.getContext("webgl2");
    gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return performance.now();
  };
  return [await page.evaluate(finish)];
}

async function firstPictureOnSlowNetwork(page: Page): Promise<number[]> {
  await (await page.context().newCDPSession(page)).send("Network.emulateNetworkConditions", SLOW_NETWORK);
  return firstPicture(page);
}

/**
 * Opens the link `fragment`, and waits for its search to be recorded. Returns the milliseconds that this took, the
 * bytes of WebAssembly memory at the end, and the longest time in milliseconds that a timer was kept waiting.
 */
async function measureRecording(page: Page, fragment: string): Promise<number[]> {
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
  const [[began], [ended, bytes]] = [await waitForMark(page, "work begins"), await waitForMark(page, "work ends")];
  return [ended - began, bytes, longest];
}

const megabytes = (bytes = 0, digits = 0): string => `${(bytes / 1e6).toFixed(digits)} MB`;
const seconds = (milliseconds = 0): string => `${(milliseconds / 1e3).toFixed(2)} s`;
const gzippedBytes = (names: string[]): number =>
  names.reduce((sum, name) => sum + gzipSync(readFileSync(`${SITE}/${name}`)).length, 0);

const singleFile = "maze-tac-toe.html";
console.log(
  `The site, gzipped: ${megabytes(gzippedBytes(readdirSync(SITE).filter((name) => name !== singleFile)), 2)}`,
);
const singleFileBytes = readFileSync(`${SITE}/${singleFile}`).length;
console.log(`The one file: ${megabytes(singleFileBytes, 2)}, or ${megabytes(gzippedBytes([singleFile]), 2)} gzipped`);
console.log(`First picture, from localhost: ${seconds((await medians(RUNS, firstPicture))[0])}`);
console.log(`First picture, at 10 Mbit/s: ${seconds((await medians(RUNS, firstPictureOnSlowNetwork))[0])}`);
const desktopMilliseconds = Number(process.argv[2]);
console.log(`Recording stampede on the desktop: ${seconds(desktopMilliseconds)}`);
for (const [fragment, runs] of [
  ["level=stampede&at=1", RUNS],
  ["level=stampede", RUNS],
  ["level=prairie&at=1", 1],
  ["level=prairie&algorithm=bfs&at=1", 1],
  ["level=prairie&mistake=overwrite&at=1", 1],
] as const) {
  const [time = 0, bytes, longest = 0] = await medians(runs, (page) => measureRecording(page, fragment));
  const ratio = fragment.includes("stampede") ? `, ${(time / desktopMilliseconds).toFixed(1)} times the desktop's` : "";
  console.log(
    `Recording #${fragment}: ${seconds(time)}${ratio}; ${megabytes(bytes)}; longest wait ${longest.toFixed(0)} ms`,
  );
}
server.close();
