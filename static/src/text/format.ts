import own from "messages:language/all";
import { language } from "./language.ts";

const LONG_WORD = /((?:[\p{L}\p{N}]\p{M}*){11})((?:[\p{L}\p{N}]\p{M}*){4})(?![\p{L}\p{M}\p{N}])/gu;

/** Lets a word of over 14 letters break before its last four, so that no line is left with its last letter alone. */
export const breakable = (text: string): string => text.replace(LONG_WORD, "$1\u00ad$2");

/** Keeps a name in Arabic or Hebrew from reordering the sentence round it, and any from being translated with it. */
export const isolated = (name: string): string => `\u2068${breakable(name)}\u2069`;

export const withoutNames = (text: string): string => text.replace(/\u2068[^\u2069]*\u2069/g, "");

/** "Ada, Bo and Cy", or with more than `most` of them "Ada, Bo +5". */
export function list(players: { name: string }[], most: number): string {
  const names = players.map(({ name }) => isolated(name));
  if (names.length > most) return `${names.slice(0, most - 1).join(", ")} +${names.length - most + 1}`;
  const last = names.pop() ?? "";
  return names.length > 0 ? `${names.join(", ")} ${own[language.value].and} ${last}` : last;
}

export const decimal = (number: number): string => number.toLocaleString(language.value, { maximumFractionDigits: 1 });
