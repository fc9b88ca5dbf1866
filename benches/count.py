#!/usr/bin/env python3
"""Benchmarks of the command. Times are of whole processes, and the best of --rounds: CPU seconds
on one core, and the wall clock with --threads.
"""

import argparse
import os
import random
import re
import resource
import shlex
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
COMMAND = str(ROOT / "target/release/ratmaze")
OUT_OF_MEMORY = 3


class Run(NamedTuple):
    seconds: float
    mebibytes: float
    output: str


def build_command(root: Path = ROOT) -> str:
    build = ["cargo", "build", "--quiet", "--locked", "--release", "--features=cli"]
    subprocess.run(build, cwd=root, check=True)
    return str(root / Path(COMMAND).relative_to(ROOT))


def measure(command: Sequence[str], text: str, rounds: int, cores: int = 1) -> Run:
    """The command sees only so many cores, and so by default takes as many threads."""
    allowed = ",".join(map(str, sorted(os.sched_getaffinity(0))[:cores]))
    # GNU time is small, so the peak is the command's own and not inherited from Python.
    timed = ["taskset", "-c", allowed, "/usr/bin/time", "--format=%M", *command]

    def clock() -> float:
        used = resource.getrusage(resource.RUSAGE_CHILDREN)
        return used.ru_utime + used.ru_stime if cores == 1 else time.perf_counter()

    def once() -> Run:
        before = clock()
        done = subprocess.run(
            timed, input=text, capture_output=True, text=True, check=True
        )
        seconds = clock() - before
        return Run(
            seconds, int(done.stderr.splitlines()[-1]) / 1024, done.stdout.strip()
        )

    return min(once() for _ in range(rounds))


def beside_one_thread(words: Sequence[str], text: str, rounds: int, cores: int) -> None:
    """Turn by turn, by the wall clock."""
    commands = [
        [COMMAND, *words, f"--threads={threads}", "-"] for threads in (1, cores)
    ]
    turns = [
        [measure(command, text, 1, cores) for command in commands]
        for _ in range(rounds)
    ]
    one, many = map(min, zip(*turns, strict=True))
    if one.output != many.output:
        raise SystemExit(f"{cores} threads give {many.output}, and one {one.output}")
    print(
        f"  {one.seconds:.3f} s on one thread, {many.seconds:.3f} s on {cores}: {one.seconds / many.seconds:.2f}x,"
        f" in {many.mebibytes / one.mebibytes:.2f}x the memory",
        flush=True,
    )


def open_grid(n: int) -> str:
    return ("1" * n + "\n") * n


def walled_cells(n: int, rng: random.Random) -> str:
    return "".join(
        "".join("01"[rng.random() >= 0.03] for _ in range(n)) + "\n" for _ in range(n)
    )


def walled_passages(n: int, rng: random.Random) -> str:
    def line(clear: str, wall: str, end: str) -> str:
        return (
            "".join(wall if rng.random() < 0.03 else clear for _ in range(n))
            + end
            + "\n"
        )

    rows = (line("o   ", "o---", "o") + line("    ", "|   ", "|") for _ in range(n))
    return "".join(rows) + "o---" * n + "o\n"


def compare(
    n: int, rounds: int, cores: int, memories: Sequence[str], peers: Sequence[str]
) -> None:
    count = [COMMAND, "count", "--start=0,0", f"--goal={n - 1},{n - 1}", "-"]
    ours = measure([*count, "--memory=16G"], open_grid(n), rounds, cores)
    print(f"n = {n}: {ours.output}")
    if cores > 1:
        beside_one_thread(["count", "--memory=16G"], open_grid(n), rounds, cores)

    def show(name: str, run: Run) -> None:
        ratio = f"{run.seconds / ours.seconds:.2f}x"
        print(
            f"  {run.seconds:8.3f} s {run.mebibytes:7.1f} MiB  {ratio}  {name}",
            flush=True,
        )

    def show_same(name: str, run: Run) -> None:
        if run.output != ours.output:
            raise SystemExit(f"{name} gives {run.output}")
        show(name, run)

    show("open", ours)
    for memory in memories:
        show_same(
            f"open in {memory}",
            measure([*count, f"--memory={memory}"], open_grid(n), rounds, cores),
        )
    for peer in peers:
        show_same(peer, measure(shlex.split(peer.format(n=n)), "", rounds, cores))


