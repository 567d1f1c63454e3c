import { effect } from "@preact/signals";
import { reloadAfterOutage } from "../../browser/network.ts";
import { Feed } from "../connection/feed.ts";
import { type GameList, loadGame } from "../game.ts";

/** The feed of the room that a link leads to, until that room's page takes it. */
let waiting: Feed | undefined;

function take(): Feed | undefined {
  const feed = waiting;
  waiting = undefined;
  return feed;
}

/** A room's game is fetched as soon as a view names it, whether or not a screen needs it yet. */
function follow(code: string, games: GameList, onlyPolls?: boolean): Feed {
  const feed = new Feed(code, onlyPolls);
  effect(() => {
    const view = feed.view.value;
    const entry = view && games[view.game];
    if (entry) loadGame(entry).catch(() => reloadAfterOutage(feed.signal));
  });
  return feed;
}

/** Begins to follow a room before anything can be drawn, so that its view travels beside the page's words. */
export function giveHeadStart(code: string, games: GameList): void {
  waiting = follow(code, games);
  addEventListener("hashchange", () => take()?.close(), { once: true });
}

/** The caller closes it. */
export const openFeed = (code: string, games: GameList, onlyPolls?: boolean): Feed =>
  take() ?? follow(code, games, onlyPolls);
