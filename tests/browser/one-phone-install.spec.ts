import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import config, { WHOLE_BROWSER } from "./playwright.config.ts";
import { button, expect, Room, test } from "./stack/fixtures.ts";
import { app, dealFirst, NAMES, withParty } from "./stack/one-phone.ts";
import { publishUpdate, relayTo, reopenUpdated } from "./stack/releases.ts";
import { TARGET } from "./stack/server.ts";

// The headless shell installs nothing.
test.use({ launchOptions: { ...config.use.launchOptions, executablePath: WHOLE_BROWSER } });

test("the app is installable and at most 550 kB gzipped in Russian, and its rules agree with native Rust", async ({
  open,
  server,
}) => {
  // As on most Russian phones, the browser asks for English too.
  const prepare = (context) =>
    context.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["ru-RU", "ru", "en"] }));
  const page = await open.phone("", { baseURL: server.url, prepare });
  await page.locator('a[href$="phone/"]').click();
  await expect(page.getByText("Можно играть без интернета.")).toBeVisible();
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const kept = await page.evaluate(
    async (code) => {
      await (await fetch(`/api/view/${code}`)).json();
      const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return requests.flat().map(({ url }) => url);
    },
    (await Room.create(server.url, [])).code,
  );
  expect(kept.filter((url) => !url.includes("/phone/"))).toEqual([]);
  const sizes = await Promise.all(kept.map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length));
  const bytes = sizes.reduce((sum, size) => sum + size);
  console.log(`the one-phone app is ${bytes} bytes gzipped`);
  expect(bytes).toBeLessThanOrEqual(550_000);

  // Native Rust comes to the same number in `a_hundred_games_fold_into_the_recorded_number`.
  const saves = JSON.parse(readFileSync(new URL("../samples/saves-1.json", import.meta.url)));
  expect(readFileSync(join(TARGET, "wasm/rules.js"), "utf8"), "Safari 14 has none").not.toContain("externref");
  const rules = await import(join(TARGET, "wasm/rules.js"));
  await rules.default({ module_or_path: kept.find((url) => url.endsWith(".wasm")) });
  let hash = 0xcbf29ce484222325n;
  for (const { actions, ...rest } of saves) {
    for (let steps = 0; steps <= actions.length; steps++) {
      const save = JSON.stringify({ ...rest, actions: actions.slice(0, steps) });
      const { view } = JSON.parse(rules.answer(JSON.stringify({ open: { save } })));
      const { playing, speakers, options, actor, mime } = view.halfword;
      const scores = view.players.map((it) => it.score);
      const facts = [view.turn, view.phase, view.winners, scores, playing, speakers, options, actor, mime];
      for (const byte of Buffer.from(JSON.stringify(facts)))
        hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
    }
  }
  expect(hash).toBe(1361767340918249186n);
});

test("an update waits until the app has been closed", async ({ open, server }) => {
  const site = await relayTo(server);
  const page = await app(open, site, withParty(NAMES));
  await expect(page.getByText("Ready to play with no network.")).toBeVisible();
  await dealFirst(page);
  await button(page, /^Yes, I’m /).click();

  await publishUpdate(site, page);
  await expect(button(page, "Hold to read")).toBeVisible();

  const reopened = await reopenUpdated(site, page);
  await expect(reopened.getByRole("heading", { name: /Pass to .Greta/ })).toBeVisible();
});
