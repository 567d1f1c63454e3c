// Requests that stall, taps that come twice, and networks that come back.
import { button, exactly, expect, inspect, joinAs, Room, rank, reopen, tap, test } from "./stack/fixtures.ts";
import { hold } from "./stack/owner.ts";

const heldOrder = async (room, seat) => (await room.send(seat, "me")).vote;

/** Fails the page's next request of that action, and returns a function that delivers it after all. */
async function stall(page, action) {
  const stalled = page.waitForRequest(`**/${action}`);
  await page.route(`**/${action}`, (route) => route.abort(), { times: 1 });
  return async () => {
    const request = await stalled;
    const init = {
      method: "POST",
      headers: { authorization: request.headers().authorization },
      body: request.postData(),
    };
    return fetch(request.url().replace("parlour.test", "127.0.0.1"), init);
  };
}

async function tapTwice(page, target, apartMs) {
  await expect(target).toBeEnabled();
  await target.hover();
  const { x, y, width, height } = await target.boundingBox();
  const touch = await page.context().newCDPSession(page);
  // The times are given, so that a slow machine cannot turn it into two taps.
  const began = Date.now() / 1000;
  for (const at of [0, apartMs]) {
    const [touchPoints, timestamp] = [[{ x: x + width / 2, y: y + height / 2 }], began + at / 1000];
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    await page.waitForTimeout(apartMs);
  }
}

test("a late copy of a vote does not replace the one that the screen shows as sent", async ({ open, server }) => {
  const room = await Room.voting(server.url, ["Ada", "Bo"]);
  const bo = await open.seat(room, 1);
  const deliver = await stall(bo, "vote");
  await rank(bo, "ABCD");
  await expect(bo.getByText(/^Sent\./)).toBeVisible();
  await tap(bo, "AA");
  await expect.poll(() => heldOrder(room, 1)).toEqual([1, 2, 3, 0]);
  expect((await deliver()).status).toBe(200);
  expect(await heldOrder(room, 1)).toEqual([1, 2, 3, 0]);
});

test("a ranking that is changed offline is marked, and is sent after a reload", async ({ open, server }) => {
  const room = await Room.voting(server.url, ["Ada", "Bo"]);
  const bo = await open.seat(room, 1);
  await rank(bo, "ABCD");
  await expect(bo.getByText(/^Sent\./)).toBeVisible();
  await bo.route("**/vote", (route) => route.abort());
  await tap(bo, "AA");
  await expect(bo.getByText("Not sent yet. What counts so far: A B C D.")).toBeVisible();
  await bo.reload();
  await bo.unroute("**/vote");
  await expect(bo.getByText(/^Sent\./)).toBeVisible();
  expect(await heldOrder(room, 1)).toEqual([1, 2, 3, 0]);
});

test("the round's last vote is the one on the screen, not an earlier one that had not got through", async ({
  open,
  server,
}) => {
  const room = await Room.voting(server.url, ["Ada", "Bo"]);
  await room.play(0, "vote", { order: [1, 2, 3, 0] });
  const bo = await open.seat(room, 1);
  await bo.route("**/vote", (route) => route.abort());
  await rank(bo, "ABCD");
  await tap(bo, "AA");
  await bo.unroute("**/vote");
  await expect(bo.locator(".points")).toHaveText("+12");
});

test("a double tap locks the room once and makes one claim", async ({ open, server }) => {
  const room = await Room.create(server.url, ["Ada", "Bo"]);
  const ada = await open.seat(room, 0);
  await button(ada, "Menu").click();
  await tapTwice(ada, button(ada, "Lock the room"), 250);
  await expect.poll(async () => (await room.view()).locked).toBe(true);
  await button(ada, "Unlock the room").dblclick({ delay: 200 });
  await expect(button(ada, "Lock the room")).toBeVisible();

  const phone = await open.phone(`#${room.code}/seat`);
  await tapTwice(phone, button(phone, /I am .Bo/), 250);
  await expect(button(phone, "Never mind")).toBeEnabled();
  expect((await room.view()).claims).toHaveLength(1);
});

test("the host learns that the role was handed over though the reply is lost and no poll gets through", async ({
  open,
  server,
}) => {
  const room = await Room.create(server.url, ["Ada", "Bo"]);
  const ada = await open.seat(room, 0, { prepare: (context) => context.routeWebSocket(/live/, (it) => it.close()) });
  await button(ada, "Menu").click();
  await ada.route("**/api/view/**", (route) => route.abort());
  await ada.evaluate(() => dispatchEvent(new Event("online")));
  const loseReply = async (route) => {
    await route.fetch({ url: route.request().url().replace("parlour.test", "127.0.0.1") });
    await route.abort();
  };
  await ada.route("**/host", loseReply, { times: 1 });
  await button(ada, /Make .Bo. the host/).click();
  await button(ada, "Yes").click();
  await expect(button(ada, "Take over as host")).toBeVisible();
  await expect(ada.locator(".error")).toHaveCount(0);
});

