/** Who is at the table. A player is their `id`, so their points stay theirs whatever they are called. */

import { failedWith } from "../api/request.ts";
import { type Party, type Player, rules } from "./rules.ts";

export const isAmong = (players: Player[], { id }: Player): boolean => players.some((other) => other.id === id);

/** It throws if the stored one is damaged. */
export const wholePlayer = ({ id, name }: Player): Player => ({ id: id.toString(), name: name.trim() });

/** Whoever is no longer among the `players` sits out. */
export const reseated = (party: Party, players: Player[]): Party => ({
  ...party,
  players,
  away: [...party.players, ...party.away].filter((player) => !isAmong(players, player)),
});

export const without = (party: Party, { id }: Player): Party =>
  reseated(
    party,
    party.players.filter((other) => other.id !== id),
  );

/** With that player in that place, wherever they were before. */
export function placed(party: Party, player: Player, place = party.players.length): Party {
  const others = without(party, player).players;
  return reseated(party, [...others.slice(0, place), player, ...others.slice(place)]);
}

/** The name of somebody who sits out brings them back, in whichever spelling. Any other makes a new player. */
export function joinedBy(party: Party, name: string): Party {
  const known = party.away.find((other) => isTaken(name, other));
  return placed(party, { id: known?.id ?? Math.random().toString(36).slice(2), name });
}

/** It throws what the rules refuse. Those who sit out keep their names, or the leaderboard would have two alike. */
export function withName(party: Party, { id }: Player, name: string): Party {
  const renamed = { ...party, players: party.players.map((player) => (player.id === id ? { id, name } : player)) };
  rules.seat(renamed);
  for (const other of party.away) seatBeside(other, name);
  return renamed;
}

/** With the names as the rules spell them. It throws what they refuse. */
export function tidied(party: Party): Party {
  const seated = rules.seat(party).players;
  return { ...party, players: party.players.map(({ id, name }, seat) => ({ id, name: seated[seat]?.name ?? name })) };
}

/** Only the rules know when two names read alike, and they say so by refusing to seat both. */
const seatBeside = (other: Player, name: string): unknown =>
  rules.seat({ players: [other, { id: "", name }], away: [], settings: {} });

function isTaken(name: string, by: Player): boolean {
  try {
    seatBeside(by, name);
    return false;
  } catch (refusal) {
    return failedWith(refusal, "name_taken");
  }
}
