import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { failedWith } from "../../api/request.ts";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/site.ts";
import { Confirm } from "../../ui/dialogs/Confirm.tsx";
import { Dialog } from "../../ui/dialogs/Dialog.tsx";
import { Lazy } from "../../ui/Lazy.tsx";
import { LanguagePicker } from "../../ui/page/LanguagePicker.tsx";
import { TakeOver } from "../controls/TakeOver.tsx";
import { InviteDialog } from "../lobby/InviteDialog.tsx";
import { RulesDialog } from "../lobby/RulesDialog.tsx";
import { isOpen, isSeated, playerAt, plays } from "../players.ts";
import type { SeatedProps } from "../props.ts";
import { rememberName } from "../seats/fields.tsx";
import { Members, warned } from "../seats/Members.tsx";
import { RenameDialog } from "../seats/RenameDialog.tsx";
import { companionsOf, forgetSeat } from "../seats/seats.ts";
import { AddPlayerDialog } from "../sharing/AddPlayerDialog.tsx";

interface Props extends SeatedProps {
  onClose(): void;
}

type Page = "rules" | "invite" | "add" | "settings" | { rename: number };

/** On a shared phone it has the host's controls whoever is awaited, and names whom each other entry concerns. */
export function Menu(props: Props): VNode {
  const { view, game, player, sharers = [player], onClose } = props;
  const page = useSignal<Page | undefined>(undefined);
  const open = (wanted: Page) => (): void => {
    page.value = wanted;
  };
  const host = sharers.find(({ hosts }) => hosts);
  const end = (): void => {
    host?.act("host", { end: true, turn: view.turn });
    onClose();
  };

  if (page.value === "rules") return <RulesDialog game={game} view={view} onClose={onClose} />;
  if (page.value === "invite") return <InviteDialog code={view.code} onClose={onClose} />;
  if (page.value === "add") return <AddPlayerDialog player={player} onClose={onClose} />;
  if (typeof page.value === "object") return <Renaming {...props} seat={page.value.rename} />;
  if (page.value === "settings") {
    return (
      <Lazy load={() => import("../settings/SettingsDialog.tsx")} quietly>
        {({ SettingsDialog }) => <SettingsDialog {...props} player={host ?? player} />}
      </Lazy>
    );
  }
  return (
    <Dialog title={t("menu")} onClose={onClose}>
      <Members {...props} host={host} onRename={(rename) => (page.value = { rename })} />
      <div class="stack">
        <button type="button" onClick={open("rules")}>
          {t("howToPlay")}
        </button>
        {view.phase !== "lobby" && !view.locked && (
          <button type="button" onClick={open("invite")}>
            {t("invite")}
          </button>
        )}
        {(view.phase !== "lobby" || !isOpen(view)) && (
          <button type="button" onClick={open("add")}>
            {t("addPlayer")}
          </button>
        )}
        {host && view.phase === "lobby" && (
          <button type="button" onClick={open("settings")}>
            {t("settings")}
          </button>
        )}
        {host && (
          <button type="button" onClick={() => host.act("host", { locked: !view.locked })}>
            {t(view.locked ? "unlock" : "lock")}
          </button>
        )}
        {game.MenuEntries && <game.MenuEntries view={view} player={host ?? player} />}
        {host && view.phase !== "lobby" && view.phase !== "over" && (
          <Confirm label={t("endNow")} question={game.endQuestion()} onYes={end} />
        )}
        <OwnEntries key={player.seat} {...props} mayTakeOver={!host} onRename={open({ rename: player.seat })} />
        <LanguagePicker />
      </div>
    </Dialog>
  );
}

/** What concerns the player's own seat. */
function OwnEntries({ mayTakeOver, onRename, ...props }: Props & { mayTakeOver: boolean; onRename(): void }): VNode {
  const { view, player, sharers, onClose } = props;
  const named = (text: string): string => (sharers ? `${isolated(playerAt(view, player.seat).name)}: ${text}` : text);
  const isPlaying = plays(view, player.seat);
  const leave = async (): Promise<void> => {
    onClose();
    const isShared = companionsOf(player.token).length > 0;
    try {
      await player.submit("leave", {}, (now) => !isSeated(now, player.seat));
    } catch (error) {
      // If the reply is lost and no poll gets through, the retry is told that there is no seat.
      if (!failedWith(error, "unauthorized")) {
        player.refusal.value = error;
        return;
      }
    }
    if (isShared) return;
    forgetSeat(player.token);
    location.replace("#home");
  };
  return (
    <>
      <button type="button" onClick={onRename}>
        {named(t("rename"))}
      </button>
      {view.phase === "lobby" && (
        <button type="button" onClick={() => player.act("seat", { plays: !isPlaying }).then(onClose)}>
          {named(t(isPlaying ? "sitOut" : "playToo"))}
        </button>
      )}
      {mayTakeOver && <TakeOver player={player} label={named(t("takeOver"))} onAsked={onClose} />}
      <Confirm label={named(t("leave"))} question={warned(props, player.seat, t("leaveAsk"))} onYes={leave} />
    </>
  );
}

/** A player renames themselves, and the host anybody. */
function Renaming({ view, player, sharers = [player], seat, onClose }: Props & { seat: number }): VNode {
  const own = sharers.find((sharer) => sharer.seat === seat);
  const host = sharers.find(({ hosts }) => hosts) ?? player;
  const { name } = view.players.find((other) => other.seat === seat) ?? playerAt(view, seat);
  const rename = async (name: string): Promise<void> => {
    await (own ? own.submit("seat", { name }) : host.submit("host", { rename: seat, name }));
    if (own && !own.isCompanion) rememberName(name);
  };
  const title = own && sharers.length === 1 ? t("rename") : t("renameOther", { name });
  return <RenameDialog title={title} name={name} onRename={rename} onClose={onClose} />;
}
