#!/usr/bin/env python3
"""Runs the firmware example's brain on 16x16 drawings, and counts its Cortex-M0 instructions.

With --avr it runs under simavr instead, and gives its cycles and RAM. Exits with 1 if a speed run
is not the fastest route, one wrong reading leaves a run without a legal speed run, or a figure is over
budget.
"""

import argparse
import re
import statistics
import sys
from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from footprint import configure, measure, run

from count import COMMAND, ROOT, build_command

SIDE = 16
# As in examples/firmware/mouse.c.
STRAIGHTS, DIAGONALS = [180, 300, 390, 460, 520, 575], [130, 225, 300, 365, 425]
BENDS, TURN = {"45": 210, "90": 280, "135": 400, "180": 520, "v90": 330}, 300
# The most instructions beside the baseline's, in the mean and in the worst call. The map's jobs are
# a move after a new wall, after new goals and at first. A route is through the whole maze, or through
# one of the views that the mouse has of it.
JOBS = {
    "replan": (0, 2),
    "goals": (1.2, 2),
    "first": (0, 3),
    "route-known": (2, 0),
    "route-hopeful": (0, 0),
    "route-sure": (0, 0),
    "route-exploring": (2, 0),
    "diagonal-known": (4.25, 0),
    "diagonal-hopeful": (0, 0),
    "diagonal-sure": (0, 0),
}
WHOLE_RUN = 0.5
AVR_RAM = {"atmega328p": 2048, "atmega1284p": 16384}
# The most flash and RAM. The route with diagonals is for 32x32.
SIZES = {"map": (7700, 800), "route": (4700, 2560), "diagonal": (15300, 16384)}


class Race(NamedTuple):
    cost: int
    has_diagonals: bool
    steps: int
    moves: str


def contest(file: Path, number: int) -> str:
    """A drawing as the C arrays of its walls and goals."""
    lines = run(COMMAND, "draw", file).splitlines()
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
    return (
        f"static Walls walls_{number} PROGMEM = {braces(walls)};\n"
        f"static const ratmaze_cell goals_{number}[] = {braces(goals)};\n"
    )


def run_meter(build: Path, files: list[Path]) -> str:
    arrays = "".join(contest(file, number) for number, file in enumerate(files))
    contests = ", ".join(
        f"{{&walls_{n}, goals_{n}, sizeof goals_{n} / sizeof *goals_{n}}}"
        for n in range(len(files))
    )
    (build / "mazes.h").write_text(
        f"{arrays}static const Contest contests[] = {{{contests}}};\n"
    )
    return run("cmake", "--build", build, "--target", "run-meter")


def entry(table: list[int], length: int) -> int:
    beyond = max(length - len(table), 0)
    return table[length - beyond - 1] + beyond * (table[-1] - table[-2])


def square_cost(moves: str) -> int:
    """Without diagonals, and without the pivot."""
    straights = [entry(STRAIGHTS, len(list(run))) for _, run in groupby(moves)]
    return sum(straights) + TURN * (len(straights) - 1)


def diagonal_cost(moves: str) -> int:
    """With diagonals, and without the pivot."""
    sides = ["URDL".index(move) for move in moves]
    letters = "".join("FR?L"[after - before] for before, after in pairwise(sides))
    cost = sum(entry(STRAIGHTS, len(row)) for row in re.findall("F+", f"F{letters}F"))
    for bend in re.findall("[LR]+", letters):
        pieces = list(map(len, bend.replace("LL", "L L").replace("RR", "R R").split()))
        if max(pieces) == 1:
            cost += BENDS["90" if len(bend) == 1 else "180"]
            continue
        cost += sum(
            BENDS["45" if end > 1 else "135"] for end in (pieces[0], pieces[-1])
        )
        cost += (
            sum(
                entry(DIAGONALS, piece - 1) + BENDS["v90"]
                for piece in pieces
                if piece > 1
            )
            - BENDS["v90"]
        )
    return cost


def flag(name: str, costs: Iterable[int]) -> str:
    return f"--{name}={','.join(map(str, costs))}"


def slow_runs(files: list[Path], races: list[Race]) -> list[str]:
    """Holds the moves that the robot made against the route through the whole maze."""
    failures = []
    route = [
        COMMAND,
        "route",
        f"--start={SIDE - 1},0",
        "--heading=U",
        f"--turn={TURN}",
        flag("straights", STRAIGHTS),
    ]
    smooth = [flag("diagonals", DIAGONALS), flag("bends", BENDS.values())]
    for file, race in zip(files, races, strict=True):
        answer = run(*route, *smooth * race.has_diagonals, file).split()
        fastest = int(answer[0]) if answer and answer[0].isdigit() else 0
        driven = 0
        if race.moves:
            cost_of = diagonal_cost if race.has_diagonals else square_cost
            driven = cost_of(race.moves) + TURN * (race.moves[0] != "U")
        if not fastest == race.cost == driven:
            failures.append(f"{file}: {race.moves} costs {driven}, not {fastest}")
    print(f"{len(files) - len(failures)} of {len(files)} runs are the fastest route")
    print(f"exploring takes {statistics.mean(race.steps for race in races):.0f} moves")
    return failures


