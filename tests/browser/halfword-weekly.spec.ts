import { LANGUAGES } from "../../static/src/api/constants.ts";
import { button, codeOf, exactly, expect, fromMenu, inspect, Room, test, unfold } from "./stack/fixtures.ts";
import { app, dealFirst, readCard, withParty } from "./stack/one-phone.ts";

const NAMES = ["Ada", "Bo", "Cy", "Di", "Ed"];

async function inClues(server, names, settings) {
  const room = await Room.create(server.url, names, { game: "halfword", ...settings });
  for (const action of ["start", "next"]) await room.play(0, action);
  return { room, speakers: (await room.view()).halfword.speakers };
}

test("three players type their clues, which every screen shows, also on the ballot", async ({ open, server }) => {
  const { room, speakers } = await inClues(server, NAMES.slice(0, 3), { clues: "typed", pairs: "coffee, tea" });
  const [first, second, third] = speakers;
  const words = await room.words(3);
  const [phone, tv] = [await open.seat(room, first), await open.tv(`#tv/${room.code}`)];
  await expect(tv.locator(".speaker")).toHaveText(NAMES[first]);

  const clue = phone.getByLabel("Your clue");
  await clue.fill(`Hot ${words[first].toUpperCase()}s!`);
  await button(phone, "Send the clue").click();
  await expect(phone.getByText("A clue must not hold your own word")).toBeVisible();
  await inspect(phone, "weekly-own-word");
  await clue.fill("<b>in a mug</b>");
  await phone.reload();
  await button(phone, "Send the clue").dblclick({ delay: 60 });
  await expect(tv.locator(".bubble q")).toHaveText("<b>in a mug</b>");
  await expect(tv.locator(".speaker")).toHaveText(NAMES[second]);
  await inspect(tv, "weekly-tv-clue", { fits: true });

  await room.play(second, "clue", { text: "W".repeat(40) });
  await room.play(third, "clue", { text: "zum Frühstück ☕" });
  await expect(tv.getByText("Talk it over!")).toBeVisible();
  await inspect(phone, "weekly-clues");
  await room.play(0, "next");
  await expect(button(phone, /zum Frühstück/)).toBeVisible();
  await expect(tv.getByText("zum Frühstück ☕")).toBeVisible();
  await inspect(phone, "weekly-ballot");
  await inspect(tv, "weekly-tv-ballot", { fits: true });
});

test("a speaker taps when done, and a double tap on Skip skips one speaker", async ({ open, server }) => {
  const { room, speakers } = await inClues(server, NAMES, {});
  const host = await open.seat(room, 0);
  const speaker = async () => (await room.view()).halfword.speaker;
  for (const [place, seat] of speakers.entries()) {
    await expect(host.locator(".speakers [aria-current=true]")).toContainText(NAMES[seat]);
    await button(host, seat === 0 ? "Done: I’ve given my clue" : /^Skip/).dblclick({ delay: 60 });
    await expect.poll(speaker).toBe(speakers[place + 1] ?? null);
  }
  await expect(button(host, "Call the vote")).toBeEnabled();
});

test("a host sees what is read of a list or a file, and has the list again next week", async ({ open, server }) => {
  const phone = await open.phone("#new/halfword");
  await unfold(phone, "Your own pairs");
  const list = phone.getByRole("textbox", { name: /Two words to a line/ });
  await list.fill("Our list:\n1. coffee - tea\n2. hot-dog - burger\n3. Tea - Coffee");
  await expect(phone.getByText("Pairs read: 2.")).toBeVisible();
  await expect(phone.locator(".read li")).toHaveText([
    /Line 1 is no pair/,
    /Line 4 is a repeat/,
    "coffee tea",
    "hot-dog burger",
  ]);
  await phone.locator(".read").scrollIntoViewIfNeeded();
  await inspect(phone, "weekly-list");

  const file = (text) => ({ name: "words.csv", mimeType: "text/csv", buffer: Buffer.from(text, "utf16le") });
  await phone.getByLabel("Open a file or spreadsheet").setInputFiles(file("\ufeffword1\tword2\r\nKäse\tWurst\r\n"));
  await button(phone, "Yes").click();
  await expect(phone.locator(".read li")).toHaveText([/Line 1 is no pair/, "Käse Wurst"]);
  await phone.getByLabel("Your name").fill("Ada");
  await button(phone, "Create the room").click();
  const { settings } = await new Room(server.url, await codeOf(phone)).view();
  expect(settings).toMatchObject({ own_pairs: 1, mr_white_first: false });

  const nextWeek = await phone.context().newPage();
  await nextWeek.goto("/#new/halfword");
  await expect(nextWeek.getByRole("radio", { name: "English" })).toBeChecked();
  await nextWeek.getByRole("radio", { name: "Your own pairs" }).check();
  await unfold(nextWeek, "Your own pairs");
  await expect(nextWeek.locator(".read li").last()).toHaveText("Käse Wurst");
});

test("a phone tells the room that it makes which pairs it has seen, with the options chosen", async ({
  open,
  server,
}) => {
  const { room } = await inClues(server, NAMES, {});
  const phone = await open.seat(room, 0);
  await fromMenu(phone, "End the game now");
  await expect(phone.getByRole("heading", { name: "Ended early" })).toBeVisible();
  const { pair } = (await room.view()).halfword.result;

  await phone.goto("/#new/halfword");
  await unfold(phone, "More options");
  await phone.getByRole("radio", { name: "Typed" }).check();
  await phone.getByRole("checkbox", { name: "Animals" }).check();
  await phone.getByRole("radio", { name: "Easy" }).check();
  await inspect(phone, "weekly-more-options");
  await phone.getByLabel("Your name").fill("Ada");
  const sent = phone.waitForRequest("**/api/rooms");
  await button(phone, "Create the room").click();
  const chosen = { clues: "typed", themes: ["animals"], level: "easy" };
  expect((await sent).postDataJSON()).toMatchObject({ ...chosen, seen: [pair] });
  expect((await new Room(server.url, await codeOf(phone)).view()).settings).toMatchObject(chosen);
});

