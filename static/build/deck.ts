import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

interface IconSet {
  width: number;
  height: number;
  icons: Record<string, { body: string; width?: number; height?: number }>;
}

const DATA = new URL("../../shared/content/data/", import.meta.url);
const NOTO = new URL("../../node_modules/@iconify-json/noto/", import.meta.url);

const readJson = <T>(file: string, folder: URL): T => JSON.parse(readFileSync(new URL(file, folder), "utf8"));

/** Draws each picture of the built-in deck from Noto Emoji, so that only code points are committed. */
export function deck(): Plugin {
  return {
    name: "deck",
    generateBundle() {
      const names = readJson<Record<string, string>>("chars.json", NOTO);
      const noto = readJson<IconSet>("icons.json", NOTO);
      for (const { id } of Object.values(readJson<Record<string, { id: string }[]>>("deck.json", DATA)).flat()) {
        const icon = noto.icons[names[id] ?? ""] ?? this.error(`Noto Emoji has no picture ${id}`);
        const box = `0 0 ${icon.width ?? noto.width} ${icon.height ?? noto.height}`;
        const source = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${icon.body}</svg>`;
        this.emitFile({ type: "asset", fileName: `deck/${id}.svg`, source });
      }
    },
  };
}
