import type { Scoring } from "../types.ts";

/** `Scoring::points` of the rules, again: a watcher's guess never leaves their phone. A test holds the two together. */
export function pointsFor(scoring: Scoring, guess: number[], answer: number[]): number {
  const distances = guess.map((position, place) => Math.abs(place - answer.indexOf(position)));
  if (scoring === "classic") return distances.filter((distance) => distance === 0).length;
  const sum = distances.reduce((sum, distance) => sum + distance, 0);
  return sum === 0 ? 12 : 8 - sum;
}
