/** A list's text, together with what the host has chosen in its preview. */

import type { ChosenList, SentList } from "../../api/types.ts";

export type Choices = Omit<ChosenList, "text">;

/** Earlier releases kept only the text, and so does this one until something is chosen. */
export function asChosen(list: SentList | null | undefined): ChosenList {
  if (Array.isArray(list)) return { text: list.map((cells) => cells.join("\t")).join("\n") };
  return list && typeof list === "object" ? list : { text: list ?? "" };
}

/** Without the choices that say nothing, so that a list is the same again once they are taken back. */
export function asSent({ text, ...choices }: ChosenList): string | ChosenList {
  const made = Object.entries(choices).filter(([, choice]) => (Array.isArray(choice) ? choice.length > 0 : choice));
  return text.trim() && made.length > 0
    ? Object.assign({ text }, ...made.map(([key, choice]) => ({ [key]: choice })))
    : text;
}
