import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";

const TARGET = "wasm32-unknown-unknown";
/** Cargo's build script runs this on a copy of the site, and says where the Rust is. */
const SOURCE = process.env.PARLOUR_SOURCE ?? resolve(import.meta.dirname, "../..");
const BUILD = process.env.PARLOUR_WASM_DIR ?? join(SOURCE, "target/wasm");

const WASM_OPT = join(import.meta.dirname, "../../node_modules/binaryen/bin/wasm-opt");
/** Rust's standard library uses instructions that Safari 14 and Chromium 87 lack. Any other than these is refused. */
const LOWERING = [
  ["--mvp-features"],
  ["--enable-bulk-memory", "--enable-bulk-memory-opt", "--llvm-memory-copy-fill-lowering"],
  ["--enable-nontrapping-float-to-int", "--llvm-nontrapping-fptoint-lowering"],
  ["--enable-sign-ext", "--signext-lowering"],
].flat();
const MERGING = ["--duplicate-function-elimination", "--merge-similar-functions"];

/** Compiles `shared/wasm` and returns the script that loads it, or nothing if no Rust here has the target. */
export function compileRules(): string | undefined {
  // What an outer Cargo has set is meant for the machine's own target.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(CARGO_(ENCODED|MAKEFLAGS|TARGET)|RUSTC|RUSTFLAGS)/.test(name),
  );
  const bin = ["", join(SOURCE, ".toolchain/bin/")].find((bin) => {
    const { stdout } = spawnSync(`${bin}rustc`, ["--print", "target-libdir", "--target", TARGET], { encoding: "utf8" });
    return existsSync(stdout?.trim() ?? "");
  });
  if (bin === undefined) return undefined;
  const env = { ...Object.fromEntries(inherited), RUSTC: `${bin}rustc` };
  const cargo = (command: string, ...flags: string[]): unknown =>
    execFileSync(`${bin}cargo`, [command, "--quiet", "--locked", `--target-dir=${BUILD}`, ...flags], {
      cwd: SOURCE,
      env,
      stdio: "inherit",
    });
  cargo("build", "--profile=wasm", "--package=parlour-wasm", `--target=${TARGET}`);
  cargo("run", "--package=parlour-bindgen", "--", join(BUILD, TARGET, "wasm/parlour_wasm.wasm"), BUILD);
  const bound = join(BUILD, "rules_bg.wasm");
  execFileSync(process.execPath, [WASM_OPT, bound, ...LOWERING, ...MERGING, "-o", bound], { stdio: "inherit" });
  return join(BUILD, "rules.js");
}
