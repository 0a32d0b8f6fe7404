// Drives WebKit and Firefox through WebDriver. Playwright can drive only its own builds of them, which Debian lacks.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { Builder, By, Origin, type WebDriver } from "selenium-webdriver";
import { countPixels } from "../visitor";

/** A browser's WebDriver program, and the capabilities that make it start that browser. */
export interface Engine {
  program: string;
  capabilities: object;
}

export const WEBKIT: Engine = { program: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } };

/** Returns Firefox with these preferences. It is also told to draw WebGL in software. */
export function firefox(preferences = {}): Engine {
  const options = { binary: process.env.FIREFOX, prefs: { "webgl.force-enabled": true, ...preferences } };
  return { program: "geckodriver", capabilities: { browserName: "firefox", "moz:firefoxOptions": options } };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Uses the site as `Visitor` does, in a browser that WebDriver drives. */
export class Driven {
  private constructor(
    readonly driver: WebDriver,
    private readonly process: ChildProcess,
  ) {}

  static async start({ program, capabilities }: Engine): Promise<Driven> {
    const port = await freePort();
    const process = spawn(program, [`--port=${port}`], { stdio: "ignore" });
    const address = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${address}/status`)).toPass();
    const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    await driver.manage().window().setRect({ width: 1366, height: 850 });
    return new Driven(driver, process);
  }

  async stop() {
    await this.driver.quit().finally(() => this.process.kill());
  }

  /** Loads `address`, or reloads the page if there is none, and waits for the first picture. */
  async load(address?: string) {
    await (address === undefined ? this.driver.navigate().refresh() : this.driver.get(address));
    const state = "return document.getElementById('failure').textContent || document.getElementById('splash').hidden";
    await expect.poll(() => this.driver.executeScript(state)).toBe(true);
  }

  /** Returns the box of the control that has this name, once it is on show. */
  private async boxOf(name: string) {
    const find = () => this.driver.findElements(By.xpath(`//main//button[.="${name}"]`));
    await expect.poll(async () => (await find()).length, { message: name }).toBeGreaterThan(0);
    return this.driver.findElement(By.xpath(`//main//button[.="${name}"]`)).getRect();
  }

  private async clickAt(x: number, y: number) {
    const point = { x: Math.round(x), y: Math.round(y), origin: Origin.VIEWPORT };
    await this.driver.actions().move(point).press().release().perform();
  }

  async press(...names: string[]) {
    for (const name of names) {
      const { x, y, width, height } = await this.boxOf(name);
      await this.clickAt(x + width / 2, y + height / 2);
    }
  }

  /** Clicks a cell of a 7×7 maze. Rows and columns count from 1. */
  async clickCell(row: number, column: number) {
    const { x, y, width, height } = await this.boxOf("The maze");
    const pitch = Math.min(width, height) / 7;
    await this.clickAt(x + width / 2 + (column - 4) * pitch, y + height / 2 + (row - 4) * pitch);
  }

  async pressKeys(...keys: string[]) {
    await this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  /** Waits for each text. A string must match a whole paragraph, and a pattern any part of one. */
  async expectText(...texts: (string | RegExp)[]) {
    const script = "return [...document.querySelectorAll('main p, #failure')].map((text) => text.textContent)";
    const wanted = texts.map((text) => (typeof text === "string" ? text : expect.stringMatching(text)));
    await expect.poll(() => this.driver.executeScript(script)).toEqual(expect.arrayContaining(wanted));
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from(await this.driver.takeScreenshot(), "base64");
  }

  async expectColour(colour: number[]) {
    await expect.poll(async () => countPixels(PNG.sync.read(await this.screenshot()), colour)).toBeGreaterThan(100);
  }
}
