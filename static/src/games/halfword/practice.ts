import wordings from "messages:halfword-practice/all";
import type { Me, Move, SettingsRequest, View } from "../../api/room.ts";
import { language } from "../../text/language.ts";
import type { Types } from "./types.ts";

/** Each has a clue for either practice player. Two that follow each other are a pair. */
const WORDS = ["pizza", "burger", "cat", "dog", "beach", "pool"] as const;

/** With three players one vote decides the game. */
export function settings(): SettingsRequest<Types> {
  const words = WORDS.map((key) => wordings[language.value][key]);
  const pairs = words.flatMap((_, place) => (place % 2 ? [] : [words.slice(place, place + 2)]));
  return { game: "halfword", words: language.value, clues: "typed", pairs };
}

export const names = ["🤖 Beep", "👾 Boop"];

/** Each suspects the other if its clue does not fit their own word, and else mostly the visitor. */
export function move({ turn, phase, settings, halfword }: View<Types>, { seat, card }: Me<Types>): Move<Types> {
  const known = wordings[settings.words];
  const key = WORDS.find((key) => known[key] === card?.word);
  const clues = key ? [known[`${key}Clue1`], known[`${key}Clue2`]] : [];
  if (phase === "deal") return ["ready", { turn }];
  if (phase === "clues") return ["clue", { turn, text: clues[seat - 1] ?? "🤔" }];
  const options = halfword?.options.filter((option) => option !== seat) ?? [];
  const odd = halfword?.clues.find(
    (clue) => clue.seat > 0 && options.includes(clue.seat) && !clues.includes(clue.text),
  );
  const hunch = options[halfword?.runoff || Math.random() < 0.6 ? 0 : options.length - 1];
  return ["vote", { turn, target: odd?.seat ?? hunch ?? 0 }];
}
