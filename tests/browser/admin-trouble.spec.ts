// The owner's page loses nothing, and says what is so.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { button, exactly, expect, inspect, Room, test } from "./stack/fixtures.ts";
import { gateway } from "./stack/gateway.ts";
import { asAdmin, signedIn, TOKEN } from "./stack/owner.ts";

test.use({ variables: { PARLOUR_ADMIN_TOKEN: TOKEN } });

test("an export that is edited is previewed and changes its questions, and a file changed since is asked for again", async ({
  open,
  server,
}) => {
  const [page, file] = [await signedIn(open), join(server.data, "questions.csv")];
  const download = page.waitForEvent("download");
  await button(page, "Export").click();
  const exported = readFileSync(await (await download).path(), "utf8");
  writeFileSync(file, exported);
  await button(page, "Import a file").click();
  await page.getByLabel("File", { exact: true }).setInputFiles(file);
  await page.waitForTimeout(1100);
  writeFileSync(file, `${exported.replace(/\nnature,[^,"]+,/, "\nnature,Which is the loudest?,")}food,Brand new?\r\n`);
  await button(page, "Preview").click();
  await expect(page.getByRole("alert")).toHaveText("The file has changed since you chose it. Choose it again.");
  await page.getByLabel("File", { exact: true }).setInputFiles(file);
  await button(page, "Preview").click();
  await expect(page.locator("summary")).toHaveText([/added: 1$/, /changed: 1$/, /skipped: 359$/]);
  expect((await asAdmin(server, "GET", "questions")).questions).toHaveLength(360);
  await inspect(page, "admin-preview");
  await exactly(page, "Import").click();
  await expect(page.getByText("361 questions")).toBeVisible();
  await page.getByRole("searchbox").fill("Which is the loudest?");
  await expect(page.locator(".entries li")).toContainText(["en de es ru be uk"]);
});

test("the older of two tabs is told, and keeps both changes; a click beside the editor loses nothing", async ({
  open,
}) => {
  const [older, newer] = [await signedIn(open), await signedIn(open)];
  for (const page of [older, newer]) await button(page, "Edit").first().click();
  await older.getByLabel("Español").fill("¿Cuál?");
  await older.mouse.click(5, 400);
  await expect(older.getByRole("dialog")).toBeHidden();
  await newer.getByLabel("Deutsch").fill("Welches?");
  await newer.getByLabel("Español").fill("¿Qué?");
  await button(newer, "Save").click();
  await expect(newer.getByText("Saved.")).toBeVisible();

  await button(older, "Edit").first().click();
  await button(older, "Save").click();
  await expect(older.getByRole("alert")).toContainText("changed elsewhere");
  await expect(older.getByLabel("Deutsch")).toHaveValue("Welches?");
  await expect(older.getByText(/^Replaces/)).toContainText("¿Qué?");
  await inspect(older, "admin-two-changes");
  await button(older, "Save").click();
  await expect(older.getByText("Saved.")).toBeVisible();
  await newer.reload();
  await button(newer, "Edit").first().click();
  await expect(newer.getByLabel("Español")).toHaveValue("¿Cuál?");
  await expect(newer.getByLabel("Deutsch")).toHaveValue("Welches?");
});

test("when the reply to an add, an import or a delete is lost, the page says what was done", async ({
  open,
  server,
}) => {
  const lost = new Set();
  const baseURL = await gateway(server.url, ({ method, url, forward, loseReply }) =>
    method !== "GET" && !lost.has(url) && lost.add(url) ? loseReply() : forward(),
  );
  const page = await signedIn(open, { baseURL });
  await button(page, "Add a question").click();
  await page.getByLabel("English").fill("Zebra?");
  await button(page, "Save").click();
  await expect(page.getByText("361 questions")).toBeVisible();
  await button(page, "Import a file").click();
  const buffer = Buffer.from("category,en\nfood,Gnu?");
  await page.getByLabel("File", { exact: true }).setInputFiles({ name: "q.csv", mimeType: "text/csv", buffer });
  await button(page, "Preview").click();
  await exactly(page, "Import").click();
  await expect(page.getByText("Added: 1. Changed: 0. Skipped: 0.")).toBeVisible();
  await button(page, "Delete").first().click();
  await button(page, "Yes").click();
  await expect(page.getByText("Questions deleted: 1.")).toBeVisible();
  await expect(page.getByText("361 questions")).toBeVisible();
  expect(lost.size).toBeGreaterThanOrEqual(4);
});

test("a pasted link signs an open tab in, and usage shows games a day by game, also after a reload", async ({
  open,
  server,
}) => {
  for (const _ of [1, 2]) await Room.voting(server.url, ["Ada", "Bo"]);
  await Room.balloting(server.url, ["Ada", "Bo", "Cy", "Di"]);
  const page = await open.tv("admin/", { viewport: { width: 1280, height: 800 } });
  await expect(page.getByLabel("Admin token")).toBeVisible();
  await page.goto(`/admin/#${TOKEN}`);
  await button(page, "Usage").click();
  await page.reload();
  await expect(page.locator(".legend li")).toHaveText(["Scio 2", "Halfword 1"]);
  await inspect(page, "admin-usage");
  await page.setViewportSize({ width: 360, height: 640 });
  await inspect(page, "admin-usage-phone");
});

test("a host is not offered a category whose last question was deleted", async ({ open, server }) => {
  const { questions } = await asAdmin(server, "GET", "questions");
  for (const { id, category } of questions)
    if (category === "sport") await asAdmin(server, "DELETE", `questions/${id}`);
  const phone = await open.phone("#new/scio");
  await expect(phone.getByRole("checkbox", { name: "Nature" })).toBeVisible();
  await expect(phone.getByRole("checkbox", { name: "Sport" })).toBeHidden();
});

test("a refresh's bar stands above its button, and without a key the page says what games deal", async ({
  open,
  server,
}) => {
  const overview = await asAdmin(server, "GET", "pictures");
  overview.categories.nature = { unsplash: 40, in_use: true };
  Object.assign(overview.refresh, { running: true, progress: 0.4 });
  const prepare = (context) => context.route("**/api/admin/pictures", (route) => route.fulfill({ json: overview }));
  const page = await signedIn(open, { prepare });
  await button(page, "Photos").click();
  const [bar, below] = [
    await page.getByRole("progressbar").boundingBox(),
    await button(page, "Refreshing").boundingBox(),
  ];
  expect([bar.x, bar.width, bar.y + bar.height <= below.y]).toEqual([below.x, below.width, true]);
  await expect(page.getByText("Games use these photos.")).toBeVisible();
  await expect(page.getByText("built-in deck")).toBeHidden();
});
