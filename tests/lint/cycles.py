"""Fails if folders import each other in a circle, in a Rust crate or on the site. `make lint` runs it."""

import os
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LANGUAGE_FILE = re.compile(r"[a-z]{2}\.ts|\$\{language\}\.ts")

Import = tuple[Path, Path]


def site_folder(file: Path) -> Path:
    """A folder of translations counts as part of the folder that it serves."""
    if file.match("games/*/entry.tsx"):
        # It only names a game's parts for the list of games, so it counts as part of that list.
        return file.parent.parent
    return file.parent.parent if LANGUAGE_FILE.fullmatch(file.name) else file.parent


def site_imports(source: Path) -> Iterator[Import]:
    for file in source.rglob("*"):
        if file.suffix in (".ts", ".tsx", ".css"):
            for target in re.findall(r"""(?:from|import)[ (]["`](\.[^"`]+)""", file.read_text(encoding="utf-8")):
                yield site_folder(file), site_folder(Path(os.path.normpath(file.parent / target)))


def used_paths(code: str) -> Iterator[list[str]]:
    """Each path that starts with `crate` or `super`, with `a::{b, c}` taken as two."""
    for start, group in re.findall(r"(?<![\w$:])((?:crate|super)::[\w:]*)(?:\{([^;]*)\})?", code):
        for rest in re.findall(r"[\w:]+", group) or [""]:
            yield (start + rest).strip(":").split("::")


def rust_imports(source: Path) -> Iterator[Import]:
    """`lib.rs` only hands names on, so a name that is taken from it counts as taken from its module."""
    library = (source / "lib.rs").read_text(encoding="utf-8")
    handed_on = re.findall(r"^pub use (\w+)::([^;]*);", library, re.MULTILINE)
    home = {name: module for module, names in handed_on for name in re.findall(r"\w+", names)}
    for file in set(source.rglob("*.rs")) - {source / "lib.rs"}:
        code = re.sub(r"//.*|#\[cfg\(test\)\](?s:.*)", "", file.read_text(encoding="utf-8"))
        module = file.parent if file.name == "mod.rs" else file.with_suffix("")
        declared = [[name] for name in re.findall(r"\bmod (\w+);", code)]
        for path in [*declared, *used_paths(code)]:
            target = module
            for name in path:
                step = {"crate": source, "super": target.parent}.get(name)
                target = step or target / (home.get(name, name) if target == source else name)
            yield file.parent, next(folder for folder in [target, *target.parents] if folder.is_dir())


def main() -> None:
    crates = [library.parent for pattern in ("*/src/lib.rs", "*/*/src/lib.rs") for library in ROOT.glob(pattern)]
    imports = [*site_imports(ROOT / "static/src"), *(each for crate in crates for each in rust_imports(crate))]
    importers: dict[Path, set[Path]] = defaultdict(set)
    for folder, imported in imports:
        if folder != imported:
            importers[imported].add(folder)
    try:
        TopologicalSorter(importers).prepare()
    except CycleError as cycle:
        sys.exit("Imports must point one way: " + " -> ".join(str(it.relative_to(ROOT)) for it in cycle.args[1]))


main()
