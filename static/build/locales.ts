import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";
import type { Message, Part } from "../src/text/message.ts";

export const LOCALES = resolve(import.meta.dirname, "../../locales");

export const fileOf = (language: string, phrasebook: string): string =>
  resolve(LOCALES, language, "screens", `${phrasebook}.json`);

export function phrasebooksOf(language: string): string[] {
  const folder = resolve(LOCALES, language, "screens");
  const files = existsSync(folder) ? readdirSync(folder) : [];
  return files.filter((file) => file.endsWith(".json")).map((file) => basename(file, ".json"));
}

/** A phrasebook as its translator has left it. */
export function written(language: string, phrasebook: string): Record<string, string> {
  const file = fileOf(language, phrasebook);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
}

/** A phrasebook as the site gets it: the English keys, in English where the language has nothing to say. */
export function compiled(
  language: string,
  phrasebook: string,
  own = written(language, phrasebook),
): Record<string, Message> {
  const entries = Object.entries(written("en", phrasebook)).map(([key, english]) => {
    try {
      return [key, compile(own[key] || english)];
    } catch (error) {
      throw new Error(`${fileOf(language, phrasebook)}: "${key}" cannot be read: ${error}`);
    }
  });
  return Object.fromEntries(entries);
}

/** Reads an ICU message. It throws if the message is malformed, or has more than slots and plurals. */
export const compile = (icu: string): Message => messageOf(parse(icu, { ignoreTag: true }), "");

/** Within a plural, `#` stands for the slot that is `counted`. */
function messageOf(elements: MessageFormatElement[], counted: string): Message {
  const parts = elements.map((element): Part => {
    if (element.type === TYPE.literal) return element.value;
    if (element.type === TYPE.argument) return [element.value];
    if (element.type === TYPE.pound) return [counted];
    if (element.type !== TYPE.plural || element.pluralType !== "cardinal" || element.offset) {
      throw new Error("only {slot} and {slot, plural, …} are supported");
    }
    const forms = Object.entries(element.options).map(([form, { value }]) => [form, messageOf(value, element.value)]);
    return [element.value, Object.fromEntries(forms)];
  });
  return parts.every((part) => typeof part === "string") ? parts.join("") : parts;
}

export function slotsOf(message: Message): string[] {
  if (typeof message === "string") return [];
  const slots = message.flatMap((part) =>
    typeof part === "string" ? [] : [part[0], ...Object.values(part[1] ?? {}).flatMap(slotsOf)],
  );
  return [...new Set(slots)].sort();
}
