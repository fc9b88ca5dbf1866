#!/usr/bin/env python3
"""The Python package and WebAssembly, each beside its yardstick. Times are the best of five.

It needs the package, networkx and Dask installed, Node, and `cargo wasm` done.
"""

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

from count import ROOT, SOLVE, open_grid

ROUNDS = 5
WORKERS = 2

WASM = """
import { readFileSync } from "node:fs";
import { count } from "./examples/web/ratmaze.mjs";
const module = new WebAssembly.Module(readFileSync("target/wasm32-unknown-unknown/c-fast/ratmaze.wasm"));
const began = performance.now();
count(module, Array(14).fill(Array(14).fill(1)));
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
        [SOLVE, "count", "--threads=1", "-"],
        input=grid.encode(),
        capture_output=True,
        check=True,
    )


def first_count_in_node() -> float:
    node = ["node", "--input-type=module", "--eval", WASM]
    return float(subprocess.check_output(node, cwd=ROOT))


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
    build = ["cargo", "build", "--quiet", "--release", "--example", "solve"]
    subprocess.run(build, cwd=ROOT, check=True)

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
    compare(
        "WebAssembly / the package, counting 14x14",
        first_count_in_node,
        timed(Maze(open_grid(14)).count),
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
