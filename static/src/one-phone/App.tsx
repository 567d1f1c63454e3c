import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { failedWith } from "../api/request.ts";
import { draft } from "../browser/drafts.ts";
import { explain } from "../games/halfword/settings/describe.ts";
import { Theme } from "../games/halfword/theme/Theme.tsx";
import "../games/halfword/theme/halfword.css";
import { nameOf } from "../text/language.ts";
import { errorText } from "../text/site.ts";
import { deal, evening, trouble } from "./evening.ts";
import { Overview } from "./Overview.tsx";
import { withLanguage } from "./offline.ts";
import type { Go, Page } from "./pages.ts";
import { Round } from "./Round.tsx";
import { SaveError } from "./records.ts";
import { MissingLanguage } from "./release.ts";
import { wordsOf } from "./rules.ts";
import { obstacleToDealing, SetUp } from "./SetUp.tsx";
import { t } from "./text.ts";

const lastPage = draft<Page>("page");

/** Where the app was closed. From the overview, a game under way is one tap that nobody needs to make. */
function firstPage(): Page {
  const { game } = evening.peek();
  if (lastPage.value === "setUp") return "setUp";
  return game && (game.view.phase !== "over" || lastPage.value === "game") ? "game" : "overview";
}

export function App(): VNode {
  const { game } = evening.value;
  const page = useSignal(firstPage());
  const go: Go = (to) => {
    page.value = to;
    lastPage.value = to;
    trouble.value = undefined;
  };
  const next = (): void => {
    if (obstacleToDealing()) go("setUp");
    else void withLanguage(wordsOf(evening.peek().party), () => deal() && go("game"));
  };
  return (
    <div class="phone one-phone">
      <Theme />
      <div role="alert">{trouble.value !== undefined && <p class="error">{troubleText(trouble.value)}</p>}</div>
      {page.value === "setUp" ? (
        <SetUp go={go} onDeal={next} />
      ) : page.value === "game" && game ? (
        <Round game={game} go={go} onDeal={next} />
      ) : (
        <Overview go={go} onDeal={next} />
      )}
    </div>
  );
}

function troubleText(error: unknown): string {
  if (error instanceof SaveError) return t(error.kind);
  if (error instanceof MissingLanguage) return t("languageNotKept", { language: nameOf(error.language) });
  return failedWith(error, "room_full") ? t("tooMany") : errorText(error, explain);
}
