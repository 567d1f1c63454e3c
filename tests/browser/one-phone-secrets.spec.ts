// One phone shows a secret to its owner alone, and tells the table truly who has looked again.
import { button, exactly, expect, fromMenu, inspect, test, unfold } from "./stack/fixtures.ts";
import { app, dealFirst, NAMES, readCard, withParty } from "./stack/one-phone.ts";
import { putAway } from "./walks/one-phone/screen.ts";

const marks = (page) => page.getByText("Looked again");
const glance = (page) => button(page, "Hold to read").dispatchEvent("click");

async function askToLook(page, name) {
  await button(page, "Forgot your word?").click();
  await exactly(page, name).click();
}

test("the screen asks who holds the phone, and the table sees every look but the first", async ({ open, server }) => {
  const page = await app(open, server, withParty(NAMES));
  await dealFirst(page);
  await expect(page.getByText(/^Are you .Greta.\?$/)).toBeVisible();
  await button(page, /^Yes, I’m .Greta/).click();
  await glance(page);
  await page.reload();
  await expect(page.getByText("This card has been opened before.")).toBeVisible();
  await inspect(page, "one-phone-opened-before", { fits: true });
  for (const _ of NAMES) await readCard(page);

  await button(page, "Forgot your word?").click();
  await exactly(page, "Bo").click();
  await expect(page.getByRole("heading", { name: /Are you .Bo/ })).toBeVisible();
  await inspect(page, "one-phone-are-you", { fits: true });
  await exactly(page, "No").click();
  await exactly(page, "Greta").click();
  await button(page, /^Yes, I’m .Greta/).click();
  await glance(page);
  await expect(page.getByRole("dialog").locator(".holder")).toHaveText("Greta");
  await button(page, "Close").click();
  await expect(page.locator(".looked")).toHaveText(/^Looked again: .Greta ×2.$/);
});

test("a skipped player's first reading is no second look, and a card is covered when the app is put away", async ({
  open,
  server,
}) => {
  const page = await app(open, server, withParty(NAMES.slice(0, 3)));
  await dealFirst(page);
  await button(page, /isn’t here/).click();
  await button(page, "Skip them for now").click();
  for (const _ of [1, 2]) await readCard(page);
  for (const [warning, count] of [
    ["Nobody has read this card yet", 0],
    ["The whole table will see", 1],
  ]) {
    await askToLook(page, "Greta");
    await expect(page.getByRole("dialog")).toContainText(warning);
    await button(page, /^Yes, I’m /).click();
    await glance(page);
    await inspect(page, "one-phone-second-look", { fits: true });
    await page.evaluate(putAway);
    await expect(button(page, "Hold to read")).toHaveCount(0);
    await expect(marks(page)).toHaveCount(count);
  }
});

test("a wrong yes is taken back without a trace, in the deal, at a second look and at a ballot", async ({
  open,
  server,
}) => {
  const page = await app(open, server, withParty(NAMES.slice(0, 3), { voting: "secret" }));
  const takeBack = async () => {
    await button(page, /^Yes, I’m .Greta/).click();
    await button(page, "Not me").click();
    await expect(page.locator(".holder")).toHaveCount(0);
  };
  await dealFirst(page);
  await takeBack();
  await expect(page.getByText("opened before")).toHaveCount(0);
  for (const _ of [0, 1, 2]) await readCard(page);
  await askToLook(page, "Greta");
  await takeBack();
  await button(page, "Close").click();
  await button(page, "Call the vote").click();
  await takeBack();
  await expect(page.getByRole("heading", { name: /Pass to .Greta/ })).toBeVisible();
  await expect(marks(page)).toHaveCount(0);
});

test("a word is never drawn if the look cannot be saved", async ({ open, server }) => {
  const page = await app(open, server, withParty(NAMES));
  await dealFirst(page);
  await button(page, /^Yes, I’m /).click();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
    new MutationObserver(() => {
      window.wasDrawn ||= !!document.querySelector(".reading strong");
    }).observe(document.body, { subtree: true, childList: true });
  });
  await button(page, "Hold to read").click();
  await expect(page.getByRole("alert")).toContainText("storage is full");
  expect(await page.evaluate(() => window.wasDrawn)).toBe(false);
});

test("in mid-game the own pairs are hidden, and changes are said to apply from the next game", async ({
  open,
  server,
}) => {
  const page = await app(open, server, withParty(NAMES, { pairs: "coffee, tea" }));
  await dealFirst(page);
  await fromMenu(page, "Pause", { asks: false });
  await button(page, "Players and rules").click();
  await page.locator("summary", { hasText: "Your own pairs" }).click();
  await expect(page.getByText("They are hidden until this game is over.")).toBeVisible();
  await expect(page.locator("textarea")).toHaveCount(0);
  await expect(page.getByText("Changes here apply from the next one")).toBeInViewport();
  await inspect(page, "one-phone-paused-set-up");
});

test("the site's form hides the own pairs while one phone plays with them, and leads to that game", async ({
  open,
  server,
}) => {
  const page = await app(open, server, withParty(NAMES));
  await button(page, "Start a game").click();
  await unfold(page, "Your own pairs");
  await page.locator("textarea").fill("coffee, tea");
  const site = await page.context().newPage();
  await site.goto("/#new/halfword");
  await unfold(site, "Your own pairs");
  await expect(site.locator("textarea")).toHaveValue("coffee, tea");

  await exactly(page, "Deal").click();
  await expect(site.locator("textarea"), "in a form that was open before the deal").toHaveCount(0);
  await page.close();
  await site.reload();
  await unfold(site, "Your own pairs");
  await site.getByRole("link", { name: "Open that game" }).scrollIntoViewIfNeeded();
  await inspect(site, "one-phone-pairs-in-play");
  await expect(site.locator("body")).not.toContainText("coffee, tea");
  await site.getByRole("link", { name: "Open that game" }).click();
  await fromMenu(site, "End the game now", { asks: false });
  await exactly(site, "Yes").click();
  await site.goto("/#new/halfword");
  await expect(site.locator("textarea")).toHaveValue("coffee, tea");
});
