import { test as base, expect, Room } from "../browser/stack/fixtures.ts";
import { LONG_NAMES } from "../browser/stack/long-names.ts";
import { steerTo } from "../browser/stack/remote.ts";
import { qtChromium } from "./drivers.ts";

const NAMES = ["Christopher", "Christina", "Maximiliane von Hohenlohe-Berg", "Олександра", "Bo"];

const test = base.extend({
  tv: async ({ server }, use) => {
    const tv = qtChromium();
    await tv.resize([1280, 720]);
    await tv.goto(server.url);
    await tv.shows("h2", "Scio");
    console.log(await tv.run(() => /Chrome\S+/.exec(navigator.userAgent)[0]));
    await use(tv).finally(tv.close);
  },
});

async function choose(tv, selector, text) {
  await tv.shows(selector, text);
  await steerTo(tv, selector, text);
  await tv.press("OK");
}

test("an old TV makes a room by remote and shows a round of Scio", async ({ tv, server }) => {
  await tv.inspect("old-tv-home");
  await choose(tv, "a[href='#tv/new/scio']");
  await tv.shows("h1", "Scio");
  await tv.inspect("old-tv-create");
  await choose(tv, "button", "Create the room");
  await tv.shows(".tv .code");
  const room = new Room(server.url, await tv.run(() => location.hash.slice("#tv/".length)));
  for (const [seat, name] of NAMES.entries()) await room.send(seat, "join", { name });
  await tv.shows(".roster", "Bo");
  await tv.inspect("old-tv-lobby");
  await room.play(0, "start");
  await tv.shows(".prompt", "is throwing out");
  await room.play(0, "discard", { picture: 4 });
  await tv.shows(".prompt", "guess the order");
  await tv.inspect("old-tv-vote");
  for (const seat of NAMES.keys()) await room.play(seat, "vote", { order: seat < 3 ? [0, 1, 2, 3] : [1, 0, 2, 3] });
  const { players } = await room.view();
  await tv.shows(".scoreboard li:first-child", `Christina${players[1].score}`);
  await tv.inspect("old-tv-reveal");
  await room.play(0, "host", { end: true });
  await tv.shows(".podium h1", "share the win");
  for (const height of [720, 1080, 2160]) {
    await tv.resize([(height * 16) / 9, height]);
    await expect.poll(() => tv.run(() => innerHeight)).toBe(height);
    await tv.inspect(`old-tv-podium-${height}`);
  }
});

test("an old TV takes a code by remote and shows a game of Halfword", async ({ tv, server }) => {
  const room = await Room.create(server.url, NAMES, {
    game: "halfword",
    mr_white: 0,
    undercover: 1,
    pairs: "Rasenmäher, Heckenschere",
  });
  await choose(tv, "a[href='#tv']");
  for (const digit of room.code) await choose(tv, ".keypad button", digit);
  await tv.inspect("old-tv-keypad");
  await choose(tv, "button", "Show the room");
  await tv.shows(".roster", "Bo");
  await tv.inspect("old-tv-halfword-lobby");
  for (const [action, title] of [
    ["start", "Read your word"],
    ["next", "clue"],
    ["next", "Who goes out?"],
  ]) {
    await room.play(0, action);
    await tv.shows(".stage", title);
    await tv.inspect(`old-tv-halfword-${(await room.view()).phase}`);
  }
  const words = await room.words();
  const spy = words.findIndex((word) => words.indexOf(word) === words.lastIndexOf(word));
  for (const seat of NAMES.keys()) await room.play(seat, "vote", { target: seat === spy ? (spy + 1) % 5 : spy });
  await tv.shows(".fallen", NAMES[spy]);
  await tv.inspect("old-tv-halfword-verdict");
  await room.play(0, "next");
  for (const word of new Set(words)) await tv.shows(".ending", word);
  await tv.inspect("old-tv-halfword-over");
});

test("an old TV holds twenty of the longest names", async ({ tv, server }) => {
  const room = await Room.voting(server.url, LONG_NAMES);
  for (const seat of LONG_NAMES.keys()) await room.play(seat, "vote", { order: [seat % 2, 1 - (seat % 2), 2, 3] });
  await tv.goto(`${server.url}/#tv/${room.code}`);
  await tv.shows(".scoreboard[data-rest] li:first-child", "12");
  await tv.inspect("old-tv-crowd-reveal");
  await room.play(0, "host", { end: true });
  await tv.shows(".podium h1", "9 players share the win");
  await tv.inspect("old-tv-crowd-podium");
});

test("a phone's pictures fill its screen in the same old engine", async ({ tv, server }) => {
  const room = await Room.voting(server.url, NAMES);
  await tv.resize([360, 640]);
  await tv.run((tokens) => sessionStorage.setItem("parlour", JSON.stringify({ format: 1, tokens })), {
    [room.code]: room.token(1),
  });
  await tv.goto(`${server.url}/#${room.code}`);
  await tv.shows(".tiles");
  await tv.inspect("old-phone-vote");
  expect(await tv.run(() => document.querySelector(".tile").offsetHeight)).toBeGreaterThan(150);
});

test("the one-phone app's rules run in the same old engine", async ({ tv, server }) => {
  await tv.resize([360, 640]);
  await tv.run(
    (names) =>
      localStorage.setItem("halfword.party", JSON.stringify({ format: 1, names, settings: { game: "halfword" } })),
    NAMES,
  );
  await tv.goto(`${server.url}/phone/`);
  for (const label of ["Start a game", "Deal"]) {
    await tv.shows("button", label);
    await tv.run(
      (label) =>
        Array.from(document.querySelectorAll("button"))
          .find((it) => it.textContent === label)
          .click(),
      label,
    );
  }
  await tv.shows("h1", "Christopher");
  await tv.inspect("old-one-phone");
});
