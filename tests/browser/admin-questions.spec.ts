// Marking questions for children, deleting many, and the editor's drafts.
import { button, exactly, expect, inspect, test } from "./stack/fixtures.ts";
import {
  addQuestion,
  allQuestions,
  asAdmin,
  deliver,
  hold,
  ownQuestions,
  ownTexts,
  PHONE,
  preview,
  signedIn,
  TOKEN,
} from "./stack/owner.ts";

test.use({ variables: { PARLOUR_ADMIN_TOKEN: TOKEN } });

test("a question is marked for children in the editor, and the list shows which are", async ({ open, server }) => {
  const page = await signedIn(open);
  const mark = page.getByRole("dialog").getByRole("checkbox", { name: "For children too" });
  await button(page, "Add a question").click();
  await page.getByLabel("English").fill("Zebra?");
  await expect(page.getByText("Without this mark, the question is left out")).toBeVisible();
  await mark.check();
  await button(page, "Save").click();
  await expect(page.locator(".entries li").first()).toContainText("Zebra?Nature · en · For children too");
  await button(page, "Edit").first().click();
  await expect(mark).toBeChecked();
  await mark.uncheck();
  await button(page, "Save").click();
  await expect(page.locator(".entries li").first()).toContainText("Not marked for children");
  expect(await ownQuestions(server)).toMatchObject([{ family: false }]);
});

test("keeping only one's own questions takes four taps, and undo brings all back as they were", async ({
  open,
  server,
}) => {
  await addQuestion(server, { en: "Tea?" });
  const firstRelease = { id: "0123456789abcdef", category: "home", text: { en: "Sofa?" } };
  await asAdmin(server, "POST", "questions/batch", { restore: [firstRelease] });
  const page = await signedIn(open);
  await page.getByLabel("Kind of question").selectOption("Built-in");
  await page.getByLabel("Select all (360)").check();
  await inspect(page, "admin-selected");
  await asAdmin(server, "PUT", "questions/food-01", { category: "food", text: { en: "Changed elsewhere?" } });
  const before = await allQuestions(server);
  await button(page, "Delete selected (360)").click();
  await button(page, "Yes").click();
  await expect(page.getByText("Questions deleted: 360.")).toBeInViewport();
  expect(await allQuestions(server)).toHaveLength(2);
  await button(page, "Usage").click();
  await exactly(page, "Questions").click();
  await expect(page.getByText("2 questions")).toBeVisible();
  await button(page, "Undo").click();
  await expect(page.getByText("362 questions")).toBeVisible();
  expect(await allQuestions(server)).toEqual(before);
});

test("more than a request takes are deleted in parts, but never all, nor any that the filter hides", async ({
  open,
  server,
}) => {
  const page = await signedIn(open);
  await preview(page, "category,en", ...Array.from({ length: 600 }, (_, number) => `food,Number ${number}?`));
  await exactly(page, "Import").click();
  await page.getByLabel("Select all (960)").check();
  await button(page, "Delete selected (960)").click();
  await button(page, "Yes").click();
  await expect(page.getByText("At least one question must be left.")).toBeVisible();
  expect(await allQuestions(server)).toHaveLength(960);

  const unfinished = { status: 503, json: { error: { code: "try_again", cause: "unfinished" } } };
  await page.route(/batch/, (route) => route.fulfill(unfinished), { times: 2 });
  await page.getByLabel("Select all (960)").check();
  await page.getByLabel("Kind of question").selectOption("Your own");
  await page.getByLabel("Number").first().uncheck();
  await button(page, "Delete selected (599)").click();
  await button(page, "Yes").click();
  await expect(page.getByText("Questions deleted: 599.")).toBeVisible();
  expect(await allQuestions(server)).toHaveLength(361);
});

for (const arrives of [true, false]) {
  test(`after a reload, the draft of a question that ${arrives ? "arrived is gone" : "never arrived is kept"}`, async ({
    open,
    server,
  }) => {
    const page = await signedIn(open);
    await page.route(/questions$/, async (route) => {
      if (arrives) await deliver(route);
      await route.abort();
    });
    await button(page, "Add a question").click();
    await page.getByLabel("English").fill(" Zebra? ");
    await Promise.all([page.waitForEvent("requestfailed"), button(page, "Save").click()]);
    await page.reload();
    await page.unrouteAll({ behavior: "ignoreErrors" });
    await expect(page.getByText(arrives ? "“Zebra?” has been saved." : "360 questions")).toBeVisible();
    await button(page, "Add a question").click();
    await expect(page.getByLabel("English")).toHaveValue(arrives ? "" : " Zebra? ");
    if (arrives) await page.getByLabel("English").fill("Gnu?");
    await button(page, "Save").click();
    await expect(page.getByText("Saved.", { exact: true })).toBeVisible();
    expect(await ownTexts(server)).toEqual(arrives ? ["Gnu?", "Zebra?"] : ["Zebra?"]);
  });
}

test("closing the editor while it saves still gives the outcome and a fresh list", async ({ open }) => {
  const page = await signedIn(open);
  const release = await hold(page, /questions$/);
  await button(page, "Add a question").click();
  await page.getByLabel("English").fill("Zebra?");
  await button(page, "Save").click();
  await button(page, "Close").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  release();
  await expect(page.getByText("Saved.")).toBeVisible();
  await expect(page.getByText("361 questions")).toBeVisible();
});

test("the selection and the editor's mark fit a phone in German", async ({ open }) => {
  const page = await signedIn(open, { viewport: PHONE, locale: "de" });
  await page.locator(".entries input").first().check();
  await inspect(page, "admin-selected-phone-de");
  await button(page, "Bearbeiten").first().click();
  await button(page, "Speichern").scrollIntoViewIfNeeded();
  await inspect(page, "admin-editor-phone-de");
});

test("what is typed while a new question is saved goes into that question", async ({ open, server }) => {
  const page = await signedIn(open);
  const release = await hold(page, /questions$/, 1);
  await button(page, "Add a question").click();
  await page.getByLabel("English").fill("Zebra?");
  await button(page, "Save").click();
  await page.getByLabel("English").fill("Which zebra?");
  release();
  await expect(page.getByText("361 questions")).toBeAttached();
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await ownTexts(server)).toEqual(["Which zebra?"]);
});

test("a failure after a deletion does not cost the undo", async ({ open }) => {
  const page = await signedIn(open);
  await page.getByLabel("Category").selectOption("food");
  await page.getByLabel(/Select all/).check();
  await button(page, /Delete selected/).click();
  await button(page, "Yes").click();
  await expect(button(page, "Undo")).toBeVisible();
  await page.route(/questions\.csv/, (route) =>
    route.fulfill({ status: 400, json: { error: { code: "bad_request" } } }),
  );
  await button(page, /Export/).click();
  await expect(page.locator(".admin-news .error")).toBeVisible();
  await expect(button(page, "Undo")).toBeVisible();
});
