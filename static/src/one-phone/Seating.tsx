import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { RenameDialog } from "../room/seats/RenameDialog.tsx";
import { t as site } from "../text/site.ts";
import { Icon } from "../ui/Icon.tsx";
import { Name } from "../ui/Name.tsx";
import { evening, setParty } from "./evening.ts";
import { placed, withName, without } from "./party.ts";
import type { Player } from "./rules.ts";
import { t } from "./text.ts";

/** The rows move under the finger, so a second tap on one spot within this time is meant for the first tap's player. */
const DOUBLE_TAP_MS = 700;

/** The players in the order they sit. */
export function Seating(): VNode {
  const { party } = evening.value;
  const { players } = party;
  const removed = useSignal<{ player: Player; place: number } | undefined>(undefined);
  const renaming = useSignal<Player | undefined>(undefined);
  const lastTap = useRef<{ spot: string; player: Player; at: number } | undefined>(undefined);
  const placeOf = ({ id }: Player): number => players.findIndex((other) => other.id === id);
  const meant = (spot: string, player: Player): Player => {
    const last = lastTap.current;
    const isRepeat = last?.spot === spot && performance.now() - last.at < DOUBLE_TAP_MS;
    lastTap.current = { spot, player: isRepeat ? last.player : player, at: performance.now() };
    return lastTap.current.player;
  };
  const move = (tapped: Player, step: number): void => {
    const player = meant(`${step} ${placeOf(tapped)}`, tapped);
    setParty(placed(party, player, Math.max(0, placeOf(player) + step)));
  };
  const remove = (player: Player): void => {
    const place = placeOf(player);
    // Only one removal can be undone, so the row of the one before goes now, and the rows below it move up.
    const row = gone && gone.place <= place ? place + 1 : place;
    if (meant(`remove ${row}`, player).id !== player.id || !setParty(without(party, player))) return;
    removed.value = { player, place };
  };
  const isBack = ({ id, name }: Player): boolean => players.some((other) => other.id === id || other.name === name);
  const gone = removed.value && !isBack(removed.value.player) ? removed.value : undefined;

  const rows = players.map((player, seat) => (
    <li key={player.id}>
      <button type="button" class="plain" aria-label={t("rename", player)} onClick={() => (renaming.value = player)}>
        <Name of={player} />
        <Icon name="pencil" />
      </button>
      <button
        type="button"
        class="icon"
        data-repeats
        aria-label={t("up", player)}
        disabled={seat === 0}
        onClick={() => move(player, -1)}
      >
        ▲
      </button>
      <button
        type="button"
        class="icon"
        data-repeats
        aria-label={t("down", player)}
        disabled={seat === players.length - 1}
        onClick={() => move(player, 1)}
      >
        ▼
      </button>
      <button type="button" class="icon" aria-label={site("remove", player)} onClick={() => remove(player)}>
        <Icon name="cross" />
      </button>
    </li>
  ));
  if (gone) {
    // It keeps the removed row's place, and has no button where the cross was.
    const undo = (
      <li key="" class="removed">
        <p>{t("removed", gone.player)}</p>
        <button type="button" class="plain" onClick={() => setParty(placed(party, gone.player, gone.place))}>
          {t("undo")}
        </button>
      </li>
    );
    rows.splice(gone.place, 0, undo);
  }
  const renamed = renaming.value;
  return (
    <>
      <ol class="names seating">{rows}</ol>
      {renamed && (
        <RenameDialog
          title={t("rename", renamed)}
          name={renamed.name}
          onRename={async (typed) => void setParty(withName(party, renamed, typed))}
          onClose={() => (renaming.value = undefined)}
        />
      )}
    </>
  );
}

export function SittingOut(): VNode | null {
  const { party } = evening.value;
  if (party.away.length === 0) return null;
  return (
    <>
      <p class="soft">{t("sittingOut")}</p>
      <ul class="names sitting-out">
        {party.away.map((player) => (
          <li key={player.id}>
            <Name of={player} />
            <button
              type="button"
              class="plain small"
              aria-label={t("bringBackName", player)}
              onClick={() => setParty(placed(party, player))}
            >
              {t("bringBack")}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
