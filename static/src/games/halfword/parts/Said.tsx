import type { VNode } from "preact";
import { playerAt, wasRemoved } from "../../../room/players.ts";
import { breakable } from "../../../text/format.ts";
import { Name } from "../../../ui/Name.tsx";
import type { GameProps } from "../props.ts";
import type { HalfwordView } from "../types.ts";

/** A clue may be why its speaker was removed, so it goes with their name. */
export const shownClues = ({ view, game }: GameProps): HalfwordView["clues"] =>
  game.clues.filter(({ seat }) => !wasRemoved(view, seat));

const cluesOf = (table: GameProps, seat: number): string[] =>
  shownClues(table)
    .filter((clue) => clue.seat === seat)
    .map(({ text }) => text);

/** A player's name, above the clues that they have typed in this game. */
export function Said({ view, game, seat }: GameProps & { seat: number }): VNode {
  const name = <Name of={playerAt(view, seat)} />;
  const clues = cluesOf({ view, game }, seat);
  if (clues.length === 0) return name;
  return (
    <span class="said">
      {name}
      {clues.map((text, round) => (
        <q key={round} dir="auto" translate={false}>
          {breakable(text)}
        </q>
      ))}
    </span>
  );
}

/** For somebody who has no ballot to read the clues on. Those who are out have theirs in their own list. */
export function AllSaid({ view, game }: GameProps): VNode | null {
  const speakers = game.playing.filter((seat) => cluesOf({ view, game }, seat).length > 0);
  if (speakers.length === 0) return null;
  return (
    <ul class="names">
      {speakers.map((seat) => (
        <li key={seat}>
          <Said view={view} game={game} seat={seat} />
        </li>
      ))}
    </ul>
  );
}

/** Those who could go out now, for a screen that has no say in it. */
export function Options({ view, game }: GameProps): VNode | null {
  if (game.options.length === 0) return null;
  return (
    <ul class={`names ${game.options.length > 7 && game.clues.length === 0 ? "many" : ""}`}>
      {game.options.map((seat) => (
        <li key={seat}>
          <Said view={view} game={game} seat={seat} />
        </li>
      ))}
    </ul>
  );
}
