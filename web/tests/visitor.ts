// What the browser tests share: a server with the site in a subfolder, and a `Visitor` that uses the site as a person
// would.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test as base, type Download, expect, type Locator, type Page } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { serve } from "../scripts/server";

export { expect };

/** Returns the absolute path of a file, given its path from the repository's root. */
export function project(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

export const SAMPLE = readFileSync(project("levels/sample.txt"), "utf8");
/** The colour of the maze's walls in each theme, as red, green and blue. */
export const HAY = { dark: [0xb3, 0x9e, 0x5c], light: [0xeb, 0xcb, 0x7a] };
/** The dark theme's colour for a visited board in the disc chart, which has one dot for each reachable board. */
export const DISC = [0x51, 0x46, 0xbc];
/** The background colour of a winning line's squares in the dark theme. */
export const WIN_FILL = [0x0f, 0x3f, 0x2e];

/** Drives one browser tab through the controls and texts that a screen reader would find. */
export class Visitor {
  constructor(
    readonly page: Page,
    readonly site: string,
    readonly hasTouch: boolean,
  ) {}

  /** Goes to `address`, and waits until the app has drawn its first frame. */
  async load(address = this.site) {
    await this.page.goto(address);
    await this.waitUntilReady();
  }

  async waitUntilReady() {
    await expect(this.page.locator("#splash")).toBeHidden();
  }

  /** Loads the site with a link's `fragment`, and closes the card of rules that a first visit shows. */
  async open(fragment: string) {
    await this.load(`${this.site}#${fragment}`);
    await this.press("Close");
  }

  /** Changes the address's fragment, as if the visitor had typed it in the address bar. */
  async goTo(fragment: string) {
    await this.page.goto(`${this.site}#${fragment}`);
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Clicks or taps each of the named buttons in turn. */
  async press(...names: string[]) {
    for (const name of names) {
      await (this.hasTouch ? this.button(name).tap() : this.button(name).click());
    }
  }

  /** Presses each key of a space-separated list, such as "Tab Control+c". */
  async pressKeys(keys: string) {
    for (const key of keys.split(" ")) {
      await this.page.keyboard.press(key);
    }
  }

  /** Waits for each text to be on the page. A string must match a whole paragraph, and a pattern any part of one. */
  async expectText(...texts: (string | RegExp)[]) {
    for (const text of texts) {
      await expect(this.page.locator("main p").getByText(text, { exact: true }).first()).toBeAttached();
    }
  }

  /** Waits for the address to be the site's with this fragment, or to match this pattern. */
  async expectAddress(fragment: string | RegExp) {
    await expect(this.page).toHaveURL(typeof fragment === "string" ? `${this.site}#${fragment}` : fragment);
  }

  /** Returns the position on the page of a cell's centre in a 7×7 maze. Rows and columns count from 1. */
  async cellCentre(row: number, column: number) {
    const box = await this.button("The maze").boundingBox();
    if (box === null) throw new Error("the maze is not on show");
    const pitch = Math.min(box.width, box.height) / 7;
    return { x: box.x + box.width / 2 + (column - 4) * pitch, y: box.y + box.height / 2 + (row - 4) * pitch };
  }

  /** Makes one touch gesture, in which each finger moves from its first point to its second. */
  async touch(...fingers: [{ x: number; y: number }, { x: number; y: number }][]) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const part of [0, 0.25, 0.5, 1]) {
      const touchPoints = fingers.map(([from, to], id) => ({
        id,
        x: from.x + (to.x - from.x) * part,
        y: from.y + (to.y - from.y) * part,
      }));
      await session.send("Input.dispatchTouchEvent", { type: part === 0 ? "touchStart" : "touchMove", touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** Presses `buttons` to open the browser's file picker, and chooses `files` in it. */
  async chooseFiles(buttons: string[], files: string | string[]) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press(...buttons);
    await (await chooser).setFiles(files);
  }

  /** Runs `act`, and returns the name and the content of the download that it starts. */
  async download(act: () => Promise<void>): Promise<[name: string, content: Buffer]> {
    const [download]: [Download, unknown] = await Promise.all([this.page.waitForEvent("download"), act()]);
    return [download.suggestedFilename(), readFileSync(await download.path())];
  }

  async screenshot() {
    return PNG.sync.read(await this.page.screenshot());
  }

  async countPixels(colour: number[]) {
    return countPixels(await this.screenshot(), colour);
  }

  /** Waits for more than 100 pixels of the page to have this colour. */
  async expectColour(colour: number[]) {
    await expect.poll(() => this.countPixels(colour)).toBeGreaterThan(100);
  }

  /** Returns the text of the QR code on the page, or undefined. The decoder shares no code with the app. */
  async scanQrCode() {
    const { data, width, height } = await this.screenshot();
    return jsQR(new Uint8ClampedArray(data), width, height)?.data;
  }
}

/** Returns the number of pixels whose red, green and blue are each within 2 of `colour`. */
export function countPixels({ data }: PNG, colour: number[]): number {
  let pixels = 0;
  for (let at = 0; at < data.length; at += 4) {
    pixels += Number(colour.every((value, channel) => Math.abs((data[at + channel] ?? 0) - value) <= 2));
  }
  return pixels;
}

export const test = base.extend<{ visitor: Visitor; errors: string[] }, { site: string }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
    async ({}, use) => {
      const folder = "/some/folder/";
      const { server, port } = await serve({ site: project("target/web"), host: "127.0.0.1", port: 0, folder });
      await use(`http://127.0.0.1:${port}${folder}`);
      server.close();
    },
    { scope: "worker" },
  ],
  // Every test fails on an error in any tab's console, and on a request for anything but the site.
  errors: [
    async ({ context, site }, use) => {
      const errors: string[] = [];
      context.on("console", (message) => {
        // WebGL reports an invalid call as a warning, and not as an error.
        if (message.type() === "error" || /INVALID_/.test(message.text())) errors.push(message.text());
      });
      context.on("weberror", (error) => errors.push(String(error.error())));
      context.on("request", (request) => {
        if (/^https?:/.test(request.url()) && !request.url().startsWith(site)) errors.push(request.url());
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
  visitor: async ({ page, site, hasTouch }, use) => use(new Visitor(page, site, hasTouch)),
});
