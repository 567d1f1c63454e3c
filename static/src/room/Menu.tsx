import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { failedWith } from "../api/request.ts";
import type { GameKind } from "../api/types.ts";
import { TakeOver } from "../claim/TakeOver.tsx";
import { type Draft, GAME_NAMES, loadGame } from "../games.ts";
import { t } from "../text/site.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Choices } from "../ui/Choices.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Form } from "../ui/Form.tsx";
import { LanguagePicker } from "../ui/LanguagePicker.tsx";
import { Lazy } from "../ui/Lazy.tsx";
import { InviteDialog } from "./InviteDialog.tsx";
import { RulesDialog } from "./RulesDialog.tsx";
import type { SeatedProps } from "./Seated.tsx";
import { forgetSeat } from "./seats.ts";

interface Props extends SeatedProps {
  onClose(): void;
}

export function Menu(props: Props): VNode {
  const { view, game, player, onClose } = props;
  const page = useSignal<"rules" | "invite" | "settings" | undefined>(undefined);
  const openedIn = useSignal(view.turn);
  const act = (action: string, body: object): void => {
    player.act(action, body);
    onClose();
  };
  const leave = async (): Promise<void> => {
    onClose();
    // If the reply to leaving is lost, the retry is told that there is no seat.
    if (!(await player.act("leave", {})) && !failedWith(player.refusal.value, "unauthorized")) return;
    forgetSeat(player.token);
    location.replace("#home");
  };
  // What the menu offers was meant for the turn in which it was opened.
  if (view.turn !== openedIn.value && (!page.value || page.value === "settings")) onClose();

  if (page.value === "rules") return <RulesDialog game={game} onClose={onClose} />;
  if (page.value === "invite") return <InviteDialog code={view.code} onClose={onClose} />;
  if (page.value === "settings") return <SettingsDialog {...props} />;
  return (
    <Dialog title={t("menu")} onClose={onClose}>
      <Players {...props} />
      <div class="stack">
        <button type="button" onClick={() => (page.value = "rules")}>
          {t("howToPlay")}
        </button>
        {view.phase !== "lobby" && !view.locked && (
          <button type="button" onClick={() => (page.value = "invite")}>
            {t("invite")}
          </button>
        )}
        {player.hosts && view.phase === "lobby" && (
          <button type="button" onClick={() => (page.value = "settings")}>
            {t("settings")}
          </button>
        )}
        {player.hosts && (
          <button type="button" onClick={() => player.act("host", { locked: !view.locked })}>
            {t(view.locked ? "unlock" : "lock")}
          </button>
        )}
        <game.MenuEntries view={view} player={player} />
        {player.hosts && view.phase !== "lobby" && view.phase !== "over" && (
          <Confirm
            label={t("endNow")}
            question={t("endNowAsk")}
            onYes={() => act("host", { end: true, turn: view.turn })}
          />
        )}
        {!player.hosts && <TakeOver player={player} onAsked={onClose} />}
        <Confirm label={t("leave")} question={t("leaveAsk")} onYes={leave} />
        <LanguagePicker />
      </div>
    </Dialog>
  );
}

function Players({ view, player }: SeatedProps): VNode {
  return (
    <ul class="members" aria-label={t("players")}>
      {view.players.map((other) => (
        <li key={other.seat}>
          <Avatar player={other} />
          <bdi>{other.name}</bdi>
          {other.seat === view.host && <small>{t("host")}</small>}
          {player.hosts && other.seat !== player.seat && (
            <>
              <Confirm
                icon="crown"
                label={t("handOver", other)}
                question={t("handOverAsk", other)}
                onYes={() => player.act("host", { host: other.seat })}
              />
              <Confirm
                icon="cross"
                label={t("remove", other)}
                question={t("removeAsk", other)}
                onYes={() => player.act("host", { remove: other.seat })}
              />
            </>
          )}
          {(view.phase !== "lobby" || other.score !== 0) && <b>{other.score}</b>}
        </li>
      ))}
    </ul>
  );
}

/** Also where a table switches to the other game. */
function SettingsDialog({ view, player, onClose }: Props): VNode {
  const settings = useSignal<Draft>(view.settings);
  const kind = settings.value.game;
  const pick = async (other: GameKind): Promise<void> => {
    settings.value = other === view.game ? view.settings : (await loadGame(other)).defaults();
  };
  const save = async (): Promise<void> => {
    if (await player.act("host", { settings: settings.value })) return onClose();
    const refusal = player.refusal.value;
    player.refusal.value = undefined;
    throw refusal;
  };
  return (
    <Dialog title={t("settings")} onClose={onClose}>
      <Form action={t("save")} onSubmit={save}>
        <Choices
          legend={t("game")}
          options={["scio", "halfword"] as const}
          label={(game) => GAME_NAMES[game]}
          chosen={kind}
          onPick={pick}
        />
        <Lazy key={kind} load={() => loadGame(kind)} quietly>
          {(game) => (
            <game.SettingsFields settings={settings.value} onChange={(changed) => (settings.value = changed)} />
          )}
        </Lazy>
      </Form>
    </Dialog>
  );
}
