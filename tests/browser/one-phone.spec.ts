import { button, exactly, expect, inspect, test } from "./stack/fixtures.ts";
import { app, NAMES, readCard, withParty } from "./stack/one-phone.ts";

test("with no network, an evening of four games survives being closed six times", async ({ open, server }) => {
  const requests = [];
  const prepare = (context) => {
    context.on("request", (it) => requests.push(it));
    // The app keeps the languages that the browser asks for.
    const value = ["en", "de", "es", "ru", "be", "uk"];
    return context.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), value);
  };
  let page = await app(open, server, { prepare });
  await expect(page.getByText("Ready to play with no network.")).toBeVisible();
  await inspect(page, "one-phone-start");
  const context = page.context();
  await server.kill();
  await context.setOffline(true);

  /** Closes the app and opens it again. `as` is what must then be on the screen, if not what was. */
  const reopen = async (as) => {
    const before = as ?? (await page.locator("main").innerText());
    const url = page.url();
    await page.close();
    page = await context.newPage();
    await page.goto(url);
    await expect(page.locator("main")).toHaveText(before, { useInnerText: true });
    await expect(page.locator(".reading strong")).toHaveCount(0);
  };
  const deal = async (from = 0, words = []) => {
    for (let seat = from; seat < NAMES.length; seat++) words.push(await readCard(page));
    const word = words.find((one) => words.filter((other) => other === one).length === 3);
    const named = (wanted) => NAMES.filter((_, seat) => wanted(words[seat]));
    const [white] = named((it) => it === "You are Mr. White");
    return {
      word,
      white,
      civilians: named((it) => it === word),
      spy: named((it) => it !== word).find((it) => it !== white),
    };
  };
  const ballot = async (target) => {
    await button(page, /^Yes, I’m /).click();
    await expect(page.getByRole("button", { pressed: true })).toHaveCount(0);
    await exactly(page, target).click();
    await button(page, /^Vote for/).click();
  };
  const switchTo = async (way) => {
    await button(page, "Menu").click();
    await page.getByRole("radio", { name: way }).click();
  };
  const sendOut = async (name) => {
    await button(page, "Call the vote").click();
    await exactly(page, name).click();
    await button(page, /^Send/).click();
    await exactly(page, "Go on").click();
  };

  for (const [language, start] of [
    ["de", /starten|Spiel/],
    ["es", /partida/],
    ["ru", /игр/],
    ["be", /гульн/],
    ["uk", /гр/],
    ["en", /Start a game/],
  ]) {
    await page.getByRole("combobox").selectOption(language);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    await expect(page.locator(".primary")).toHaveText(start);
  }
  await button(page, "Start a game").click();
  for (const name of ["Chen", "Greta", "Nobody", "Ada", "Bo", "Олена", " ada"]) {
    await page.getByRole("textbox").fill(name);
    await exactly(page, "Add").click();
  }
  await expect(page.getByRole("alert")).toHaveText("Someone here has that name. Pick another.");
  await page.getByRole("textbox").clear();
  await button(page, /Remove .Nobody/).click();
  await button(page, /Move .Greta. up/).click();
  await page.getByRole("radio", { name: "Українська" }).check();
  await inspect(page, "one-phone-set-up");
  await exactly(page, "Deal").click();

  // The first game: secret ballots, a runoff, and a right guess.
  const words = [await readCard(page)];
  await inspect(page, "one-phone-pass", { fits: true });
  await button(page, /^Yes, I’m .Chen/).click();
  await button(page, "Hold to read").dispatchEvent("click");
  await inspect(page, "one-phone-card", { fits: true });
  await reopen(/Pass to .Chen.*This card has been opened before/s);
  const first = await deal(1, words);
  expect(first.word).toMatch(/^[^a-z]+$/);
  await button(page, "Forgot your word?").click();
  await exactly(page, "Bo").click();
  await button(page, /^Yes, I’m .Bo/).click();
  await button(page, "Hold to read").click();
  await button(page, "Close").click();
  await expect(page.getByText(/Looked again: .Chen. and .Bo/)).toBeVisible();
  await inspect(page, "one-phone-clues", { fits: true });
  await reopen();
  await button(page, "Call the vote").click();
  const [one, two, three] = first.civilians;
  const targets = {
    [one]: first.white,
    [two]: first.white,
    [three]: first.spy,
    [first.white]: first.spy,
    [first.spy]: one,
  };
  for (const name of NAMES) {
    if (name === "Ada") await reopen();
    await ballot(targets[name]);
  }
  await expect(page.getByText("A tie! Vote again")).toBeVisible();
  await inspect(page, "one-phone-runoff", { fits: true });
  await reopen();
  for (const name of NAMES) await ballot(name === first.white ? first.spy : first.white);
  await exactly(page, "Go on").click();
  await inspect(page, "one-phone-guess", { fits: true });
  await reopen();
  await page.getByLabel("Your guess").fill(first.word);
  await exactly(page, "Guess").click();
  await expect(page.getByRole("heading", { name: "Mr. White wins!" })).toBeVisible();
  await inspect(page, "one-phone-over");

  // The second: from a ballot to hands to the result, and the table wins.
  await button(page, "Next game").click();
  const second = await deal();
  await button(page, "Call the vote").click();
  await ballot("Bo");
  await expect(page.getByRole("heading", { name: /Pass to .Chen/ })).toBeVisible();
  await expect(button(page, "Close the vote now"), "one ballot would be no secret").toBeHidden();
  await switchTo("Show of hands");
  await exactly(page, "Yes").click();
  await button(page, new RegExp(`One more vote for .${second.spy}`)).click();
  await button(page, /^Confirm/).click();
  await expect(page.getByRole("heading", { name: "The verdict" })).toBeVisible();
  await reopen();
  await exactly(page, "Go on").click();
  await switchTo("Result only");
  await sendOut(second.white);
  await button(page, "Give up").click();
  await button(page, "Yes").click();

  // The third keeps that way to vote, is paused, and the hunted win it.
  await button(page, "Next game").click();
  const third = await deal();
  await sendOut(third.civilians[0]);
  await button(page, "Menu").click();
  await button(page, "Pause").click();
  await button(page, "Go on with the game").click();
  await sendOut(third.civilians[1]);

  // The fourth is ended without points.
  await button(page, "Next game").click();
  const fourth = await deal();
  await button(page, "Menu").click();
  await button(page, "End the game now").click();
  await button(page, "Yes").click();
  await button(page, "Menu").click();

  const total = (name) =>
    9 * (name === first.white) + 6 * second.civilians.includes(name) + 11 * !third.civilians.includes(name);
  for (const name of NAMES)
    await expect(page.locator(".members li", { hasText: name }).locator("b")).toHaveText(String(total(name)));
  expect(new Set([first, second, third, fourth].map(({ word }) => word)).size).toBe(4);
  await page.getByText("Past games").click();
  await inspect(page, "one-phone-evening");
  await button(page, "Game 3 · The hunted win!").click();
  await expect(page.getByRole("dialog")).toContainText(third.word);
  await button(page, "Close").click();
  await button(page, "New evening").click();
  await button(page, "Yes").click();
  await button(page, "Start a game").click();
  await expect(page.locator(".seating bdi")).toHaveText(NAMES);

  const ownFile =
    /^GET \/phone(-slash\.js|\/(assets\/[\w.-]+|icon-\d+\.png|manifest\.json|watch-start\.js|no-script\.css|worker\.js\?languages=[a-z+]+)?)$/;
  const sent = requests.map((it) => `${it.method()} ${it.url().replace(server.url, "")}${it.postData() ?? ""}`);
  expect(sent.filter((request) => !ownFile.test(request))).toEqual([]);
});

