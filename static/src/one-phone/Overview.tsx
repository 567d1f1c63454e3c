import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { View } from "../api/room.ts";
import { Ending, TITLES } from "../games/halfword/parts/Ending.tsx";
import { Rules } from "../games/halfword/parts/Rules.tsx";
import { Sprite } from "../games/halfword/parts/Sprite.tsx";
import { t as halfword } from "../games/halfword/text.ts";
import { toggleTheme } from "../games/halfword/theme/Theme.tsx";
import type { Types as Halfword } from "../games/halfword/types.ts";
import { Standings } from "../room/seats/Standings.tsx";
import { chooseLanguage } from "../text/language.ts";
import { t as site } from "../text/site.ts";
import { Confirm } from "../ui/dialogs/Confirm.tsx";
import { Dialog } from "../ui/dialogs/Dialog.tsx";
import { Heading } from "../ui/page/Heading.tsx";
import { LanguagePicker } from "../ui/page/LanguagePicker.tsx";
import { discard, evening, startAfresh } from "./evening.ts";
import { leaderboard } from "./lineup.ts";
import { isReady, withLanguage } from "./offline.ts";
import type { Go } from "./pages.ts";
import { rules } from "./rules.ts";
import { t } from "./text.ts";

/** The evening: who leads, what has been played, and the way into the next game. */
export function Overview({ go, onDeal }: { go: Go; onDeal(): void }): VNode {
  const { party, game, results, damaged } = evening.value;
  const paused = game && game.view.phase !== "over";
  const open = useSignal<View<Halfword> | "rules" | undefined>(undefined);
  const close = (): void => {
    open.value = undefined;
  };
  return (
    <main>
      <div class="headline">
        <Sprite name="half-idle" size={4.2} />
        <div>
          <Heading>Halfword</Heading>
          <p>{t("pitch")}</p>
        </div>
      </div>
      {damaged.map((record) => (
        <div key={record} class="stack">
          <p class="error">{record === "party" ? t("damagedSetUp") : t("damaged", { number: record })}</p>
          {record !== "party" && (
            <button type="button" onClick={() => discard(record)}>
              {t("discard")}
            </button>
          )}
        </div>
      ))}
      {results.length > 0 ? <Leaderboard /> : <Rules view={rules.seat(party)} />}
      {results.length > 0 && (
        <details>
          <summary>{t("pastGames")}</summary>
          <div class="names">
            {results.map(({ number, view }) => (
              <button key={number} type="button" onClick={() => (open.value = view)}>
                {t("gameNumber", { number })} · {halfword(TITLES[view.halfword?.result?.winner ?? "none"])}
              </button>
            ))}
          </div>
        </details>
      )}
      <div class="row">
        <button type="button" onClick={() => go("setUp")}>
          {t("setUp")}
        </button>
        {(game || results.length > 0) && (
          <>
            <button type="button" onClick={() => (open.value = "rules")}>
              {site("howToPlay")}
            </button>
            <Confirm label={t("newEvening")} question={t("newEveningAsk")} onYes={startAfresh} />
          </>
        )}
        <button type="button" onClick={toggleTheme}>
          {halfword("theme")}
        </button>
        <LanguagePicker onPick={(code) => withLanguage(code, () => chooseLanguage(code))} />
      </div>
      <Installing />
      <footer class="actions">
        <button
          type="button"
          class="primary"
          onClick={paused ? () => go("game") : results.length > 0 ? onDeal : () => go("setUp")}
        >
          {paused ? t("resume") : results.length > 0 ? halfword("nextGame") : t("firstGame")}
        </button>
      </footer>
      {open.value === "rules" && (
        <Dialog title={site("howToPlay")} onClose={close}>
          <Rules view={rules.seat(party)} />
        </Dialog>
      )}
      {typeof open.value === "object" && open.value.halfword?.result && (
        <Dialog title={t("pastGames")} onClose={close}>
          <Ending
            view={open.value}
            game={open.value.halfword}
            result={open.value.halfword.result}
            endedText={t("endedEarly")}
          />
        </Dialog>
      )}
    </main>
  );
}

export function Leaderboard(): VNode {
  const { party, results } = evening.value;
  return (
    <>
      <h2>{halfword("evening")}</h2>
      <Standings players={leaderboard(party, results)} />
    </>
  );
}

function Installing(): VNode {
  return (
    <p class="soft scorings">
      {isReady.value && <b>{t("offlineReady")} </b>}
      {!matchMedia("(display-mode: standalone)").matches && (
        <>
          {isReady.value && t("install")} <a href="../">{t("onlineGames")}</a>
        </>
      )}
    </p>
  );
}
