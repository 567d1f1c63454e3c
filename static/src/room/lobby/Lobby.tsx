import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { View } from "../../api/room.ts";
import { inTab } from "../../browser/saved.ts";
import { t } from "../../text/site.ts";
import { Address } from "../../ui/Address.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Heading } from "../../ui/page/Heading.tsx";
import { spaced } from "../code.ts";
import { MoveButton } from "../controls/MoveButton.tsx";
import type { Game } from "../game.ts";
import { useLeads } from "../patience.ts";
import { isOpen, playing } from "../players.ts";
import type { SeatedProps } from "../props.ts";
import { AddPlayerDialog } from "../sharing/AddPlayerDialog.tsx";
import { InviteDialog } from "./InviteDialog.tsx";
import { siteName } from "./link.ts";
import { Roster } from "./Roster.tsx";
import { RulesDialog } from "./RulesDialog.tsx";

export function Lobby({ view, game, player }: SeatedProps): VNode {
  const open = useSignal<"rules" | "invite" | "add" | undefined>(undefined);
  const close = (): void => {
    open.value = undefined;
  };
  const leads = useLeads({ view, player });
  const summary = lobbySummary(view, game);
  const practice = inTab.read().practice?.code === view.code;
  const host = view.players.find(({ seat }) => seat === view.host);

  return (
    <>
      <section class="invitation">
        <JoinHint view={view} />
        <Heading class="code" translate={false}>
          {spaced(view.code)}
        </Heading>
        <div class="row">
          {!view.locked && (
            <button type="button" class="small" onClick={() => (open.value = "invite")}>
              {t("invite")}
            </button>
          )}
          <button type="button" class="small" onClick={() => (open.value = "rules")}>
            {t("howToPlay")}
          </button>
        </div>
      </section>
      <Roster view={view} />
      {isOpen(view) && (
        <button type="button" class="small plain" onClick={() => (open.value = "add")}>
          {t("addPlayer")}
        </button>
      )}
      {game.HouseRules && <game.HouseRules view={view} player={player} />}
      <footer class="actions">
        <p role="status" class={game.obstacle?.(view) ? "attention" : "soft"}>
          {summary.text}
        </p>
        {leads ? (
          <MoveButton view={view} player={player} move={summary.canStart && ["start", { turn: view.turn, practice }]}>
            {t("start")}
          </MoveButton>
        ) : (
          <p class="waiting">{t("hostStarts", { name: host?.name ?? "" })}</p>
        )}
      </footer>
      {open.value === "rules" && <RulesDialog game={game} view={view} onClose={close} />}
      {open.value === "add" && <AddPlayerDialog player={player} onClose={close} />}
      {open.value === "invite" && <InviteDialog code={view.code} onClose={close} />}
    </>
  );
}

export function JoinHint({ view }: { view: View }): VNode {
  return (
    <p class="join-hint">
      {view.locked && <Icon name="lock" />}{" "}
      {view.locked ? t("locked") : <Address text={t("joinAt", { site: siteName() })} />}
    </p>
  );
}

/** What stands in the way of the start, and what the table is about to play. */
export function lobbySummary(view: View, game: Game): { canStart: boolean; text: string } {
  const count = view.min_players - playing(view).length;
  const waiting =
    count > 0 ? [t("needMore", { count }), ...(game.traits?.(view.settings) ?? [])].join(" · ") : undefined;
  const obstacle = game.obstacle?.(view) ?? waiting;
  return { canStart: !obstacle, text: obstacle ?? game.summary?.(view) ?? "" };
}
