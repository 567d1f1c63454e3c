import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { failedWith, request, requestWithRetries } from "../../api/request.ts";
import type { Me, Outcome, View } from "../../api/room.ts";
import { inBrowser, inTab, type SavedClaim, type SavedSeat } from "../../browser/saved.ts";
import { withSequence } from "../connection/sequence.ts";
import { playerAt } from "../players.ts";
import { rememberName } from "./fields.tsx";

const ROOM_LIFETIME_MS = 24 * 60 * 60_000;
const REMEMBERED_SEATS = 20;

/** `crypto.randomUUID` would be shorter, but a page on a home network is no secure context. */
export const newToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

export const tabToken = (code: string): string | undefined => inTab.read().tokens[code];

export function seatThisTab(code: string, token: string): void {
  inTab.write({ tokens: { ...inTab.read().tokens, [code]: token } });
}

/** It is saved before it is ever sent, so that a reload after a lost reply finds the seat. */
export function tokenForTab(code: string): string {
  const token = tabToken(code) ?? newToken();
  seatThisTab(code, token);
  return token;
}

/** Seats this tab under that name: in this browser's seat of that name, in the tab's own, or in a new one. */
export async function join(code: string, name: string, signal: AbortSignal): Promise<Outcome> {
  const known = namesake(code, name);
  if (known) seatThisTab(code, known);
  const outcome = await takeSeat(code, tokenForTab(code), name, signal);
  rememberName(name);
  return outcome;
}

/** What somebody meets who comes back to their game on another phone. */
export const isSeatInTheWay = (error: unknown): boolean =>
  (["name_taken", "room_locked", "room_full"] as const).some((code) => failedWith(error, code));

export const plain = (name: string): string => name.trim().toLowerCase();

/** The token of this browser's seat of that name. */
export const namesake = (code: string, name: string): string | undefined =>
  inBrowser.read().seats.find((seat) => seat.code === code && plain(seat.name) === plain(name))?.token;

export async function takeSeat(code: string, token: string, name: string, signal: AbortSignal): Promise<Outcome> {
  // The reply may be lost and the tab closed, with the seat taken.
  if (!savedSeat(token)) save({ code, token, name, seat: -1, at: 0 });
  const send = (action: "join" | "seat"): Promise<Outcome> =>
    requestWithRetries(`rooms/${code}/${action}`, { body: withSequence({ name }), token, signal });
  const joined = await send("join");
  // Joining again leaves a seat's name as it is.
  const outcome = plain(playerAt(joined.view, joined.me.seat).name) === plain(name) ? joined : await send("seat");
  rememberSeat(outcome.view, token, outcome.me);
  return outcome;
}

export function rememberSeat(view: View, token: string, { seat, version }: Me): void {
  const latest = Math.max(version, savedSeat(token)?.version ?? 0);
  const { name } = playerAt(view, seat);
  save({ ...savedSeat(token), code: view.code, token, name, seat, at: Date.now(), version: latest });
}

/** The host can rename anybody. Joining under the old name would otherwise undo that. */
export function followNames({ code, players }: View): void {
  const current = (saved: SavedSeat): SavedSeat => {
    const player = players.find(({ seat }) => saved.code === code && seat === saved.seat);
    return { ...saved, name: player?.name ?? saved.name };
  };
  inBrowser.write({ seats: inBrowser.read().seats.map(current) });
}

export function noteLook(token: string, secret: string): void {
  const seat = savedSeat(token);
  if (seat) save({ ...seat, opened: secret });
}

/** The seat that this tab has in the room, if `name` is somebody else's. */
export function otherSeatOfTab(code: string, name: string): SavedSeat | undefined {
  const own = savedSeat(tabToken(code) ?? "");
  return own && own.seat >= 0 && !namesake(code, name) ? own : undefined;
}

export const savedSeat = (token: string): SavedSeat | undefined =>
  inBrowser.read().seats.find((seat) => seat.token === token);

export function forgetSeat(token: string | undefined): void {
  inBrowser.write({ seats: without(token) });
  share(sharing.peek().map((tokens) => tokens.filter((other) => other !== token)));
}

/** The tokens of seats that take turns with this device, a list for each table. */
const sharing = signal(inBrowser.read().sharing ?? []);

// Another tab of the same seat may add a player.
addEventListener("storage", () => {
  const tables = inBrowser.read().sharing ?? [];
  if (JSON.stringify(tables) !== JSON.stringify(sharing.peek())) sharing.value = tables;
});

function share(tables: string[][]): void {
  sharing.value = tables.filter((tokens) => tokens.length > 1).slice(0, REMEMBERED_SEATS);
  inBrowser.write({ sharing: sharing.peek() });
}

/** From now on `added` takes turns with the device that has `token`. */
export function shareWith(token: string, added: string): void {
  const all = [...new Set([token, ...companionsOf(token), added])];
  share([all, ...sharing.peek().map((tokens) => tokens.filter((other) => !all.includes(other)))]);
}

/** It is kept in the browser and not in the tab, so that a page that is opened again carries on with it. */
export const savedClaim = signal(inBrowser.read().claim);

export function saveClaim(claim: SavedClaim | undefined): void {
  savedClaim.value = claim;
  inBrowser.write({ claim });
}

export const companionsOf = (token: string): string[] =>
  sharing.value.find((tokens) => tokens.includes(token))?.filter((other) => other !== token) ?? [];

/** This browser's living seats, in one room or in all, the latest first. Each room is asked whether its seat lives. */
export function useOwnSeats(code?: string): SavedSeat[] {
  const [, redraw] = useState({});
  const seats = inBrowser.read().seats.filter((seat) => !code || seat.code === code);
  useEffect(() => {
    for (const seat of seats) check(seat).then(() => redraw({}));
  }, []);
  return seats.filter(({ at }) => Date.now() - at < ROOM_LIFETIME_MS);
}

async function check({ code, token }: SavedSeat): Promise<void> {
  try {
    const { seat } = await request<Me>(`rooms/${code}/me`, { token });
    const confirm = (saved: SavedSeat): SavedSeat =>
      saved.token === token ? { ...saved, seat, at: Date.now() } : saved;
    inBrowser.write({ seats: inBrowser.read().seats.map(confirm) });
  } catch (error) {
    if (failedWith(error, "unauthorized") || failedWith(error, "room_not_found")) forgetSeat(token);
  }
}

function save(seat: SavedSeat): void {
  // One that no room has confirmed goes last, where it pushes no living one out.
  const seats = seat.seat < 0 ? [...without(seat.token), seat] : [seat, ...without(seat.token)];
  inBrowser.write({ seats: seats.slice(0, REMEMBERED_SEATS) });
}

const without = (token: string | undefined): SavedSeat[] =>
  inBrowser.read().seats.filter((seat) => seat.token !== token);
