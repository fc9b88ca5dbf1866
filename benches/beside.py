#!/usr/bin/env python3
"""Times `ratmaze` beside that of an earlier commit, turn by turn. A ratio above 1 is a slowdown."""

import argparse
import random
import subprocess

from count import (
    ROOT,
    build_command,
    measure,
    open_grid,
    walled_cells,
    walled_passages,
)
from rules import corridors, tasks


def rooms(count: int, side: int) -> str:
    """Open rooms in a row, each with one door to the next."""

    def row(index: int) -> str:
        doors = ("01"[index == room % 2 * (side - 1)] for room in range(count))
        return "".join("1" * side + door for door in doors)[:-1] + "\n"

    return "".join(map(row, range(side)))


def jobs() -> list[tuple[str, str, str]]:
    """Each is a maze's name, its text, and the words after `ratmaze`."""
    rng, ends = random.Random(1), "--start=0,0 --goal=14,14"
    mouse = (ROOT / "examples/solve/mouse.txt").read_text()
    found = [
        ("open 16", open_grid(16), "count"),
        ("open 16", open_grid(16), "count --memory=24M"),
        ("open 16", open_grid(16), f"count --modulo={2**63 - 25}"),
        ("open 16", open_grid(16), "count --every-cell --goal=15,0"),
        ("open 14", open_grid(14), "count --start=6,6 --goal=7,7"),
        ("open 12", open_grid(12), "count --by-length"),
        ("open 13", open_grid(13), f"nth {10**33}"),
        ("open 19", open_grid(19), "count --max-moves=44"),
        ("open 12", open_grid(12), "longest"),
        ("open 11", open_grid(11), "sample 1000"),
        ("open 1024", open_grid(1024), "count --down-right"),
        ("open 6", open_grid(6), "list"),
        ("open 6", open_grid(6), "list --max-moves=22"),
        ("open 6", open_grid(6), "list --shortest-first --limit=100000"),
        ("wall cells 15", walled_cells(15, rng), f"count {ends}"),
        ("wall bits 15", walled_passages(15, rng), f"count {ends}"),
        ("corridors", corridors(9, 100, rng), "count"),
        ("corridors", corridors(9, 100, rng), f"nth {10**12}"),
        ("mouse", mouse, "list"),
    ]
    for question in ("count", "count --by-length", "longest", "sample 10"):
        found += [(f"{n} rooms", rooms(n, 10), question) for n in (1, 8)]
    # The tasks with no goal are for rules and questions that an earlier commit may lack.
    for task in tasks():
        if task.goal is None:
            continue
        cells = [("goal", task.goal), *(("visit", cell) for cell in task.visit)]
        flags = (f"--{name}={row},{column}" for name, (row, column) in cells)
        found.append((task.name, task.maze, " ".join([task.command, *flags])))
    return found


def build(commit: str) -> str:
    folder = ROOT / "target/beside" / commit
    folder.mkdir(parents=True, exist_ok=True)
    files = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    subprocess.run(["tar", "x"], input=files, cwd=folder, check=True)
    return build_command(folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--only", default="", help="a word of the jobs to run")
    options = parser.parse_args()
    programs = (build(options.commit), build_command())
    for name, maze, words in jobs():
        if options.only not in f"{name} {words}":
            continue
        turns = [
            [measure([program, *words.split(), "-"], maze, 1) for program in programs]
            for _ in range(options.rounds)
        ]
        then, now = map(min, zip(*turns, strict=True))
        if not words.startswith(("sample", "longest")) and then.output != now.output:
            raise SystemExit(f"{name}, {words}: the answers differ")
        print(
            f"{then.seconds:7.3f} s {then.mebibytes:5.0f} MiB {now.seconds:7.3f} s"
            f" {now.mebibytes:5.0f} MiB {now.seconds / then.seconds:5.2f}x  {name}: {words[:40]}",
            flush=True,
        )


if __name__ == "__main__":
    main()
