// An import's preview says what will happen, and its outcome what did.
import { button, exactly, expect, inspect, test } from "./stack/fixtures.ts";
import {
  addQuestion,
  allQuestions,
  asAdmin,
  deliver,
  hold,
  LAPTOP,
  ownTexts,
  PHONE,
  preview,
  signedIn,
  TOKEN,
} from "./stack/owner.ts";

test.use({ variables: { PARLOUR_ADMIN_TOKEN: TOKEN } });

const STORING = /import\?(?!.*dry_run)/;
const [TYPO, MENDED] = ["What would you eat for brekfast?", "What would you eat for breakfast?"];
const NEARLY = ["category,en,de", `food,${MENDED},`, "food,Tea?,Grüner Tee?", "food,Cake?,Kuchen?"];

const counts = (page, ...expected) =>
  expect(page.locator("dialog summary")).toHaveText(expected.map((count) => new RegExp(`: ${count}$`)));
const choose = (page, group, option) => page.getByRole("group", { name: group }).getByLabel(option).check();

async function addTheOldOnes(server) {
  for (const text of [{ en: TYPO }, { en: "Tea?", de: "Tee?" }, { en: "Cake?" }]) await addQuestion(server, text);
}

test("near-duplicates stand beside the old questions, and the counts follow the choices", async ({ open, server }) => {
  await addTheOldOnes(server);
  const page = await signedIn(open);
  await preview(page, ...NEARLY);
  await expect(page.locator(".near-duplicates li").first()).toContainText(
    `On the siteen ${TYPO}In the fileen ${MENDED}`,
  );
  await counts(page, 0, 1, 2);
  await expect(page.getByLabel("Keep both")).toHaveCount(1);
  await choose(page, "Row 2", "Keep both");
  await counts(page, 1, 1, 1);
  await choose(page, "For all rows", "Replace");
  await counts(page, 0, 3, 0);
  await choose(page, "Row 3", "Keep the old one");
  await inspect(page, "admin-near-duplicates");
  await exactly(page, "Import").click();
  await expect(page.getByText("Added: 0. Changed: 2. Skipped: 1.")).toBeVisible();
  expect(await ownTexts(server)).toEqual(["Cake? | Kuchen?", "Tea? | Tee?", MENDED]);
});

test("left alone, a near-duplicate neither doubles nor overwrites, and it fits a phone in German", async ({
  open,
  server,
}) => {
  await addTheOldOnes(server);
  const page = await signedIn(open, { viewport: PHONE, locale: "de" });
  await preview(page, ...NEARLY);
  await page.getByLabel("Beide behalten").scrollIntoViewIfNeeded();
  await inspect(page, "admin-near-duplicates-phone-de");
  await page.setViewportSize(LAPTOP);
  await exactly(page, "Importieren").click();
  await expect(page.getByText("Hinzugefügt: 0. Geändert: 1. Übersprungen: 2.")).toBeVisible();
  expect(await ownTexts(server)).toEqual(["Cake? | Kuchen?", "Tea? | Tee?", TYPO]);
});

test("the preview says so if it lists only some of the near-duplicates", async ({ open }) => {
  const file = (text) => ["category,en", ...Array.from({ length: 103 }, (_, day) => `food,Day ${day}: ${text}`)];
  const page = await signedIn(open);
  await preview(page, ...file(TYPO));
  await exactly(page, "Import").click();
  await expect(page.getByText("463 questions")).toBeVisible();
  await preview(page, ...file(MENDED));
  await expect(page.getByText("Only the first 100 are listed.")).toBeVisible();
  await counts(page, 3, 0, 100);
  await exactly(page, "Import").click();
  await expect(page.getByText("Added: 3. Changed: 0. Skipped: 100.")).toBeVisible();
});

test("the preview tells of a deleted question, absent rows, a new category and a new mark", async ({
  open,
  server,
}) => {
  const [tea, cake] = [await addQuestion(server, { en: "Tea?" }), await addQuestion(server, { en: "Cake?" })];
  await asAdmin(server, "DELETE", `questions/${tea.id}`);
  const page = await signedIn(open);
  await preview(page, "category,en,family,id", `food,Tea?,,${tea.id}`, `home,Cake?,yes,${cake.id}`);
  await expect(page.getByText("Deleted questions that this file brings back: 1.")).toBeVisible();
  await expect(page.getByText("the file lacks: 360. They stay")).toBeVisible();
  await expect(page.locator("dialog li")).toContainText(["Was deleted", "For children too"]);
  await expect(page.locator("dialog del")).toHaveText(["Food & drink", "Not marked for children"]);
  await inspect(page, "admin-preview-notes");
});

