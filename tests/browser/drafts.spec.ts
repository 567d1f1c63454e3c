// Nothing that somebody has typed is lost.
import { button, exactly, expect, fromMenu, inspect, Room, rank, reopen, tap, test, unfold } from "./stack/fixtures.ts";
import { app, dealFirst, NAMES, readCard, withParty } from "./stack/one-phone.ts";

test("each game's settings are kept, and the host's phone shows the own pairs to edit", async ({ open, server }) => {
  const settings = { game: "halfword", words: "de", specials: ["ghost"], pairs: "coffee, tea" };
  const room = await Room.create(server.url, ["Ada"], settings);
  const ada = await open.seat(room, 0);
  const choose = async (game) => {
    await fromMenu(ada, "Game settings", { asks: false });
    await ada.getByRole("radio", { name: game }).check();
  };
  await choose("Scio");
  await button(ada, "Save").click();
  await expect(ada.locator(".bar small")).toHaveText("Scio");

  await choose("Halfword");
  await expect(ada.getByRole("radio", { name: "Your own pairs" })).toBeChecked();
  await unfold(ada, "Your own pairs");
  await expect(ada.getByRole("textbox")).toHaveValue("coffee, tea");
  await ada.getByRole("textbox").fill("coffee, tea\ncat, dog");
  await ada.reload();
  await choose("Halfword");
  await expect(ada.getByText("Not saved yet")).toBeInViewport();
  await expect(button(ada, "Save")).toBeInViewport();
  await inspect(ada, "halfword-settings-unsaved");
  await button(ada, "Save").click();
  await expect
    .poll(async () => (await room.view()).settings)
    .toMatchObject({ words: "de", specials: ["ghost"], own_pairs: 2 });
});

test("the privacy page leads back to the form, with the name in it", async ({ open, server }) => {
  const phone = await open.phone(`#${(await Room.create(server.url, [])).code}`);
  await phone.getByLabel("Your name").fill("Ada");
  await phone.getByRole("link", { name: "Privacy" }).click();
  await phone.getByRole("link", { name: "Back" }).click();
  await expect(phone.getByRole("heading", { name: "Come and play Scio" })).toBeVisible();
  await expect(phone.getByLabel("Your name")).toHaveValue("Ada");
});

test("practice starts afresh in a new tab, and never joins without a name", async ({ open }) => {
  const names = [];
  const note = (request) => request.url().endsWith("/join") && names.push(request.postDataJSON().name);
  const first = await open.phone("#try", { prepare: (context) => context.on("request", note) });
  await expect(button(first, "Other question")).toBeVisible();
  const second = await reopen(first);
  await tap(second, "A");
  await button(second, "Throw out A").click();
  await rank(second, "BCDE");
  await expect(second.locator(".points")).toHaveCount(2);
  expect(names.filter((name) => !name.includes("practice"))).toEqual(["Guest", "Guest"]);
});

test("one phone keeps half-typed pairs, and deals in a name that is still in the field", async ({ open, server }) => {
  let page = await app(open, server, withParty(NAMES.slice(0, 3)));
  await button(page, "Start a game").click();
  await page.getByLabel("A player’s name").fill("Bo");
  await unfold(page, "Your own pairs");
  await page.locator("textarea").fill("coffee, tea\ncat");
  page = await reopen(page);
  await expect(page.locator("footer")).toContainText("Line 2 is not two words.");
  await unfold(page, "Your own pairs");
  await page.locator("textarea").press("Control+End");
  await page.locator("textarea").pressSequentially(", dog");
  await exactly(page, "Deal").click();
  await expect(page.getByText("0 of 4 done")).toBeVisible();
  expect(["coffee", "tea", "cat", "dog"]).toContain(await readCard(page));
});

test("one phone opens where it was: in the hourglass, in a show of hands and at the ending", async ({
  open,
  server,
}) => {
  let page = await app(open, server, withParty(NAMES.slice(0, 4), { voting: "hands", hourglass: 60 }));
  await dealFirst(page);
  for (const _ of [0, 1, 2, 3]) await readCard(page);
  await expect(page.getByRole("timer")).toHaveText(/^5[0-6]$/);
  page = await reopen(page);
  expect(Number(await page.getByRole("timer").innerText())).toBeLessThan(59);

  await button(page, "Call the vote").click();
  await button(page, /One more vote for .Chen/).dblclick();
  page = await reopen(page);
  await expect(page.locator("output")).toHaveText(["0", "2", "0", "0"]);

  await fromMenu(page, "End the game now");
  page = await reopen(page);
  await expect(page.getByText("The game was ended early, so nobody gets points.")).toBeVisible();
});

test("a double tap removes one player, who can be brought back, or moves one two places", async ({ open, server }) => {
  const page = await app(open, server, withParty(NAMES));
  const seated = page.locator(".seating button bdi");
  await button(page, "Start a game").click();
  await button(page, /Remove .Chen/).dblclick({ delay: 60 });
  await expect(seated).toHaveText(["Greta", "Ada", "Bo", "Олена"]);
  await button(page, /Remove .Ada/).dblclick({ delay: 60 });
  await expect(seated).toHaveText(["Greta", "Bo", "Олена"]);
  await inspect(page, "one-phone-undo");
  await button(page, "Undo").click();
  await button(page, /Move .Олена. up/).dblclick({ delay: 60 });
  await expect(seated).toHaveText(["Greta", "Олена", "Ada", "Bo"]);
});
