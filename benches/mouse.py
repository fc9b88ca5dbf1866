#!/usr/bin/env python3
"""Runs the firmware example's brain on 16x16 drawings, and counts its Cortex-M0 instructions.

Exits with 1 if a speed run is not the fastest route, or a figure is over budget.
"""

import argparse
import re
import statistics
import sys
from collections import defaultdict
from itertools import groupby
from pathlib import Path

from footprint import configure, measure, run

from count import ROOT, SOLVE

SIDE = 16
# As in examples/firmware/mouse.c.
STRAIGHTS, TURN = [0, 166, 282, 376, 458, 531, 598, 660, 720], 332
# The map after a new wall, after new goals and at first; the route in each view of the walls, and in
# both. Two have a budget: the most instructions that they may take beside the baseline's.
JOBS = {"replan": 1, "goals": 0, "first": 0, "hopeful": 0, "sure": 0, "route": 2}
# The most flash and RAM.
SIZES = {"map": (3328, 800), "route": (3072, 2560)}


def contest(file: Path) -> str:
    """A drawing as an element of meter.c's `contests`."""
    lines = run(SOLVE, "draw", file).splitlines()
    if len(lines) != 2 * SIDE + 1 or len(lines[0]) != 4 * SIDE + 1:
        sys.exit(f"{file} is not a {SIDE}x{SIDE} drawing")

    def around(row: int, column: int, down: int = 0, right: int = 0) -> str:
        return lines[2 * row + 1 + down][4 * column + 2 + 2 * right]

    def byte(row: int, column: int) -> str:
        sides = [(-1, 0), (0, 1), (1, 0), (0, -1)]
        walls = [around(row, column, *side) != " " for side in sides]
        return str(sum(wall << bit for bit, wall in enumerate(walls)))

    def braces(items: list[str]) -> str:
        return "{" + ", ".join(items) + "}"

    line = range(SIDE)
    walls = [braces([byte(row, column) for row in reversed(line)]) for column in line]
    goals = [f"{{{r}, {c}}}" for r in line for c in line if around(r, c) == "G"]
    return braces([braces(walls), braces(goals), str(len(goals))])


def cost_of(moves: str) -> int:
    cost, heading = 0, "U"
    for direction, straight in groupby(moves):
        length = len(list(straight))
        beyond = max(length - len(STRAIGHTS), 0)
        cost += STRAIGHTS[length - beyond - 1] + beyond * (
            STRAIGHTS[-1] - STRAIGHTS[-2]
        )
        cost += TURN * [0, 1, 2, 1]["URDL".index(direction) - "URDL".index(heading)]
        heading = direction
    return cost


def slow_runs(files: list[Path], output: str) -> list[str]:
    """Holds the moves that the robot made against the route through the whole maze."""
    table = ",".join(map(str, STRAIGHTS))
    route = [SOLVE, "route", f"--start={SIDE - 1},0", "--heading=U", f"--turn={TURN}"]
    runs = re.findall(r"^(?:run (\w*)\n)?cost (\d+)$", output, re.MULTILINE)
    failures = ["a distance differs from the baseline's"] * ("\nwrong" in output)
    for file, (moves, cost) in zip(files, runs, strict=True):
        answer = run(*route, f"--straights={table}", file).split()[0]
        fastest = int(answer) if answer.isdigit() else 0
        if not fastest == int(cost) == cost_of(moves):
            failures.append(f"{file}: {moves} costs {cost_of(moves)}, not {fastest}")
    print(f"{len(files) - len(failures)} of {len(files)} runs are the fastest route")
    return failures


def slow_jobs(output: str) -> list[str]:
    jobs, failures = defaultdict(list), []
    for name, *counts in map(str.split, filter(None, output.splitlines())):
        jobs[name].append(counts)
    jobs["route"] = jobs["hopeful"] + jobs["sure"]
    for name, budget in JOBS.items():
        ours, *levels = (statistics.mean(map(int, each)) for each in zip(*jobs[name]))
        line = f"{name:8}{len(jobs[name]):6} times {ours:8,.0f} instructions"
        if levels:
            line += f", baseline {min(levels):7,.0f}: {ours / min(levels):.2f}x"
            if budget and ours > budget * min(levels):
                failures.append(f"{name} is over {budget}x the baseline")
        print(line)
    for name in "step", "tick":
        ((for_map, for_route, other),) = jobs[name]
        print(f"one {name}: at most {for_map} for the map, and {for_route} for a route")
    print(f"any other call: at most {other}")
    return failures


def oversize(output: str) -> list[str]:
    build, failures = configure("footprint", "cortex-m0"), []
    (rams,) = re.findall(r"^ram (\d+) (\d+)$", output, re.MULTILINE)
    for (use, (most_flash, most_ram)), ram in zip(SIZES.items(), rams, strict=True):
        used = measure(build, use)
        flash = used.flash - measure(build, "empty").flash
        print(f"{use:8}{flash:6} bytes of flash, {ram} of state and workspace")
        if flash > most_flash or int(ram) > most_ram:
            failures.append(f"{use} is over {most_flash} of flash or {most_ram} of RAM")
    return failures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mazes", nargs="+", type=Path, metavar="MAZE")
    parser.add_argument(
        "--baseline",
        type=Path,
        default=ROOT.parent / "shared/mouse-baseline.c",
        help="C source of a hand-written flood fill and speed-run search, as meter.c declares them",
    )
    options = parser.parse_args()
    if not Path(SOLVE).exists():
        sys.exit("first run: cargo build --release --example solve")
    baseline = options.baseline.resolve() if options.baseline.exists() else ""
    if not baseline:
        print(f"skipped: the ratios, because there is no {options.baseline}")

    build = configure("mouse", "cortex-m0", f"-DBASELINE={baseline}")
    contests = ",\n".join(map(contest, options.mazes))
    (build / "mazes.h").write_text(
        f"static const Contest contests[] = {{\n{contests}}};\n"
    )
    output = run("cmake", "--build", build, "--target", "run-meter")
    failures = slow_runs(options.mazes, output) + slow_jobs(output) + oversize(output)
    sys.exit("\n".join(failures) or 0)


if __name__ == "__main__":
    main()