def slow_jobs(output: str) -> list[str]:
    jobs = defaultdict(list)
    failures = ["a distance differs from the baseline's"] * ("\nwrong" in output)
    for name, counts in re.findall(r"^([a-z-]+)((?: \d+)+)$", output, re.MULTILINE):
        jobs[name].append([int(count) for count in counts.split()])
    jobs["route-exploring"] = jobs["route-hopeful"] + jobs["route-sure"]
    floods = 0.0
    for name, (in_the_mean, at_worst) in JOBS.items():
        ours, *levels = zip(*jobs[name])
        line = (
            f"{name:17}{len(ours):5} times {statistics.mean(ours):8,.0f} instructions"
        )
        if levels:
            baseline = min(levels, key=sum)
            floods += sum(baseline) * bool(at_worst)
            mean, worst = (
                sum(ours) / sum(baseline),
                max(ours) / statistics.mean(baseline),
            )
            line += f", baseline {statistics.mean(baseline):7,.0f}: {mean:.2f}x, the longest {worst:.2f}x"
            if 0 < in_the_mean < mean or 0 < at_worst < worst:
                failures.append(
                    f"{name} is over {in_the_mean or at_worst}x the baseline"
                )
        print(line)
    if floods:
        whole = (
            sum(
                job[0]
                for name in ["replan", "goals", "first", "move"]
                for job in jobs[name]
            )
            / floods
        )
        print(f"the map over whole runs, with each move that has no news: {whole:.3f}x")
        failures += [f"the map is over {WHOLE_RUN}x the baseline"] * (whole > WHOLE_RUN)
    for name in "step", "tick":
        ((for_map, route, diagonal, other),) = jobs[name]
        print(
            f"one {name}: at most {for_map} for the map, {route} for a route, {diagonal} with diagonals"
        )
    least = sorted(size for (size,) in jobs["least"])
    print(
        f"diagonals need {least[0]} to {least[-1]} bytes of workspace, and {statistics.median(least):.0f} in the median"
    )
    print(f"any other call: at most {other}")
    return failures


def lost_runs(build: Path) -> list[str]:
    """Runs each maze of the last `run_meter` with one wrong reading."""
    output = run("cmake", "--build", build, "--target", "run-misread")
    failures = []
    for kind, name in enumerate(["a phantom wall", "a missed wall"]):
        lines = re.findall(
            rf"^misread {kind} (\d) (\d) (\d+) (\d+)$", output, re.MULTILINE
        )
        won, fastest, moves, bumps = (sum(map(int, column)) for column in zip(*lines))
        print(
            f"with {name}, {won} of {len(lines)} runs end with a legal speed run and {fastest} with the fastest,"
            f" after {moves / len(lines):.0f} moves; {bumps} bumps in all"
        )
        failures += [f"{name} loses a run"] * (won < len(lines))
    return failures


def on_avr(chip: str, files: list[Path]) -> list[str]:
    build = configure("mouse", "atmega328p", f"-DAVR_CHIP={chip}", folder=chip)
    races, rams, cycles = [], [], []
    for file in files:
        # simavr colours each line, and ends it with a dot.
        *moves, figures, end = re.findall(
            r"\x1b\[32m(.*?)\.?\n", run_meter(build, [file])
        )
        if not end.startswith("passed"):
            return [f"{file}: {end}"]
        cost, has_diagonals, steps, ticks = map(int, figures.split())
        races.append(Race(cost, bool(has_diagonals), steps, "".join(moves)))
        rams.append(int(end.split()[-1], 16))
        cycles.append(ticks * 1024)
    text, data = map(int, run("avr-size", build / "meter").splitlines()[1].split()[:2])
    print(
        f"{text + data} bytes of flash, and at most {max(rams)} of RAM with the stack"
    )
    print(
        f"a whole run takes {statistics.mean(cycles) / 1e6:.0f} million cycles, at most {max(cycles) / 1e6:.0f}"
    )
    return slow_runs(files, races) + ["the stack has met the data"] * (
        max(rams) >= AVR_RAM[chip]
    )


def oversize(output: str) -> list[str]:
    build, failures = configure("footprint", "cortex-m0"), []
    (rams,) = re.findall(r"^ram (\d+) (\d+) (\d+)$", output, re.MULTILINE)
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
    parser.add_argument("--avr", choices=AVR_RAM, help="on this chip")
    parser.add_argument(
        "--speed", action="store_true", help="build the library for speed"
    )
    parser.add_argument(
        "--misread",
        type=int,
        default=4,
        metavar="RUNS",
        help="for each maze and each kind of wrong reading",
    )
    options = parser.parse_args()
    build_command()
    if options.avr:
        sys.exit("\n".join(on_avr(options.avr, options.mazes)) or 0)
    baseline = options.baseline.resolve() if options.baseline.exists() else ""
    if not baseline:
        print(f"skipped: the ratios, because there is no {options.baseline}")

    build = configure(
        "mouse",
        "cortex-m0",
        f"-DBASELINE={baseline}",
        f"-DMISREAD_RUNS={options.misread}",
        f"-DRATMAZE_FOR_SPEED={options.speed}",
    )
    output = run_meter(build, options.mazes)
    lines = re.findall(r"^race (\d+) (\d) (\d+) (\w*)$", output, re.MULTILINE)
    races = [
        Race(int(cost), kind == "1", int(steps), moves)
        for cost, kind, steps, moves in lines
    ]
    failures = (
        slow_runs(options.mazes, races)
        + slow_jobs(output)
        + oversize(output)
        + lost_runs(build)
    )
    sys.exit("\n".join(failures) or 0)


if __name__ == "__main__":
    main()
