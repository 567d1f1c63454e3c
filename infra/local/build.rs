//! Builds the site into `OUT_DIR/site`, from where the binary embeds it.
//!
//! It works on a copy, because `cargo install` must find the sources as it left them.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs, io};

const SOURCES: [&str; 8] = [
    ".browserslistrc",
    "package.json",
    "package-lock.json",
    "NOTICE.md",
    "licenses",
    "locales",
    "static",
    "shared/content/data/deck.json",
];

/// The site's build compiles these to WebAssembly where they are, into a folder of its own.
const RULES: [&str; 2] = ["shared/rules/src", "shared/wasm"];

fn main() -> ExitCode {
    build().map_or_else(
        |error| {
            println!("cargo::error={error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn build() -> io::Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR").map_err(io::Error::other)?);
    let work = out.join("work");
    for source in SOURCES {
        let original = Path::new("../..").join(source);
        println!("cargo::rerun-if-changed={}", original.display());
        copy(&original, &work.join(source))?;
    }

    RULES.iter().for_each(|folder| println!("cargo::rerun-if-changed=../../{folder}"));

    let (lock, installed) = (work.join("package-lock.json"), work.join("installed-lock.json"));
    if fs::read(&installed).ok() != Some(fs::read(&lock)?) {
        run(Command::new("npm").args(["ci", "--omit=dev"]).current_dir(&work))?;
        fs::copy(lock, installed)?;
    }
    // Beside `debug` and `release`, so that all of them share it.
    let wasm = out.ancestors().nth(4).unwrap_or(&out).join("wasm");
    let mut build = Command::new("npm");
    build.env("PARLOUR_SOURCE", fs::canonicalize("../..")?).env("PARLOUR_WASM_DIR", wasm);
    run(build.args(["run", "build", "--", "--outDir"]).arg(out.join("site")).current_dir(&work))
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_file() {
        to.parent().map(fs::create_dir_all).transpose()?;
        return fs::copy(from, to).map(drop);
    }
    if to.exists() {
        fs::remove_dir_all(to)?;
    }
    fs::read_dir(from)?.try_for_each(|entry| {
        let name = entry?.file_name();
        copy(&from.join(&name), &to.join(&name))
    })
}

fn run(command: &mut Command) -> io::Result<()> {
    let missing =
        |_| io::Error::other("npm is missing: install Node.js 20.19 or later from https://nodejs.org");
    if command.status().map_err(missing)?.success() {
        Ok(())
    } else {
        Err(io::Error::other(format!("building the site failed at {command:?}")))
    }
}