test("a verdict counts down before it lands, unless the screen asks for less motion", async ({ open, server }) => {
  const room = await Room.balloting(server.url, NAMES, { voting: "result" });
  const screens = [];
  for (const reducedMotion of ["no-preference", "reduce"])
    screens.push(await open.tv(`#tv/${room.code}`, { reducedMotion }));
  await room.play(0, "vote", { target: 1 });
  const delays = async (tv) => {
    await expect(tv.locator(".fallen li")).toHaveCount(1);
    return tv.locator(".drumroll i, .fallen li").evaluateAll((parts) => {
      const moving = parts.map((part) => getComputedStyle(part)).filter((style) => style.animationName !== "none");
      return moving.map((style) => style.animationDelay);
    });
  };
  expect(await Promise.all(screens.map(delays))).toEqual([["0s", "0.5s", "1s", "1.5s"], []]);
});

test("the ending shows a wrong guess, and the host can count it as right", async ({ open, server }) => {
  const room = await Room.balloting(server.url, NAMES, { voting: "result", pairs: "sofa, bed" });
  const white = (await room.words()).indexOf(null);
  await room.play(0, "vote", { target: white });
  await room.play(0, "next");
  await room.play(white, "guess", { word: "furniture" });
  await room.play(0, "host", { end: true });
  const [host, tv] = [await open.seat(room, 0), await open.tv(`#tv/${room.code}`)];
  await expect(tv.getByText(/wrong guess: “.furniture.”/)).toBeVisible();
  await inspect(host, "weekly-accept");
  await button(host, /^Count “.furniture.” as right/).click();
  await button(host, "Yes").click();
  for (const page of [host, tv]) await expect(page.getByRole("heading", { name: "Mr. White wins!" })).toBeVisible();
  await expect(tv.locator(".scoreboard b")).toHaveText(["9", "0", "0", "0", "0"]);
  await expect(button(host, /^Count/)).toBeHidden();
  await inspect(tv, "weekly-tv-accepted", { fits: true });
});

test("a visitor alone gets a card, clues from the practice players, a vote and an ending", async ({ open }) => {
  const phone = await open.phone();
  await phone.getByRole("region", { name: "Halfword" }).getByRole("link", { name: "Try it alone" }).click();
  await button(phone, "Hold to read").dispatchEvent("click");
  await button(phone, "I’ve read it").click();
  await phone.getByLabel("Your clue").fill("I like it");
  await button(phone, "Send the clue").click();
  await expect(phone.locator(".speakers q")).toHaveCount(3);
  await inspect(phone, "weekly-practice");
  await button(phone, "Call the vote").click();
  const verdict = phone.getByRole("heading", { name: "The verdict" });
  // A tie brings a second vote.
  await expect(async () => {
    if (await verdict.isVisible()) return;
    await button(phone, /practice/)
      .first()
      .click({ timeout: 1000 });
    await button(phone, /^Vote for/).click({ timeout: 1000 });
    await expect(verdict).toBeVisible({ timeout: 5000 });
  }).toPass();
  await exactly(phone, "Go on").click();
  await expect(phone.locator(".both-words dd")).toHaveCount(2);
});

test("one phone plays with three, names each speaker, and remembers the pair", async ({ open, server }) => {
  const page = await app(open, server, withParty(NAMES.slice(0, 3)));
  await dealFirst(page);
  const words = [await readCard(page), await readCard(page), await readCard(page)];
  const speaker = page.locator(".speakers [aria-current=true]");
  const first = await speaker.innerText();
  await button(page, "Next player").click();
  await expect(speaker).not.toHaveText(first, { useInnerText: true });
  await inspect(page, "weekly-one-phone");
  await button(page, "Call the vote").click();
  await exactly(page, NAMES[words.findIndex((word) => words.indexOf(word) === words.lastIndexOf(word))]).click();
  await button(page, /^Send/).click();
  await exactly(page, "Go on").click();
  await expect(page.getByRole("heading", { name: "The table wins!" })).toBeVisible();
  await expect
    .poll(() => page.evaluate(() => JSON.parse(localStorage.parlour).seen))
    .toEqual({ halfword: [expect.stringMatching(/^en-[0-9a-f]{10}$/)] });
});

for (const width of [320, 360]) {
  test(`Mr. White's card fits its dialog on a phone ${width} wide, in every language`, async ({ open, server }) => {
    const room = await Room.create(server.url, ["Ada", "Bo", "Cy"], { game: "halfword", undercover: 0, mr_white: 1 });
    for (const action of ["start", "next"]) await room.play(0, action);
    const white = (await room.words(3)).indexOf(null);
    for (const locale of LANGUAGES) {
      const phone = await open.seat(room, white, { locale, viewport: { width, height: 640 } });
      await phone.locator(".second-look").click();
      await phone.locator(".playing-card button").dispatchEvent("click");
      await expect(phone.locator(".reading strong")).toBeVisible();
      await inspect(phone, `white-${width}-${locale}`);
    }
  });
}
