// One phone copes with people who come, go and change their names.
import { button, exactly, expect, fromMenu, inspect, reopen, test } from "./stack/fixtures.ts";
import { app, dealFirst, NAMES, readCard, rename, restore, sampleOf, totals, withParty } from "./stack/one-phone.ts";

const passedTo = (page, name) =>
  expect(page.getByRole("heading", { name: new RegExp(`Pass to .${name}`) })).toBeVisible();

test("somebody who is not there is skipped, or taken out", async ({ open, server }) => {
  const page = await app(open, server, withParty([...NAMES, "Flo", "Gus"], { voting: "secret" }));
  const without = async (name, how) => {
    await passedTo(page, name);
    await button(page, /isn’t here/).click();
    await button(page, how).click();
  };
  await dealFirst(page);
  await without("Greta", /Take .Greta. out/);
  await exactly(page, "Yes").click();
  await without("Chen", "Skip them for now");
  for (const _ of [2, 3, 4, 5, 6]) await readCard(page);
  await expect(page.locator(".gone bdi")).toHaveText(["Greta"]);
  await button(page, "Call the vote").click();
  await button(page, /isn’t here/).click();
  await inspect(page, "one-phone-not-here", { fits: true });
  await button(page, "Close").click();
  await without("Chen", "Skip their vote");
  for (const _ of [2, 3, 4, 5, 6]) {
    await button(page, /^Yes, I’m /).click();
    await exactly(page, "Chen").click();
    await button(page, /^Vote for/).click();
  }
  await expect(page.getByRole("heading", { name: "The verdict" })).toBeVisible();
  await fromMenu(page, "End the game now");
  await button(page, "Next game").click();
  await passedTo(page, "Chen");
  await expect(page.getByText("0 of 6 done")).toBeVisible();
});

test("a corrected name keeps its points, and shows in the game under way", async ({ open, server }) => {
  const page = await app(open, server);
  await restore(page, sampleOf("one-phone-1"));
  await fromMenu(page, "Pause", { asks: false });
  await button(page, "Players and rules").click();
  await rename(page, "Chen", "Cheng");
  await button(page, "Back").click();
  await expect(page.locator(".members li", { hasText: "Chen" })).toHaveText([/Cheng\s*6$/]);
  await button(page, "Go on with the game").click();
  await passedTo(page, "Cheng");
});

test("with no network, /phone without its slash opens the app", async ({ open, server }) => {
  const page = await app(open, server);
  await expect(page.getByText("Ready to play with no network.")).toBeVisible();
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistration("/phone"))?.active?.state))
    .toBe("activated");
  await server.kill();
  const again = await reopen(page, `${server.url}/phone`);
  await expect(button(again, "Start a game")).toBeVisible();
});

test("points belong to a player, who keeps name and points while sitting out", async ({ open, server }) => {
  const page = await app(open, server);
  await restore(page, sampleOf("one-phone-1"));
  await fromMenu(page, "Pause", { asks: false });
  await button(page, "Players and rules").click();
  await rename(page, "Chen", "Мар’яна");
  for (const name of ["Мар’яна", "Bo"]) await button(page, new RegExp(`Remove .${name}`)).click();
  await page.getByLabel("A player’s name").fill("Мар'яна");
  await exactly(page, "Add").click();
  await expect(page.locator(".sitting-out bdi")).toHaveText(["Bo"]);
  await inspect(page, "one-phone-sitting-out");
  await rename(page, "Greta", "bo");
  await expect(page.getByRole("dialog")).toContainText("Someone here has that name.");
  await button(page, "Close").click();
  await button(page, /^Bring back .Bo/).click();
  await expect(page.locator(".seating bdi")).toHaveText(["Greta", "Ada", "Мар'яна", "Bo"]);
  await exactly(page, "Back").click();
  expect(await totals(page)).toEqual(["Ada 0", "Bo 6", "Greta 6", "Мар'яна 6"]);
});

/** Mr. White is voted out, and is asked to guess. */
async function catchWhite(page) {
  await dealFirst(page);
  const words = [];
  for (const _ of NAMES) words.push(await readCard(page));
  const white = NAMES[words.indexOf("You are Mr. White")];
  await button(page, "Call the vote").click();
  await exactly(page, white).click();
  await button(page, /^Send/).click();
  await exactly(page, "Go on").click();
  return white;
}

async function takeOut(page, name) {
  await fromMenu(page, "Take a player out", { asks: false });
  await exactly(page, name).click();
  await exactly(page, "Yes").click();
}

test("a guess that is counted as right pays a player who was taken out, even if only the move can be saved", async ({
  open,
  server,
}) => {
  const page = await app(open, server, withParty(NAMES));
  const white = await catchWhite(page);
  await page.getByLabel("Your guess").fill("a hunch");
  await exactly(page, "Guess").click();
  await takeOut(page, white);
  await fromMenu(page, "End the game now");
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      if (key.includes("result")) throw new Error("full");
      setItem.call(this, key, text);
    };
  });
  await button(page, /^Count/).click();
  await exactly(page, "Yes").click();
  await expect(page.locator(".unmasked li", { hasText: white }).locator("b")).toHaveText("+9");
  expect(await totals(page)).toContain(`${white} 9`);
});

test("the evening goes on when the last player has been taken out of a game", async ({ open, server }) => {
  const page = await app(open, server, withParty(NAMES));
  const white = await catchWhite(page);
  for (const name of [...NAMES.filter((it) => it !== white), white]) await takeOut(page, name);
  await button(page, "Start a game").click();
  await expect(page.locator(".sitting-out li")).toHaveCount(NAMES.length);
});

test("a phone's keyboard leaves names as they are typed", async ({ open, server }) => {
  const page = await app(open, server, withParty(NAMES));
  await button(page, "Start a game").click();
  await button(page, /Rename .Chen/).click();
  for (const field of [page.locator(".adding input"), page.locator("dialog input")]) {
    await expect(field).toHaveAttribute("autocorrect", "off");
    await expect(field).toHaveAttribute("spellcheck", "false");
  }
});
