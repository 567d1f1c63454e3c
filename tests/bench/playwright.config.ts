import { defineConfig } from "@playwright/test";
import browser from "../browser/playwright.config.ts";

/** Benchmarks borrow the test runner. They fail on an error or a lost move, and never on a figure. */
export default defineConfig(browser, {
  testMatch: "*.bench.ts",
  timeout: 900_000,
  workers: 1,
  reporter: "dot",
  reportSlowTests: null,
});
