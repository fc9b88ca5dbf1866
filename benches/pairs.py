#!/usr/bin/env python3
"""Asks each question under each rule and each pair of rules, and lists the calls that take over a second.

The boards are open or have 10% walls. A refusal counts as an answer, and the last lines say how many there were.
"""

import argparse
import itertools
import random
import subprocess
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from count import COMMAND, build_command

QUESTIONS = (
    "find",
    "list --limit 3",
    "list --shortest-first --limit 3",
    "nth 5",
    "longest",
    "count",
    "count --by-length",
    "heat",
    "sample 1",
)
SLOW_SECONDS = 1.0
BAD_INPUT, OUT_OF_MEMORY = 2, 3


def named_cells(side: int) -> list[tuple[int, int]]:
    """Four cells, one in each quarter of the board."""
    near, far = side // 4, side - 1 - side // 4
    return [(near, far), (far, near), (near, near), (far, far)]


def rules(side: int) -> dict[str, str]:
    """A name for each rule, and its flags."""
    a, b, c, d = (f"{row},{column}" for row, column in named_cells(side))
    middle = side // 2
    return {
        "visit": f"--visit {c} --visit {d}",
        "every-cell": "--every-cell",
        "min-moves": f"--min-moves {side * side // 2}",
        "max-moves": f"--max-moves {4 * side + 6}",
        "pass-goals": f"--pass-goals --goal {side - 1},{side - 1} --goal {middle},{side - 1}",
        "end-anywhere": "--end-anywhere",
        "start-anywhere": "--start-anywhere",
        "loop": "--loop",
        "via": f"--via {a} --via {b}",
        "timed": f"--via {middle},{middle}@{2 * middle + 6}",
        "cross": f"--cross {middle},{middle - 2},D",
        "one-way": f"--one-way {middle - 1},{middle},L",
        "down-right": "--down-right",
    }


def board(side: int, walls: float) -> str:
    """No wall lies on or beside the ends or a cell that a rule names."""
    rng, middle = random.Random(side), side // 2
    kept = [
        (0, 0),
        (side - 1, side - 1),
        (middle, side - 1),
        (middle, middle),
        (middle, middle - 2),
        *named_cells(side),
    ]

    def is_wall(row: int, column: int) -> bool:
        is_near = any(abs(row - r) + abs(column - c) <= 1 for r, c in kept)
        return rng.random() < walls and not is_near

    return "".join(
        "".join(".#"[is_wall(row, column)] for column in range(side)) + "\n"
        for row in range(side)
    )


def calls(side: int, questions: list[str]) -> Iterator[tuple[str, list[str]]]:
    """The name of each call, and its arguments."""
    flags = rules(side)
    sets = itertools.chain(
        [()], itertools.combinations(flags, 1), itertools.combinations(flags, 2)
    )
    for names, question in itertools.product(sets, questions):
        arguments = " ".join([question, *(flags[name] for name in names)])
        yield f"{question}: {' + '.join(names) or 'no rule'}", arguments.split()


def outcome(maze: str, arguments: list[str], patience: float) -> tuple[str, float]:
    began = time.perf_counter()
    try:
        done = subprocess.run(
            [COMMAND, *arguments, "-"],
            input=maze,
            text=True,
            capture_output=True,
            timeout=patience,
            check=False,
        )
    except subprocess.TimeoutExpired:
        return "no answer", patience
    kinds = {
        0: "answered",
        BAD_INPUT: "no such path, or bad rules",
        OUT_OF_MEMORY: "refused",
    }
    return kinds[done.returncode], time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sides", type=int, nargs="+", default=[9, 14, 100])
    parser.add_argument("--questions", nargs="+", default=QUESTIONS)
    parser.add_argument(
        "--patience",
        type=float,
        default=2,
        help="seconds after which a call is stopped",
    )
    parser.add_argument("--jobs", type=int, default=1, help="calls at a time")
    options = parser.parse_args()
    build_command()
    with ThreadPoolExecutor(options.jobs) as pool:
        for side, walls in itertools.product(options.sides, (0, 0.1)):
            title, maze = (
                f"{'walled' if walls else 'open'} {side}x{side}",
                board(side, walls),
            )
            futures = {
                name: pool.submit(outcome, maze, arguments, options.patience)
                for name, arguments in calls(side, options.questions)
            }
            tally: Counter[str] = Counter()
            for name, future in futures.items():
                kind, seconds = future.result()
                tally["slow" if seconds > SLOW_SECONDS else kind] += 1
                if seconds > SLOW_SECONDS:
                    print(f"{title}, {name}: {kind} in {seconds:.1f} s", flush=True)
            print(
                f"{title}: {', '.join(f'{count} {kind}' for kind, count in tally.most_common())}",
                flush=True,
            )


if __name__ == "__main__":
    main()
