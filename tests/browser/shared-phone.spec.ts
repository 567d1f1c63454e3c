// Several players on one phone, in a room with others.
import { button, exactly, expect, fromMenu, inspect, Room, rank, reopen, tap, test } from "./stack/fixtures.ts";
import { add, take } from "./stack/shared-phone.ts";

const FITS = { fits: true };

test("two share a phone in Scio: it asks to be passed, hides each ranking, and follows the room once", async ({
  open,
  server,
}) => {
  const room = await Room.create(server.url, ["Ada", "Bo"]);
  const phone = await open.seat(room, 0);
  await add(phone, "Bo");
  await expect(phone.getByText("Someone here has that name.")).toBeVisible();
  await inspect(phone, "shared-add");
  await phone.getByLabel("A player’s name").fill("Grandma");
  await exactly(phone, "Add").click();
  await expect(phone.locator(".companions bdi")).toHaveText(["Ada", "Grandma"]);
  await inspect(phone, "shared-lobby", FITS);
  await button(phone, "Start the game").click();
  await take(phone, "Ada");
  await tap(phone, "E");
  await button(phone, "Throw out E").click();

  await take(phone, "Ada");
  await tap(phone, "DCBA");
  await inspect(phone, "shared-ranking", FITS);
  await button(phone, /^OK$/).dblclick({ delay: 60 });
  await expect(phone.getByRole("heading", { name: /Pass to .Grandma/ })).toBeVisible();
  await inspect(phone, "shared-pass", FITS);
  const sockets = [];
  phone.on("websocket", (socket) => sockets.push(socket));
  await phone.reload();
  await take(phone, "Grandma");
  await expect(phone.locator(".tile")).toHaveCount(4);
  await expect(phone.locator(".place")).toHaveCount(0);
  expect(sockets).toHaveLength(1);
  await rank(phone, "ABCD");
  await expect(phone.getByRole("heading", { name: "Sent from this phone" })).toBeVisible();
  await expect(phone.locator(".tile")).toHaveCount(0);
  await inspect(phone, "shared-sent", FITS);

  await exactly(phone, "Grandma").click();
  await take(phone, "Grandma");
  await tap(phone, "ABCDDCBA");
  await expect(phone.getByRole("heading", { name: "Sent from this phone" })).toBeVisible();
  await expect(phone.getByText(/Looked again: .Grandma/)).toBeVisible();
  await room.play(1, "vote", { order: [0, 1, 2, 3] });
  await expect(phone.locator(".points")).toHaveText(["+0", "+12"]);
  await expect(button(phone, "Next round")).toBeEnabled();
});

test("a shared phone shows each card and ballot to its own player alone", async ({ open, server }) => {
  const room = await Room.create(server.url, ["Ada", "Bo"], { game: "halfword" });
  let phone = await open.seat(room, 0);
  await add(phone, "Kid");
  await expect(phone.locator(".companions bdi")).toHaveText(["Ada", "Kid"]);
  await button(phone, "Start the game").click();
  const words = [];
  for (const name of ["Ada", "Kid"]) {
    await take(phone, name);
    await expect(phone.locator(".reading")).toBeEmpty();
    await button(phone, "Hold to read").dispatchEvent("click");
    words.push(await phone.locator(".reading").innerText());
    await button(phone, "I’ve read it").click();
  }
  expect(words[0]).toContain((await room.words(1))[0]);
  await expect(phone.getByText(/Still thinking: .Bo/)).toBeVisible();
  await expect(button(phone, "Hold to read")).toHaveCount(0);
  await inspect(phone, "shared-dealt");

  for (const action of ["next", "next"]) await room.play(0, action);
  phone = await reopen(phone, "/");
  await phone.getByRole("link", { name: /Continue as .Kid/ }).click();
  for (const name of ["Ada", "Kid"]) {
    await take(phone, name);
    await expect(phone.locator("main [aria-pressed=true]")).toHaveCount(0);
    await exactly(phone, "Bo").click();
    await button(phone, /^Vote for/).click();
  }
  await expect(phone.getByRole("heading", { name: "Sent from this phone" })).toBeVisible();
  expect((await room.view()).awaited).toEqual([1]);
});

test("when the phone's first player leaves, those who shared it play on", async ({ open, server }) => {
  const room = await Room.create(server.url, ["Ada", "Bo"]);
  const phone = await open.seat(room, 1);
  for (const name of ["Kid", "Grandpa"]) {
    await add(phone, name);
    await expect(phone.locator(".companions")).toContainText(name);
  }
  await fromMenu(phone, "Leave the room");
  await expect(phone.locator(".companions bdi")).toHaveText(["Kid", "Grandpa"]);
  await room.send(0, "host", { remove: 3 });
  await expect(phone.locator(".roster bdi")).toHaveText(["Ada", "Kid"]);
  await expect(phone.locator(".bar bdi")).toHaveText("Kid");
  await expect(phone.locator(".companions")).toHaveCount(0);
});

test("a timer runs out, and the round is revealed, while a shared phone waits to be passed", async ({
  open,
  server,
}) => {
  const room = await Room.create(server.url, ["Ada", "Bo"], { game: "scio", timer: 15 });
  const phone = await open.seat(room, 1);
  await add(phone, "Kid");
  await expect(phone.locator(".companions bdi")).toHaveText(["Bo", "Kid"]);
  await expect.poll(async () => (await room.view()).players[1].sharing).toBe(2);
  await room.play(0, "start");
  await room.play(0, "discard", { picture: 4 });
  for (const seat of [0, 1]) await room.play(seat, "vote", { order: [0, 1, 2, 3] });
  await expect(phone.getByRole("heading", { name: /Pass to .Kid/ })).toBeVisible();
  await expect(phone.getByRole("timer")).toBeVisible();
  await inspect(phone, "shared-timer", FITS);
  await expect(phone.locator(".points").first()).toHaveText("+12", { timeout: 60_000 });
});

test("a ranking stays covered when the only other player on the phone is removed", async ({ open, server }) => {
  const room = await Room.create(server.url, ["Ada", "Bo"]);
  const phone = await open.seat(room, 1);
  await add(phone, "Kid");
  await expect(phone.locator(".companions bdi")).toHaveText(["Bo", "Kid"]);
  await room.play(0, "start");
  await room.play(0, "discard", { picture: 4 });
  await take(phone, "Bo");
  await rank(phone, "DCBA");
  await take(phone, "Kid");
  await room.send(0, "host", { remove: 2 });
  await expect(phone.locator(".companions bdi")).toHaveText(["Bo"]);
  await expect(phone.getByRole("heading", { name: "Sent from this phone" })).toBeVisible();
  await expect(phone.locator(".tile")).toHaveCount(0);
});

test.describe("once the patience is over", () => {
  test.use({ variables: { PARLOUR_PATIENCE_S: "1" } });

  test("a shared phone can close a ballot without uncovering anybody's", async ({ open, server }) => {
    const room = await Room.create(server.url, ["Ada", "Bo", "Cy"], { game: "halfword" });
    const phone = await open.seat(room, 1);
    await add(phone, "Kid");
    await expect(phone.locator(".companions bdi")).toHaveText(["Bo", "Kid"]);
    for (const action of ["start", "next", "next"]) await room.play(0, action);
    for (const seat of [0, 1]) await room.play(seat, "vote", { target: 2 });
    await button(phone, "Go on without them").click();
    await exactly(phone, "Yes").click();
    await expect(phone.locator(".fallen")).toContainText("Cy");
  });
});
