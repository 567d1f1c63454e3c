import { readFileSync } from "node:fs";
import { button, exactly } from "./fixtures.ts";

export const NAMES = ["Greta", "Chen", "Ada", "Bo", "Олена"];

/** A service worker needs a secure context, which plain HTTP is only on loopback. */
export const app = (open, server, options = {}) => open.phone("phone/", { baseURL: server.url, ...options });

export const withParty = (names, settings = {}) => ({
  prepare: (context) =>
    context.addInitScript(
      (party) => {
        if (location.host) localStorage["halfword.party"] ??= party;
      },
      JSON.stringify({
        format: 1,
        names,
        settings: { game: "halfword", words: "en", specials: [], voting: "result", ...settings },
      }),
    ),
});

export async function dealFirst(page) {
  await button(page, "Start a game").click();
  await exactly(page, "Deal").click();
}

export async function readCard(page) {
  await button(page, /^Yes, I’m /).click();
  await button(page, "Hold to read").focus();
  await page.keyboard.down("Space");
  const word = await page.locator(".reading strong").innerText();
  await page.keyboard.up("Space");
  await button(page, "I’ve read it").click();
  return word;
}

export const sampleOf = (name) => JSON.parse(readFileSync(new URL(`../../samples/${name}.json`, import.meta.url)));

/** Opens the app on a sample's records. `damage` takes the place of some, as text. */
export async function restore(page, sample, damage = {}) {
  const records = Object.entries(sample).map(([key, record]) => [key, JSON.stringify(record)]);
  await page.evaluate((records) => void Object.assign(localStorage, records), {
    ...Object.fromEntries(records),
    ...damage,
  });
  await page.reload();
}

/** The leaderboard's points by name. */
export async function totals(page) {
  await page.locator(".members").waitFor();
  const rows = await page
    .locator(".members li")
    .evaluateAll((rows) =>
      rows.map((row) => `${row.querySelector("bdi").textContent} ${row.querySelector("b").textContent}`),
    );
  return rows.sort();
}

export async function rename(page, from, to) {
  await button(page, new RegExp(`Rename .${from}`)).click();
  await page.getByRole("dialog").getByRole("textbox").fill(to);
  await button(page, "Save").click();
}
