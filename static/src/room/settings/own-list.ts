import type { AnyGame } from "../../api/room.ts";
import { draft } from "../../browser/drafts.ts";
import { inBrowser } from "../../browser/saved.ts";
import type { Explain } from "../../text/site.ts";
import type { SettingsProps } from "../game.ts";
import { type DryRun, useDryRun } from "./dry-run.ts";

export interface OwnListField<G extends AnyGame, Read> extends DryRun<Read | undefined> {
  /** The one in the settings, or else the one that this browser had last. */
  text: string;
  isInUse: boolean;
  /** Typing puts it to use. */
  type(text: string): void;
  /** With other fields that change at the same time. */
  setInUse(inUse: boolean, along: G["settingsRequest"]): void;
}

/** A table's own list in a `field` of the settings, and what the rules read from it. */
export function useOwnList<G extends AnyGame, Read>(
  field: keyof G["settingsRequest"] & string,
  props: SettingsProps,
  explain: Explain,
): OwnListField<G, Read> {
  const { settings, readList, onChange } = props;
  // A list that is not used is put aside here, so that it can be chosen again.
  const setAside = draft<string>(`own ${field}`);
  const inUse = String(settings[field] ?? "");
  const text = inUse || (setAside.value ?? inBrowser.read().lists?.[field] ?? "");
  return {
    ...useDryRun(inUse, explain, async () => (inUse.trim() ? readList<Read>(field, inUse) : undefined)),
    text,
    isInUse: !!inUse.trim(),
    type(typed) {
      setAside.value = undefined;
      inBrowser.write({ lists: { ...inBrowser.read().lists, [field]: typed } });
      onChange({ [field]: typed });
    },
    setInUse(wanted, along) {
      setAside.value = wanted ? undefined : text;
      onChange({ ...along, [field]: wanted ? text : "" });
    },
  };
}
