import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build, type Plugin } from "vite";
import { icon } from "./icon.ts";
import { languageFiles } from "./language-files.ts";
import { byLanguage, messages } from "./messages.ts";
import { BUILD, JSX } from "./options.ts";
import { compileRules } from "./rules.ts";
import { startUp } from "./start-up.ts";

const ROOT = resolve(import.meta.dirname, "../phone");

/** Builds `/phone/` as an app of its own, so that its service worker can keep it and nothing else. */
export function onePhone(): Plugin {
  return {
    name: "one-phone",
    apply: "build",
    async writeBundle({ dir = "" }) {
      const [outDir, rules] = [join(dir, "phone"), compileRules()];
      if (!rules) {
        mkdirSync(outDir);
        return writeFileSync(join(outDir, "index.html"), readFileSync(join(ROOT, "missing.html")));
      }
      await build({
        configFile: false,
        root: ROOT,
        base: "./",
        logLevel: "warn",
        plugins: [messages(), startUp(), installable()],
        resolve: { alias: { "parlour-wasm": rules } },
        oxc: JSX,
        build: {
          ...BUILD,
          outDir,
          emptyOutDir: false,
          rolldownOptions: { output: { codeSplitting: { groups: [byLanguage(/./)] } } },
        },
      });
    },
  };
}

function installable(): Plugin {
  return {
    name: "installable",
    enforce: "post",
    generateBundle(_, bundle) {
      const extras = {
        "manifest.json": readFileSync(join(ROOT, "manifest.json")),
        ...Object.fromEntries([180, 192, 512].map((size) => [`icon-${size}.png`, icon(size)])),
      };
      for (const [fileName, source] of Object.entries(extras)) this.emitFile({ type: "asset", fileName, source });

      const languages = languageFiles(this, bundle);
      const listed = [...Object.values(languages).flat(), ...Object.keys(extras)];
      // A font is kept only for a language that needs it.
      const built = Object.keys(bundle).filter((file) => !/\.(woff2?|html)$/.test(file) && !listed.includes(file));
      const files = ["./", ...built, ...Object.keys(extras)];
      const hash = createHash("sha256").update([...files, ...listed].join());
      for (const source of [readFileSync(join(ROOT, "index.html")), ...Object.values(extras)]) hash.update(source);
      const cache = `halfword-${hash.digest("hex").slice(0, 12)}`;

      const page = bundle["index.html"];
      const data = `<script type="application/json" id="release">${JSON.stringify({ cache, languages })}</script>`;
      // A bucket serves the page as `phone` too, from where `./` would lead one folder too high.
      if (page?.type === "asset")
        page.source = String(page.source).replaceAll('"./', '"../phone/').replace("</head>", `${data}</head>`);

      const release = JSON.stringify({ cache, files, languages });
      const source = `const RELEASE = ${release};\n${readFileSync(join(ROOT, "worker.js"), "utf8")}`;
      this.emitFile({ type: "asset", fileName: "worker.js", source });
    },
  };
}
