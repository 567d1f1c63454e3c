/** Follows docs/development.md in a copy of the project: adds a game and a language, and builds the result. */

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { TARGET } from "../browser/stack/server.ts";
import { writePseudoLanguage } from "./pseudo-language.ts";

const ROOT = resolve(import.meta.dirname, "../..");
const COPY = join(TARGET, "extended/project");
const BUILD = join(TARGET, "extended/target");

/** All that is changed in files that the project has. */
const EDITS = [
  ["shared/rules/src/games/mod.rs", "pub mod scio;", "pub mod scio;\npub mod highest;"],
  ["shared/rules/src/games/mod.rs", "scio: Scio,", "scio: Scio, highest: Highest,"],
  ["static/src/games/index.ts", "import { scio }", 'import { highest } from "./highest/entry.tsx";\nimport { scio }'],
  ["static/src/games/index.ts", "({ scio,", "({ scio, highest,"],
  ["shared/rules/src/language.rs", 'En: "en",', 'En: "en", Eo: "eo",'],
];

function run(command, ...args) {
  const env = { ...process.env, CARGO_TARGET_DIR: BUILD, UPDATE_GENERATED: "1" };
  execFileSync(command, args, { cwd: COPY, env, stdio: "inherit" });
}

/** Nothing that is played here needs optimised rules. */
const cargo = (...args) =>
  run("cargo", ...args, "--quiet", "--locked", "--config", "profile.dev.package.parlour-rules.opt-level=0");

function copyProject() {
  rmSync(COPY, { recursive: true, force: true });
  const files = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], { cwd: ROOT });
  for (const file of String(files).split("\0")) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(COPY, file));
  }
  symlinkSync(join(ROOT, "node_modules"), join(COPY, "node_modules"));
}

/** The libraries have been compiled already. In the same folder the two builds would overwrite each other's crates. */
function copyLibraries() {
  const filter = (path) => !/^(lib)?parlour[-_]/.test(basename(path)) && !/deps\/[^./]+$/.test(path);
  for (const part of ["deps", "build", ".fingerprint"]) {
    const [from, to] = [join(TARGET, "debug", part), join(BUILD, "debug", part)];
    if (existsSync(from) && !existsSync(to)) cpSync(from, to, { recursive: true, preserveTimestamps: true, filter });
  }
}

export default function extend() {
  copyProject();
  copyLibraries();
  const add = (from, to) => cpSync(join(ROOT, "tests/third-game", from), join(COPY, to), { recursive: true });
  add("rules", "shared/rules/src/games/highest");
  add("site", "static/src/games/highest");
  add("screens", "locales/en/screens");
  writePseudoLanguage(join(COPY, "locales/en"), join(COPY, "locales/eo"));
  for (const [file, old, edited] of EDITS) {
    const text = readFileSync(join(COPY, file), "utf8");
    if (!text.includes(old)) throw new Error(`${file} has no ${old}`);
    writeFileSync(join(COPY, file), text.replace(old, edited));
  }
  cargo("test", "--test", "types");
  run("npm", "run", "--silent", "typecheck");
  // With the tests' features, which the libraries were compiled with.
  cargo("build", "--bin", "parlour", "--example", "store");
  process.env.PARLOUR_BINARY = join(BUILD, "debug/parlour");
}
