import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { failedWith } from "../api/request.ts";
import { codeHidden } from "../browser/hidden-code.ts";
import { inBrowser } from "../browser/saved.ts";
import { GAMES, gameNamed } from "../games/index.ts";
import { spaced } from "../room/code.ts";
import { CodeField, NameField, nameIn, typedCode } from "../room/fields.tsx";
import { join, seatThisTab, useOwnSeats } from "../room/seats.ts";
import { WatchLink } from "../room/WatchLink.tsx";
import { t } from "../text/site.ts";
import { Form } from "../ui/Form.tsx";
import { Icon } from "../ui/Icon.tsx";
import { LanguagePicker } from "../ui/LanguagePicker.tsx";
import { Logo } from "../ui/Logo.tsx";
import { GameCard } from "./GameCard.tsx";
import "./home.css";

/** What somebody meets who comes back to their game on another phone. */
const OWN_SEAT_IN_THE_WAY = ["name_taken", "room_locked", "room_full"] as const;

export function Home(): VNode {
  const seats = useOwnSeats();
  const { last } = inBrowser.read();
  const barred = useSignal<{ code: string; mayWatch: boolean } | undefined>(undefined);
  const submit = async (fields: FormData, signal: AbortSignal): Promise<void> => {
    const code = typedCode(fields);
    await join(code, nameIn(fields), signal).catch((error) => {
      const fault = OWN_SEAT_IN_THE_WAY.find((fault) => failedWith(error, fault));
      barred.value = fault && { code, mayWatch: fault !== "name_taken" };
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
          {seats.map((seat) => (
            <a
              key={seat.token}
              class="button blue continue"
              href={`#${seat.code}`}
              onClick={() => seatThisTab(seat.code, seat.token)}
            >
              {t("continueAs", seat)}
              {!codeHidden.value && <small>{t("room", { code: spaced(seat.code) })}</small>}
            </a>
          ))}
          {last && (
            <a class="button continue" href="#again">
              {t("sameAgain")}
              <small>{gameNamed(last.settings.game).name}</small>
            </a>
          )}
          <Form class="card" action={t("join")} onSubmit={submit}>
            <h2>{t("joinTitle")}</h2>
            <CodeField />
            <NameField />
          </Form>
          {barred.value?.mayWatch && <WatchLink code={barred.value.code} />}
          {barred.value && (
            <a class="button blue" href={`#${barred.value.code}/seat`}>
              {t("reclaim")}
            </a>
          )}
          <a class="button plain" href="#tv">
            <Icon name="screen" /> {t("watch")}
          </a>
        </div>
        {Object.entries(GAMES).map(([kind, entry]) => (
          <GameCard key={kind} kind={kind} entry={entry} />
        ))}
      </main>
      <footer>
        <LanguagePicker />
        <a href="#privacy">{t("privacy")}</a>
        <a href="notices.txt">{t("credits")}</a>
      </footer>
    </div>
  );
}
