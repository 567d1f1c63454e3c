import { resolve } from "node:path";
import { build } from "vite";
import { expect, test } from "vitest";
import { messages } from "../../static/build/messages.ts";
import { BUILD, JSX } from "../../static/build/options.ts";
import { missingInScript, missingInStyles } from "./compat.ts";

/** Each is used although a listed browser lacks it, and this says why it may be. */
const EXCUSED = {
  "browser/polyfills.ts provides it": [":backdrop", "at", "flatMap", "queueMicrotask", "showModal"],
  "it is used only where it is there": [
    "AudioContext",
    "GainNode",
    "OscillatorNode",
    "moveBefore",
    "share",
    "userActivation",
    "wakeLock",
  ],
  "it is a method of our own or of Preact": ["dispose", "move", "path", "phone", "run", "s"],
  "the page looks right without it": [
    "accent-color",
    "color-scheme",
    "image-rendering: pixelated",
    "scroll-padding-bottom",
    "text-underline-offset",
    "text-wrap",
  ],
};

async function built() {
  const root = resolve(import.meta.dirname, "../../static");
  const input = ["index.html", "phone/index.html"].map((page) => resolve(root, page));
  const options = { ...BUILD, write: false, rolldownOptions: { input, external: ["parlour-wasm"] } };
  const { output } = await build({
    root,
    configFile: false,
    logLevel: "error",
    oxc: JSX,
    plugins: [messages()],
    build: options,
  });
  return output.filter(({ name }) => name !== "polyfills");
}

test("the site uses nothing that a listed browser lacks, and no excuse has outlived its use", async () => {
  const missing = (await built()).flatMap(({ fileName, code, source }) =>
    code ? missingInScript(code) : fileName.endsWith(".css") ? missingInStyles(source) : [],
  );
  expect([...new Set(missing)].sort()).toEqual(Object.values(EXCUSED).flat().sort());
}, 120_000);

test.each([
  ["signal.throwIfAborted()", "throwIfAborted"],
  ["list.findLast(isOdd)", "findLast"],
  ["Object.hasOwn(a, b)", "hasOwn"],
  ["structuredClone(a)", "structuredClone"],
  ["new Intl.ListFormat()", "ListFormat"],
  ["a.addEventListener(b, c, { signal })", "a listener's signal"],
  ["/(?<=a)b/.test(c)", "lookbehind"],
])("it finds %s", (code, name) => expect(missingInScript(code)).toEqual([name]));

test.each([
  ["a:has(b){top:0}", [":has"]],
  ["a{height:100dvh}", ["0dvh"]],
  ["a{aspect-ratio:1}", ["aspect-ratio"]],
  ["a{display:flex;gap:1em}", ["gap in a flex container"]],
  ["a{width:min(1em,2vw)}", ["min()"]],
  ["a{width:1em;width:min(1em,2vw);display:grid;gap:1em}", []],
])("in %s it finds %s", (css, names) => expect(missingInStyles(css)).toEqual(names));
