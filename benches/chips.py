#!/usr/bin/env python3
"""Counts the Cortex-M0 instructions of a few jobs, and exits with 1 if one is over its budget.

With --avr it runs other jobs on an ATmega328P, and gives their cycles beside hand-written C.
"""

import argparse
import random
import re
import runpy
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from footprint import ROOT, configure, run


class Job(NamedTuple):
    name: str
    kind: str
    side: int
    start: int
    goal: int
    limit: int
    open_cells: set[int]


def drawn(name: str, kind: str, rows: str, limit: int = 0) -> Job:
    cells = "".join(rows.split())
    open_cells = {at for at, cell in enumerate(cells) if cell != "#"}
    side = len(rows.split())
    return Job(name, kind, side, cells.index("S"), cells.index("G"), limit, open_cells)


OPEN_5X5 = "S.... ..... ..... ..... ....G"
OPEN_6X6 = "S..... ...... ...... ...... ...... .....G"
WALLED = "S..#.... ......#. .#...... ....#... #......# ..#..... .....#.. .#.....G"
FLOOR = "S...... ....... ..##... ....... ...#... ...#... ......G"
# Its clues are in chips/by_library.c.
ZIP = "....... ....... ....G.. ....... ....S.. ....... ......."
KIB = 1024
# Each job, its workspace, its answer, and the most instructions that it may take: some 3% more
# than it does.
BUDGETS = [
    (drawn("the 2..5 call, open 5x5", "SMALL", OPEN_5X5), 1, 8512, 2_750_000),
    (drawn("the grid call, open 5x5", "GRID", OPEN_5X5), 467, 8512, 3_300_000),
    (
        drawn("the same, 2,000 of a walled 8x8", "GRID", WALLED, 2000),
        704,
        2000,
        800_000,
    ),
    (drawn("list the open 5x5", "LIST", OPEN_5X5), 4 * KIB, 8512, 3_050_000),
    (drawn("the same in 50 bytes", "LIST", OPEN_5X5), 50, 8512, 33_500_000),
    (drawn("list 2,000 of a walled 8x8", "LIST", WALLED, 2000), 4 * KIB, 2000, 750_000),
    (drawn("the first tour of a 7x7", "TOURS", FLOOR, 1), 147, 1, 19_100),
    (drawn("all tours of a 7x7", "TOURS", FLOOR), 147, 400, 3_750_000),
    (drawn("a 7x7 Zip, shown to be unique", "ZIP", ZIP), 553, 1, 10_900_000),
    (drawn("count the open 6x6", "COUNT", OPEN_6X6), 12 * KIB, 1_262_816, 675_000),
    (drawn("count a walled 8x8", "COUNT", WALLED), 12 * KIB, 2_420_900, 580_000),
]

WAREHOUSE_COSTS = (43, 155)

# The hand-written C goes in as far as its count, which needs more RAM than the chip has.
BASELINE_ENDS = "/* ---- A frontier count"
BY_HAND = """
uint32_t run_job(void) {
    const int open = load(jobs);
    paths_left = jobs->limit;
    if (jobs->kind != TOURS) walk(square(jobs, jobs->start), path);
    else tour(square(jobs, jobs->start), path, open - 1);
    return jobs->limit - paths_left;
}
"""
WORKSPACES = {"GRID": "GRID", "LIST": "QUICK_LIST", "TOURS": "LIST"}
# The linker's word, all RAM in use, or simavr waiting for a debugger after the stack has overflowed.
NO_ROOM = r"will not fit|not within region|RAM 0x0800|avr_gdb_init"


def measure(
    build: Path, program: str, job: Job, workspace: int | str
) -> tuple[int, int] | None:
    """The answer and its cost. None if the program does not fit the chip."""
    cells = ",".join("01"[at in job.open_cells] for at in range(job.side**2))
    fields = ", ".join(map(str, job[1:-1]))
    (build / "jobs.h").write_text(
        f"#define WORKSPACE {workspace}\n"
        f"static const uint8_t cells[] = {{{cells}}};\n"
        f'static const Job jobs[] = {{{{"", {fields}, cells}}}};\n'
    )
    return result_of(build, program)


