import { button, exactly, expect, fromMenu, inspect, test } from "./stack/fixtures.ts";
import { app, dealFirst, NAMES, readCard, rename, restore, sampleOf, totals, withParty } from "./stack/one-phone.ts";

test("a saved evening of format 1 opens whole, and damage or a full store costs nothing else", async ({
  open,
  server,
}) => {
  const sample = sampleOf("one-phone-1");
  const page = await app(open, server);
  const scores = () => expect(page.locator(".members b")).toHaveText(["6", "6", "6", "0"]);
  const pause = () =>
    button(page, "Menu")
      .click()
      .then(() => button(page, "Pause").click());

  for (const damage of [{}, { "halfword.result.1": "{" }, { "halfword.game.1": '{"format":1,"save":"x"}' }]) {
    await restore(page, sample, damage);
    await expect(page.getByRole("heading", { name: /Pass to .Chen/ })).toBeVisible();
    await pause();
    await scores();
  }

  await restore(page, sample);
  await button(page, /^Yes, I’m /).click();
  await button(page, "Hold to read").dispatchEvent("click");
  await page.evaluate(() => {
    for (let size = 1 << 20, key = 0; size >= 1; ) {
      try {
        localStorage[`filler ${key++}`] = "x".repeat(size);
      } catch {
        size = Math.floor(size / 2);
      }
    }
  });
  await button(page, "I’ve read it").click();
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await page.evaluate(() => localStorage.removeItem("filler 0"));
  await button(page, "I’ve read it").click();
  await expect(page.getByRole("heading", { name: /Pass to .Ada/ })).toBeVisible();

  await restore(page, sample, {
    "halfword.game.2": JSON.stringify(sample["halfword.game.2"]).replace("ready", "next!"),
  });
  await expect(page.getByText("Game 2 cannot be read.")).toBeVisible();
  await inspect(page, "one-phone-damaged");
  await scores();
  await button(page, "Discard it").click();
  await button(page, "Next game").click();
  expect(sample["halfword.game.2"].save, "the lost game's pair").not.toContain(await readCard(page));
});

// In each, Mr. White was taken out of game 1 and won it, Flo was renamed twice, and Gus was taken out of game 2.
for (const [name, white, skipped] of [
  ["one-phone-1-renames", "Greta", "Ada"],
  ["one-phone-2", "Bo", "Chen"],
]) {
  test(`the evening of ${name}.json opens whole, and goes on`, async ({ open, server }) => {
    const sample = sampleOf(name);
    const page = await app(open, server);
    const board = (flo) => [`${flo} 2`, ...[...NAMES, "Gus"].map((it) => `${it} ${it === white ? 7 : 0}`)].sort();
    for (const damage of [{ "halfword.result.1": "{" }, { "halfword.game.1": "{" }, {}]) {
      await restore(page, sample, damage);
      await fromMenu(page, "Pause", { asks: false });
      expect(await totals(page)).toEqual(board("Мар’яна"));
    }
    await button(page, "Players and rules").click();
    await expect(page.locator(".sitting-out bdi")).toHaveText([white, "Gus"]);
    await rename(page, "Мар’яна", "Flora");
    await button(page, "Go on with the game").click();
    for (const _ of [2, 3, 4]) await readCard(page);
    await page.reload();
    await expect(page.locator(".gone bdi")).toHaveText(["Gus"]);
    await button(page, "Forgot your word?").click();
    await exactly(page, skipped).click();
    await expect(page.getByText("Nobody has read this card yet")).toBeVisible();
    await button(page, "Close").click();
    await fromMenu(page, "End the game now");
    expect(await totals(page)).toEqual(board("Flora"));
  });
}

test("when the saved players are damaged, the games still know whose points are whose", async ({ open, server }) => {
  const page = await app(open, server);
  await restore(page, sampleOf("one-phone-2"), { "halfword.party": "{" });
  await fromMenu(page, "Pause", { asks: false });
  expect(await totals(page)).toEqual(expect.arrayContaining(["Bo 7", "Mariana 2"]));
});

test("two tabs follow each other, and one that has missed a move does not write over it", async ({ open, server }) => {
  const one = await app(open, server, withParty(NAMES));
  await dealFirst(one);
  const [following, frozen] = [await one.context().newPage(), await one.context().newPage()];
  // A phone freezes the tabs that are not in front.
  await frozen.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  for (const page of [following, frozen]) await page.goto(one.url());
  await expect(frozen.getByRole("heading", { name: /Pass to .Greta/ })).toBeVisible();

  await readCard(one);
  await readCard(one);
  await button(frozen, /^Yes, I’m /).click();
  await button(frozen, "Hold to read").click();
  await expect(frozen.getByRole("alert")).toContainText("another tab");
  for (const page of [one, following, frozen])
    await expect(page.getByRole("heading", { name: /Pass to .Ada/ })).toBeVisible();
});

test("a move replays its save once", async ({ open, server }) => {
  const page = await app(open, server, withParty(NAMES));
  await dealFirst(page);
  await page.evaluate(() => {
    const { stringify } = JSON;
    window.requests = [];
    JSON.stringify = (value) => {
      requests.push(...["act", "open", "deal"].filter((kind) => value?.[kind]));
      return stringify(value);
    };
  });
  await readCard(page);
  await expect(page.getByRole("heading", { name: /Pass to .Chen/ })).toBeVisible();
  expect(await page.evaluate(() => requests)).toEqual(["act"]);
});
