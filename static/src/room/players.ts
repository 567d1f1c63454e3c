import { MAX_PLAYERS } from "../api/constants.ts";
import type { View } from "../api/room.ts";
import type { ClaimView, PlayerView, Standing } from "../api/types.ts";
import { t } from "../text/site.ts";

const standings = (view: View): Standing[] | undefined =>
  view.standings?.map((standing) => (standing.removed ? { ...standing, name: t("absent") } : standing));

export const playerAt = (view: View, seat: number | null): { seat: number; name: string } =>
  [...(standings(view) ?? []), ...view.players, ...view.departed].find((player) => player.seat === seat) ?? {
    seat: seat ?? 0,
    name: t("absent"),
  };

export const isSeated = (view: View, seat: number): boolean => view.players.some((player) => player.seat === seat);

/** The room keeps the name of one who has left, but not of one whom the host has removed. */
export const wasRemoved = (view: View, seat: number): boolean =>
  ![...view.players, ...view.departed].some((player) => player.seat === seat);

/** Without those who have a seat but take no part. */
export const playing = (view: View): PlayerView[] => view.players.filter((player) => player.plays);

export const plays = (view: View, seat: number): boolean => playing(view).some((player) => player.seat === seat);

export const isDone = (view: View, seat: number | undefined): boolean =>
  view.players.some((player) => player.seat === seat && player.done);

export const awaited = (view: View): PlayerView[] => view.players.filter(({ seat }) => view.awaited.includes(seat));

/** Whose scores there are to show: once a game is over, the players as they were when it ended. */
export const scorers = (view: View): Standing[] => standings(view) ?? playing(view);

/** A view keeps such a claim until the room next changes. */
export const hasLapsed = ({ lapses }: ClaimView, now: number): boolean => lapses !== null && now >= lapses;

export const isOpen = (view: View): boolean => !view.locked && view.players.length < MAX_PLAYERS;