test("the menu, a part of the page, a picture and a mended code all recover when the network does", async ({
  open,
  server,
}) => {
  const room = await Room.create(server.url, ["Ada", "Bo"]);
  const ada = await open.seat(room, 0);
  await expect(button(ada, "Start the game")).toBeEnabled();
  await ada.context().setOffline(true);
  await button(ada, "Menu").click();
  await expect(button(ada, "Leave the room")).toBeVisible();
  await button(ada, "Close").click();
  await button(ada, "Invite friends").click();
  await expect(ada.getByText("Part of the page did not load")).toBeVisible();
  await ada.context().setOffline(false);
  await expect(ada.getByText("Part of the page did not load")).toHaveCount(0);
  await button(ada, "Invite friends").click();
  await expect(ada.locator(".qr")).toBeVisible();

  await ada.route("**/deck/**", (route) => route.abort());
  await room.play(0, "start");
  await expect(ada.locator(".tile.broken")).toHaveCount(5);
  await ada.unroute("**/deck/**");
  await expect(ada.locator(".tile img")).toHaveCount(5);

  const cy = await open.phone();
  await cy.route("**/join", (route) => route.abort());
  await cy.getByLabel("Room code").fill("111111");
  await joinAs(cy, "Cy");
  await cy.getByLabel("Room code").fill(room.code);
  await button(cy, "Join").click();
  await cy.unroute("**/join");
  await expect(cy.locator(".bar bdi")).toHaveText("Cy");
});

test("the picture to throw out is still picked after a reload", async ({ open, server }) => {
  const room = await Room.create(server.url, ["Ada", "Bo"]);
  await room.play(0, "start");
  const ada = await open.seat(room, 0);
  await tap(ada, "C");
  await ada.reload();
  await expect(button(ada, "Throw out C")).toBeVisible();
});

test("when the time is up before the candidate has ranked, the screens say so and the candidate confirms", async ({
  open,
  server,
}) => {
  const room = await Room.create(server.url, ["Ada", "Bo"], { game: "scio", timer: 15 });
  await room.play(0, "start");
  await room.play(0, "discard", { picture: 4 });
  const [ada, tv] = [await open.seat(room, 0), await open.tv(`#tv/${room.code}`)];
  await expect(tv.getByText(/Time is up. Waiting for .Ada/)).toBeVisible({ timeout: 25_000 });
  await expect(ada.getByText("Time is up. Your OK reveals the round.")).toBeVisible();
  await tap(ada, "ABCD");
  await inspect(ada, "scio-time-up", { fits: true });
  expect(await heldOrder(room, 0)).toBeNull();
  await exactly(ada, "OK").click();
  await expect(tv.locator(".reveal")).toBeVisible();
});

test("a big screen with a hidden code is opened again, and leaves the code in no field", async ({ open, server }) => {
  const room = await Room.create(server.url, ["Ada"]);
  let tv = await open.tv(`#tv/${room.code}`);
  await button(tv, "Hide the code").click();
  await expect(tv).toHaveURL(/hidden/);
  tv = await reopen(tv);
  await tv.getByLabel("Room code").fill(room.code);
  await button(tv, "Show the room").click();
  await expect(tv.getByText("The code is hidden")).toBeVisible();
  await tv.goto("/#home");
  await expect(tv.getByLabel("Room code")).toHaveValue("");
});

test("a link with a no-break space in its code leads to the room", async ({ open, server }) => {
  const { code } = await Room.create(server.url, ["Ada"]);
  const phone = await open.phone(`#${code.slice(0, 3)}\u00a0${code.slice(3)}`);
  await expect(phone.getByText("Come and play Scio")).toBeVisible();
});

test("a wake lock that is granted only at a tap is asked for at taps, until it is held", async ({ open, server }) => {
  const room = await Room.create(server.url, ["Ada"]);
  const likeWebKit = () => {
    window.granted = 0;
    const request = async () => {
      if (!window.event?.type.match(/click|touchend/)) throw new DOMException("", "NotAllowedError");
      window.granted++;
      return { released: false, release() {} };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  };
  const ada = await open.seat(room, 0, { prepare: (context) => context.addInitScript(likeWebKit) });
  for (const _ of [1, 2]) await ada.locator(".roster").click();
  expect(await ada.evaluate(() => window.granted)).toBe(1);
});

test("a quick tap on the next picture counts, though Android numbers it as a second click", async ({
  open,
  server,
}) => {
  const bo = await open.seat(await Room.voting(server.url, ["Ada", "Bo", "Cy"]), 1);
  await tap(bo, "A");
  const { x, y, width, height } = await button(bo, /^B\s/).boundingBox();
  await bo.mouse.move(x + width / 2, y + height / 2);
  await bo.mouse.down({ clickCount: 2 });
  await bo.mouse.up({ clickCount: 2 });
  await expect(bo.locator(".place")).toHaveText(["1", "2"]);
});

test("a clue can be typed while the reply to an earlier move is still on its way", async ({ open, server }) => {
  const room = await Room.create(server.url, ["Ada", "Bo", "Cy"], { game: "halfword", clues: "typed" });
  await room.play(0, "start");
  const phones = [await open.seat(room, 0), await open.seat(room, 1), await open.seat(room, 2)];
  const releases = [];
  for (const phone of phones) {
    releases.push(await hold(phone, "**/ready"));
    await button(phone, "Hold to read").click();
    await button(phone, "I’ve read it").click();
  }
  await room.play(0, "next");
  const speaker = phones[(await room.view()).halfword.speaker];
  await speaker.getByLabel("Your clue").pressSequentially("qqq\n");
  for (const release of releases) release();
  await expect.poll(async () => (await room.view()).halfword.clues).toMatchObject([{ text: "qqq" }]);
});
