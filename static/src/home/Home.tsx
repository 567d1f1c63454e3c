import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { failedWith } from "../api/request.ts";
import type { GameKind } from "../api/types.ts";
import { GAME_NAMES, loadGame } from "../games.ts";
import { spaced } from "../room/code.ts";
import { CodeField, NameField, rememberedName, typedCode } from "../room/fields.tsx";
import { RulesDialog } from "../room/RulesDialog.tsx";
import { join, savedSeats, seatThisTab } from "../room/seats.ts";
import { t } from "../text/site.ts";
import { Form } from "../ui/Form.tsx";
import { Icon } from "../ui/Icon.tsx";
import { LanguagePicker } from "../ui/LanguagePicker.tsx";
import { Lazy } from "../ui/Lazy.tsx";
import { Logo } from "../ui/Logo.tsx";
import "./home.css";

/** Pictures of the deck. */
const SAMPLE = ["1f355", "1f98a", "1f3d6", "1f680"];

/** What somebody meets who comes back to their game on another phone. */
const OWN_SEAT_IN_THE_WAY = ["name_taken", "room_locked", "room_full"] as const;

export function Home(): VNode {
  const [latest] = savedSeats();
  const barredFrom = useSignal<string | undefined>(undefined);
  const submit = async (fields: FormData, signal: AbortSignal): Promise<void> => {
    const code = typedCode(fields);
    await join(code, rememberedName(fields), signal).catch((error) => {
      barredFrom.value = OWN_SEAT_IN_THE_WAY.some((fault) => failedWith(error, fault)) ? code : undefined;
      throw error;
    });
    location.hash = code;
  };
  return (
    <div class="home">
      <header>
        <h1>
          <Logo />
        </h1>
        <p>{t("tagline")}</p>
      </header>
      <main>
        <div class="stack">
          {latest && (
            <a class="button blue" href={`#${latest.code}`} onClick={() => seatThisTab(latest.code, latest.token)}>
              {t("continueAs", latest)}
              <small>{t("room", { code: spaced(latest.code) })}</small>
            </a>
          )}
          <Form class="card" action={t("join")} onSubmit={submit}>
            <h2>{t("joinTitle")}</h2>
            <CodeField />
            <NameField />
          </Form>
          {barredFrom.value && (
            <a class="button blue" href={`#${barredFrom.value}/seat`}>
              {t("reclaim")}
            </a>
          )}
          <a class="button plain" href="#tv">
            <Icon name="screen" /> {t("watch")}
          </a>
        </div>
        <GameCard kind="scio">
          {SAMPLE.map((id, place) => (
            <span key={id} data-rank={[2, 1, 4, 3][place]}>
              <img src={`/deck/${id}.svg`} alt="" />
            </span>
          ))}
        </GameCard>
        <GameCard kind="halfword">
          {t("halfwordSample")
            .split(" ")
            .map((word, place) => (
              <span key={place}>{word}</span>
            ))}
        </GameCard>
      </main>
      <footer>
        <LanguagePicker />
        <a href="#privacy">{t("privacy")}</a>
        <a href="/notices.txt">{t("credits")}</a>
      </footer>
    </div>
  );
}

function GameCard({ kind, children }: { kind: GameKind; children: ComponentChildren }): VNode {
  const rulesOpen = useSignal(false);
  return (
    <section class="card game" aria-label={GAME_NAMES[kind]}>
      <div class={`fan ${kind}`} aria-hidden="true">
        {children}
      </div>
      <h2>{GAME_NAMES[kind]}</h2>
      <p class="soft">{t(`${kind}Pitch`)}</p>
      <a class="button blue" href={`#new/${kind}`}>
        <Icon name="phone" /> {t("createHere")}
      </a>
      <a class="button" href={`#tv/new/${kind}`}>
        <Icon name="screen" /> {t("createOnTv")}
      </a>
      <div class="row">
        <a class="button plain" href={kind === "scio" ? "#try" : "/phone/"}>
          {t(kind === "scio" ? "tryAlone" : "onePhone")}
        </a>
        <button type="button" class="plain" onClick={() => (rulesOpen.value = true)}>
          {t("howToPlay")}
        </button>
      </div>
      {rulesOpen.value && (
        <Lazy load={() => loadGame(kind)} quietly>
          {(game) => <RulesDialog game={game} onClose={() => (rulesOpen.value = false)} />}
        </Lazy>
      )}
    </section>
  );
}
