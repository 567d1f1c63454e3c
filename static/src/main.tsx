import { App } from "./App.tsx";
import { route } from "./browser/route.ts";
import { GAMES } from "./games/index.ts";
import { loadHome } from "./home/load.ts";
import { giveHeadStart } from "./room/pages/head-start.ts";
import { siteText } from "./text/site.ts";
import { start } from "./ui/start.ts";
import "./ui/base.css";

/** Each round trip costs more than the bytes that it brings, so all that the first screen needs is asked for at once. */
function loads(): Promise<unknown>[] {
  const first = route.value;
  if (first.page === "phone") giveHeadStart(first.code, GAMES);
  return [siteText.load(), ...(first.page === "home" ? [loadHome()] : [])];
}

start(loads, () => <App />);
