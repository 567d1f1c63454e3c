import { setTimeout } from "node:timers/promises";
import { Expectations } from "./expectations.ts";
import { readScreen } from "./screen.ts";

/** Two taps are a double tap for the site within 400 ms. These keep clear of that line, on either side. */
const SURELY_DOUBLE_MS = 330;
const SURELY_APART_MS = 500;
const PATIENCE_MS = 15_000;

/** One browser, and what a hand can do to it. */
export class Phone {
  name;
  page;
  network;
  /** As it was last read. */
  screen;
  /** The view that the page had by then. */
  drawnFrom;
  expected = new Expectations();
  isHidden = false;
  private downloads = new Set();
  private touchedAt = 0;

  constructor(name, network) {
    this.name = name;
    this.network = network;
  }

  /** For `open`, before the first page. */
  prepare = async (context) => {
    await this.network.attach(context);
    await context.addInitScript(watchFromWithin);
    context.on("request", (request) => {
      if (/\.(js|css)$/.test(request.url()) || request.isNavigationRequest()) this.downloads.add(request);
      // A page may also reload itself, to get a part that did not load.
      if (request.isNavigationRequest()) this.page?.once("framenavigated", () => this.forgetPage());
    });
    for (const end of ["requestfinished", "requestfailed"]) context.on(end, (done) => this.downloads.delete(done));
  };

  /** Nothing keeps the page from learning the truth, or from telling it. */
  get isInTouch() {
    return this.network.state === "clear" && !this.isHidden;
  }

  /** Reads the screen, and tells whether the page has done all that the network lets it do. */
  async look() {
    const { network } = this;
    const [heard, wasBusy] = [network.heard, this.downloads.size > 0 || network.awaitsRetry];
    const screen = await this.page.evaluate(readScreen).catch(unlessReloading);
    if (!screen) return false;
    [this.screen, this.drawnFrom] = [screen, heard];
    const isBusy = this.downloads.size > 0 || network.awaitsRetry || this.screen.openRequests > network.held.length;
    return !wasBusy && !isBusy;
  }

  /** Each gesture gives false if it did not reach the button, which a notice may cover or move at any moment. */
  async click(label) {
    const events = await this.reach(label, ({ x, y }) => this.page.mouse.click(x, y));
    return events.some(({ type, hit }) => type === "click" && hit);
  }

  /** Gives what `look` has seen while the button was held. */
  async hold(label, look) {
    const { mouse } = this.page;
    const events = await this.reach(label, ({ x, y }) => mouse.move(x, y).then(() => mouse.down()));
    const seen = !!events[0]?.hit && (await look());
    await mouse.up();
    return seen;
  }

  /** Gives `fumbled` if a busy machine has made two taps of it, or the button has moved from under the finger. */
  async tapTwice(label, gapMs) {
    const { touchscreen } = this.page;
    await setTimeout(Math.max(0, this.touchedAt + SURELY_APART_MS - Date.now()));
    const events = await this.reach(label, async ({ x, y }) => {
      await Promise.all([touchscreen.tap(x, y), setTimeout(gapMs)]);
      await touchscreen.tap(x, y);
    });
    this.touchedAt = Date.now();
    if (events.length === 0) return false;
    const isHit = events[0].hit && events.find(({ type }) => type === "click")?.hit;
    return (isHit && events.at(-1).handled - events[0].made < SURELY_DOUBLE_MS) || "fumbled";
  }

  async setHidden(hidden) {
    this.isHidden = hidden;
    // A headless browser has no tabs to switch between.
    await this.page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      Object.defineProperty(document, "visibilityState", { value: hidden ? "hidden" : "visible", configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  }

  /** A page cannot be loaded offline, so the network comes back just in time for the new one. */
  async reload() {
    await this.page.context().setOffline(false);
    await this.page.reload();
    await this.page.locator("h1").first().waitFor({ state: "attached" });
  }

  private forgetPage() {
    this.downloads.clear();
    this.network.forgetPage();
    if (this.network.state === "offline") this.network.state = "clear";
    this.expected.endHand("the page was reloaded");
    this.expected.effect = undefined;
  }

  /** Gives the events that the gesture has caused. */
  private async reach(label, gesture) {
    const depth = this.screen.dialogs.length;
    const scope = depth > 0 ? this.page.locator("dialog[open]").last() : this.page;
    const [button] = await scope.getByRole("button", { name: label }).elementHandles();
    for (const deadline = Date.now() + PATIENCE_MS; button; await setTimeout(25)) {
      const spot = await button.evaluate(aim, depth);
      if (spot === "gone" || (spot === "out of reach" && !this.isInTouch)) break;
      if (spot.x !== undefined) return gesture(spot).then(() => this.page.evaluate(eventsSinceAim));
      if (Date.now() > deadline) throw new Error(`Some button leads on: ${label} stays ${spot}.`);
    }
    return [];
  }
}

function unlessReloading(error) {
  if (!/context was destroyed/.test(error.message)) throw error;
}

/** Runs in a page, and gives the spot at which a finger would hit the button. */
function aim(button, depth) {
  if (!button.isConnected || document.querySelectorAll("dialog[open]").length !== depth) return "gone";
  button.scrollIntoView({ block: "center", behavior: "instant" });
  const { left, top, width, height } = button.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  const isEnabled = !button.matches(":disabled, [aria-disabled=true]");
  if (!isEnabled || !button.contains(document.elementFromPoint(x, y))) return "out of reach";
  window.gesture = { button, events: [] };
  return { x, y };
}

/** Runs in a page. A touch becomes a click a moment after it has ended. */
async function eventsSinceAim() {
  await new Promise(requestAnimationFrame);
  const { events } = window.gesture;
  window.gesture = undefined;
  return events;
}

/** Runs in a page. From outside, its requests and touches are heard of too late to tell when they were made. */
function watchFromWithin() {
  const { fetch } = window;
  window.openRequests = 0;
  window.fetch = (url, options) => {
    if (String(url).includes("api/view/")) return fetch(url, options);
    window.openRequests++;
    return fetch(url, options).finally(() => window.openRequests--);
  };
  const note = (event) => {
    if (!window.gesture) return;
    const { type, target, timeStamp, pointerType } = event;
    const hit = window.gesture.button.contains(target);
    window.gesture.events.push({ type, hit, made: timeStamp, handled: performance.now() });
    // A click that has missed must not do something of which the walk knows nothing.
    if (type !== "click" || pointerType !== "mouse" || hit) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of ["pointerdown", "pointerup", "click"]) addEventListener(type, note, true);
}
