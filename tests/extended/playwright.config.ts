import { defineConfig } from "@playwright/test";
import browser from "../browser/playwright.config.ts";

export default defineConfig({
  ...browser,
  outputDir: "../../test-results/extended",
  globalSetup: "./extend.ts",
  workers: 1,
});
