#!/usr/bin/env python3
"""Paths under conditions, beside Graphillion in the same run.

Our time is the CPU time of the whole command. Graphillion's leaves out starting Python and
reading the maze, is on one thread, and takes the edges row by row, which suits it best. Memory is each process's peak.
"""

import argparse
import json
import random
from pathlib import Path
from typing import NamedTuple

from count import COMMAND, Run, build_command, measure, open_grid

Cell = tuple[int, int]
PEER = Path(__file__).with_name("rules_peer.py")


class Task(NamedTuple):
    name: str
    # The words after `ratmaze`, and the question that rules_peer.py asks.
    command: str
    question: str
    maze: str
    goal: Cell | None = None
    visit: tuple[Cell, ...] = ()


def walled(n: int, rng: random.Random) -> str:
    """One cell in ten is a wall, but none on the border."""
    inside = range(1, n - 1)
    walls = rng.sample([(r, c) for r in inside for c in inside], n * n // 10)
    return "".join(
        "".join("10"[(r, c) in walls] for c in range(n)) + "\n" for r in range(n)
    )


def corridors(n: int, pitch: int, rng: random.Random) -> str:
    """n x n junctions. Each corridor to the right winds down and up by random amounts."""
    side = (n - 1) * pitch + 1
    cells = [["0"] * side for _ in range(side)]
    for fixed in range(0, side, pitch):
        for along in range(side):
            cells[fixed][along] = cells[along][fixed] = "1"
    for row in range(0, side - 1, pitch):
        for column in range(2, side - 3, 4):
            if 2 <= column % pitch <= pitch - 4:
                depth = rng.randrange(2, pitch - 1)
                for down in range(depth + 1):
                    cells[row + down][column] = cells[row + down][column + 2] = "1"
                cells[row][column + 1], cells[row + depth][column + 1] = "0", "1"
    return "".join("".join(row) + "\n" for row in cells)


def tasks() -> list[Task]:
    rng = random.Random(1)
    visit = tuple(rng.sample([(r, c) for r in range(9) for c in range(9)][1:-1], 14))
    return [
        Task(
            "Count tours, 12x12", "count --every-cell", "tours", open_grid(12), (11, 0)
        ),
        Task("List tours, 7x7", "list --every-cell", "list", open_grid(7), (6, 0)),
        Task(
            "Count through 14 cells, 9x9", "count", "count", open_grid(9), (8, 8), visit
        ),
        Task(
            "Counts by length, 9x9",
            "count --by-length",
            "lengths",
            open_grid(9),
            (8, 8),
        ),
        Task("Longest, walled 12x12", "longest", "longest", walled(12, rng), (11, 11)),
        Task(
            "Longest, 141x141 corridors",
            "longest",
            "longest",
            corridors(6, 28, rng),
            (140, 140),
        ),
        Task(
            "1,000 random paths, 10x10", "sample 1000", "sample", open_grid(10), (9, 9)
        ),
        Task(
            "All loops, 12x12", "count --loop --start-anywhere", "loops", open_grid(12)
        ),
        Task("Round trips, 12x12", "count --loop --every-cell", "trips", open_grid(12)),
        Task("Key, then door, 9x9", "count --via=7,0 --via=1,8", "order", open_grid(9)),
        Task("Heat, 10x10", "heat", "heat", open_grid(10)),
    ]


def summary(task: Task, output: str) -> str:
    """What both sides must agree on."""
    if task.question in ("list", "sample"):
        return str(len(output.splitlines()))
    return str(len(output)) if task.question == "longest" else output


def theirs(python: str, task: Task, rounds: int) -> Run:
    def once() -> Run:
        job = json.dumps(task._asdict())
        run = measure(["env", "OMP_NUM_THREADS=1", python, str(PEER)], job, 1)
        seconds, answer = run.output.split("\n", 1)
        return Run(float(seconds), run.mebibytes, answer)

    return min(once() for _ in range(rounds))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="a Python that can import graphillion")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", default="", help="a part of a task's name")
    options = parser.parse_args()
    build_command()

    for task in tasks():
        if options.only not in task.name:
            continue
        cells = [("goal", task.goal)] if task.goal else []
        cells += [("visit", cell) for cell in task.visit]
        flags = [f"--{name}={row},{column}" for name, (row, column) in cells]
        ours = measure(
            [COMMAND, *task.command.split(), *flags, "-"], task.maze, options.rounds
        )
        peer = theirs(options.python, task, options.rounds)
        if summary(task, ours.output) != peer.output:
            raise SystemExit(f"{task.name}: Graphillion gives {peer.output}")
        print(
            f"{task.name:30}{ours.seconds:8.3f} s {ours.mebibytes:4.0f} MiB   Graphillion"
            f"{peer.seconds:8.3f} s {peer.mebibytes:4.0f} MiB  {peer.seconds / ours.seconds:6.1f}x",
            flush=True,
        )


if __name__ == "__main__":
    main()
