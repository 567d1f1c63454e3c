import { defineConfig } from "vite";
import { adminPage } from "./build/admin-page.ts";
import { deck } from "./build/deck.ts";
import { notices } from "./build/notices.ts";
import { onePhone } from "./build/one-phone.ts";
import { BUILD, JSX } from "./build/options.ts";
import { startUp } from "./build/start-up.ts";

const SHELL = {
  name: "shell",
  test: /src\/(main|(ui|room)\/(?!Menu|Members|own-claim|CompanionClaim|hand\.|AddPlayer\.|Audience|companions|[Ss]hared|Opening|judged|kept-|[Kk]eepsake|poster|wrap|OwnList|own-list|[Ss]ection|members|rules|Standings|ranked|NextButton|TakeOver|[Cc]onfetti|choices|qr-|remote|QrCode|Choices|[Ii]nvite\.|Practice|Reclaim|reclaim|Claims|claim|Countdown|Rename|Settings|settings|text))/,
  priority: 1,
};
/** A language's first words: the site's, those on the games' covers, and the few of a round of Scio. */
const FIRST_WORDS = {
  debugName: "words",
  name: (file: string) => /\/(?:site|cover|scio\/text)\/(\w\w)\.ts$/.exec(file)?.[1] ?? null,
};
const SCIO = {
  name: "scio",
  test: /src\/games\/scio\/(?!Audience|Blur|Covered|Advice|Own|[Tt]imer|points|souvenir|steps|Reveal|reveal|BigScreen|big-screen|practice|Settings|Rules|rules|Ending|results|Podium|podium|Bonds|text\/|cover)/,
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
        codeSplitting: { groups: [SHELL, FIRST_WORDS, SCIO] },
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
