import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { requestWithRetries } from "../../api/request.ts";
import { inBrowser, inTab } from "../../browser/saved.ts";
import { t } from "../../text/site.ts";
import type { GameList, Practice } from "../game.ts";
import { newToken, tokenForTab } from "../seats/seats.ts";
import { Opening } from "./Opening.tsx";
import { Phone } from "./Phone.tsx";

/** The room's code is in the history's entry and not in the address, so a reload plays on and a new tab starts afresh. */
export function PracticeRoom({ practice, games }: { practice: Practice; games: GameList }): VNode {
  const own = inTab.read().practice?.code;
  const code = useSignal(history.state?.practice === own ? own : undefined);
  const open = async (signal: AbortSignal): Promise<void> => {
    code.value = await setUp(practice, signal);
    history.replaceState({ practice: code.value }, "");
  };
  return code.value ? <Phone code={code.value} games={games} /> : <Opening title={t("tryAlone")} open={open} />;
}

/** Opens a room with the visitor in the first seat and the practice players after them, and starts its game. */
async function setUp({ settings, names }: Practice, signal: AbortSignal): Promise<string> {
  const { code } = await requestWithRetries<{ code: string }>("rooms", { body: settings(), signal });
  const send = (action: string, token: string, body: object): Promise<unknown> =>
    requestWithRetries(`rooms/${code}/${action}`, { body, token, signal });
  await send("join", tokenForTab(code), { name: inBrowser.read().name.trim() || t("guest") });
  const tokens = names.map(newToken);
  for (const [index, name] of names.entries()) {
    await send("join", tokens[index] ?? "", { name: t("practicePlayer", { name }) });
  }
  inTab.write({ practice: { code, tokens } });
  await send("start", tokenForTab(code), { turn: 0, practice: true });
  return code;
}
