import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { insist } from "../api/request.ts";
import type { GameKind } from "../api/types.ts";
import { type Game, loadGame } from "../games.ts";
import { NameField, rememberedName } from "../room/fields.tsx";
import { join } from "../room/seats.ts";
import { t } from "../text/site.ts";
import { tvHash } from "../tv/hiding.ts";
import { Form } from "../ui/Form.tsx";
import { Heading } from "../ui/Heading.tsx";
import { Lazy } from "../ui/Lazy.tsx";
import { Page } from "../ui/Page.tsx";

export function Create({ bigScreen, game }: { bigScreen: boolean; game: GameKind }): VNode {
  return <Lazy load={() => loadGame(game)}>{(game) => <NewRoom game={game} bigScreen={bigScreen} />}</Lazy>;
}

function NewRoom({ game, bigScreen }: { game: Game; bigScreen: boolean }): VNode {
  const settings = useSignal(game.defaults());
  const submit = async (fields: FormData, signal: AbortSignal): Promise<void> => {
    const { code } = await insist<{ code: string }>("rooms", { body: settings.value, signal });
    if (!bigScreen) await join(code, rememberedName(fields), signal);
    location.replace(bigScreen ? tvHash(code) : `#${code}`);
  };
  return (
    <Page>
      {game.Skin && <game.Skin />}
      <Heading>{t("createTitle", { game: game.name })}</Heading>
      <Form action={t("create")} onSubmit={submit}>
        {!bigScreen && <NameField />}
        <game.SettingsFields settings={settings.value} onChange={(changed) => (settings.value = changed)} />
      </Form>
    </Page>
  );
}
