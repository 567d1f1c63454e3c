import { Feed } from "./feed.ts";

/** The feed of the room that a link leads to, until that room's page takes it. */
let waiting: Feed | undefined;

function take(): Feed | undefined {
  const feed = waiting;
  waiting = undefined;
  return feed;
}

/** Begins to follow a room before anything can be drawn, so that its view travels beside the page's words. */
export function giveHeadStart(code: string): void {
  waiting = new Feed(code);
  addEventListener("hashchange", () => take()?.close(), { once: true });
}

/** The caller closes it. */
export const openFeed = (code: string, onlyPolls?: boolean): Feed => take() ?? new Feed(code, onlyPolls);