def result_of(build: Path, program: str) -> tuple[int, int] | None:
    target = f"run-{program}"
    with subprocess.Popen(
        ["timeout", "600", "stdbuf", "-oL", "cmake", "--build", build, "-t", target],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    ) as process:
        output = ""
        for line in process.stdout or []:
            output += line
            if re.search(NO_ROOM, line):
                process.terminate()
                return None
    if not (found := re.search(r"job (\w{8}) (\w{8})", output)):
        sys.exit(f"{program} failed:\n{output}")
    return int(found[1], 16), int(found[2], 16)


def over_budget(for_speed: bool) -> list[str]:
    option, folder = f"-DRATMAZE_FOR_SPEED={for_speed}", "speed" * for_speed
    build, failures = configure("chips", "cortex-m0", option, folder=folder), []
    for job, workspace, answer, budget in BUDGETS:
        got, instructions = measure(build, "by_library", job, workspace) or (None, 0)
        flash = int(run("size", build / "by_library").split()[6])
        print(f"{job.name:33}{instructions:11,} instructions{flash:8,} bytes of flash")
        if got != answer:
            failures.append(f"{job.name}: the answer is {got}, not {answer}")
        elif instructions > budget and not for_speed:
            failures.append(f"{job.name}: over its budget of {budget:,}")
    return failures + warehouse_faults(build)


def warehouse_faults(build: Path) -> list[str]:
    """Costs and one-way aisles may at most double the instructions of a route."""
    (plain_cost, plain), (cost, with_costs) = (
        result_of(build, f"warehouse_{kind}") or (0, 1) for kind in (0, 1)
    )
    print(f"{'a route across a warehouse':33}{plain:11,} instructions")
    print(
        f"{'the same with costs and aisles':33}{with_costs:11,} instructions, {with_costs / plain:.2f}x"
    )
    if (plain_cost, cost) != WAREHOUSE_COSTS:
        return [f"the warehouse's routes cost {plain_cost} and {cost}"]
    return ["the warehouse with costs is over its budget"] * (with_costs > 2 * plain)


def differing_on_avr(folder: Path) -> list[str]:
    build, failures = configure("chips", "atmega328p", "-DBASELINE=ON"), []
    baseline = (folder / "chip-baseline.c").read_text()
    (build / "by_hand.c").write_text(baseline.split(BASELINE_ENDS)[0] + BY_HAND)
    jobs = runpy.run_path(str(folder / "check-chips"))["jobs"](random.Random(1))
    for job in (Job(*fields) for fields in jobs if fields[1] != "COUNT"):
        size = f"RATMAZE_{WORKSPACES[job.kind]}_WORKSPACE({job.side}, {job.side})"
        ours = measure(build, "by_library", job, size)
        theirs = measure(build, "by_hand", job, 0)
        shown = [f"{side[1]:,}" if side else "no room" for side in (theirs, ours)]
        line = f"{job.name:12}{job.side:3}{shown[0]:>14} by hand{shown[1]:>14} by the library"
        if ours and theirs:
            line += f"{theirs[1] / ours[1]:7.2f}x"
            failures += [f"{job.name}: the answers differ"] * (ours[0] != theirs[0])
        print(line, flush=True)
    return failures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--avr",
        nargs="?",
        type=Path,
        const=ROOT.parent / "shared",
        metavar="FOLDER",
        help="has the jobs, in check-chips, and the hand-written C, in chip-baseline.c",
    )
    parser.add_argument("--speed", action="store_true", help="with RATMAZE_FOR_SPEED")
    options = parser.parse_args()
    if options.avr:
        sys.exit("\n".join(differing_on_avr(options.avr)) or 0)
    sys.exit("\n".join(over_budget(options.speed)) or 0)


if __name__ == "__main__":
    main()
