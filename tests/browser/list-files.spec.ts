// Lists that come from files, and those that are refused.
import { resolve } from "node:path";
import { button, expect, test } from "./stack/fixtures.ts";
import { creating, expectRead, PLACES, tick } from "./stack/lists.ts";

const WORKBOOK = resolve(import.meta.dirname, "../http/workbooks/questions.xlsx");
const file = (name, buffer) => ({ name, mimeType: "application/octet-stream", buffer });
const choose = (page, chosen) => page.locator("input[type=file]").setInputFiles(chosen);

test("a host opens a workbook, and a file in a Windows code page in its place", async ({ open }) => {
  const page = await creating(open, "scio");
  await choose(page, WORKBOOK);
  await expect(page.locator("textarea")).toHaveValue(/Essen\tSüß, sauer/);
  await page.locator("textarea").fill("Wer mag Käse?\nWer grüßt zuerst?");
  await tick(page, "Käse").uncheck();
  await expectRead(page, 1);
  await choose(page, file("fragen.txt", Buffer.from("Wer mag Käse?\r\nWer grüßt zuerst?\r\nWer hört zu?", "latin1")));
  await button(page, "Yes").click();
  await expectRead(page, 3);
  await expect(tick(page, "Wer mag Käse?")).toBeChecked();
});

test("a file that gives no list says why, and leaves the list as it was", async ({ open }) => {
  const page = await creating(open, "halfword");
  await page.locator("textarea").fill("cat, dog");
  for (const [bytes, why] of [
    [Buffer.from("PK\x03\x04 and no more"), "The workbook is damaged"],
    [Buffer.alloc(1024 * 1024 + 1, "a"), "1 MB is the most"],
    [Buffer.from(" \n"), "no text in it"],
  ]) {
    await choose(page, file("words.xlsx", bytes));
    await expect(page.getByText(why)).toBeVisible();
  }
  await expect(page.locator("textarea")).toHaveValue("cat, dog");
});

test("one phone opens a text file, and says what to do with a workbook", async ({ open, server }) => {
  const { page } = await PLACES["one phone"]({ open, server }, "halfword");
  await choose(page, WORKBOOK);
  await expect(page.getByText("Copy its cells and paste them here.")).toBeVisible();
  await choose(page, file("words.csv", Buffer.from("Käse;Wurst\r\n")));
  await expect(page.locator(".read li")).toHaveText(["Käse Wurst"]);
});

test("a refusal names the line, and says how to write it", async ({ open }) => {
  const refusals = {
    halfword: [
      ["cat, dog\nsun, moon\ntea, **coffee", /Line 3 has signs.*two words with a comma/],
      ['cat,dog\nsun,moon\ntea,"coffee', /Line 3 opens a quote/],
      ['[\n["cat", "dog"],\n["sun", "moon"}\n]', /looks like JSON.*line 3/],
    ],
    scio: [["Who?\nWhere? | Paris | Rome | Oslo", /Line 2: a question has 4 to 20 answers/]],
  };
  for (const [game, lists] of Object.entries(refusals)) {
    const page = await creating(open, game);
    for (const [list, why] of lists) {
      await page.locator("textarea").fill(list);
      await expect(page.locator(".problem .error")).toHaveText(why);
    }
  }
});
