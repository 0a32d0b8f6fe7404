import { defineConfig } from "@playwright/test";
import { CHROMIUM } from "./scripts/chromium";

export default defineConfig({
  testDir: "tests",
  outputDir: "../target/web-tests",
  // Software rendering takes every core that there is. The limits are only for a hang.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: "list",
  use: { launchOptions: CHROMIUM, viewport: { width: 1366, height: 768 }, colorScheme: "dark" },
});