test("a spreadsheet's error, a lost letter and an unclear mark are refused with their row", async ({ open }) => {
  const page = await signedIn(open);
  for (const [row, words] of [
    ["food,#N/A,", "A cell holds a spreadsheet’s error"],
    ["food,Was kochst du f?r uns?,", "Its letters were saved as question marks"],
    ["food,Tee?,maybe", "The cell under “family” must be yes, no or empty"],
  ]) {
    await preview(page, "category,de,family", row);
    await expect(page.getByRole("alert")).toContainText(`Row 2: ${words}`);
    await button(page, "Close").click();
  }
});

for (const isLost of [false, true]) {
  test(`a change since the preview gives a warning and a fresh one${isLost ? ", even after a lost request" : ""}`, async ({
    open,
    server,
  }) => {
    const { id } = await addQuestion(server, { en: "Tea?" });
    const page = await signedIn(open);
    await preview(page, "category,en,id", `food,Tea?,${id}`, "food,Cake?,");
    await counts(page, 1, 0, 1);
    await asAdmin(server, "PUT", `questions/${id}`, { category: "food", text: { en: "Green tea?" } });
    if (isLost) await page.route(STORING, (route) => route.abort(), { times: 1 });
    await exactly(page, "Import").click();
    await expect(page.getByText("fresh preview")).toBeInViewport();
    await counts(page, 1, 1, 0);
    expect(await ownTexts(server)).toEqual(["Green tea?"]);
    await exactly(page, "Import").click();
    await expect(page.getByText("Added: 1. Changed: 1. Skipped: 0.")).toBeVisible();
  });
}

const unfinished = { status: 503, json: { error: { code: "try_again", cause: "unfinished" } } };
for (const [trouble, cause] of Object.entries({
  "a lost request": (route) => route.abort(),
  "a lost reply": (route) => deliver(route).then(() => route.abort()),
  "a reply that asks for the file again": (route) => deliver(route).then(() => route.fulfill(unfinished)),
})) {
  test(`after ${trouble}, the outcome is what the import did in all`, async ({ open, server }) => {
    await addTheOldOnes(server);
    const page = await signedIn(open);
    await preview(page, ...NEARLY, "food,Gnu?,");
    await choose(page, "Row 2", "Replace");
    await page.route(STORING, cause, { times: 1 });
    await exactly(page, "Import").click();
    await expect(page.getByText("Added: 1. Changed: 2. Skipped: 1.")).toBeVisible();
    expect(await ownTexts(server)).toEqual(["Cake? | Kuchen?", "Gnu?", "Tea? | Tee?", MENDED]);
  });
}

test("a second press of Import sends nothing more, and does not hide the first one's failure", async ({ open }) => {
  const page = await signedIn(open);
  const refusal = { status: 422, json: { error: { code: "bad_file", reason: "too_many", row: 2 } } };
  await page.route(STORING, (route) => setTimeout(() => route.fulfill(refusal), 1000), { times: 1 });
  await preview(page, "category,en", "food,Gnu?");
  await exactly(page, "Import").click();
  await expect(page.getByLabel("File", { exact: true })).toBeDisabled();
  await exactly(page, "Import").press("Enter");
  await expect(page.getByRole("alert")).toContainText("at most 5,000 questions");
});

async function closeWhileImporting(page) {
  const release = await hold(page, STORING);
  await preview(page, "category,en", "food,Gnu?");
  await exactly(page, "Import").click();
  await button(page.getByRole("dialog"), "Close").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  return release;
}

test("closing the dialog during an import still gives the outcome and a fresh list", async ({ open }) => {
  const page = await signedIn(open);
  const release = await closeWhileImporting(page);
  await button(page, "Usage").click();
  await exactly(page, "Questions").click();
  await expect(page.getByText("360 questions")).toBeVisible();
  await expect(page.getByText("Importing.")).toBeInViewport();
  release();
  await expect(page.getByText("Added: 1. Changed: 0. Skipped: 0.")).toBeVisible();
  await expect(page.getByText("361 questions")).toBeVisible();
});

test("an import that stops after its dialog was closed says so, and keeps a fresh preview", async ({
  open,
  server,
}) => {
  const page = await signedIn(open);
  const release = await closeWhileImporting(page);
  await addQuestion(server, { en: "Tea?" });
  release();
  await expect(page.getByText("The import has stopped")).toBeVisible();
  await button(page, "Import a file").click();
  await exactly(page, "Import").click();
  await expect(page.getByText("Added: 1. Changed: 0. Skipped: 0.")).toBeVisible();
  expect(await allQuestions(server)).toHaveLength(362);
});
