// What the tests share: the site in a subfolder, and someone who uses it as a person would.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test as base, type Download, expect, type Locator, type Page } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { serve } from "../scripts/server";

export { expect };

export function project(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

export const SAMPLE = readFileSync(project("levels/sample.txt"), "utf8");
export const HAY = { dark: [0x7a, 0x6b, 0x42], light: [0x42, 0x35, 0x1a] };
export const DISC = [0x5f, 0x53, 0xce];
export const WIN_FILL = [0x13, 0x4a, 0x37];

export class Visitor {
  constructor(
    readonly page: Page,
    readonly site: string,
    readonly hasTouch: boolean,
  ) {}

  async arrive(address = this.site) {
    await this.page.goto(address);
    await this.untilReady();
  }

  async untilReady() {
    await expect(this.page.locator("#cover")).toBeHidden();
  }

  /** By a link, past the rules. */
  async open(fragment: string) {
    await this.arrive(`${this.site}#${fragment}`);
    await this.press("Got it");
  }

  /** As if typed in the address bar. */
  async goTo(fragment: string) {
    await this.page.goto(`${this.site}#${fragment}`);
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names: string[]) {
    for (const name of names) {
      await (this.hasTouch ? this.button(name).tap() : this.button(name).click());
    }
  }

  async keys(keys: string) {
    for (const key of keys.split(" ")) {
      await this.page.keyboard.press(key);
    }
  }

  /** Each is the whole of a text that a screen reader is given, or a pattern in one. */
  async reads(...texts: (string | RegExp)[]) {
    for (const text of texts) {
      await expect(this.page.locator("main p").getByText(text, { exact: true }).first()).toBeAttached();
    }
  }

  async isAt(fragment: string | RegExp) {
    await expect(this.page).toHaveURL(typeof fragment === "string" ? `${this.site}#${fragment}` : fragment);
  }

  /** The middle of a cell of the sample, counted from 1. */
  async cell(row: number, column: number) {
    const box = await this.button("The maze").boundingBox();
    if (box === null) throw new Error("the maze is not on show");
    const pitch = Math.min(box.width, box.height) / 7;
    return { x: box.x + box.width / 2 + (column - 4) * pitch, y: box.y + box.height / 2 + (row - 4) * pitch };
  }

  /** Each finger goes from its first point to its second. */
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

  async choose(buttons: string[], files: string | string[]) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press(...buttons);
    await (await chooser).setFiles(files);
  }

  async download(act: () => Promise<void>): Promise<[name: string, content: Buffer]> {
    const [download]: [Download, unknown] = await Promise.all([this.page.waitForEvent("download"), act()]);
    return [download.suggestedFilename(), readFileSync(await download.path())];
  }

  async screenshot() {
    return PNG.sync.read(await this.page.screenshot());
  }

  async pixelsOf(colour: number[]) {
    return count(await this.screenshot(), colour);
  }

  async sees(colour: number[]) {
    await expect.poll(() => this.pixelsOf(colour)).toBeGreaterThan(100);
  }

  /** With a decoder that is not ours. */
  async scan() {
    const { data, width, height } = await this.screenshot();
    return jsQR(new Uint8ClampedArray(data), width, height)?.data;
  }
}

export function count({ data }: PNG, colour: number[]): number {
  let pixels = 0;
  for (let at = 0; at < data.length; at += 4) {
    pixels += Number(colour.every((value, channel) => Math.abs((data[at + channel] ?? 0) - value) <= 2));
  }
  return pixels;
}

export const test = base.extend<{ visitor: Visitor; errors: string[] }, { site: string }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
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
        // WebGL reports misuse as a mere warning.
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
