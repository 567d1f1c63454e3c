import { render, type VNode } from "preact";
import { loadPolyfills } from "../browser/old-browsers.ts";
import { allowTranslation } from "./browser-translation.ts";
import { ignoreSecondTaps } from "./input/double-taps.ts";
import { catchFocus } from "./input/focus.ts";

/** Draws a page once all that it `loads` is there. Until then, and if that fails, the page's own notice stands. */
export async function start(loads: () => Promise<unknown>[], page: () => VNode): Promise<void> {
  await loadPolyfills();
  await Promise.all(loads());
  catchFocus();
  ignoreSecondTaps();
  allowTranslation();
  render(page(), document.getElementById("app") ?? document.body);
  document.getElementById("unstarted")?.remove();
}
