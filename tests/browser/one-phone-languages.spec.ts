import { readFileSync } from "node:fs";
import { button, exactly, expect, test } from "./stack/fixtures.ts";
import { app, dealFirst, NAMES, withParty } from "./stack/one-phone.ts";
import { publishUpdate, relayTo, reopenUpdated } from "./stack/releases.ts";

const inLocales = (file) => readFileSync(new URL(`../../locales/${file}`, import.meta.url), "utf8");
const textsIn = (code) => JSON.parse(inLocales(`${code}/screens/one-phone.json`));
const expectReady = (page, code = "en") => expect(page.getByText(textsIn(code).offlineReady)).toBeVisible();
const picker = (page) => page.locator("select");
const pickWords = (page, name) => page.locator("label", { hasText: name }).click();

/** As the online games do, which share the choice with the app. */
const chooseOnSite = (page, language) =>
  page.evaluate((language) => (localStorage.parlour = JSON.stringify({ format: 1, language })), language);

/** Deals from the overview of an app in that language, and checks which families the rules were given. */
async function expectToDeal(page, screen, words) {
  const texts = textsIn(screen);
  await page.evaluate(() => {
    const { stringify } = JSON;
    JSON.stringify = (value, ...rest) => {
      if (value?.deal) window.dealtFrom = value.deal.families;
      return stringify(value, ...rest);
    };
  });
  await button(page, texts.firstGame).click();
  await exactly(page, texts.deal).click();
  await expect(button(page, texts.notHere.split("{name}").find(Boolean).trim())).toBeVisible();
  expect(await page.evaluate(() => window.dealtFrom)).toBe(inLocales(`${words}/families.txt`));
}

test("the screen's, the words' and the browser's languages are kept, with their fonts", async ({ open, server }) => {
  const site = await relayTo(server);
  const prepare = async (context) => {
    await withParty(NAMES, { words: "de" }).prepare(context);
    await context.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["en", "ja", "ru-RU"] }));
  };
  const page = await app(open, site, { prepare });
  await expectReady(page);
  site.isDown = true;
  const kept = await page.evaluate(async () =>
    (await (await caches.open("halfword-old")).keys()).map(({ url }) => url),
  );
  const named = (pattern) => kept.flatMap((url) => pattern.exec(url)?.[1] ?? []).sort();
  expect(named(/assets\/(\w\w)-/)).toEqual(["de", "en", "ru"]);
  expect(named(/families-(\w\w)-/)).toEqual(["de", "en", "ru"]);
  expect(named(/2p-(.+)-400/)).toEqual(["cyrillic", "latin"]);

  await page.reload();
  await picker(page).selectOption("ru");
  await expectReady(page, "ru");
  await expectToDeal(page, "ru", "de");
});

test("with no network a language that is not kept is refused, and can be chosen later", async ({ open, server }) => {
  const site = await relayTo(server);
  const page = await app(open, site, withParty(NAMES));
  await expectReady(page);
  site.isDown = true;
  await picker(page).selectOption("es");
  await expect(page.getByRole("alert")).toContainText("Español is not on this phone yet.");
  await expect(picker(page)).toHaveValue("en");
  site.isDown = false;
  await picker(page).selectOption("es");
  await expectReady(page, "es");
  await picker(page).selectOption("en");

  site.isDown = true;
  await button(page, "Players and rules").click();
  await pickWords(page, "Deutsch");
  await expect(page.getByText("Deutsch is not on this phone yet.")).toBeInViewport();
  await expect(page.getByRole("radio", { name: "English" })).toBeChecked();
  await page.reload();
  await button(page, "Back").click();
  await expectReady(page);
  await expectToDeal(page, "en", "en");
});

for (const when of ["before", "after"]) {
  test(`languages chosen ${when} an update arrives are still there once it takes over`, async ({ open, server }) => {
    const site = await relayTo(server);
    let page = await app(open, site, withParty(NAMES));
    await expectReady(page);
    if (when === "after") await publishUpdate(site, page);
    await picker(page).selectOption("uk");
    await expectReady(page, "uk");
    await picker(page).selectOption("en");
    await page.reload();
    await button(page, "Players and rules").click();
    await pickWords(page, "Deutsch");
    await expect(page.locator("footer")).toContainText("Deutsch");
    await button(page, "Back").click();
    await expectReady(page);
    if (when === "before") await publishUpdate(site, page);

    page = await reopenUpdated(site, page);
    await picker(page).selectOption("uk");
    await expectReady(page, "uk");
    await expectToDeal(page, "uk", "de");
  });
}

test("an app whose worker's address names no languages opens in its own after an update", async ({ open, server }) => {
  const site = await relayTo(server);
  const page = await open.phone("", { baseURL: site.url, ...withParty(NAMES, { words: "de" }) });
  await chooseOnSite(page, "be");
  await page.evaluate(async () => {
    const { installing } = await navigator.serviceWorker.register("/phone/worker.js");
    await new Promise((done) => installing.addEventListener("statechange", done));
  });
  site.isDown = true;
  await page.goto("/phone/");
  await expectReady(page, "be");
  await expectToDeal(page, "be", "de");
});

test("a game goes on with no network after the site was put in another language", async ({ open, server }) => {
  const site = await relayTo(server);
  const page = await app(open, site, withParty(NAMES));
  await expectReady(page);
  await dealFirst(page);
  site.isDown = true;
  await chooseOnSite(page, "es");
  await page.reload();
  await expect(page.getByRole("heading", { name: /Pass to .Greta/ })).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("Español is not on this phone yet.");

  site.isDown = false;
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
});

test("the app neither says that it is ready nor deals while it lacks its words", async ({ open, server }) => {
  const site = await relayTo(server);
  const page = await app(open, site, withParty(NAMES));
  await expectReady(page);
  site.isDown = true;
  await page.evaluate(() => (localStorage["halfword.party"] = localStorage["halfword.party"].replace('"en"', '"de"')));
  await page.reload();
  await dealFirst(page);
  await expect(page.getByRole("alert")).toContainText("Deutsch is not on this phone yet.");
  await button(page, "Back").click();
  await expect(page.getByRole("link", { name: "Online games" })).toBeVisible();
  await expect(page.getByText(textsIn("en").offlineReady)).toBeHidden();

  site.isDown = false;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expectReady(page);
});
