import type { VNode } from "preact";
import { t } from "../../text/site.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Confirm } from "../../ui/dialogs/Confirm.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Name } from "../../ui/Name.tsx";
import type { LocalPlayer } from "../connection/local-player.ts";
import { isSeated } from "../players.ts";
import type { SeatedProps } from "../props.ts";
import "./members.css";

export const warned = ({ game, view }: SeatedProps, seat: number, question: string): string =>
  `${game.leavingWarning?.(view, seat) ?? ""} ${question}`;

interface Props extends SeatedProps {
  /** If the host is on this phone. */
  host: LocalPlayer | undefined;
  onRename(seat: number): void;
}

/** The menu's list of players. For the host it also has those who have left and are still named on the screens. */
export function Members({ host, onRename, ...props }: Props): VNode {
  const { view } = props;
  const ranked = view.standings?.filter(({ removed }) => !removed) ?? [];
  const named = [...ranked, ...view.departed.filter(({ seat }) => !ranked.some((other) => other.seat === seat))];
  const renamer = (other: { seat: number; name: string }): VNode => (
    <button type="button" class="icon" aria-label={t("renameOther", other)} onClick={() => onRename(other.seat)}>
      <Icon name="pencil" />
    </button>
  );
  return (
    <ul class="members" aria-label={t("players")}>
      {view.players.map((other) => (
        <li key={other.seat}>
          <Avatar player={other} />
          <Name of={other} />
          {other.seat === view.host && <small>{t("host")}</small>}
          {host && other.seat !== host.seat && (
            <span class="tools">
              {renamer(other)}
              <Confirm
                icon="crown"
                label={t("handOver", other)}
                question={t("handOverAsk", other)}
                onYes={() => host.act("host", { host: other.seat }, (now) => now.host === other.seat)}
              />
              <Confirm
                icon="cross"
                label={t("remove", other)}
                question={warned(props, other.seat, t("removeAsk", other))}
                onYes={() => host.act("host", { remove: other.seat }, (now) => !isSeated(now, other.seat))}
              />
            </span>
          )}
          {other.plays && (view.phase !== "lobby" || other.score !== 0) && <b>{other.score}</b>}
        </li>
      ))}
      {host &&
        named
          .filter(({ seat }) => !isSeated(view, seat))
          .map((other) => (
            <li key={other.seat} class="soft">
              <Avatar player={other} />
              <Name of={other} />
              <small>{t("hasLeft")}</small>
              {renamer(other)}
            </li>
          ))}
    </ul>
  );
}
