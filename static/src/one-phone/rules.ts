import { answer } from "parlour-wasm";
import { ApiError } from "../api/request.ts";
import type { Move, SettingsRequest, View } from "../api/room.ts";
import type { Language } from "../api/types.ts";
import { seenIn } from "../browser/seen.ts";
import { defaults } from "../games/halfword/settings/SettingsFields.tsx";
import type { Card, Types as Halfword } from "../games/halfword/types.ts";
import type { SettingsDraft } from "../room/game.ts";
import { language } from "../text/language.ts";

/** A game as the rules give it. `save` is theirs to read. */
export interface Replayed {
  save: string;
  view: View<Halfword>;
  /** By seat. */
  cards: Record<number, Card | null>;
}

export interface Player {
  id: string;
  name: string;
}

export interface Party {
  /** In the order they sit. */
  players: Player[];
  /** Those who have been in a game of this evening, and sit the next one out. */
  away: Player[];
  /** What is missing has its default. That way the words follow the screen's language until somebody chooses them. */
  settings: Partial<SettingsRequest<Halfword>>;
  /** What games of format 1 need in order to be read. Each holds for the games `before` that number. */
  renames?: { from: string; to: string; before: number }[];
}

export const settingsOf = (party: Party): SettingsDraft<Halfword> =>
  ({ ...defaults(), ...party.settings }) as SettingsDraft<Halfword>;

export const wordsOf = (party: Party): Language => party.settings.words ?? language.value;

const asRequest = (party: Party, seen?: string[]): object => ({
  names: party.players.map(({ name }) => name),
  settings: { ...settingsOf(party), seen },
});

export { default as loadRules } from "parlour-wasm";

function ask<T>(request: object): T {
  const reply = JSON.parse(answer(JSON.stringify(request)));
  if (reply.error) throw new ApiError(reply.error);
  return reply;
}

/** The last game that the rules have replayed. After a move it is read back, and need not be replayed again. */
let latest: Replayed | undefined;

function replayed<T extends Replayed>(request: object): T {
  latest = ask<T>(request);
  return latest as T;
}

/** Each throws what the API would answer, if the rules refuse. */
export const rules = {
  seat: (party: Party): View<Halfword> => ask<{ view: View<Halfword> }>({ seat: asRequest(party) }).view,
  deal: (party: Party, dealer: string | undefined, families: string): Replayed & { dealer: string } =>
    replayed({
      deal: {
        ...asRequest(party, seenIn("halfword")),
        dealer,
        families,
        seed: [...crypto.getRandomValues(new Uint32Array(2))],
      },
    }),
  readList: <Read>(lists: object): Read => ask({ lists }),
  open: (save: string): Replayed => (latest?.save === save ? latest : replayed({ open: { save } })),
  act: (save: string, seat: number, [action, body]: Move<Halfword>): Replayed =>
    replayed({ act: { save, seat, action, body } }),
};
