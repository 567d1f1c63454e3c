import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { failedWith } from "../api/request.ts";
import { codeHidden } from "../browser/hidden-code.ts";
import { inBrowser, type SavedSeat } from "../browser/saved.ts";
import { GAMES, gameNamed } from "../games/index.ts";
import { spaced } from "../room/code.ts";
import { loadGame } from "../room/game.ts";
import { CodeField, NameField, nameIn, typedCode } from "../room/seats/fields.tsx";
import { isSeatInTheWay, join, otherSeatOfTab, seatThisTab, useOwnSeats } from "../room/seats/seats.ts";
import { WatchLink } from "../room/seats/WatchLink.tsx";
import { setUpTraits } from "../room/settings/last-set-up.ts";
import { t } from "../text/site.ts";
import { Form } from "../ui/forms/Form.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Lazy } from "../ui/Lazy.tsx";
import { LanguagePicker } from "../ui/page/LanguagePicker.tsx";
import { Logo } from "../ui/page/Logo.tsx";
import { AlreadySeated } from "./AlreadySeated.tsx";
import { GameCard } from "./GameCard.tsx";
import "./home.css";

export function Home(): VNode {
  const seats = useOwnSeats();
  const { last } = inBrowser.read();
  const barred = useSignal<{ code: string; mayWatch: boolean } | undefined>(undefined);
  const seated = useSignal<{ seat: SavedSeat; name: string } | undefined>(undefined);
  const submit = async (fields: FormData, signal: AbortSignal): Promise<void> => {
    const [code, name] = [typedCode(fields), nameIn(fields)];
    const seat = otherSeatOfTab(code, name);
    seated.value = seat && { seat, name };
    if (seat) return;
    await join(code, name, signal).catch((error) => {
      barred.value = isSeatInTheWay(error) ? { code, mayWatch: !failedWith(error, "name_taken") } : undefined;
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
          {last && last.settings.game in GAMES && (
            <a class="button continue" href="#again">
              {t("sameAgain")}
              <small>
                {gameNamed(last.settings.game).name}
                <Lazy load={() => loadGame(gameNamed(last.settings.game))} quietly>
                  {(game) => setUpTraits(game, last).map((trait) => ` · ${trait}`)}
                </Lazy>
              </small>
            </a>
          )}
          <Form class="card" action={t("join")} onSubmit={submit}>
            <h2>{t("joinTitle")}</h2>
            <CodeField />
            <NameField />
          </Form>
          {seated.value && <AlreadySeated {...seated.value} onClose={() => (seated.value = undefined)} />}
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
