import { button, expect, inspect, Room, rank, test } from "./stack/fixtures.ts";

/** Notes in `window.calls` what the page asks of the hardware that a test has none of. */
const spy = (context) =>
  context.addInitScript(() => {
    window.calls = { buzz: 0, tone: 0, awake: 0 };
    navigator.vibrate = () => ++calls.buzz;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      calls.tone++;
      start.call(this, when);
    };
    if (!navigator.wakeLock) return;
    navigator.wakeLock.request = async () => ++calls.awake && { released: false, release: () => calls.awake-- };
  });
const calls = (page, kind) => expect.poll(() => page.evaluate((kind) => window.calls[kind], kind));

test("a phone buzzes once and changes its title when it is its move, and stays awake in a room", async ({
  open,
  server,
}) => {
  const room = await Room.create(server.url, ["Ada", "Bo"]);
  await room.play(0, "start");
  // A secure context, as the wake lock needs.
  const bo = await open.seat(room, 1, { prepare: spy, baseURL: server.url });
  await calls(bo, "awake").toBe(1);
  await expect(bo).toHaveTitle("Parlour");

  await room.play(0, "discard", { picture: 4 });
  await expect(bo).toHaveTitle("Your move · Parlour");
  await room.play(0, "vote", { order: [0, 1, 2, 3] });
  await rank(bo, "ABCD");
  await expect(bo).toHaveTitle("Parlour");
  await calls(bo, "buzz").toBe(1);

  await bo.evaluate(() => (location.hash = "home"));
  await calls(bo, "awake").toBe(0);
});

test("the link can be shared in mid-game, and copied where a browser cannot share", async ({ open, server }) => {
  const room = await Room.voting(server.url, ["Ada", "Bo"]);
  const prepare = (context) => context.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
  const [ada, bo] = [await open.seat(room, 0, { prepare }), await open.seat(room, 1)];
  for (const phone of [ada, bo]) {
    await button(phone, "Menu").click();
    await button(phone, "Invite friends").click();
  }
  await button(ada, "Share the link").click();
  expect(await ada.evaluate(() => window.shared)).toEqual({ url: ada.url() });

  const link = bo.url();
  await button(bo, "Copy the link").click();
  await expect(button(bo, "Copied")).toBeVisible();
  await bo.goto("/#home");
  await bo.getByLabel("Room code").press("ControlOrMeta+V");
  await expect(bo.getByLabel("Room code")).toHaveValue(link);
});

test("the TV plays a tune when somebody joins, until its sound is turned off", async ({ open, server }) => {
  const room = await Room.create(server.url, []);
  const tv = await open.tv(`#tv/${room.code}`, { prepare: spy });
  await tv.getByText("The first to join is the host.").click();
  await expect(button(tv, /^Sound/)).toHaveAttribute("aria-pressed", "true");
  await room.send(0, "join", { name: "Ada" });
  await calls(tv, "tone").toBe(2);

  await button(tv, /^Sound/).click();
  await tv.reload();
  await tv.getByText("Ada").click();
  await room.send(1, "join", { name: "Bo" });
  await expect(tv.locator(".roster li")).toHaveCount(2);
  await expect(button(tv, /^Sound/)).toHaveAttribute("aria-pressed", "false");
  await calls(tv, "tone").toBe(0);
});

test("the TV hides the code everywhere, the address bar and the next room included", async ({ open, server }) => {
  const room = await Room.create(server.url, ["Ada", "Bo"]);
  const tv = await open.tv(`#tv/${room.code}`);
  const shown = async () => `${tv.url()} ${await tv.content()}`.replaceAll("&nbsp;", "");
  await button(tv, "Hide the code").click();
  await expect(tv).toHaveURL(/#tv\/hidden$/);
  await tv.reload();
  await expect(tv.getByRole("heading", { name: "The code is hidden" })).toBeVisible();
  await inspect(tv, "tv-hidden", { fits: true });
  expect(await shown()).not.toContain(room.code);
  await room.play(0, "start");
  await expect(tv.locator(".question")).toBeVisible();
  expect(await shown()).not.toContain(room.code);
  await expect(tv.getByRole("img", { name: /QR code/ })).toHaveCount(0);

  await tv.goto("/#tv/new/scio");
  const visited = [];
  tv.on("framenavigated", (frame) => visited.push(frame.url()));
  await button(tv, "Create the room").click();
  await expect(tv.getByRole("heading", { name: "The code is hidden" })).toBeVisible();
  expect(visited.join()).not.toMatch(/#tv\/\d/);
  await button(tv, "Show the code").click();
  await expect(tv).toHaveURL(/#tv\/\d{6}$/);
});

test("names in Arabic, with emoji or with tags are shown as typed and reorder nothing", async ({ open, server }) => {
  const names = ["Ada", "ليلى", "יעל", "<b>Bo</b>", "👩‍🚀"];
  const room = await Room.voting(server.url, names.slice(0, 4));
  const phone = await open.phone(`#${room.code}`);
  await phone.getByLabel("Your name").fill("\u3164");
  await button(phone, "Join").click();
  await expect(phone.getByRole("alert")).toHaveText("A name needs 1 to 30 visible characters.");
  await phone.getByLabel("Your name").fill(names[4]);
  await button(phone, "Join").click();
  await room.play(0, "vote", { order: [0, 1, 2, 3] });
  await rank(phone, "ABCD");

  const line = phone.getByText(/Still thinking: .*ليلى.*יעל.*<b>Bo<\/b>/);
  const lefts = await line
    .locator("[translate]")
    .evaluateAll((names) => names.map((name) => name.getBoundingClientRect().left));
  expect(lefts).toHaveLength(3);
  expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
  await button(phone, "Menu").click();
  await expect(phone.locator(".members bdi")).toHaveText(names);
});

test.describe("the privacy page", () => {
  test.use({ variables: { PARLOUR_LEGAL_NOTICE: "<i>Spielkreis Süd</i>\nHauptstraße 1" } });

  test("shows the owner's notice as text, and a game sets no cookie and calls no other site", async ({
    open,
    server,
  }) => {
    const room = await Room.voting(server.url, ["Ada", "Bo"]);
    const hosts = new Set();
    const prepare = (context) => context.on("request", (request) => hosts.add(new URL(request.url()).hostname));
    const phone = await open.seat(room, 1, { prepare });
    await rank(phone, "ABCD");
    await phone.goto("/#home");
    await phone.getByRole("link", { name: "Privacy" }).click();
    await expect(phone.getByText("Spielkreis")).toHaveText("<i>Spielkreis Süd</i>\nHauptstraße 1", {
      useInnerText: true,
    });
    await expect(phone.getByText("The site’s owner has not given this.")).toHaveCount(1);
    await inspect(phone, "phone-privacy");
    expect([[...hosts], await phone.context().cookies()]).toEqual([["parlour.test"], []]);
  });
});
