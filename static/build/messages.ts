import type { Plugin, Rolldown } from "vite";
import { LANGUAGES } from "../src/api/constants.ts";
import { compiled, fileOf, LOCALES, phrasebooksOf } from "./locales.ts";

/**
 * Makes modules of `locales/LANG/screens/NAME.json`, so that no browser has to parse ICU:
 *
 * - `messages:NAME` has a function for each language, which downloads `messages:NAME/LANG`;
 * - `messages:NAME/all` has every language at once, for the few words that are needed in another than the reader's.
 *
 * `declare-messages.ts` gives them their types.
 */
export function messages(): Plugin {
  return {
    name: "messages",
    resolveId: { filter: { id: /^messages:/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /^\0messages:/ },
      handler(id) {
        const [, name = "", language] = id.split(/[:/]/);
        if (!phrasebooksOf("en").includes(name)) this.error(`there is no ${fileOf("en", name)}`);
        if (!language) {
          const downloads = LANGUAGES.map((code) => `"${code}": () => import("messages:${name}/${code}")`);
          return `export const downloads = { ${downloads} };`;
        }
        const inAll = (): unknown => Object.fromEntries(LANGUAGES.map((code) => [code, compiled(code, name)]));
        return `export default ${JSON.stringify(language === "all" ? inAll() : compiled(language, name))};`;
      },
    },
    configureServer(server) {
      server.watcher.add(LOCALES).on("change", (file) => file.startsWith(LOCALES) && server.restart());
    },
  };
}

/** Bundles phrasebooks that are always needed together into one file for each language. */
export const byLanguage = (phrasebooks: RegExp): Rolldown.CodeSplittingGroup => ({
  debugName: "words",
  name(id) {
    const [scheme, name = "", language] = id.split(/[:/]/);
    return scheme === "\0messages" && phrasebooks.test(name) && language !== "all" ? language : undefined;
  },
});
