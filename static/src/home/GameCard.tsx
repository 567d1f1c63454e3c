import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { type GameEntry, loadGame } from "../room/game.ts";
import { RulesDialog } from "../room/lobby/RulesDialog.tsx";
import { t } from "../text/site.ts";
import { Icon } from "../ui/Icon.tsx";
import { Lazy } from "../ui/Lazy.tsx";

export function GameCard({ kind, entry }: { kind: string; entry: GameEntry }): VNode {
  const { name, cover, practice, onePhone } = entry;
  const rulesOpen = useSignal(false);
  return (
    <section class="card game" aria-label={name}>
      <div aria-hidden="true">{cover.Picture && <cover.Picture />}</div>
      <h2>{name}</h2>
      <p class="soft">{cover.pitch()}</p>
      <a class="button blue" href={`#new/${kind}`}>
        <Icon name="phone" /> {t("createHere")}
      </a>
      <a class="button" href={`#tv/new/${kind}`}>
        <Icon name="screen" /> {t("createOnTv")}
      </a>
      <div class="row">
        {practice && (
          <a class="button plain" href={`#try/${kind}`}>
            {t("tryAlone")}
          </a>
        )}
        {onePhone && (
          <a class="button plain" href={onePhone}>
            {t("onePhone")}
          </a>
        )}
        <button type="button" class="plain" onClick={() => (rulesOpen.value = true)}>
          {t("howToPlay")}
        </button>
      </div>
      {rulesOpen.value && (
        <Lazy load={() => loadGame(entry)} quietly>
          {(game) => <RulesDialog game={game} onClose={() => (rulesOpen.value = false)} />}
        </Lazy>
      )}
    </section>
  );
}
