#!/usr/bin/env python3
"""Builds one part of a release into target/release-files/. The workflow for a tag calls this, and so can you.

Each part first checks that every place has the same version.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
OUT = ROOT / "target/release-files"


def read(name: str) -> str:
    return (ROOT / name).read_text(encoding="utf-8")


def first(pattern: str, text: str) -> str:
    return str(re.findall(pattern, text, re.MULTILINE)[0])


def version() -> str:
    """That of Cargo.toml. It exits if another place, or a workflow's tag, has another."""
    header = re.findall(r"#define RATMAZE_VERSION_\w+ (\d+)", read("include/ratmaze.h"))
    places = {
        "include/ratmaze.h": ".".join(header),
        "CHANGELOG.md": first(r"^## (\d\S*)", read("CHANGELOG.md")),
    }
    for name in "Cargo.toml", "bindings/python/Cargo.toml":
        places[name] = first('^version = "(.*)"', read(name))
    for name in "bindings/js/package.json", "bindings/js/package-lock.json":
        places[name] = json.loads(read(name))["version"]
    if os.environ.get("GITHUB_REF_TYPE") == "tag":
        places["the tag"] = os.environ["GITHUB_REF_NAME"].removeprefix("v")
    wanted = places["Cargo.toml"]
    if others := [
        f"{name} has {found}" for name, found in places.items() if found != wanted
    ]:
        sys.exit(f"Cargo.toml has the version {wanted}, but {', and '.join(others)}")
    return wanted


def run(program: str, *words: str | Path, folder: str = ".") -> str:
    # On Windows, only `which` finds a script such as npm.
    command = [shutil.which(program) or program, *map(str, words)]
    return subprocess.run(
        command, cwd=ROOT / folder, check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def notes() -> None:
    """Prints this version's part of the changelog."""
    print(
        read("CHANGELOG.md").split(f"\n## {version()}\n")[1].split("\n## ")[0].strip()
    )


def bundle() -> None:
    """The compiled C library for this host and for microcontrollers, and the Arduino library."""
    run("make", "-C", "packaging", "bundle")
    for suffix in "", "-arduino":
        shutil.copy(ROOT / f"target/ratmaze-{version()}{suffix}.zip", OUT)


def command() -> None:
    """The command for this host, in an archive with its licence."""
    run("cargo", "build", "--locked", "--release", "--features=cli")
    name = f"ratmaze-{version()}-command-{first('^host: (.*)', run('cargo', '-vV'))}"
    program, form = ("ratmaze.exe", "zip") if os.name == "nt" else ("ratmaze", "gztar")
    with tempfile.TemporaryDirectory() as folder:
        for file in f"target/release/{program}", "LICENSE":
            shutil.copy(ROOT / file, folder)
        shutil.make_archive(str(OUT / name), form, folder)


def wheel() -> None:
    """The Python package for this host. On Linux it is linked by Zig, so that it runs with an old glibc too."""
    portable = (
        ["--zig", "--compatibility=manylinux2014"] if sys.platform == "linux" else []
    )
    run(
        "maturin",
        "build",
        "--locked",
        "--release",
        "--out",
        OUT,
        *portable,
        folder="bindings/python",
    )


def npm() -> None:
    """The npm package. It also leaves the playground in bindings/js/playground/dist/."""
    run("npm", "pack", "--pack-destination", OUT, folder="bindings/js")
    run("node", "scripts/playground.js", folder="bindings/js")


PARTS: dict[str, Callable[[], None]] = {
    part.__name__: part for part in (notes, bundle, command, wheel, npm)
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=PARTS)
    names = parser.parse_args().parts
    version()
    OUT.mkdir(parents=True, exist_ok=True)
    for each in names:
        PARTS[each]()
