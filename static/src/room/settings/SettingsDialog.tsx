import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { SentList } from "../../api/types.ts";
import { withSeen } from "../../browser/seen.ts";
import { errorText, t } from "../../text/site.ts";
import { Dialog } from "../../ui/dialogs/Dialog.tsx";
import { Form } from "../../ui/forms/Form.tsx";
import { OptionGroup } from "../../ui/forms/OptionGroup.tsx";
import { Lazy } from "../../ui/Lazy.tsx";
import type { SettingsForm } from "../game.ts";
import { loadGame } from "../game.ts";
import { playing } from "../players.ts";
import type { SeatedProps } from "../props.ts";
import { editSettings } from "./editing.ts";
import { noteSent } from "./last-set-up.ts";
import { roomLists } from "./room-lists.ts";
import "./settings-dialog.css";

type Props = SeatedProps & { onClose(): void };

/** Also where a table switches to another game. */
export function SettingsDialog(props: Props): VNode {
  const { view, games, player, onClose } = props;
  const kind = useSignal(view.game);
  const entry = games[kind.value] ?? props.game;
  return (
    <Dialog title={t("settings")} onClose={onClose}>
      <div class="stack">
        <OptionGroup
          legend={t("game")}
          options={Object.keys(games)}
          label={(game) => games[game]?.name ?? game}
          chosen={kind.value}
          onPick={(game) => (kind.value = game)}
        />
        <Lazy
          key={kind.value}
          load={() => Promise.all([entry.settings(), loadGame(entry), roomLists(view.code, player)])}
          quietly
        >
          {([form, , lists]) => <GameSettings {...props} kind={kind.value} form={form} lists={lists} />}
        </Lazy>
      </div>
    </Dialog>
  );
}

function GameSettings(props: Props & { kind: string; form: SettingsForm; lists: Record<string, SentList> }): VNode {
  const { view, player, kind, form, lists, onClose } = props;
  const kept = [view.settings, ...view.other_settings].find(({ game }) => game === kind) ?? form.defaults();
  const editing = editSettings({ ...kept, ...lists }, view.code);
  const save = async (): Promise<void> => {
    await player.submit("host", { settings: withSeen(editing.settings) });
    noteSent(view.code, editing.settings);
    editing.forgetChanges();
    onClose();
  };
  return (
    <Form action={t("save")} explain={(error) => errorText(error, form.explain)} onSubmit={save}>
      <form.Fields {...editing} players={playing(view).length} />
      {editing.isChanged && (
        <>
          <button type="button" class="plain" onClick={editing.forgetChanges}>
            {t("undoChanges")}
          </button>
          <div class="row unsaved">
            <b class="attention">{t("unsaved")}</b>
            <button type="submit" class="primary">
              {t("save")}
            </button>
          </div>
        </>
      )}
    </Form>
  );
}
