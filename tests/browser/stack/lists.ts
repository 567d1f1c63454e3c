import { button, expect, fromMenu, Room, unfold } from "./fixtures.ts";
import { app, NAMES, withParty } from "./one-phone.ts";

export const TITLES = { halfword: "Your own pairs", scio: "Your own questions" };

export const tick = (page, name) => page.getByRole("checkbox", { name });

export const expectRead = (page, count) => expect(page.locator(".count b")).toHaveText(new RegExp(`: ${count}\\.$`));

/** Each opens the field for a game's own list, and gives the page and the button that puts the list to use. */
export const PLACES = {
  async "the page that creates a room"({ open }, game, options = {}) {
    const page = await open.phone(`#new/${game}`, options);
    await page.getByLabel("Your name").fill("Ada");
    await unfold(page, TITLES[game]);
    return { page, save: button(page, "Create the room") };
  },
  async "the lobby"({ open, server }, game, options = {}) {
    const page = await open.seat(await Room.create(server.url, ["Ada"], { game }), 0, options);
    await openSettings(page, game);
    return { page, save: button(page, "Save") };
  },
  async "one phone"({ open, server }, game, options = {}) {
    const page = await app(open, server, { ...withParty(NAMES), ...options });
    await button(page, "Start a game").click();
    await unfold(page, TITLES[game]);
    return { page, save: page.locator("footer .primary") };
  },
};

export const creating = async (open, game, options) =>
  (await PLACES["the page that creates a room"]({ open }, game, options)).page;

export async function openSettings(page, game) {
  await fromMenu(page, "Game settings", { asks: false });
  await unfold(page, TITLES[game]);
}

/** It is wholly on the screen, and nothing lies over its top or its bottom. */
export async function expectInSight(locator) {
  await expect(locator).toBeInViewport({ ratio: 0.99 });
  const isUncovered = (element) => {
    const { left, width, top, bottom } = element.getBoundingClientRect();
    return [top + 3, bottom - 3].every((y) => element.contains(document.elementFromPoint(left + width / 2, y)));
  };
  await expect.poll(() => locator.evaluate(isUncovered)).toBe(true);
}

/** Through the clipboard, in place of the field's whole text. `fill` would enter it a line at a time. */
export async function paste(page, text) {
  await page.locator("textarea").click();
  await page.evaluate((text) => {
    const copy = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    addEventListener("copy", copy, { once: true });
    document.execCommand("copy");
  }, text);
  for (const keys of ["Control+a", "Control+v"]) await page.keyboard.press(keys);
}
