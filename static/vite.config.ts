import { defineConfig } from "vite";
import { adminPage } from "./build/admin-page.ts";
import { deck } from "./build/deck.ts";
import { notices } from "./build/notices.ts";
import { onePhone } from "./build/one-phone.ts";

const SHELL = { name: "shell", test: /src\/(main|(ui|room)\/(?!QrCode|Invite\.))/, priority: 1 };
const SCIO = { name: "scio", test: /src\/scio\/(?!Stage|stage|Practice|text\/)/ };

export default defineConfig({
  plugins: [adminPage(), deck(), notices(), onePhone()],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    // The content security policy allows no inlined font.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // Left alone, what two screens share becomes a file of its own, and many small files compress badly.
    rolldownOptions: { output: { codeSplitting: { groups: [SHELL, SCIO] } } },
  },
  server: { host: "127.0.0.1", proxy: { "^/(api/|deck/|local.json)": "http://127.0.0.1:8080" } },
});
