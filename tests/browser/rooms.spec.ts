import { downloadToFirstRound } from "./stack/download.ts";
import { button, expect, fromMenu, inspect, joinAs, Room, test, unfold } from "./stack/fixtures.ts";

test("who creates a game on their phone is its host, and a second screen can show it", async ({ open }) => {
  const phone = await open.phone();
  await phone.getByRole("link", { name: "Create a game and play here" }).first().click();
  await phone.getByLabel("Your name").fill("Ada");
  await unfold(phone, "More options");
  await phone.getByRole("radio", { name: "Classic" }).check();
  await phone.getByRole("checkbox", { name: "Sport" }).uncheck();
  await inspect(phone, "phone-create");
  await button(phone, "Create the room").click();
  await button(phone, "Invite friends").click();
  await expect(phone.getByRole("img", { name: /QR code/ })).toBeVisible();
  await inspect(phone, "phone-invite");

  const tv = await open.tv();
  await tv.getByRole("link", { name: "Show a room on this screen" }).click();
  await expect(button(tv, "Show the room")).toBeVisible();
  await tv.getByLabel("Room code").fill(phone.url());
  await inspect(tv, "tv-watch");
  await button(tv, "Show the room").click();
  await expect(tv.getByRole("list", { name: "Players" })).toHaveText(/Ada\s*host/);
  await expect(tv.getByRole("button")).toHaveText(["Hide the code", "Sound"]);
});

test("a wrong code or a taken name is explained, and what was typed stays", async ({ open, server }) => {
  const room = await Room.create(server.url, ["Anna"]);
  const phone = await open.phone();
  await phone.getByLabel("Room code").fill("000 000");
  await joinAs(phone, "anna ");
  await expect(phone.getByRole("alert")).toHaveText("No room has that code. Check the digits.");
  await phone.getByLabel("Room code").fill(room.code);
  await button(phone, "Join").click();
  await expect(phone.getByRole("alert")).toHaveText("Someone here has that name. Pick another.");
  await expect(phone.getByLabel("Your name")).toHaveValue("anna ");
  await inspect(phone, "phone-refused");

  await phone.goto("/#000000");
  await expect(phone.getByRole("heading", { name: /There is no room .000.000/ })).toBeVisible();
  await inspect(phone, "phone-gone");
});

test("each tab has its own seat, and a closed one can be continued", async ({ open, server }) => {
  const room = await Room.create(server.url, []);
  const first = await open.phone(`#${room.code}`);
  await joinAs(first, "Ada");
  await expect(button(first, "Start the game")).toBeVisible();
  const second = await first.context().newPage();
  await second.goto(first.url());
  await joinAs(second, "Bo");
  await expect(second.getByText(/starts the game/)).toBeVisible();

  await first.close();
  const third = await second.context().newPage();
  await third.goto(second.url());
  await expect(button(third, /Continue as/)).toHaveCount(2);
  await inspect(third, "phone-continue");
  await button(third, /Continue as .Ada/).click();
  await expect(button(third, "Start the game")).toBeEnabled();
});

