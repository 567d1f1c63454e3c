import { defineConfig } from "vite";
import { adminPage } from "./build/admin-page.ts";
import { deck } from "./build/deck.ts";
import { SHELL_AND_GAMES } from "./build/downloads.ts";
import { byLanguage, messages } from "./build/messages.ts";
import { notices } from "./build/notices.ts";
import { onePhone } from "./build/one-phone.ts";
import { BUILD, JSX } from "./build/options.ts";
import { startUp } from "./build/start-up.ts";

export default defineConfig({
  base: "./",
  plugins: [adminPage(), deck(), messages(), notices(), onePhone(), startUp()],
  oxc: JSX,
  build: {
    ...BUILD,
    rolldownOptions: {
      output: {
        codeSplitting: { groups: [...SHELL_AND_GAMES, byLanguage(/-cover$/)] },
      },
    },
  },
  server: {
    host: "127.0.0.1",
    proxy: { "^/(api/|deck/|live|local.json)": { target: "http://127.0.0.1:8080", ws: true } },
  },
});
