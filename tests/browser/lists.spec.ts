// What a host chooses in the preview of their own list, and where that is kept.
import { button, codeOf, expect, inspect, Room, reopen, test, unfold } from "./stack/fixtures.ts";
import { creating, expectInSight, expectRead, openSettings, PLACES, paste, TITLES, tick } from "./stack/lists.ts";
import { readCard } from "./stack/one-phone.ts";

const PAIRS = "cat, dog\ntea, coffee\nsun, moon";
const SHEET = [
  "word 1\tword 2\tGerman\tnote",
  "cat\tdog\tKatze\tBoth are pets, and both sleep on the sofa all day",
  "tea\tcoffee\tTee\thot",
  "sun\tmoon\tSonne\tsky",
].join("\n");
const numbered = (count, line) => Array.from({ length: count }, (_, place) => line(place + 1)).join("\n");
const LONG = {
  halfword: `word 1\tword 2\tnote\n${numbered(40, (n) => `cat ${n}\tdog ${n}\tpets`)}`,
  scio: `For Sam:\n${numbered(40, (n) => `${n}. Where would Sam go in year ${n}? | Paris | Rome | Oslo | Lima`)}`,
};

for (const [place, openField] of Object.entries(PLACES))
  for (const game of place === "one phone" ? ["halfword"] : ["halfword", "scio"])
    test(`a list of ${game} that is pasted in ${place} is in view beside its button`, async ({ open, server }) => {
      for (const [width, height] of [
        [360, 640],
        [320, 568],
      ]) {
        const { page, save } = await openField({ open, server }, game, { viewport: { width, height } });
        await paste(page, LONG[game]);
        await expectRead(page, 40);
        const rows = page.locator(".read li");
        for (const part of [page.locator(".count b"), rows.nth(0), rows.nth(1), rows.nth(2), save])
          await expectInSight(part);
        await expect(page.locator("textarea"), "or a phone's keyboard would be up").not.toBeFocused();
        expect((await rows.last().locator("label").boundingBox()).height).toBeGreaterThanOrEqual(44);
        await inspect(page, `lists-${game}-${place.split(" ").at(-1)}-${width}`);
        await button(page, "Show all").click();
        await expect(rows).toHaveCount(41);
      }
    });

test("a struck row keeps its place and the focus, and stays struck until the whole text is replaced", async ({
  open,
}) => {
  const page = await creating(open, "halfword");
  const field = page.locator("textarea");
  await field.fill(PAIRS);
  await expectRead(page, 3);
  for (const key of ["Tab", "Tab", "Space"]) await page.keyboard.press(key);
  await expectRead(page, 2);
  await expect(page.locator(".read li")).toHaveText(["cat dog", "tea coffee", "sun moon"]);
  await expect(tick(page, "tea")).toBeFocused();
  await tick(page, "sun").dblclick();
  await expectRead(page, 1);
  await tick(page, "sun").check();
  await expectRead(page, 2);
  await inspect(page, "lists-struck");

  await field.press("Control+Home");
  await field.pressSequentially("bus, tram\n");
  await expectRead(page, 3);
  await page.reload();
  await unfold(page, TITLES.halfword);
  await page.getByRole("radio", { name: "Deutsch" }).check();
  await page.getByRole("radio", { name: TITLES.halfword }).check();
  await expect(tick(page, /Line 3 is struck out.*tea/)).not.toBeChecked();
  await field.fill(`${PAIRS}\nbus, tram`);
  await expectRead(page, 4);
});

test("a list with every row struck says so, and one tap brings them back", async ({ open }) => {
  const page = await creating(open, "halfword");
  await page.locator("textarea").fill("cat, dog\nsame, same");
  await expect(page.getByText("Line 2 has the same word twice")).toBeVisible();
  await tick(page, "cat").uncheck();
  await expect(page.getByText("Every row is struck out")).toBeVisible();
  await expect(tick(page, "cat")).toBeVisible();
  await page.reload();
  await button(page, "Bring them all back").click();
  await unfold(page, TITLES.halfword);
  await expectRead(page, 1);
});

test("a line that was taken for a title is brought back, and struck again", async ({ open }) => {
  const page = await creating(open, "scio");
  await page.locator("textarea").fill("Best snack for Sam\n1. Who cooks?\n2. Who sings?");
  await expectRead(page, 2);
  await tick(page, /Line 1 is no question/).check();
  await expectRead(page, 3);
  await tick(page, "Best snack").uncheck();
  await expectRead(page, 2);
  await tick(page, "Best snack").check();
  await expectRead(page, 3);
});

test("a host chooses other columns, and can take back a choice that is refused", async ({ open }) => {
  const page = await creating(open, "halfword");
  await paste(page, SHEET);
  await unfold(page, /Columns: .word 1., .word 2/);
  const column = (name) => page.locator(".columns").getByRole("checkbox", { name });
  await column("German").check();
  await expect(page.locator(".read")).toContainText("dog Katze");
  await column("German").click();
  await expect(page.locator(".columns :checked")).toHaveCount(2);
  await inspect(page, "lists-columns");
  await column("note").check();
  await expect(page.getByText("Line 2: a word has 1 to 30 characters.")).toBeVisible();
  await expect(column("note")).toBeChecked();
  await button(page, "Undo my choices").click();
  await expect(page.locator(".read")).toContainText("cat dog");
});

