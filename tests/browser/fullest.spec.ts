// The fullest that each screen can be: twenty players, the longest names, and the wordiest languages.
import { button, exactly, expect, inspect, Room, test } from "./stack/fixtures.ts";
import { LONG_NAMES } from "./stack/long-names.ts";
import { app, dealFirst, readCard, withParty } from "./stack/one-phone.ts";
import { showView, VIEWS } from "./stack/views.ts";

const ORDERS = [
  [0, 1, 2, 3],
  [1, 0, 2, 3],
  [0, 3, 1, 2],
  [3, 2, 1, 0],
];
const CLUES = ["Gartenwerkzeugaufbewahrungsschrank, grün", "по субботам с утра у соседей за забором", "laut"];
const WORDS = { civilian_word: "Donaudampfschifffahrtskapitäne", undercover_word: "достопримечательность" };
const WORDIEST = [
  `${"Wo würde Maximiliane am liebsten ihren sechzigsten Geburtstag feiern, ".repeat(3).slice(0, 199)}?`,
  ...[1, 2, 3, 4, 5].map((hut) => `${hut}. In einer einsamen Berghütte ohne Strom und warmes Wasser`),
].join(" | ");

const television = (locale, height) => ({ locale, viewport: { width: (height * 16) / 9, height } });

/** With the longest names and words. If the clues are typed, everybody has given one in each of three rounds. */
const filled = (clues) => (view) => {
  const rename = (players) => players?.map((player) => ({ ...player, name: LONG_NAMES[player.seat] })) ?? null;
  const said = [1, 2, 3].flatMap((round) =>
    view.players.map(({ seat }) => ({ round, seat, text: CLUES[(seat + round) % CLUES.length] })),
  );
  const game = view.halfword;
  return {
    ...view,
    players: rename(view.players),
    departed: rename(view.departed),
    standings: rename(view.standings),
    settings: { ...view.settings, clues },
    halfword: game && {
      ...game,
      clues: clues === "typed" ? said : [],
      result: game.result && { ...game.result, ...WORDS },
    },
  };
};

for (const [screen, locale, clues, height] of [
  ["tv", "de", "spoken", 720],
  ["tv", "ru", "typed", 1080],
  ["phone", "ru", "spoken"],
  ["watcher", "de", "typed"],
]) {
  test(`Halfword holds the longest names on the ${screen}, in ${locale}, with ${clues} clues`, async ({ open }) => {
    const page = await (height ? open.tv("", television(locale, height)) : open.phone("", { locale }));
    for (const name of Object.keys(VIEWS).filter(
      (name) => VIEWS[name].view.players.length > 12 || /^(guess|hands|typed|verdict-lot|over-mr-white)$/.test(name),
    )) {
      await showView(page, name, screen, filled(clues));
      await expect(page.locator("main :is(.sprite, .roster)").first()).toBeVisible();
      await page.evaluate(() => document.fonts.ready);
      await inspect(page, `fullest-${screen}-${locale}-${name}`, { fits: screen === "tv" });
    }
  });
}

for (const [size, locale, height, questions] of [
  [20, "ru", 720],
  [20, "de", 1080, WORDIEST],
  [4, "de", 720],
]) {
  test(`Scio holds ${size} of the longest names, in ${locale}`, async ({ open, server }) => {
    const settings = { game: "scio", total_rounds: 5, timer: 90, questions };
    const room = await Room.create(server.url, LONG_NAMES.slice(0, size), settings);
    const pages = {
      tv: await open.tv(`#tv/${room.code}`, television(locale, height)),
      phone: await open.seat(room, 1, { locale }),
      watcher: await open.phone(`#${room.code}/watch`, { locale }),
    };
    const look = async (name, selector) => {
      for (const [screen, page] of Object.entries(pages)) {
        await expect(page.locator(selector).first()).toBeVisible();
        await inspect(page, `fullest-scio-${screen}-${size}-${locale}-${name}`, { fits: screen === "tv" });
      }
    };
    const vote = async () => {
      for (let seat = 0; seat < size; seat++) await room.play(seat, "vote", { order: ORDERS[seat % ORDERS.length] });
    };
    await look("lobby", ".roster");
    await room.play(0, "start");
    await room.play(0, "discard", { picture: 4 });
    await look("vote", ".timer");
    await vote();
    await look("reveal", ".reveal");
    for (let round = 1; round < 5; round++) {
      await room.play(0, "next");
      await room.play((await room.view()).scio.candidate, "discard", { picture: 4 });
      await vote();
    }
    await room.play(0, "next");
    await look("over", ".podium");
  });
}

for (const locale of ["de", "ru"]) {
  test(`the home page fits a television, in ${locale}`, async ({ open }) => {
    const tv = await open.tv("", television(locale, 720));
    await expect(tv.locator(".game")).toHaveCount(2);
    await inspect(tv, `fullest-home-${locale}`, { fits: true });
  });
}

test("a big screen counts the players that it has no room to list", async ({ open, server }) => {
  const room = await Room.voting(server.url, LONG_NAMES);
  const tv = await open.tv(`#tv/${room.code}`, television("en", 720));
  await expect(tv.locator(".scoreboard li")).toHaveCount(20);
  await tv.evaluate(() => document.fonts.ready);
  const listed = await tv.locator(".scoreboard li:visible").count();
  await expect(tv.locator(".scoreboard")).toHaveAttribute("data-rest", `and ${20 - listed} more`);
  for (let seat = 19; seat > 5; seat--) await room.send(seat, "leave", {});
  await expect(tv.locator(".scoreboard li:visible")).toHaveCount(6);
  await expect(tv.locator(".scoreboard")).not.toHaveAttribute("data-rest");
});

test("one phone holds a ballot of twenty, and the longest word", async ({ open, server }) => {
  const page = await app(open, server, withParty(LONG_NAMES, { pairs: Object.values(WORDS).join(", ") }));
  await dealFirst(page);
  await button(page, /^Yes, I’m /).click();
  await page.locator(".playing-card button").dispatchEvent("click");
  await inspect(page, "fullest-one-phone-card");
  await button(page, "I’ve read it").click();
  for (const _ of LONG_NAMES.slice(1)) await readCard(page);
  await button(page, "Call the vote").click();
  await exactly(page, LONG_NAMES[3]).click();
  await inspect(page, "fullest-one-phone-ballot");
});
