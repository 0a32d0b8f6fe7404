// Measures the built site in Chromium, beside an earlier release. The script's arguments are that release's name and
// the folder of its site.

import { readFileSync } from "node:fs";
import { chromium, type Page } from "@playwright/test";
import { CHROMIUM } from "./chromium";
import { serve } from "./server";

/** The time to the first picture is mostly the network's, so it hardly varies. */
const VISIT_RUNS = 3;
/** The processor's times vary by a third from one browser to the next, so their median needs many runs. */
const WORK_RUNS = 15;
/** A weak network that a room shares: 1.6 Mbit/s, with 150 ms of latency. */
const WEAK_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: -1 };
/** How many times slower a cheap phone's processor is. */
const SLOWDOWN = 4;
const PHONE = { width: 390, height: 844 };
/** The maze on which the fast count has the most to do. */
const HARDEST_MAZE = "tests/cases/large/100-all-moves.txt";

/** A site on a server of its own, which can be stopped to take the network away. */
interface Site {
  folder: string;
  address: string;
  stop(): void;
}

/** Measures some figures in a new page, and returns them by their row in the table. NaN is a failure. */
type Measure = (page: Page, site: Site) => Promise<Record<string, number>>;

/** Runs `measure` on the site in `folder`, in a new browser with nothing cached and a slowed processor. */
async function runOnce(folder: string, measure: Measure): Promise<Record<string, number>> {
  const { server, port } = await serve({ site: folder, host: "127.0.0.1", port: 0, folder: "/" });
  const stop = (): void => server.close().closeAllConnections();
  const browser = await chromium.launch(CHROMIUM);
  const page = await browser.newPage({ viewport: PHONE });
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const figures = await measure(page, { folder, address: `http://127.0.0.1:${port}/`, stop });
  await browser.close();
  stop();
  return figures;
}

function median(numbers: number[]): number {
  return [...numbers].sort((a, b) => a - b)[numbers.length >> 1] ?? Number.NaN;
}

/** Returns the geometric mean of `ratios`, and the ratios that are two standard errors below and above it. */
function meanWithNoise(ratios: number[]): [mean: number, low: number, high: number] {
  const sum = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number, 0);
  const logs = ratios.map(Math.log);
  const mean = sum(logs) / logs.length;
  const error = Math.sqrt(sum(logs.map((log) => (log - mean) ** 2)) / (logs.length - 1) / logs.length);
  return [Math.exp(mean), Math.exp(mean - 2 * error), Math.exp(mean + 2 * error)];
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

/** Loads the site, and returns the seconds until the GPU has finished the first frame, which reading a pixel waits for. */
async function firstPicture(page: Page, address: string): Promise<number> {
  await page.goto(address, { waitUntil: "commit" });
  await waitForMark(page, "first picture");
  return await page.evaluate((): number => {
    const gl = document.querySelector("canvas")?.getContext("webgl2");
    gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return performance.now() / 1000;
  });
}

const measureVisits: Measure = async (page, site) => {
  await (await page.context().newCDPSession(page)).send("Network.emulateNetworkConditions", WEAK_NETWORK);
  const picture = await firstPicture(page, site.address);
  const { rules, bytes } = await page.evaluate(() => ({
    rules: performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? Number.NaN,
    bytes: ["navigation", "resource"]
      .flatMap((type) => performance.getEntriesByType(type) as PerformanceResourceTiming[])
      .reduce((sum, entry) => sum + entry.encodedBodySize, 0),
  }));
  await Promise.race([
    page.evaluate(() => navigator.serviceWorker.ready.then(() => {})),
    page.waitForTimeout(10_000),
  ]).catch(() => {});
  site.stop();
  await page.goto("about:blank");
  return {
    "Downloaded before the first picture, MB": bytes / 1e6,
    "The one file, MB": readFileSync(`${site.folder}/maze-tac-toe.html`).length / 1e6,
    "The rules can be read, s": rules / 1000,
    "The first moving picture, s": picture,
    "A second visit with no network, s": await firstPicture(page, site.address).catch(() => Number.NaN),
  };
};

/** Opens a small level, closes the rules, and waits for the page to come to rest. */
async function settle(page: Page, site: Site): Promise<void> {
  await page.goto(`${site.address}#level=no-win&at=1`);
  await page.getByRole("button", { name: "Got it" }).click();
  await page.waitForTimeout(1000);
}

/** Opens the link `fragment`, and returns the milliseconds that the app takes to answer, which includes its fast count. */
function follow(page: Page, fragment: string): Promise<number> {
  const timeChange = (fragment: string): Promise<number> =>
    new Promise((resolve) => {
      performance.clearMarks();
      const began = performance.now();
      addEventListener("hashchange", () => resolve(performance.now() - began), { once: true });
      location.hash = fragment;
    });
  return page.evaluate(timeChange, fragment);
}