def loops(n: int, rounds: int, peers: Sequence[str]) -> None:
    """All loops and round trips. A peer's command gets `kind`, and prints the same count."""
    for kind, flag in ("cycles", "--start-anywhere"), ("hamiltonian", "--every-cell"):
        ours = measure([COMMAND, "count", "--loop", flag, "-"], open_grid(n), rounds)
        print(f"n = {n}, {kind}: {ours.seconds:.3f} s, {ours.output}")
        for peer in peers:
            run = measure(shlex.split(peer.format(n=n, kind=kind)), "", rounds)
            if run.output != ours.output:
                raise SystemExit(f"{peer} gives {run.output}")
            print(f"  {run.seconds:.3f} s  {run.seconds / ours.seconds:.2f}x  {peer}")


def questions(n: int, rounds: int, cores: int) -> None:
    """Other ends and other questions, beside the plain count from corner to corner."""

    def ask(words: str) -> Run:
        command = [COMMAND, *words.split(), "--memory=16G", "-"]
        return measure(command, open_grid(n), rounds, cores)

    plain, low, high = ask("count"), n // 2 - 1, n // 2
    centre = " ".join(f"--goal={r},{c}" for r in (low, high) for c in (low, high))
    for words in (
        "count",
        f"count --modulo={2**63 - 25}",
        f"count --every-cell --goal={n - 1},{n % 2 * (n - 1)}",
        f"count --visit={low},2 --visit=2,{high} --visit={high},{high}",
        f"count --goal={high},{high}",
        f"count {centre}",
        f"count --start=4,3 --goal={n - 5},{n - 6}",
        f"count --start={low},{low} --goal={high},{high}",
        "count --by-length",
        f"nth {int(plain.output) // 2}",
    ):
        run = ask(words)
        print(
            f"n = {n}: {run.seconds:8.3f} s {run.mebibytes:6.0f} MiB"
            f" {run.seconds / plain.seconds:6.1f}x  {words[:60]}",
            flush=True,
        )


def walls(n: int, rounds: int) -> None:
    count = [COMMAND, "count", "--start=0,0", f"--goal={n - 1},{n - 1}", "-"]
    rng, base = random.Random(n), measure(count, open_grid(n), rounds).seconds
    for form in (walled_cells, walled_passages):
        runs = [measure(count, form(n, rng), rounds) for _ in range(9)]
        ratios = sorted(run.seconds / base for run in runs if run.output != "0")
        print(
            f"n = {n}, {form.__name__}: {ratios[0]:.2f} to {ratios[-1]:.2f} of the open grid's {base:.2f} s"
        )


def fits(text: str, memory: str) -> bool:
    command = [COMMAND, "count", f"--memory={memory}", "-"]
    done = subprocess.run(
        command, input=text, capture_output=True, text=True, check=False
    )
    if done.returncode != OUT_OF_MEMORY:
        done.check_returncode()
    return done.returncode == 0


def first(test: Callable[[int], bool], low: int, high: int) -> int:
    """The least number in low..high that passes, by bisection."""
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if test(middle) else (middle + 1, high)
    return low


def largest(memory: str) -> None:
    print(f"{memory}: n = {first(lambda n: not fits(open_grid(n), memory), 2, 40) - 1}")


