import { readFileSync } from "node:fs";

/** A view and a `me` for every screen of Halfword, written from the rules by `make generated`. */
export const VIEWS = JSON.parse(readFileSync(new URL("../halfword-views.json", import.meta.url)));

const ADDRESSES = { phone: (code) => code, tv: (code) => `tv/${code}`, watcher: (code) => `${code}/watch` };

/** Shows one of them on the real page, by answering in the API's place. Each has a room's code of its own. */
export async function showView(page, name, screen = "phone", change = (view) => view) {
  const code = String(482_913 + Object.keys(VIEWS).indexOf(name));
  const view = { ...change(VIEWS[name].view), code, turn_began: Date.now(), patience_ends: Date.now() + 120_000 };
  await page.route(`**/api/view/${code}`, (route) => route.fulfill({ json: view }));
  await page.route(`**/api/view/${code}?*`, () => {});
  await page.route(`**/api/rooms/${code}/me`, (route) => route.fulfill({ json: VIEWS[name].me }));
  await page.evaluate((code) => {
    sessionStorage.parlour = JSON.stringify({ format: 1, tokens: { [code]: "a-token" } });
  }, code);
  const asked = page.waitForResponse(screen === "phone" ? `**/api/rooms/${code}/me` : `**/api/view/${code}`);
  await page.goto(`/#${ADDRESSES[screen](code)}`);
  await asked;
}
