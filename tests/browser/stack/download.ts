import { gzipSync } from "node:zlib";
import type { Response } from "@playwright/test";
import { expect, Room, refuseSockets } from "./fixtures.ts";

const PICTURES_AND_FONTS = /\/deck\/|\/assets\/art-|\.woff2$|^data:/;

/** How a room of each game is made, and what shows that its first round has reached a phone. */
const GAMES = {
  scio: { others: ["Ada"], inPlay: ".tile" },
  halfword: { others: ["Ada", "Cy"], inPlay: ".playing-card" },
};

const gzipped = async (responses: Response[]): Promise<number> =>
  (await Promise.all(responses.map((response) => response.body()))).reduce(
    (sum, body) => sum + gzipSync(body).length,
    0,
  );

/** What a phone gets from a room's link, or from the home page, to the first round. */
export async function downloadToFirstRound(
  open,
  server,
  game: keyof typeof GAMES,
  from: "link" | "home page" = "link",
) {
  const { others, inPlay } = GAMES[game];
  const room = await Room.create(server.url, others, { game });
  const responses: Response[] = [];
  // Without a socket the round's view comes as a reply, and is counted.
  const prepare = (context) => refuseSockets(context.on("response", (response) => responses.push(response)));
  // Cyrillic takes the most bytes.
  const phone = await open.phone(from === "link" ? `#${room.code}` : "", { locale: "ru", prepare });
  if (from === "home page") await phone.getByRole("textbox").first().fill(room.code);
  await phone.getByRole("textbox").last().fill("Bo");
  await phone.keyboard.press("Enter");
  await expect(phone.locator(".roster li")).toHaveCount(others.length + 1);
  await room.play(0, "start");
  await expect(phone.locator(inPlay).first()).toBeVisible();
  const counted = responses.filter((response) => !PICTURES_AND_FONTS.test(response.url()));
  return { urls: responses.map((response) => response.url()), bytes: await gzipped(counted) };
}