test("twenty players with long names fit on the screen", async ({ open, server }) => {
  const names = Array.from({ length: 20 }, (_, seat) => `${seat + 1} Maximiliane von Hohenlohe`);
  const page = await app(open, server, withParty(names, { voting: "secret" }));
  await button(page, "Start a game").click();
  await inspect(page, "one-phone-20-set-up");
  await exactly(page, "Deal").click();
  await inspect(page, "one-phone-20-pass", { fits: true });
  const words = [];
  for (const _ of names) words.push(await readCard(page));
  await inspect(page, "one-phone-20-clues", { fits: true });
  await button(page, "Call the vote").click();
  await button(page, /^Yes, I’m /).click();
  await inspect(page, "one-phone-20-ballot", { fits: true });
  for (const way of ["Result only", "Show of hands"]) {
    await button(page, "Menu").click();
    await page.getByRole("radio", { name: way }).click();
    await inspect(page, `one-phone-20-${way}`, { fits: way === "Result only" });
  }
  const { width, height } = await button(page, /^One more vote/)
    .first()
    .boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  await expect(button(page, /^Confirm/)).toBeInViewport({ ratio: 1 });

  await button(page, "Menu").click();
  await page.getByRole("radio", { name: "Result only" }).click();
  const majority = words.toSorted()[10];
  for (const name of names.filter((_, seat) => words[seat] === majority).slice(0, 5)) {
    await exactly(page, name).click();
    await button(page, /^Send/).click();
    await exactly(page, "Go on").click();
    await expect(button(page, "Call the vote")).toBeInViewport({ ratio: 1 });
    await inspect(page, "one-phone-20-several-out");
    await button(page, "Call the vote").click();
  }
});
