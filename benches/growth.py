#!/usr/bin/env python3
"""Asks each question of a maze, and of one with ten times the cells, and shows what grows faster.

Times are CPU seconds of whole processes on one thread, and memory is what they take beyond the command's own.
"""

import argparse
import random
from collections.abc import Callable

from count import COMMAND, build_command, measure

Grid = list[list[str]]
MEMORY = "--memory=8G"
# Their answers grow a hundredfold.
ON_SHORT_MAZES = ("count --by-length", "heat")
# A figure below these is mostly noise, and is taken to be this much.
LEAST_SECONDS, LEAST_MEBIBYTES = 0.005, 1.0


def hall(scale: int) -> Grid:
    """An open hall, 7 cells wide and up to 1,000 long."""
    return [["."] * (20 * scale) for _ in range(7)]


def rooms(scale: int) -> Grid:
    """Two rows of 5x5 rooms with a door in each wall: up to 300 rooms."""

    def is_wall(row: int, column: int) -> bool:
        within = (row % 6, column % 6)
        return 5 in within and 2 not in within

    return [[".#"[is_wall(r, c)] for c in range(18 * scale - 1)] for r in range(11)]


def braided(scale: int) -> Grid:
    """A winding maze of up to 10x500 junctions, less a tenth of its walls."""
    rng, rows, columns = random.Random(1), 19, 20 * scale - 1
    grid, stack = [["#"] * columns for _ in range(rows)], [(0, 0)]
    while stack:
        row, column = stack[-1]
        grid[row][column] = "."
        near = [
            (row + 2, column),
            (row - 2, column),
            (row, column + 2),
            (row, column - 2),
        ]
        fresh = [
            (r, c)
            for r, c in near
            if 0 <= r < rows and 0 <= c < columns and grid[r][c] == "#"
        ]
        if fresh:
            stack.append(rng.choice(fresh))
            grid[(row + stack[-1][0]) // 2][(column + stack[-1][1]) // 2] = "."
        else:
            stack.pop()
    for row in range(rows):
        for column in range(1 - row % 2, columns, 2):
            if rng.random() < 0.1:
                grid[row][column] = "."
    return grid


def questions(grid: Grid, text: str) -> dict[str, list[str]]:
    def answer(*words: str) -> str:
        return measure([COMMAND, *words, "-"], text, 1).output

    shortest = answer("route").split()[1]
    row = column = 0
    for move in shortest[: len(shortest) // 2]:
        row += (move == "D") - (move == "U")
        column += (move == "R") - (move == "L")
    visit = f"--visit={row + (row + 1 < len(grid) and grid[row + 1][column] == '.')},{column}"
    count = answer("count")
    sweeps = {
        "count": ["count"],
        "count --modulo": ["count", "--modulo=1000000007"],
        "count --by-length": ["count", "--by-length"],
        "count, 4 to spare": ["count", f"--max-moves={len(shortest) + 4}"],
        "nth, the first": ["nth", "0"],
        "nth, a tenth in": ["nth", count[:-1]],
        "sample 3": ["sample", "3", "--seed=1"],
        "longest": ["longest"],
        "heat": ["heat"],
        "find": ["find"],
    }
    return {
        "list 100": ["list", "--limit=100"],
        "list 100, shortest": ["list", "--limit=100", "--shortest-first"],
        "list 1, by a cell": ["list", "--limit=1", visit],
        "shortest by a cell": ["list", "--limit=1", "--shortest-first", visit],
        "route": ["route", "--turn=2"],
    } | {name: [*words, MEMORY, "--threads=1"] for name, words in sweeps.items()}


def compare(
    kind: Callable[[int], Grid], is_short: bool, only: list[str], rounds: int
) -> None:
    scale = 1 if is_short else 5
    grids = [kind(scale), kind(10 * scale)]
    texts = ["".join("".join(row) + "\n" for row in grid) for grid in grids]
    asked = [questions(grid, text) for grid, text in zip(grids, texts, strict=True)]
    own = measure([COMMAND, "count", "-"], "..\n..\n", rounds).mebibytes
    title = f"{kind.__name__}, {len(grids[1])}x{len(grids[1][0])}"
    names = [
        name
        for name in asked[0]
        if is_short == (name in ON_SHORT_MAZES) and name.startswith(tuple(only))
    ]
    if names:
        print(f"{title:20} seconds            MiB         answer")
    for name in names:
        small, large = (
            measure([COMMAND, *words[name], "-"], text, rounds)
            for words, text in zip(asked, texts, strict=True)
        )
        time = large.seconds / max(small.seconds, LEAST_SECONDS)
        memory = (large.mebibytes - own) / max(small.mebibytes - own, LEAST_MEBIBYTES)
        print(
            f"  {name:18} {large.seconds:7.3f} {time:5.1f}x {large.mebibytes - own:7.1f} {memory:5.1f}x"
            f" {len(large.output) / len(small.output):7.1f}x",
            flush=True,
        )


def main() -> None:
    kinds = {kind.__name__: kind for kind in (hall, rooms, braided)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", nargs="*", help="only those that begin so")
    parser.add_argument("--maze", choices=kinds, action="append")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    build_command()
    for name in options.maze or kinds:
        for is_short in False, True:
            compare(kinds[name], is_short, options.questions or [""], options.rounds)


if __name__ == "__main__":
    main()
