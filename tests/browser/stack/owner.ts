import { button, expect } from "./fixtures.ts";

export const TOKEN = "the-admins-token";
export const LAPTOP = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 640 };

export const signedIn = (open, options = {}) => open.tv(`admin/#${TOKEN}`, { viewport: LAPTOP, ...options });

/** A request of the owner's from elsewhere than the page. */
export async function asAdmin(server, method, path, body = undefined) {
  const headers = { Authorization: `Bearer ${TOKEN}` };
  const reply = await fetch(`${server.url}/api/admin/${path}`, { method, headers, body: JSON.stringify(body) });
  expect(reply.ok, `${method} ${path}`).toBe(true);
  return reply.status === 204 ? null : reply.json();
}

export const addQuestion = (server, text) => asAdmin(server, "POST", "questions", { category: "food", text });

export const allQuestions = async (server) => (await asAdmin(server, "GET", "questions")).questions;

export const ownQuestions = async (server) => (await allQuestions(server)).filter(({ id }) => !id.includes("-"));

export const ownTexts = async (server) =>
  (await ownQuestions(server)).map(({ text }) => Object.values(text).join(" | ")).sort();

/** Opens the import's dialog, and has it preview a file of these lines. */
export async function preview(page, ...lines) {
  await button(page, /^(Import a file|Datei importieren)$/).click();
  const buffer = Buffer.from(lines.join("\n"));
  await page.locator("[type=file]").setInputFiles({ name: "q.csv", mimeType: "text/csv", buffer });
  await button(page, /^(Preview|Vorschau)$/).click();
}

/** Holds the page's requests to `url` back until what this gives is called. */
export async function hold(page, url, times = undefined) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(url, (route) => released.then(() => route.continue()), { times });
  return release;
}

/** Sends a request that has been caught to the server, without answering the page. */
export const deliver = (route) => route.fetch({ url: route.request().url().replace("parlour.test", "127.0.0.1") });
