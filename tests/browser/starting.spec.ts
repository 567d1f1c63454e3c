import { LANGUAGES } from "../../static/src/api/constants.ts";
import { button, expect, Room, test } from "./stack/fixtures.ts";

const abort = (pattern) => (context) => context.route(pattern, (route) => route.abort());
const sentences = (page) => page.locator("#unstarted p[lang=en]:visible");

for (const path of ["", "phone/"]) {
  test(`a page that cannot start at /${path} says why, and what to do`, async ({ browser, server }) => {
    const shown = async (prepare, options = {}) => {
      const context = await browser.newContext({
        viewport: { width: 360, height: 640 },
        serviceWorkers: "block",
        ...options,
      });
      await prepare(context);
      const page = await context.newPage();
      await page.goto(`${server.url}/${path}`, { waitUntil: "commit" });
      await expect(page.locator("#unstarted p:visible")).toHaveCount(LANGUAGES.length);
      return sentences(page)
        .innerText()
        .finally(() => context.close());
    };
    expect(await shown(() => {}, { javaScriptEnabled: false })).toMatch(/needs JavaScript. Switch it on/);
    for (const lost of [/\.js$/, /assets\/.*\.js$/, /assets\/en-/])
      expect(await shown(abort(lost))).toMatch(/did not load. Check the connection/);
    const hang = (context) => context.route(/assets\/.*\.js$/, () => {});
    expect(await shown(hang)).toMatch(/did not load/);
    const newerSyntax = (route) => route.fulfill({ contentType: "text/javascript", body: "a ??? b" });
    expect(await shown((context) => context.route(/assets\/.*\.js$/, newerSyntax))).toMatch(/too old.*another device/);
  });
}

test("a browser that lacks newer methods gets the polyfills, and no other does", async ({ open }) => {
  const fetched = [];
  const note = (context) =>
    context.on("request", (request) => /polyfills.*js/.test(request.url()) && fetched.push(request.url()));
  await expect(button(await open.phone("", { prepare: note }), "Join")).toBeVisible();
  expect(fetched).toEqual([]);

  const prepare = (context) => note(context).addInitScript(() => delete Array.prototype.at);
  const phone = await open.phone("", { prepare });
  await button(phone, "How to play").first().click();
  await expect(phone.getByRole("dialog")).toBeVisible();
  await expect(sentences(phone)).toHaveCount(0);
  expect(fetched).toHaveLength(1);
});

test("a game whose download failed at the door is there once the network is back", async ({ open, server }) => {
  const room = await Room.create(server.url, ["Ada"]);
  const phone = await open.phone("notices.txt");
  let answer = () => {};
  const atTheDoor = new Promise((resolve) => (answer = resolve));
  await phone.route(/api\/view/, (route) => atTheDoor.then(() => route.continue()), { times: 1 });
  await phone.goto(`/#${room.code}`, { waitUntil: "load" });
  await expect(phone.locator("#unstarted")).toBeHidden();
  await phone.waitForTimeout(500);
  await phone.route(/^(?!.*api\/)/, (route) => route.abort());
  answer();
  await expect(phone.getByLabel("Your name")).toBeVisible();
  await phone.waitForTimeout(1000);
  await Promise.all([phone.waitForEvent("load"), phone.unrouteAll()]);
  await phone.getByLabel("Your name").fill("Bo");
  await button(phone, "Join").click();
  await expect(phone.locator(".roster")).toContainText("Bo");
});

test("a page that is opened while the language changes has its words in the new one", async ({ open }) => {
  const phone = await open.phone();
  await expect(phone.getByText("Got a code?")).toBeVisible();
  let arrive = () => {};
  const german = new Promise((resolve) => (arrive = resolve));
  await phone.route(/assets\/de-/, (route) => german.then(() => route.continue()), { times: 1 });
  await phone.getByLabel("Language").selectOption("de");
  await phone.locator('a[href="#new/scio"]').click();
  await expect(phone.getByText("Categories")).toBeVisible();
  arrive();
  await expect(phone.getByText("Kategorien")).toBeVisible();
});