/** Opens the link `fragment`, and returns the milliseconds that its recording takes and the bytes of memory then. */
async function record(page: Page, fragment: string): Promise<[milliseconds: number, bytes: number]> {
  await follow(page, fragment);
  const [[began], [ended, bytes]] = [await waitForMark(page, "work begins"), await waitForMark(page, "work ends")];
  return [ended - began, bytes];
}

/** Plays the search on show for a few seconds, and returns the median milliseconds that the page spends on a frame. */
async function frameTime(page: Page): Promise<number> {
  await page.keyboard.press("Space");
  const times = await page.evaluate(async (): Promise<number[]> => {
    const [times, request] = [[] as number[], requestAnimationFrame];
    window.requestAnimationFrame = (callback): number =>
      request((now) => {
        const began = performance.now();
        callback(now);
        times.push(performance.now() - began);
      });
    await new Promise((resolve) => setTimeout(resolve, 3000));
    window.requestAnimationFrame = request;
    return times;
  });
  await page.keyboard.press("Space");
  return median(times);
}

/** Presses `keys` by turns, and returns the median milliseconds that the app takes to answer one. */
async function keyTime(page: Page, keys: string[]): Promise<number> {
  const timePresses = async (keys: string[]): Promise<number[]> => {
    const times: number[] = [];
    for (let press = 0; press < 16; press++) {
      await new Promise((resolve) => setTimeout(resolve, 100));
      const event = new KeyboardEvent("keydown", { key: keys[press % keys.length] ?? "", bubbles: true });
      const began = performance.now();
      document.getElementById("app")?.dispatchEvent(event);
      times.push(performance.now() - began);
    }
    return times;
  };
  return median(await page.evaluate(timePresses, keys));
}

/**
 * Returns the milliseconds that the fast count takes on the hardest maze. In Play, a restart counts the boards that can
 * still be won, and a step over a spent move does not, so this is the difference between the two.
 */
async function countTime(page: Page): Promise<number> {
  await follow(page, "level=no-win&mode=play");
  const paste = (text: string): void => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.getElementById("app")?.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  };
  await page.evaluate(paste, readFileSync(HARDEST_MAZE, "utf8"));
  await page.getByText("100 × 100").first().waitFor({ state: "attached" });
  await page.keyboard.press("p");
  const stepping = await keyTime(page, ["ArrowRight", "ArrowLeft"]);
  return (await keyTime(page, ["Home"])) - stepping;
}

const measureWork: Measure = async (page, site) => {
  await settle(page, site);
  // A link with a position plays at the steady pace, which is the only one that every release has.
  await follow(page, "level=crossroads&at=100");
  const smallFrame = await frameTime(page);
  const [recording, bytes] = await record(page, "level=stampede&at=100");
  const largeFrame = await frameTime(page);
  const openings: number[] = [];
  for (let run = 0; run < 5; run++) {
    await follow(page, "level=no-win&mode=play");
    await page.waitForTimeout(200);
    openings.push(await follow(page, "level=prairie&mode=play"));
    await page.getByText("of 6,996").first().waitFor({ state: "attached" });
  }
  return {
    "A frame of `crossroads`, ms": smallFrame,
    "A frame of `stampede`, ms": largeFrame,
    "Recording `stampede`, s": recording / 1000,
    "Memory then, MB": bytes / 1e6,
    "Opening `prairie`, ms": median(openings),
    "The fast count of `100-all-moves`, ms": await countTime(page),
  };
};

const [release, releaseFolder = ""] = process.argv.slice(2);
const shown = (figure: number): string => (Number.isNaN(figure) ? "fails" : figure.toPrecision(3));
console.log(`| what | \`${release}\` | now | ratio | within the noise |\n| --- | --: | --: | --: | --: |`);
const plan: [Measure, count: number][] = [
  [measureVisits, VISIT_RUNS],
  [measureWork, WORK_RUNS],
];
for (const [measure, count] of plan) {
  const runs: [before: Record<string, number>, now: Record<string, number>][] = [];
  // The two sites take turns, so that a change in the machine's load falls on both.
  for (let run = 0; run < count; run++) {
    runs.push([await runOnce(releaseFolder, measure), await runOnce("target/web", measure)]);
  }
  for (const row of Object.keys(runs[0]?.[0] ?? {})) {
    const [before = 0, now = 0] = [0, 1].map((side) => median(runs.map((run) => run[side]?.[row] ?? Number.NaN)));
    const ratios = runs.map((run) => (run[1][row] ?? Number.NaN) / (run[0][row] ?? Number.NaN));
    const [mean, low, high] = meanWithNoise(ratios).map((ratio) => ratio.toFixed(2));
    const comparison = Number.isNaN(now / before) ? " | " : `${mean} | ${low} to ${high}`;
    console.log(`| ${row} | ${shown(before)} | ${shown(now)} | ${comparison} |`);
  }
}
