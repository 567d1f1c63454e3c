import type { Language } from "../api/types.ts";
import { isolated } from "./format.ts";
import { language, loaders } from "./language.ts";
import { fill, type Message, type Values } from "./message.ts";

export type Downloads = Record<Language, () => Promise<{ default: Record<string, Message> }>>;

/** A message without slots takes no values. */
type ValuesFor<Slot extends string> = [Slot] extends [never] ? [] : [Record<Slot, string | number>];

/** The messages of one file in `locales/LANG/screens`. `Slots` has the names of the slots of each. */
export interface Phrasebook<Slots extends Record<string, string>> {
  /** Must have finished before the words are used. */
  load(): Promise<void>;
  t<Key extends keyof Slots & string>(key: Key, ...values: ValuesFor<Slots[Key]>): string;
}

export function phrasebook<Slots extends Record<string, string>>(downloads: Downloads): Phrasebook<Slots> {
  const loaded: Partial<Record<Language, Record<string, Message>>> = {};
  const loadIn = async (wanted: Language): Promise<void> => {
    loaded[wanted] ??= (await downloads[wanted]()).default;
  };
  return {
    load() {
      loaders.add(loadIn);
      return loadIn(language.peek());
    },
    t(key, ...[given]) {
      const values: Values = { ...given };
      for (const slot of ["name", "code"]) if (slot in values) values[slot] = isolated(String(values[slot]));
      return fill(loaded[language.value]?.[key] ?? key, values, language.value);
    },
  };
}
