import type { VNode } from "preact";
import { MAX_PLAYERS } from "../../../api/constants.ts";
import { playerAt } from "../../../room/players.ts";
import { isolated, list } from "../../../text/format.ts";
import type { GameProps } from "../props.ts";
import { t } from "../text.ts";
import type { Cause } from "../types.ts";

/** A line for each thing that has led to this phase, and that a newcomer could not tell from the phase alone. */
export function News({ view, game }: GameProps): VNode {
  const lines = [
    ...restart({ view, game }),
    ...ghosts({ view, game }),
    ...lot({ view, game }),
    ...decision({ view, game }),
    ...guesses({ view, game }),
  ];
  return (
    <>
      {lines.map((line) => (
        <p key={line} class="note news">
          {line}
        </p>
      ))}
    </>
  );
}

function restart({ view, game: { restart } }: GameProps): string[] {
  if (!restart) return [];
  return [
    "left" in restart
      ? t("againLeft", playerAt(view, restart.left))
      : t("againSwitched", playerAt(view, restart.switched)),
  ];
}

const ghosts = ({ view, game }: GameProps): string[] =>
  game.voters.filter((seat) => !game.playing.includes(seat)).map((seat) => t("ghostVotes", playerAt(view, seat)));

function lot({ view, game: { lot } }: GameProps): string[] {
  if (!lot || view.phase === "guess") return [];
  const { name } = playerAt(view, lot.fell_on);
  const names = list(
    lot.among.map((seat) => playerAt(view, seat)),
    4,
  );
  return [lot.decision === "goddess" ? t("tieLot", { names, name }) : t("choiceLot", { name })];
}

/** What a special role is deciding about. The big screen's list of options would tell only some of it. */
function decision({ view, game }: GameProps): string[] {
  const at = (seat: number | null): { name: string } => playerAt(view, seat);
  if (game.decision === "goddess") return [t("tiedAre", { names: list(game.options.map(at), MAX_PLAYERS) })];
  const told = (seat: number | null, cause: Cause, by: number | null): string =>
    `${isolated(at(seat).name)}: ${t(`by_${cause}`, at(by))}`;
  if (game.picked_by) return [`${told(game.actor, game.picked_by, game.goddess)}.`];
  const out = game.out.filter(({ round }) => game.decision && round === game.round);
  return out.map(({ seat, cause, by, role }) => `${told(seat, cause, by)}. ${t(role)}.`);
}

/** What came of the guesses since the last verdict. A right one would have ended the game. */
function guesses({ view: { phase }, view, game }: GameProps): string[] {
  const round = phase === "clues" ? game.round - 1 : phase === "guess" ? game.round : undefined;
  const caught = game.out.filter((out) => out.round === round && out.role === "mr_white" && out.cause !== "leaving");
  const past =
    phase === "guess"
      ? caught.slice(
          0,
          caught.findIndex(({ seat }) => seat === game.actor),
        )
      : caught;
  return past.map(({ seat, guessed }) => t(guessed ? "missed" : "noGuess", playerAt(view, seat)));
}