test("the host's menu changes the settings, locks, removes, hands over and leaves", async ({ open, server }) => {
  const room = await Room.create(server.url, ["Ada", "Bo"]);
  const [ada, cy] = [await open.seat(room, 0), await open.phone(`#${room.code}`)];
  await joinAs(cy, "Cy");
  await expect(ada.getByText("3 rounds")).toBeVisible();
  await fromMenu(ada, "Game settings", { asks: false });
  await unfold(ada, "More options");
  await ada.getByRole("radio", { name: "3", exact: true }).check();
  await inspect(ada, "phone-settings");
  await button(ada, "Save").click();
  await expect(cy.getByText("9 rounds")).toBeVisible();

  await button(ada, "Start the game").click();
  await expect(cy.getByText("Round 1 of 9")).toBeVisible();
  await fromMenu(ada, "Lock the room", { asks: false });
  await expect(button(ada, "Unlock the room")).toBeVisible();
  await inspect(ada, "phone-menu");
  await button(ada, /Remove .Cy/).click();
  await inspect(ada, "phone-confirm");
  await button(ada, "Yes").click();
  await expect(cy.getByRole("heading", { name: "You are no longer in this room" })).toBeVisible();
  await joinAs(cy, "Cy");
  await expect(cy.getByRole("alert")).toHaveText("The host has locked this room.");
  await inspect(cy, "phone-removed");

  await button(ada, "Close").click();
  await fromMenu(ada, "End after this lap");
  await expect(ada.getByText("Round 1 of 2")).toBeVisible();
  await button(ada, "End the game now").click();
  await button(ada, "Yes").click();
  await expect(ada.getByRole("heading", { name: /nobody wins/ })).toBeVisible();
  await fromMenu(ada, /Make .Bo. the host/);
  await expect.poll(async () => (await room.view()).host).toBe(1);
  await button(ada, "Leave the room").click();
  await button(ada, "Yes").click();
  await expect(ada.getByText("Got a code?")).toBeVisible();
  expect((await room.view()).players).toMatchObject([{ name: "Bo" }]);
});

test("the language can be switched in mid-round, question and all, and is remembered", async ({ open, server }) => {
  const room = await Room.create(server.url, ["Ada", "Bo"]);
  const { view } = await room.play(0, "start");
  const phone = await open.seat(room, 0, { locale: "de-AT" });
  await expect(phone.getByRole("heading")).toContainText(view.scio.question.text.de);
  await phone.locator(".bar button").click();
  await phone.getByRole("combobox").selectOption("uk");
  await expect(phone.locator(".question")).toContainText(view.scio.question.text.uk);
  await phone.reload();
  await expect(phone.locator(".prompt")).toHaveText(/^[^a-z]+$/i);
});

test("a picture that fails to load leaves its label, and the round goes on", async ({ open, server }) => {
  const room = await Room.create(server.url, ["Ada", "Bo"]);
  const { view } = await room.play(0, "start");
  const phone = await open.seat(room, 0, {
    prepare: (context) => context.route("**/deck/*", (route) => route.abort()),
  });
  await expect(phone.locator(".broken")).toHaveCount(5);
  await inspect(phone, "phone-broken-pictures", { fits: true });
  await button(phone, `A ${view.scio.pictures[0].alt.en}`).click();
  await button(phone, "Throw out A").click();
  await expect(button(phone, /^OK$/)).toBeVisible();
});

for (const [game, from, foreign] of [
  ["scio", "link", /halfword|press-start|\/art-/],
  ["scio", "home page", /halfword|press-start|\/art-/],
  ["halfword", "link", /scio|deck/],
] as const) {
  test(`a phone that joins ${game} from the ${from} downloads at most 60 kB gzipped, pictures and fonts aside`, async ({
    open,
    server,
  }) => {
    const { urls, bytes } = await downloadToFirstRound(open, server, game, from);
    expect(
      urls.filter((url) => foreign.test(url)),
      "nothing of the other game's",
    ).toEqual([]);
    console.log(`a phone that joins ${game} from the ${from} downloads ${bytes} bytes gzipped`);
    expect(bytes).toBeLessThanOrEqual(60_000);
  });
}

test("a link asks for the view beside the words, and a guest can join before the game has arrived", async ({
  open,
  server,
}) => {
  const room = await Room.create(server.url, ["Ada"]);
  let sendGame: () => void;
  const gameSent = new Promise<void>((resolve) => (sendGame = resolve));
  const prepare = async (context) => {
    const viewAsked = context.waitForEvent("request", (request) => request.url().includes("/api/view/"));
    await context.route(/assets\/en-/, (route) => viewAsked.then(() => route.continue()));
    await context.route(/assets\/scio-/, (route) => gameSent.then(() => route.continue()));
  };
  const phone = await open.phone(`#${room.code}`, { prepare });
  await phone.getByRole("textbox").fill("Bo");
  await phone.keyboard.press("Enter");
  await expect.poll(async () => (await room.view()).players).toHaveLength(2);
  sendGame();
  await expect(phone.locator(".roster li")).toHaveCount(2);
});
