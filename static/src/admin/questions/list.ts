import { signal } from "@preact/signals";
import type { Entry, Listing } from "../../api/types.ts";
import { admin } from "../frame/api.ts";

/** Rises whenever this page may have changed the questions, so that the list is read again wherever the owner is. */
export const changes = signal(0);

export function questionsChanged(): void {
  changes.value++;
}

export async function allQuestions(): Promise<Entry[]> {
  const all: Entry[] = [];
  for (let part = 1, parts = 1; part <= parts; part++) {
    const listing = await admin<Listing>(`questions?part=${part}`);
    all.push(...listing.questions);
    parts = listing.parts;
  }
  return all;
}

/** The first release gave ids of 16 hex digits. A built-in question's is like `food-01`. */
export const isOwn = ({ id }: Entry): boolean => /^[q\da-f][\da-f]{15}$/.test(id);
