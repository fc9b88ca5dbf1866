#!/usr/bin/env python3
"""Print the flash, static RAM and peak stack of each use on each bare-metal target.

Figures are bytes beyond an empty program, and include what the C library and libgcc add.
Exits with 1 if a figure is over budget, the 2..5 solver can panic, or code is linked that a use
does not need.
"""

import argparse
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
OBJDUMP = {
    "cortex-m0": "arm-none-eabi-objdump",
    "cortex-m4f": "arm-none-eabi-objdump",
    "rv32imac": "riscv64-unknown-elf-objdump",
}
USES = [
    "small_callback",
    "small_all",
    "grid",
    "list",
    "list_spare",
    "count",
    "lengths",
    "longest",
    "sample",
    "heat",
    "find",
    "round_trip",
    "zip_maker",
    "list_puzzle",
    "count_puzzle",
    "own_map",
    "map",
    "route",
    "diagonal",
    "cost_route",
    "cost_map",
    "list_cheapest",
]


class Footprint(NamedTuple):
    flash: int
    ram: int
    stack: int


CORTEX_M0_BUDGETS = {
    "small_callback": Footprint(1024, 0, 384),
    "grid": Footprint(2048, 0, 384),
    "list": Footprint(12_100, 0, 640),
    "list_spare": Footprint(12_100, 0, 640),
    "count": Footprint(20_500, 0, 1580),
    "cost_route": Footprint(6144, 0, 640),
    "round_trip": Footprint(40_000, 0, 2340),
    "zip_maker": Footprint(40_000, 0, 2680),
}
WITH_FIELD = ("cost_map", "list_cheapest")
ROBOTS = ("own_map", "map", "route", "diagonal", "cost_route", "cost_map")
FINDS = ("find", "round_trip", "zip_maker")


def run(*command: str | Path) -> str:
    done = subprocess.run(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=900,
        check=False,
    )
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stdout}")
    return done.stdout


def configure(bench: str, target: str, *options: str, folder: str = "") -> Path:
    build = ROOT / "target" / bench / (folder or target)
    toolchain = ROOT / "examples" / "firmware" / "toolchains" / f"{target}.cmake"
    source = ROOT / "benches" / bench
    run(
        "cmake",
        "-S",
        source,
        "-B",
        build,
        f"-DCMAKE_TOOLCHAIN_FILE={toolchain}",
        f"-DRATMAZE_CARGO_DIR={ROOT}/target/chips-cargo",
        *options,
    )
    return build


def measure(build: Path, use: str) -> Footprint:
    output = run("cmake", "--build", build, "--target", f"run-{use}")
    (stack,) = re.findall(r"^stack (\w+)$", output, re.MULTILINE)
    text, data, bss = map(int, run("size", build / use).splitlines()[1].split()[:3])
    return Footprint(text + data, data + bss, int(stack, 16))


def faults(target: str, use: str, used: Footprint, code: str) -> list[str]:
    found = []
    budget = CORTEX_M0_BUDGETS.get(use, used) if target == "cortex-m0" else used
    if used.ram or any(
        figure > most for figure, most in zip(used, budget, strict=True)
    ):
        found.append(f"over budget: {budget._replace(ram=0)}")
    # The linker drops what cannot be reached, so a program without the trap cannot panic.
    # The other uses do have bounds checks, which shows that this search finds them.
    can_panic = bool(re.search(r"<[^>]*(panic|rust_begin_unwind)[^>]*>:", code))
    if can_panic == use.startswith("small"):
        found.append(
            "a panic is reachable" if can_panic else "the search for panics is blind"
        )
    if re.search(r"<[^>]*core\W*3?fmt", code):
        found.append("formatting code is linked")
    # Each of these questions has a module of its own, which only these other uses may link.
    shared = {"heat": "sample"} | dict.fromkeys(FINDS, "longest sample")
    for question in ["lengths", "longest", "sample", "heat"]:
        is_linked = bool(
            re.search(rf"<[^>]*(question|tally)\W*\d*{question}[^>]*>:", code)
        )
        if question not in shared.get(use, "") and is_linked != (use == question):
            found.append(
                f"the code for {question} is {'linked' if is_linked else 'not seen'}"
            )
    has_puzzles = bool(re.search(r"<[^>]*ratmaze[^>]*\dpuzzle[^>]*>:", code))
    if has_puzzles != (use in (*FINDS, "list_puzzle", "count_puzzle", "list_cheapest")):
        found.append(f"the puzzles' code is {'linked' if has_puzzles else 'not seen'}")
    has_costs = bool(re.search(r"<[^>]*ratmaze[^>]*\dfield[^>]*>:", code))
    if has_costs != (use in WITH_FIELD):
        found.append(f"the code for costs is {'linked' if has_costs else 'not seen'}")
    if use in ROBOTS and re.search(r"<[^>]*ratmaze\W*\d*(list|count)\W*\d", code):
        found.append("listing or counting code is linked")
    return [f"{target} {use}: {fault}" for fault in found]


def used_by(build: Path, use: str) -> Footprint:
    pairs = zip(measure(build, use), measure(build, "empty"), strict=True)
    return Footprint(*(whole - empty for whole, empty in pairs))


def show_extra() -> None:
    more_ram = "-DCMAKE_EXE_LINKER_FLAGS=-Wl,--defsym=ram_size=128K"
    build = configure(
        "footprint",
        "cortex-m4f",
        "-DRATMAZE_EXTRA_METHODS=ON",
        more_ram,
        folder="extra",
    )
    for use in USES:
        print(f"{use:16}{used_by(build, use)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--extra", action="store_true", help="a Cortex-M4F with the extra methods"
    )
    if parser.parse_args().extra:
        return show_extra()
    failures = []
    print(f"{'target':12}{'use':16}{'flash':>7}{'RAM':>5}{'stack':>7}")
    for target, objdump in OBJDUMP.items():
        build = configure("footprint", target)
        for use in USES:
            used = used_by(build, use)
            print(
                f"{target:12}{use:16}{used.flash:7}{used.ram:5}{used.stack:7}",
                flush=True,
            )
            failures += faults(
                target, use, used, run(objdump, "--disassemble", build / use)
            )
    sys.exit("\n".join(failures) or 0)


if __name__ == "__main__":
    main()
