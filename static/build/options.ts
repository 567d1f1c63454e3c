import browserslistToEsbuild from "browserslist-to-esbuild";
import type { BuildOptions, UserConfig } from "vite";

/** The site and the one-phone app are built alike. */
export const JSX: UserConfig["oxc"] = { jsx: { runtime: "automatic", importSource: "preact" } };

export const BUILD: BuildOptions = {
  target: browserslistToEsbuild(undefined, { path: import.meta.dirname }),
  // The content security policy allows no inlined font.
  assetsInlineLimit: 0,
  // A browser without `modulepreload` is asked for a plain preload.
  modulePreload: { polyfill: false },
};
