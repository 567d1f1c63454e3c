import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Rolldown } from "vite";
import { LANGUAGES } from "../src/api/constants.ts";
import { LOCALES } from "./locales.ts";

interface FontSubset {
  file: string;
  /** Matches any letter that it has. */
  letters: RegExp;
}

/** Emits the word families, and gives each language's files: its texts, its families and the fonts for both. */
export function languageFiles(plugin: Rolldown.PluginContext, bundle: Rolldown.OutputBundle): Record<string, string[]> {
  const subsets = fontSubsets(bundle);
  const filesOf = (code: string): string[] => {
    const texts = Object.values(bundle).find((file) => file.type === "chunk" && file.name === code);
    if (texts?.type !== "chunk") return plugin.error(`the texts in "${code}" are not in a file of their own`);
    const source = readFileSync(join(LOCALES, code, "families.txt"), "utf8");
    const families = plugin.getFileName(plugin.emitFile({ type: "asset", name: `families-${code}.txt`, source }));
    const fonts = subsets.filter(({ letters }) => letters.test(texts.code + source));
    return [texts.fileName, families, ...fonts.map(({ file }) => file)];
  };
  return Object.fromEntries(LANGUAGES.map((code) => [code, filesOf(code)]));
}

function fontSubsets(bundle: Rolldown.OutputBundle): FontSubset[] {
  const css = Object.values(bundle).map((file) =>
    file.type === "asset" && file.fileName.endsWith(".css") ? file.source : "",
  );
  const faces = css.join("").matchAll(/url\(([^)]+\.woff2)\)[^}]*unicode-range:([^;}]+)/g);
  return [...faces].map(([, url = "", ranges = ""]) => ({
    file: `assets/${basename(url)}`,
    letters: new RegExp(`[${ranges.split(",").map(asCharacterRange).join("")}]`, "u"),
  }));
}

/** Of `U+131`, `U+400-45F` or `U+4??`. */
function asCharacterRange(range: string): string {
  const [first = "", last = first] = range.trim().slice(2).split("-");
  return `\\u{${first.replaceAll("?", "0")}}-\\u{${last.replaceAll("?", "F")}}`;
}
