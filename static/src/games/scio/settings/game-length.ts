import type { ScioSettingsView } from "../types.ts";

/** A guess that includes the talk after each reveal. */
const MINUTES_PER_ROUND = 1.5;

export const minutesFor = (rounds: number): number => Math.round(rounds * MINUTES_PER_ROUND);

export const roundsOf = ({ total_rounds, rounds }: ScioSettingsView, players: number): number =>
  total_rounds ?? rounds * players;

/** Whether some of the table's own questions would come twice in one game. */
export const runsOut = (settings: ScioSettingsView, players: number): boolean =>
  settings.own_only && settings.own_questions > 0 && settings.own_questions < roundsOf(settings, players);

/** A candidate gets the mean of the guesses, which with one guesser makes every game a draw. Laps do not. */
export const isDrawn = (settings: ScioSettingsView, players: number): boolean =>
  !!settings.total_rounds && players === 2;
