import { defineConfig } from "vite";
import { adminPage } from "./build/admin-page.ts";
import { deck } from "./build/deck.ts";
import { notices } from "./build/notices.ts";
import { onePhone } from "./build/one-phone.ts";
import { BUILD, JSX } from "./build/options.ts";
import { startUp } from "./build/start-up.ts";

/** A language's first words: the site's, those on the games' covers, and the few of a round of Scio. */
const FIRST_WORDS = {
  debugName: "words",
  name: (file: string) => /\/(?:site|cover|scio\/text)\/(\w\w)\.ts$/.exec(file)?.[1] ?? null,
};

export default defineConfig({
  base: "./",
  plugins: [adminPage(), deck(), notices(), onePhone(), startUp()],
  oxc: JSX,
  build: {
    ...BUILD,
    rolldownOptions: {
      output: {
        // Left alone, what two screens share becomes a file of its own, and many small files compress badly.
        codeSplitting: { groups: [FIRST_WORDS] },
        // The shell names some seventy files, and hashes do not compress.
        chunkFileNames: "assets/[name]-[hash:7].js",
        assetFileNames: "assets/[name]-[hash:6][extname]",
      },
    },
  },
  server: {
    host: "127.0.0.1",
    proxy: { "^/(api/|deck/|live|local.json)": { target: "http://127.0.0.1:8080", ws: true } },
  },
});
