import type { VNode } from "preact";
import { ApiError } from "../api/request.ts";
import { sitePath } from "../api/root.ts";
import { draft } from "../browser/drafts.ts";
import { Form } from "../ui/forms/Form.tsx";
import { Heading } from "../ui/page/Heading.tsx";
import { LanguagePicker } from "../ui/page/LanguagePicker.tsx";
import { Logo } from "../ui/page/Logo.tsx";
import { admin, explain, setToken, token } from "./frame/api.ts";
import { clearNews, clearStaleNews, News } from "./frame/news.tsx";
import { t } from "./frame/text.ts";
import { Photos } from "./photos/Photos.tsx";
import { Questions } from "./questions/Questions.tsx";
import { Usage } from "./Usage.tsx";
import "./admin.css";

const PAGES = { questions: Questions, photos: Photos, usage: Usage };
type PageName = keyof typeof PAGES;
const tab = draft<PageName>("admin tab");

function open(page: PageName): void {
  clearStaleNews();
  tab.value = page;
}

function signOut(): void {
  clearNews();
  setToken("");
}

export function Admin(): VNode {
  const current = tab.value ?? "questions";
  const Page = PAGES[current];
  return (
    <div class="admin stack">
      <header>
        <a href={sitePath()}>
          <Logo />
        </a>
        {token.value && (
          <nav>
            {(Object.keys(PAGES) as PageName[]).map((page) => (
              <button
                key={page}
                type="button"
                class={current === page ? "blue" : ""}
                aria-current={current === page}
                onClick={() => open(page)}
              >
                {t(page)}
              </button>
            ))}
          </nav>
        )}
        {token.value && (
          <button type="button" class="plain" onClick={signOut}>
            {t("signOut")}
          </button>
        )}
        <LanguagePicker />
      </header>
      <main class="stack">
        {token.value ? <Page key={token.value} /> : <SignIn />}
        <News />
      </main>
    </div>
  );
}

function SignIn(): VNode {
  const submit = async (fields: FormData, signal: AbortSignal): Promise<void> => {
    clearNews();
    const typed = String(fields.get("token")).trim();
    // A header can hold nothing else, and `fetch` would fail as if there were no network.
    if (!/^[ -~]+$/.test(typed)) throw new ApiError({ code: "unauthorized" });
    await admin("pictures", { token: typed, signal });
    setToken(typed);
  };
  return (
    <Form class="card sign-in" action={t("signIn")} explain={explain} onSubmit={submit}>
      <Heading>{t("title")}</Heading>
      <label>
        {t("token")}
        <input name="token" type="password" required autocomplete="current-password" />
      </label>
      <p class="soft">{t("tokenHint")}</p>
    </Form>
  );
}