def sizes(file: Path, rounds: int) -> None:
    """The default workspace against the best of the smaller ones."""
    text = file.read_text()
    default = measure([COMMAND, "count", "-"], text, rounds)
    smaller = [f"{1 << power}K" for power in range(2, 21, 2)]
    seconds, best = min(
        (
            measure([COMMAND, "count", f"--memory={size}", "-"], text, rounds).seconds,
            size,
        )
        for size in smaller
        if fits(text, size)
    )
    ratio = default.seconds / seconds
    print(f"{file.name}: {default.seconds:.3f} s, {ratio:.2f}x its time in {best}")


def instructions(file: Path) -> int:
    """Inside the library, for the 20 shortest routes."""
    with tempfile.NamedTemporaryFile() as profile:
        tool = ["valgrind", "--tool=callgrind", f"--callgrind-out-file={profile.name}"]
        command = [
            *tool,
            "--toggle-collect=ratmaze::list::search::Search::run",
            COMMAND,
            "list",
        ]
        done = subprocess.run(
            [*command, "--shortest-first", "--limit=20", file],
            capture_output=True,
            text=True,
            check=True,
        )
    (collected,) = re.findall(r"Collected : ([1-9]\d*)", done.stderr)
    return int(collected)


def contest(files: Sequence[Path]) -> None:
    def least_memory(file: Path) -> int:
        return first(lambda size: fits(file.read_text(), f"{size}K"), 1, 1 << 18)

    figures: dict[str, Sequence[float]] = {
        "seconds to count": [
            measure([COMMAND, "count", str(file)], "", 1).seconds for file in files
        ],
        "KiB of workspace to count": [least_memory(file) for file in files],
        "instructions for the 20 shortest routes": [
            instructions(file) for file in files
        ],
    }
    for name, values in figures.items():
        print(
            f"{name}: median {statistics.median(values):,.7g}, most {max(values):,.7g}, of {len(values)} mazes"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--open", nargs="+", type=int, default=[], metavar="N", help="count open grids"
    )
    parser.add_argument(
        "--memory", action="append", default=[], help="and again in this workspace"
    )
    parser.add_argument(
        "--peer",
        action="append",
        default=[],
        help="and by a command that prints the count for {n}",
    )
    parser.add_argument(
        "--loops",
        nargs="+",
        type=int,
        default=[],
        metavar="N",
        help="count the loops of open grids; a --peer also gets {kind}",
    )
    parser.add_argument(
        "--questions",
        nargs="+",
        type=int,
        default=[],
        metavar="N",
        help="ask other things of open grids",
    )
    parser.add_argument(
        "--walls",
        nargs="+",
        type=int,
        default=[],
        metavar="N",
        help="count with 3%% random walls",
    )
    parser.add_argument(
        "--largest",
        nargs="+",
        default=[],
        metavar="SIZE",
        help="find the largest n that fits",
    )
    parser.add_argument(
        "--contest",
        nargs="+",
        type=Path,
        metavar="FILE",
        help="count and list drawings with marks",
    )
    parser.add_argument(
        "--sizes",
        nargs="+",
        type=Path,
        default=[],
        metavar="FILE",
        help="count in each size of workspace",
    )
    parser.add_argument(
        "--threads",
        type=int,
        default=1,
        metavar="N",
        help="for --open and its peers, --questions and --scaling",
    )
    parser.add_argument(
        "--scaling",
        nargs="+",
        metavar="WORD",
        help="count a FILE, with any rules such as max-moves=50, beside one thread",
    )
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()

    build_command()
    for n in options.open:
        compare(n, options.rounds, options.threads, options.memory, options.peer)
    if options.scaling:
        file, *rules = options.scaling
        words = ["count", *(f"--{rule}" for rule in rules)]
        beside_one_thread(
            words, Path(file).read_text(), options.rounds, options.threads
        )
    for n in options.loops:
        loops(n, options.rounds, options.peer)
    for n in options.questions:
        questions(n, options.rounds, options.threads)
    for n in options.walls:
        walls(n, options.rounds)
    for memory in options.largest:
        largest(memory)
    for file in options.sizes:
        sizes(file, options.rounds)
    if options.contest:
        contest(options.contest)


if __name__ == "__main__":
    main()
