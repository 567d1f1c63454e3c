// A shared or borrowed phone, used out of order.
import { button, exactly, expect, inspect, joinAs, Room, rank, tap, test } from "./stack/fixtures.ts";
import { add, shared, take } from "./stack/shared-phone.ts";

const heading = (phone, name) => expect(phone.getByRole("heading", { name })).toBeVisible();

async function readCard(phone) {
  await button(phone, "Hold to read").focus();
  await phone.keyboard.down("Space");
  await expect(phone.locator(".reading strong")).toBeVisible();
  await phone.keyboard.up("Space");
}

/** Ada hosts on a phone that she shares with Tom, and the clues have begun. Neither speaks first. */
async function atTheClues(open, server) {
  const room = await Room.create(server.url, ["Ada", "Bo", "Cy"], { game: "halfword" });
  const phone = await shared(open, room, 0, ["Tom"]);
  await room.play(0, "start");
  while (true) {
    await room.play(0, "next");
    if ([1, 2].includes((await room.view()).halfword.speaker)) return { room, phone };
    await room.play(0, "host", { end: true });
    for (const action of ["next", "start"]) await room.play(0, action);
  }
}

test("a card that is read out of turn names its owner, is covered when let go, and from the second time leaves a trace", async ({
  open,
  server,
}) => {
  const { room, phone } = await atTheClues(open, server);
  const tv = await open.tv(`#tv/${room.code}`);
  for (let looks = 0; looks < 3; looks++) {
    await exactly(phone, "Tom").click();
    await take(phone, "Tom");
    await button(phone, "My card").click();
    await expect(phone.locator(".playing-card")).toHaveText("Tom");
    if (looks === 0) await inspect(phone, "shared-own-card");
    await readCard(phone);
    await expect(phone.locator(".companions")).toBeVisible();
    await expect(button(phone, /My card|Hold to read/)).toHaveCount(0);
  }
  for (const screen of [phone, tv]) await expect(screen.getByText(/Looked again: .Tom ×2/)).toBeVisible();
  await inspect(phone, "shared-looked");
  await inspect(tv, "tv-looked", { fits: true });
  const [header, looked] = [await tv.locator("header").boundingBox(), await tv.locator(".looked").boundingBox()];
  expect(looked.y).toBeGreaterThanOrEqual(header.y + header.height);
});

test("a screen that is open out of turn is covered when another player of the phone is called, or when it is left lying", async ({
  open,
  server,
}) => {
  const { room, phone } = await atTheClues(open, server);
  await phone.clock.install();
  for (const leave of [() => phone.clock.fastForward(16_000), () => passToTom(room)]) {
    await exactly(phone, "Ada").click();
    await take(phone, "Ada");
    await expect(button(phone, "My card")).toBeVisible();
    await leave();
    await expect(button(phone, "My card")).toHaveCount(0, { timeout: 10_000 });
  }
  await heading(phone, /Pass to .Tom/);
});

async function passToTom(room) {
  for (let { speaker } = (await room.view()).halfword; speaker !== 3; speaker++) await room.play(speaker, "clue");
}

test("while the phone waits for a child, its menu names him and has the host's controls, and the host can agree", async ({
  open,
  server,
}) => {
  const { room, phone } = await atTheClues(open, server);
  await passToTom(room);
  await heading(phone, /Pass to .Tom/);
  await room.send(9, "claim", { seat: 1 });
  await button(phone, "Agree").click();
  await expect.poll(async () => (await room.view()).claims[0].approved).toBe(true);
  await room.send(9, "claim", { refuse: 1 });

  await button(phone, "Menu").click();
  await button(phone, "Lock the room").click();
  await expect(button(phone, "Unlock the room")).toBeVisible();
  await expect(button(phone, /Leave the room/)).toHaveText(/Tom.: Leave the room/);
  await inspect(phone, "shared-menu");
});

test("each player's half-made ranking is kept while another has the phone", async ({ open, server }) => {
  const room = await Room.create(server.url, ["Ada", "Bo"]);
  const phone = await shared(open, room, 1, ["Tom"]);
  await room.play(0, "start");
  await room.play(0, "discard", { picture: 4 });
  for (const [name, letters] of [
    ["Bo", "DC"],
    ["Tom", "A"],
  ]) {
    await exactly(phone, name).click();
    await take(phone, name);
    await tap(phone, letters);
    await button(phone, "Hide my screen").click();
  }
  await take(phone, "Bo");
  await expect(phone.locator(".place")).toHaveText(["2", "1"]);
});

