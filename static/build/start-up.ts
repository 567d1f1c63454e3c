import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { LANGUAGES } from "../src/api/constants.ts";
import { compiled } from "./locales.ts";

const escaped = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** It is in the page itself, in every language at once, since nothing else can be relied on to arrive or run. */
const notice = (key: "noScript" | "notLoaded" | "tooOld"): string =>
  LANGUAGES.map((code) => `<p lang="${code}">${escaped(String(compiled(code, "start-up")[key]))}</p>`).join("");

/** Gives a page what it shows if its script never starts. `watch-start.js` says which notice that is. */
export function startUp(): Plugin {
  let base = "/";
  return {
    name: "start-up",
    apply: "build",
    configResolved(config) {
      base = config.base;
    },
    generateBundle() {
      const script = readFileSync(new URL("../watch-start.js", import.meta.url), "utf8");
      this.emitFile({ type: "asset", fileName: "watch-start.js", source: script.replace(/^ *(\/\/.*\n)?/gm, "") });
      this.emitFile({ type: "asset", fileName: "no-script.css", source: "#not-loaded{display:none}" });
    },
    transformIndexHtml: {
      order: "post",
      handler: () => [
        { tag: "script", attrs: { src: `${base}watch-start.js` }, injectTo: "head" },
        { tag: "noscript", children: `<link rel="stylesheet" href="${base}no-script.css">`, injectTo: "head" },
        {
          tag: "main",
          attrs: { id: "unstarted" },
          children:
            `<noscript>${notice("noScript")}</noscript><div id="not-loaded">${notice("notLoaded")}</div>` +
            `<div id="too-old" hidden>${notice("tooOld")}</div>`,
          injectTo: "body",
        },
      ],
    },
  };
}
