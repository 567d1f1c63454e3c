import { MAX_SEEN } from "../api/constants.ts";
import type { SettingsRequest } from "../api/room.ts";
import { inBrowser } from "./saved.ts";

/** The ids of what this browser has been dealt in a game, the latest last. */
export const seenIn = (game: string): string[] => inBrowser.read().seen?.[game] ?? [];

/** The settings as a room is sent them. */
export function withSeen(settings: SettingsRequest): SettingsRequest {
  const seen = seenIn(settings.game);
  return seen.length > 0 ? { ...settings, seen } : settings;
}

export function noteSeen(game: string, id: string | undefined): void {
  if (!id || seenIn(game).at(-1) === id) return;
  const ids = [...seenIn(game).filter((other) => other !== id), id].slice(-MAX_SEEN);
  inBrowser.write({ seen: { ...inBrowser.read().seen, [game]: ids } });
}