test("under a timer each of three on one phone has their own time", async ({ open, server }) => {
  const room = await Room.create(server.url, ["Ada", "Bo"], { game: "scio", timer: 15 });
  const phone = await shared(open, room, 1, ["Tom", "Eve"]);
  await expect.poll(async () => (await room.view()).players[1].sharing).toBe(3);
  await room.play(0, "start");
  await room.play(0, "discard", { picture: 4 });
  await room.play(0, "vote", { order: [0, 1, 2, 3] });
  await take(phone, "Bo");
  await tap(phone, "ABCD");
  // Bo's four taps count when his time is up, and Tom lets all of his go by.
  await expect(phone.getByRole("heading", { name: /Pass to .Tom/ })).toBeVisible({ timeout: 20_000 });
  await take(phone, "Tom");
  await expect(phone.getByRole("heading", { name: /Pass to .Eve/ })).toBeVisible({ timeout: 20_000 });
  await take(phone, "Eve");
  await rank(phone, "ABCD");
  await expect.poll(async () => (await room.view()).players.map(({ done }) => done)).toEqual([true, true, false, true]);
});

test("a new name on a seated phone asks what is meant, and a borrower gets a seat of their own", async ({
  open,
  server,
}) => {
  const room = await Room.create(server.url, ["Ada", "Bo", "Cy"], { game: "halfword" });
  await room.play(0, "start");
  const phone = await open.seat(room, 1);
  await expect(button(phone, "Hold to read")).toBeVisible();
  await phone.goto("/#home");
  await phone.getByLabel("Room code").fill(room.code);
  await expect(phone.getByLabel("Your name")).toHaveAttribute("autocorrect", "off");
  await joinAs(phone, "Dan");
  await heading(phone, /You are .Bo. in this room/);
  await inspect(phone, "already-seated");
  await button(phone, /^Add .Dan/).click();
  await heading(phone, /Pass to .Bo/);
  expect((await room.view()).players.map(({ name }) => name)).toEqual(["Ada", "Bo", "Cy", "Dan"]);
});

test("a phone that has one seat back is offered its second player's too, also in a locked room", async ({
  open,
  server,
}) => {
  const room = await Room.create(server.url, ["Ada", "Bo", "Tom"]);
  await room.send(0, "host", { locked: true });
  const phone = await open.seat(room, 0);
  await button(phone, "Menu").click();
  await add(phone, "tom");
  await button(phone, /^Ask for the seat of .Tom/).click();
  await expect(phone.getByText(/Tell the others this number: 1/)).toBeVisible();
  await inspect(phone, "shared-claim");
  await button(phone, "Agree").click();
  await phone.reload();
  await expect(phone.locator(".companions bdi")).toHaveText(["Ada", "Tom"], { timeout: 40_000 });
  await expect(phone.locator(".claim")).toHaveCount(0);
});

test("a card that was read before the phone was lent leaves a trace when the borrower opens it", async ({
  open,
  server,
}) => {
  const room = await Room.create(server.url, ["Ada", "Bo", "Cy"], { game: "halfword" });
  await room.play(0, "start");
  const phone = await open.seat(room, 1);
  await readCard(phone);
  await phone.goto("/#home");
  await phone.getByLabel("Room code").fill(room.code);
  await joinAs(phone, "Dan");
  await button(phone, /^Add .Dan/).click();
  await take(phone, "Bo");
  await readCard(phone);
  await expect(phone.getByText(/Looked again: .Bo/)).toBeVisible();
});

test("a tab that was open before a player was added in another covers its cards too", async ({ open, server }) => {
  const room = await Room.create(server.url, ["Ada", "Bo"], { game: "halfword" });
  const older = await open.phone(`#${room.code}`);
  await joinAs(older, "Cy");
  await expect(older.locator(".invitation")).toBeVisible();
  const newer = await older.context().newPage();
  await newer.goto(older.url());
  await button(newer, /Continue as/).click();
  await add(newer, "Tom");
  await expect(newer.locator(".companions")).toContainText("Tom");
  await room.play(0, "start");
  await heading(older, /Pass to .Cy/);
});

test("a player who ran out of time and is handed the phone again has not looked again", async ({ open, server }) => {
  const room = await Room.create(server.url, ["Ada", "Bo"], { game: "scio", timer: 15 });
  const phone = await shared(open, room, 0, ["Tom"]);
  await expect.poll(async () => (await room.view()).players[0].sharing).toBe(2);
  await room.play(0, "start");
  await room.play(0, "discard", { picture: 4 });
  await take(phone, "Ada");
  await tap(phone, "AB");
  await expect(phone.getByRole("heading", { name: /Pass to .Tom/ })).toBeVisible({ timeout: 20_000 });
  await take(phone, "Tom");
  await rank(phone, "ABCD");
  await take(phone, "Ada");
  await tap(phone, "CD");
  await button(phone, /^OK$/).click();
  await expect.poll(async () => (await room.view()).players[0].done).toBe(true);
  expect((await room.view()).players[0].looked).toBeFalsy();
});
