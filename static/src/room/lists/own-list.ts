import { useMemo, useRef } from "preact/hooks";
import type { AnyGame } from "../../api/room.ts";
import type { ChosenList, SentList } from "../../api/types.ts";
import { draft } from "../../browser/drafts.ts";
import { inBrowser } from "../../browser/saved.ts";
import type { Explain } from "../../text/site.ts";
import type { SettingsProps } from "../game.ts";
import { asChosen, asSent } from "../settings/chosen-list.ts";
import { type DryRun, useDryRun } from "../settings/dry-run.ts";

export interface OwnList<Read = unknown, G extends AnyGame = AnyGame> extends DryRun<Read | undefined> {
  /** The one in the settings, or else the one that this browser had last. */
  chosen: ChosenList;
  isInUse: boolean;
  /** A change puts it to use. */
  change(list: ChosenList): void;
  /** With other fields that change at the same time. */
  setInUse(inUse: boolean, along: G["settingsRequest"]): void;
}

/** A table's own list in a `field` of the settings, and what the rules read from it. */
export function useOwnList<G extends AnyGame, Read>(
  field: keyof G["settingsRequest"] & string,
  props: SettingsProps,
  explain: Explain,
): OwnList<Read, G> {
  const { settings, readList, onChange } = props;
  // A list that is not used is put aside here, so that it can be chosen again.
  const setAside = draft<SentList>(`own ${field}`);
  const inUse = asChosen(settings[field] as SentList | undefined);
  const isInUse = !!inUse.text.trim();
  const chosen = inUse.text ? inUse : asChosen(setAside.value ?? inBrowser.read().lists?.[field]);
  const outcome = useDryRun(JSON.stringify(inUse), explain, async () =>
    isInUse ? readList<Read>(field, asSent(inUse)) : undefined,
  );
  return {
    ...outcome,
    found: useLastReading(outcome.found, inUse.text),
    chosen,
    isInUse,
    change(list) {
      const sent = asSent(list);
      setAside.value = undefined;
      inBrowser.write({ lists: { ...inBrowser.read().lists, [field]: sent } });
      onChange({ [field]: sent });
    },
    setInUse(wanted, along) {
      setAside.value = wanted ? undefined : asSent(chosen);
      onChange({ ...along, [field]: wanted ? asSent(chosen) : "" });
    },
  };
}

/** The preview outlasts the refusal of a choice that was made in it, since that is where the choice is taken back. */
function useLastReading<Read>(found: Read | undefined, text: string): Read | undefined {
  const last = useRef({ found, text });
  useMemo(() => {
    if (found) last.current = { found, text };
  }, [found]);
  return found ?? (last.current.text === text ? last.current.found : undefined);
}
