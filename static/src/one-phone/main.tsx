import { start } from "../ui/start.ts";
import "../ui/base.css";
import "../room/frame/room.css";
import { keepDraftsIn } from "../browser/drafts.ts";
import { inBrowser } from "../browser/saved.ts";
import { halfwordText } from "../games/halfword/text.ts";
import { listText } from "../room/lists/text.ts";
import { siteText } from "../text/site.ts";
import { App } from "./App.tsx";
import { load } from "./evening.ts";
import { keepLanguages, settleOnLanguage } from "./offline.ts";
import { loadRules } from "./rules.ts";
import { onePhoneText } from "./text.ts";
import "./one-phone.css";

keepDraftsIn(inBrowser);

// A bucket also serves this page without the slash, which is outside the service worker's reach.
if (location.pathname.endsWith("/phone")) location.replace("phone/");

async function loadTexts(): Promise<void> {
  await settleOnLanguage();
  await Promise.all([siteText.load(), halfwordText.load(), listText.load(), onePhoneText.load()]);
}

start(
  () => [loadRules(), loadTexts()],
  () => {
    load();
    addEventListener("storage", load);
    keepLanguages();
    return <App />;
  },
);
