/** What "Same as last time" sets up. */

import { useEffect } from "preact/hooks";
import type { Settings } from "../api/types.ts";
import { inBrowser, type SetUp } from "../browser/saved.ts";
import { t } from "../text/site.ts";
import type { RoomProps } from "./FollowRoom.tsx";
import type { Game } from "./game.ts";
import type { Player } from "./player.ts";
import { playerAt, plays } from "./players.ts";

/**
 * Keeps the settings that the room last played with, or until its first game those of its lobby, on the screen that
 * made it and on its host's phone. `player` is this screen's, if it has one.
 */
export function useLastSetUp({ view, game }: RoomProps, player?: Player): void {
  const isPlaying = player && plays(view, player.seat);
  const counts = view.phase !== "lobby" || view.turn === 0;
  useEffect(() => {
    const { last, lists, name } = inBrowser.read();
    const known = last?.code === view.code ? last : undefined;
    if (!counts || !(known || player?.hosts)) return;
    // A view gives only a list's length. Its text is here only if it was typed here.
    const field = game.ownList(view.settings);
    const text = field && lists?.[field];
    const own = field && (text ? { [field]: text } : { [`own_${field}`]: 0, own_only: false });
    const [settings, bigScreen] = [{ ...view.settings, ...own }, !!known?.bigScreen];
    // A host who got their seat by a claim has never typed their name here.
    if (player && !name) inBrowser.write({ name: playerAt(view, player.seat).name });
    inBrowser.write({ last: { code: view.code, settings, bigScreen, plays: isPlaying ?? known?.plays ?? true } });
  }, [counts, JSON.stringify(view.settings), isPlaying, player?.hosts]);
}

/** A few words on each thing that sets it apart. */
export const setUpTraits = (game: Game, { settings, plays }: SetUp): string[] => [
  ...game.traits(settings as Settings),
  ...(plays ? [] : [t("notPlaying")]),
];
