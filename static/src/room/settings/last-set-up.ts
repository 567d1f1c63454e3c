/** What "Same as last time" sets up. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { SettingsRequest } from "../../api/room.ts";
import { inBrowser, type SetUp } from "../../browser/saved.ts";
import { t } from "../../text/site.ts";
import type { LocalPlayer } from "../connection/local-player.ts";
import type { Game } from "../game.ts";
import { playerAt, plays } from "../players.ts";
import type { RoomProps } from "../props.ts";

const sendings = signal(0);

/** A view gives only a list's length, so its text is known only where it was sent from. */
export function noteSent(code: string, settings: SettingsRequest): void {
  const { sent } = inBrowser.read();
  inBrowser.write({ sent: { code, settings: { ...(sent?.code === code && sent.settings), ...settings } } });
  sendings.value++;
}

/**
 * Keeps the settings that the room last played with, or until its first game those of its lobby, on the screen that
 * made it and on its host's phone. `player` is this screen's, if it has one.
 */
export function useLastSetUp({ view, game }: RoomProps, player?: LocalPlayer): void {
  const isPlaying = player && plays(view, player.seat);
  const counts = view.phase !== "lobby" || view.turn === 0;
  useEffect(() => {
    const { last, sent, name } = inBrowser.read();
    const known = last?.code === view.code ? last : undefined;
    if (!counts || !(known || player?.hosts)) return;
    const list = game.ownList?.(view.settings);
    const text = list && sent?.code === view.code && sent.settings[list.field];
    const own = text ? { [list.field]: text } : list?.without;
    const [settings, bigScreen] = [{ ...view.settings, ...own }, !!known?.bigScreen];
    // A host who got their seat by a claim has never typed their name here.
    if (player && !name) inBrowser.write({ name: playerAt(view, player.seat).name });
    inBrowser.write({ last: { code: view.code, settings, bigScreen, plays: isPlaying ?? known?.plays ?? true } });
  }, [counts, JSON.stringify(view.settings), isPlaying, player?.hosts, sendings.value]);
}

/** A few words on each thing that sets it apart. */
export const setUpTraits = (game: Game, { settings, plays }: SetUp): string[] => [
  ...(game.traits?.(settings) ?? []),
  ...(plays ? [] : [t("notPlaying")]),
];
