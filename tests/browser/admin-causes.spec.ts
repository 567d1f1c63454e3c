// The owner's page names the cause that holds now, and says what became of photos and search terms.
import { button, expect, inspect, test } from "./stack/fixtures.ts";
import { asAdmin, hold, signedIn, TOKEN } from "./stack/owner.ts";

test.use({ variables: { PARLOUR_ADMIN_TOKEN: TOKEN } });

const WRONG = "That is not the admin token.";

test("an export with a token that is refused by now says so, and asks for the token", async ({ open }) => {
  const page = await signedIn(open);
  await page.route(/questions\.csv/, (route) => route.continue({ headers: { authorization: "Bearer an-old-one" } }));
  await button(page, "Export").click();
  await expect(page.getByText(WRONG)).toBeVisible();
  await expect(page.getByLabel("Admin token")).toBeVisible();
});

for (const way of ["typed", "in a link"]) {
  test(`the right token, ${way}, takes away what was said of a wrong link`, async ({ open }) => {
    const page = await open.phone("admin/#wrong");
    await expect(page.getByText(WRONG)).toBeVisible();
    if (way === "typed") {
      await page.getByLabel("Admin token").fill(TOKEN);
      await button(page, "Sign in").click();
    } else await page.goto(`/admin/#${TOKEN}`);
    await expect(page.getByText("360 questions")).toBeVisible();
    await expect(page.getByText(WRONG)).toBeHidden();
  });
}

test("a late refusal of a wrong link does not sign the right one out", async ({ open }) => {
  const page = await open.phone("admin/");
  const answer = await hold(page, /questions\?/, 1);
  await expect(page.getByLabel("Admin token")).toBeVisible();
  await Promise.all([page.waitForRequest(/questions/), page.goto("/admin/#wrong")]);
  await page.goto(`/admin/#${TOKEN}`);
  await expect(page.getByText("360 questions")).toBeVisible();
  await Promise.all([page.waitForEvent("requestfinished"), answer()]);
  await button(page, "Usage").click();
  await expect(page.getByText("Games started per day")).toBeVisible();
  await expect(page.getByText(WRONG)).toBeHidden();
});

for (const [what, trouble, retired, said, unsaid] of [
  ["a key that is set by now", "no_key", 0, "One is set now", "There is no Unsplash access key"],
  ["a limit whose hour is over", "rate_limit", 0, "The hour is over", "Try again in an hour"],
  ["photos that made room", "no_answer", 75, "made room for new ones: 75.", "No photo was lost"],
]) {
  test(`the last refresh's report tells of ${what}`, async ({ open, server }) => {
    const overview = { ...(await asAdmin(server, "GET", "pictures")), has_key: true };
    const problems = [{ trouble, category: null, source: null }];
    overview.refresh.last = { ok: false, at: Date.now() - 2 * 3600_000, added: retired, retired, problems };
    const page = await signedIn(open);
    await page.route("**/api/admin/pictures", (route) => route.fulfill({ json: overview }));
    await button(page, "Photos").click();
    await expect(page.getByText(said)).toBeVisible();
    await expect(page.getByText(unsaid)).toBeHidden();
  });
}

test("lifting the ban of a photo that no album has says why it does not come back", async ({ open, server }) => {
  await asAdmin(server, "PUT", "bans/photo-1");
  const page = await signedIn(open);
  await button(page, "Photos").click();
  await page.getByText("Banned photos: 1").click();
  await expect(page.getByText("Comes back only if Unsplash offers it again.")).toBeVisible();
  await inspect(page, "admin-ban-gone");
  await button(page, "Allow").click();
  await expect(page.getByText("The ban is lifted. A refresh has taken the photo out")).toBeVisible();
});

test("unsaved search terms outlast another category and a reload, and so does saving them", async ({
  open,
  server,
}) => {
  const page = await signedIn(open);
  const [terms, category] = [page.getByLabel("Search terms"), (name) => page.getByRole("radio", { name }).check()];
  await button(page, "Photos").click();
  await page.getByText("Where the photos come from").click();
  await terms.fill("volcano");
  await category("Sport");
  await expect(terms).not.toHaveValue("volcano");
  await category("Nature");
  await expect(terms).toHaveValue("volcano");
  await page.reload();
  await expect(terms).toHaveValue("volcano");
  const release = await hold(page, /pictures\/nature/);
  await button(page, "Save").click();
  await category("Sport");
  release();
  await expect(page.getByText("Saved.")).toBeVisible();
  expect((await asAdmin(server, "GET", "pictures/nature")).searches).toEqual(["volcano"]);
});
