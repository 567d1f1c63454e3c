import type { VNode } from "preact";
import { draft } from "../browser/drafts.ts";
import { type Game, type GameEntry, loadGame, type SettingsForm } from "../room/game.ts";
import { NameField, nameIn } from "../room/seats/fields.tsx";
import { editSettings } from "../room/settings/editing.ts";
import { errorText, t } from "../text/site.ts";
import { Form } from "../ui/forms/Form.tsx";
import { Tick } from "../ui/forms/Section.tsx";
import { Lazy } from "../ui/Lazy.tsx";
import { Heading } from "../ui/page/Heading.tsx";
import { Page } from "../ui/page/Page.tsx";
import { openRoom } from "./open-room.ts";
import "./create.css";

const sitsOut = draft<boolean>("sits out");

export function Create({ entry, bigScreen }: { entry: GameEntry; bigScreen: boolean }): VNode {
  return (
    <Lazy load={() => Promise.all([loadGame(entry), entry.settings()])}>
      {([game, form]) => <NewRoom game={game} form={form} bigScreen={bigScreen} />}
    </Lazy>
  );
}

function NewRoom({ game, form, bigScreen }: { game: Game; form: SettingsForm; bigScreen: boolean }): VNode {
  const editing = editSettings(form.defaults(), "new");
  const submit = async (fields: FormData, signal: AbortSignal): Promise<void> => {
    await openRoom({ settings: editing.settings, bigScreen, plays: !sitsOut.value }, nameIn(fields), signal);
    editing.forgetChanges();
    sitsOut.value = undefined;
  };
  const more = !bigScreen && (
    <Tick checked={!!sitsOut.value} onChange={(checked) => (sitsOut.value = checked)}>
      <span>{t("hostOnly")}</span>
    </Tick>
  );
  return (
    <Page>
      {game.Theme && <game.Theme />}
      <Heading>{t("createTitle", { game: game.name })}</Heading>
      <Form
        class={editing.isChanged ? "pinned" : ""}
        action={t("create")}
        explain={(error) => errorText(error, form.explain)}
        onSubmit={submit}
      >
        {!bigScreen && <NameField />}
        <form.Fields {...editing} players={0} more={more} />
      </Form>
    </Page>
  );
}
