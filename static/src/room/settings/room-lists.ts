import { requestWithRetries } from "../../api/request.ts";
import type { Me } from "../../api/room.ts";
import type { SentList } from "../../api/types.ts";
import { inBrowser } from "../../browser/saved.ts";
import type { LocalPlayer } from "../connection/local-player.ts";
import { readList } from "./editing.ts";

/**
 * A room's own lists, for its host to edit. The room keeps only what it has read, so a list that this browser sent with
 * choices is shown as it was sent, where those can be taken back, unless the room has been given another since.
 */
export async function roomLists(code: string, { token, feed }: LocalPlayer): Promise<Record<string, SentList>> {
  const me = await requestWithRetries<Me>(`rooms/${code}/me?lists=true`, { token, signal: feed.signal });
  const lists: Record<string, SentList> = { ...me.lists };
  const { sent } = inBrowser.read();
  for (const [field, kept] of Object.entries(lists)) {
    const own = sent?.code === code && (sent.settings[field] as SentList | undefined);
    if (own && typeof own === "object" && (await readAlike(field, own, kept).catch(() => false))) lists[field] = own;
  }
  return lists;
}

async function readAlike(field: string, ...lists: SentList[]): Promise<boolean> {
  const [one, other] = await Promise.all(lists.map((list) => readList<Record<string, unknown>>(field, list)));
  return JSON.stringify(one?.[field]) === JSON.stringify(other?.[field]);
}
