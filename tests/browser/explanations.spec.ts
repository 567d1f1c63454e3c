// A newcomer can tell what has happened.
import { button, exactly, expect, fromMenu, inspect, Room, test } from "./stack/fixtures.ts";
import { app, NAMES, readCard, withParty } from "./stack/one-phone.ts";
import { showView } from "./stack/views.ts";

const SAYS = {
  "lobby-misfit": [
    "These roles need 9 players; you are 8.",
    "Keeps voting when out.",
    "Table rule: only Mr. White is hunted.",
  ],
  "lobby-crowd": ["Keeps voting when out.", "The undercover belong to the table"],
  lobby: ["“The hunted” are the undercover and Mr. White."],
  "clues-crowd": [/is the Goddess of Justice, and settles ties/, /Mr. Meme picks/],
  "vote-again": [/is out, but still votes as the Ghost/, /has left, so the vote starts again/],
  "verdict-chain": [/Named by .+, the Boomerang/, /Taken along by .+, the Revenger/, /Goes with .+, the other Lover/],
  "verdict-lot": [/A tie between .Chen. and .Ўладзя.. The lot fell on/],
  "guess-guest": [/It is not over yet/],
  "clues-after-guess": [/Ўладзя. guessed wrong/],
  "clues-no-guess": [/Ўладзя. made no guess/],
  "over-hunted": [/wrong guess: “.cocoa.”/, "Too few of the table are left."],
  "over-table": [/Win \+\d · Duelist \+2/, "Duelist −2"],
};

for (const screen of ["phone", "tv"]) {
  test(`the ${screen} explains roles, sides, lots, guesses and points where they come up`, async ({ open }) => {
    const page = await open[screen]("", { deviceScaleFactor: 0.5 });
    for (const [name, lines] of Object.entries(SAYS)) {
      await showView(page, name, screen);
      for (const line of lines) await expect(page.getByText(line), name).toBeVisible();
    }
    await showView(page, "lobby-crowd", screen);
    if (screen === "tv") await expect(page.getByText("Read your secret word.")).toBeVisible();
  });
}

test("roles that cannot be played are explained beside their setting, before they are saved", async ({
  open,
  server,
}) => {
  const room = await Room.create(server.url, [..."ABCDEFGH"], { game: "halfword" });
  const ada = await open.seat(room, 0);
  await fromMenu(ada, "Game settings", { asks: false });
  await ada.getByText("Special roles", { exact: true }).click();
  for (const box of await ada.getByRole("checkbox").all()) await box.check();
  await expect(ada.getByRole("dialog").getByText("These roles need 9 players; you are 8.")).toBeInViewport();
  await inspect(ada, "halfword-settings-misfit");
  await ada.getByText("Roles and table rules").click();
  for (const role of ["Undercover", "Mr. White"]) await ada.getByRole("combobox", { name: role }).selectOption("0");
  await expect(ada.getByText("Somebody must be hunted.")).toBeVisible();
  await ada.getByRole("combobox", { name: "Mr. White" }).selectOption("1");
  await button(ada, "Save").click();
  await expect(ada.getByRole("dialog")).toHaveCount(0);
  await expect(ada.locator("footer")).toContainText("These roles need 9 players; you are 8.");
  await expect(button(ada, "Start the game")).toBeDisabled();
});

test("one phone explains roles that do not fit, and never speaks of a room", async ({ open, server }) => {
  const twenty = Array.from({ length: 20 }, (_, seat) => `Player ${seat}`);
  const full = await app(open, server, withParty(twenty, { pairs: "coffee, tea" }));
  await button(full, "Start a game").click();
  await full.getByLabel("A player’s name").fill("One more");
  await exactly(full, "Add").click();
  await expect(full.getByRole("alert")).toHaveText("20 players is the most.");
  await expect(full.locator("body")).not.toContainText(/room/i);

  const few = await app(open, server, withParty(NAMES.slice(0, 4), { specials: ["lovers"] }));
  await button(few, "Start a game").click();
  await expect(few.getByText("These roles need 5 players; you are 4.")).toHaveCount(2);
  await expect(exactly(few, "Deal")).toBeDisabled();
});

test("the words follow the screen's language until they are chosen, and the choice shows what is played", async ({
  open,
  server,
}) => {
  const page = await app(open, server);
  await button(page, "Start a game").click();
  for (const name of NAMES) {
    await page.getByLabel("A player’s name").fill(name);
    await exactly(page, "Add").click();
  }
  await button(page, "Back").click();
  await page.getByRole("combobox").selectOption("de");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await page.locator(".primary").click();
  await expect(page.getByRole("radio", { name: "Deutsch" })).toBeChecked();
  await page.locator(".bar button").click();
  await page.getByRole("combobox").selectOption("en");

  await button(page, "Start a game").click();
  await page.locator("summary", { hasText: "Your own pairs" }).click();
  await page.locator("textarea").fill("coffee, tea");
  await expect(page.getByRole("radio", { name: "Your own pairs" })).toBeChecked();
  await page.getByRole("radio", { name: "Русский" }).click();
  await expect(page.getByRole("radio", { name: "Русский" })).toBeChecked();
  await expect(page.locator("textarea")).toHaveValue("coffee, tea");
  await exactly(page, "Deal").click();
  const words = [];
  for (const _ of NAMES) words.push(await readCard(page));
  expect(words.filter((word) => /[a-z]/.test(word))).toEqual(["You are Mr. White"]);

  await button(page, "Call the vote").click();
  await button(page, "Menu").click();
  await page.getByRole("radio", { name: "Result only" }).click();
  await exactly(page, NAMES[words.indexOf("You are Mr. White")]).click();
  await button(page, /^Send/).click();
  await exactly(page, "Go on").click();
  await expect(page.getByLabel("Your guess (Русский)")).toBeVisible();
});
