import { failedWith, request } from "../../api/request.ts";
import type { SettingsRequest } from "../../api/room.ts";
import { draft } from "../../browser/drafts.ts";
import type { SettingsDraft, SettingsProps } from "../game.ts";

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
    preview: (body, players) => request(`rooms?dry_run=true&players=${players}`, { body }),
    onChange(changed) {
      changes.value = { ...changes.value, ...changed };
    },
    forgetChanges() {
      changes.value = undefined;
    },
  };
}

async function readList<Read>(field: string, text: string): Promise<Read> {
  try {
    return await request<Read>("lists", { body: { [field]: text } });
  } catch (error) {
    // A list that is too large to send mostly passes a limit long before its end, and that refusal names the line.
    const lines = text.split("\n");
    const beginning = lines.slice(0, lines.length / 2).join("\n");
    if (failedWith(error, "too_large") && beginning) await readList(field, beginning);
    throw error;
  }
}
