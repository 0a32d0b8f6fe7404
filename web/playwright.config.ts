// The settings of the browser tests, which web/test and web/test-engines run.

import { defineConfig } from "@playwright/test";
import { CHROMIUM } from "./scripts/chromium";

export default defineConfig({
  testDir: "tests",
  outputDir: "../target/web-tests",
  // Software rendering uses every core, so tests run one at a time. The timeouts are only there to end a hang.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: "list",
  projects: [
    { name: "chromium", testIgnore: "engines/**" },
    { name: "engines", testMatch: "engines/*.spec.ts" },
  ],
  // A service worker would hide requests from the tests, so only those of offline use allow one.
  use: {
    launchOptions: CHROMIUM,
    viewport: { width: 1366, height: 768 },
    colorScheme: "dark",
    serviceWorkers: "block",
  },
});
