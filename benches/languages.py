#!/usr/bin/env python3
"""The Python and npm packages, each beside its yardstick. Times are the best of five.

It needs the Python package, networkx and Dask installed, and the npm package built.
"""

import gzip
import signal
import subprocess
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from timeit import timeit

import networkx
from distributed import Client
from ratmaze import Maze

from count import COMMAND, ROOT, build_command, open_grid

ROUNDS = 5
WORKERS = 2

NPM = ROOT / "bindings/js"
# Prints the seconds of the last of some counts of an open grid.
COUNTS = """
import { Maze } from "ratmaze";
const [side, counts] = process.argv.slice(1).map(Number);
const maze = new Maze(Array(side).fill(Array(side).fill(1)));
for (let count = 1; count < counts; count++) maze.count();
const began = performance.now();
maze.count();
console.log((performance.now() - began) / 1000);
"""

Timed = Callable[[], float]


def timed(work: Callable[[], object]) -> Timed:
    return partial(timeit, work, number=1)


def compare(name: str, one: Timed, other: Timed) -> None:
    """The two take turns, so that both meet the same noise."""
    first, second = map(min, zip(*((one(), other()) for _ in range(ROUNDS))))
    print(f"{name}: {first:.4f} s / {second:.4f} s = {first / second:.2f}", flush=True)


def command(grid: str) -> None:
    subprocess.run(
        [COMMAND, "count", "--threads=1", "-"],
        input=grid.encode(),
        capture_output=True,
        check=True,
    )


def in_node(side: int, counts: int) -> float:
    node = ["node", "--input-type=module", "--eval", COUNTS, str(side), str(counts)]
    return float(subprocess.check_output(node, cwd=NPM))


def javascript() -> None:
    for name, side, counts in [
        ("a first", 14, 1),
        ("a third", 14, 3),
        ("a first", 16, 1),
        ("a first", 17, 1),
    ]:
        compare(
            f"the npm package / the command, {name} count of {side}x{side}",
            partial(in_node, side, counts),
            timed(partial(command, ("1" * side + "\n") * side)),
        )
    module = (NPM / "dist/index.js").read_bytes()
    print(
        f"its module has {len(module):,} bytes, {len(gzip.compress(module)):,} with gzip"
    )


def wait_after_ctrl_c(maze: Maze, seconds: float) -> float:
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    due = time.monotonic() + seconds
    try:
        maze.count(threads=1, progress=False)
    except KeyboardInterrupt:
        return time.monotonic() - due
    raise SystemExit("the count ended before the signal")


def main() -> None:
    build_command()
    javascript()

    graph = networkx.grid_2d_graph(5, 5)
    compare(
        "networkx / the package, listing 5x5",
        timed(lambda: list(networkx.all_simple_paths(graph, (0, 0), (4, 4)))),
        timed(lambda: list(Maze([[1] * 5] * 5).paths())),
    )
    grid = ("1" * 16 + "\n") * 22
    compare(
        "the package / the command, counting 22x16",
        timed(lambda: Maze(grid).count(threads=1, progress=False)),
        timed(lambda: command(grid)),
    )
    large = Maze(open_grid(20), memory=8 << 30)
    waits = [wait_after_ctrl_c(large, seconds) for seconds in (0.5, 3, 10, 40)]
    print(f"longest wait after Ctrl-C, counting 20x20: {max(waits):.2f} s")

    maze = Maze(open_grid(17))
    count = partial(maze.count, progress=False)
    print(f"17x17 has {len(maze.moduli())} residues")
    with ProcessPoolExecutor(1) as alone, ProcessPoolExecutor(WORKERS) as pool:
        in_pool = timed(partial(count, executor=pool))
        compare("one worker / a pool", timed(partial(count, executor=alone)), in_pool)
        compare("no executor / a pool", timed(partial(count, threads=1)), in_pool)
    with Client(n_workers=WORKERS, dashboard_address=None) as dask:  # type: ignore[no-untyped-call]
        in_dask = timed(partial(count, executor=dask.get_executor()))
        compare("no executor / Dask", timed(partial(count, threads=1)), in_dask)


if __name__ == "__main__":
    main()
