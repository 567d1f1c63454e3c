import { failedWith, request } from "../../api/request.ts";
import type { SettingsRequest } from "../../api/room.ts";
import type { SentList } from "../../api/types.ts";
import { draft } from "../../browser/drafts.ts";
import { language } from "../../text/language.ts";
import type { SettingsDraft, SettingsProps } from "../game.ts";
import { asChosen } from "./chosen-list.ts";

/** A megabyte takes its time on a phone's connection. */
const UPLOAD_MS = 30_000;

interface Editing extends Omit<SettingsProps, "players"> {
  isChanged: boolean;
  forgetChanges(): void;
}

/** Only the changes are kept as a draft, so that what nobody has touched follows `base`. `scope` names the room. */
export function editSettings(base: SettingsDraft, scope: string): Editing {
  const changes = draft<Partial<SettingsRequest>>(`settings ${base.game}`, scope);
  const settings = { ...base, ...changes.value };
  return {
    settings,
    isChanged: JSON.stringify(settings) !== JSON.stringify(base),
    readList,
    readFile,
    preview: (body, players) => request(`rooms?dry_run=true&players=${players}`, { body }),
    onChange(changed) {
      changes.value = { ...changes.value, ...changed };
    },
    forgetChanges() {
      changes.value = undefined;
    },
  };
}

async function readFile(body: File): Promise<string> {
  const path = `lists?file=true&language=${language.value}`;
  return (await request<{ text: string }>(path, { body, timeoutMs: UPLOAD_MS })).text;
}

export async function readList<Read>(field: string, list: SentList): Promise<Read> {
  try {
    return await request<Read>("lists", { body: { [field]: list } });
  } catch (error) {
    // A list that is too large to send mostly passes a limit long before its end, and that refusal names the line.
    const chosen = asChosen(list);
    const lines = chosen.text.split("\n");
    const beginning = lines.slice(0, lines.length / 2).join("\n");
    if (failedWith(error, "too_large") && beginning) await readList(field, { ...chosen, text: beginning });
    throw error;
  }
}
