import type { VNode } from "preact";
import { MoveButton } from "../../../room/controls/MoveButton.tsx";
import type { ActorProps } from "../../../room/game.ts";
import { playing } from "../../../room/players.ts";
import { t } from "../text.ts";
import type { ScioSettingsRequest, Types } from "../types.ts";
import { isDrawn, roundsOf, runsOut } from "./game-length.ts";

const MOST_LAPS = 10;

/** Tells the host of settings that would disappoint this table, and offers better ones. */
export function Advice({ view, player }: ActorProps<Types>): VNode | null {
  const chosen = view.settings;
  if (!player.hosts) return null;
  const players = playing(view).length;
  const offer = (why: string, label: string, changed: ScioSettingsRequest): VNode => (
    <div class="card stack">
      <small class="soft">{why}</small>
      <MoveButton view={view} player={player} class="small" move={["host", { settings: { ...chosen, ...changed } }]}>
        {label}
      </MoveButton>
    </div>
  );
  const laps = (rounds: number): ScioSettingsRequest => ({
    total_rounds: null,
    rounds: Math.min(MOST_LAPS, rounds),
  });
  if (runsOut(chosen, players)) {
    const { own_questions: count } = chosen;
    const shorter = players === 2 && count > 1 ? laps(Math.floor(count / 2)) : { total_rounds: Math.min(count, 100) };
    return offer(t("runsOut", { count, rounds: roundsOf(chosen, players) }), t("playEachOnce"), shorter);
  }
  const rounds = roundsOf(chosen, players);
  const fits = (count: number): boolean =>
    count > 0 && !runsOut({ ...chosen, total_rounds: null, rounds: count }, players);
  const inLaps = [Math.ceil(rounds / 2), Math.floor(rounds / 2)].find(fits);
  return isDrawn(chosen, players) && inLaps ? offer(t("justTwo"), t("playToWin"), laps(inLaps)) : null;
}