for (const [game, most, line] of [
  ["halfword", 500, (n) => `cat ${n}, dog ${n}`],
  ["scio", 200, (n) => `Who is number ${n}?`],
])
  test(`a list that is too long for ${game} offers its first ${most}`, async ({ open, server }) => {
    const page = await creating(open, game, { viewport: { width: 320, height: 568 } });
    await paste(page, numbered(most + 300, line));
    await expectInSight(button(page, `Use the first ${most}`));
    await inspect(page, `lists-too-many-${game}`);
    await button(page, "Create the room").click();
    await expectInSight(page.locator("form > [role=alert]"));
    await button(page, `Use the first ${most}`).click();
    await expectRead(page, most);
    await expect(page.getByText("is one too many")).toHaveCount(0);
    await expectInSight(page.getByText(`The rest is left out, from line ${most + 1} on`));
    await inspect(page, `lists-first-${game}`);
    await button(page, "Create the room").click();
    const { settings } = await new Room(server.url, await codeOf(page)).view();
    expect(settings.own_pairs ?? settings.own_questions).toBe(most);
  });

test("the choices go with the list into the lobby, past another game, and to next week", async ({ open, server }) => {
  const page = await creating(open, "halfword");
  await page.locator("textarea").fill(PAIRS);
  await tick(page, "tea").uncheck();
  await button(page, "Create the room").click();
  await codeOf(page);
  await openSettings(page, "halfword");
  await expect(tick(page, "tea")).not.toBeChecked();
  await expect(page.getByText("Not saved yet")).toHaveCount(0);
  await tick(page, "tea").check();
  await tick(page, "sun").uncheck();
  for (const game of ["Scio", "Halfword"]) await page.getByRole("radio", { name: game }).check();
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);

  const nextWeek = await page.context().newPage();
  await nextWeek.goto("/#new/halfword");
  await nextWeek.getByRole("radio", { name: TITLES.halfword }).check();
  await unfold(nextWeek, TITLES.halfword);
  await expect(tick(nextWeek, "sun")).not.toBeChecked();

  await nextWeek.goto("/#home");
  await nextWeek.getByRole("link", { name: /Same as last time/ }).click();
  const again = new Room(server.url, await codeOf(nextWeek));
  expect((await again.view()).settings.own_pairs).toBe(2);
});

test("the lobby shows the room's list, if another has replaced the one that this phone sent", async ({
  open,
  server,
}) => {
  const room = await Room.create(server.url, ["Ada"], { game: "halfword", pairs: PAIRS });
  const page = await open.seat(room, 0);
  await openSettings(page, "halfword");
  await tick(page, "tea").uncheck();
  await button(page, "Save").click();
  await expect(page.getByText(/Own pairs:\s2/)).toBeVisible();
  await room.send(0, "host", { settings: { game: "halfword", pairs: "bus, tram" } });
  await page.reload();
  await openSettings(page, "halfword");
  await expect(page.locator(".read li")).toHaveText(["bus tram"]);
});

test("a list that an earlier release kept as plain text still opens", async ({ open }) => {
  const saved = JSON.stringify({ format: 1, lists: { pairs: PAIRS } });
  const prepare = (context) =>
    context.addInitScript((saved) => location.host && localStorage.setItem("parlour", saved), saved);
  const page = await creating(open, "halfword", { prepare });
  await page.getByRole("radio", { name: TITLES.halfword }).check();
  await expectRead(page, 3);
});

test("one phone keeps the choices, and deals no struck pair", async ({ open, server }) => {
  let { page } = await PLACES["one phone"]({ open, server }, "halfword");
  await page.locator("textarea").fill(PAIRS);
  for (const word of ["cat", "sun"]) await tick(page, word).uncheck();
  page = await reopen(page);
  await unfold(page, TITLES.halfword);
  await expectRead(page, 1);
  await page.locator("footer .primary").click();
  for (const _ of [0, 1]) expect(["tea", "coffee", "You are Mr. White"]).toContain(await readCard(page));
});

test("long words, columns and a refusal can be read in German on the smallest phone", async ({ open }) => {
  const page = await open.phone("#new/halfword", { locale: "de", viewport: { width: 320, height: 568 } });
  await unfold(page, "Eigene Wortpaare");
  const rows = [
    "Wort 1;Wort 2;Schwierigkeitsgrad;Anmerkung",
    "Donaudampfschifffahrtskapitän;Hochseefischereiflottenadmiral;schwer;Nur für Erwachsene mit sehr viel Geduld",
    "Geschirrspüler;Waschmaschine;leicht;Haushalt",
    "Käse;Käse;leicht;doppelt",
  ];
  await paste(page, rows.join("\n"));
  await expectRead(page, 2);
  await inspect(page, "lists-de");
  await page.locator(".columns summary").click();
  await inspect(page, "lists-de-columns");
  await paste(page, '[\n  ["Katze", "Hund"],\n  ["Sonne", "Mond"}\n');
  await expectInSight(page.getByText(/Das sieht nach JSON/));
  await inspect(page, "lists-de-refused");
});
