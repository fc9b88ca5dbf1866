#!/usr/bin/env python3
"""Times routes and the cheapest paths from Python, beside other packages, and compares the costs that each finds.

It needs the ratmaze package, NumPy, SciPy, pyastar2d and dijkstra3d. Each time is the median of several runs, and
ours includes making the maze. The other packages get their input ready-made, in the type that they take.
"""

import importlib
import itertools
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

np, sparse, csgraph, pyastar2d, dijkstra3d, ratmaze = map(
    importlib.import_module,
    [
        "numpy",
        "scipy.sparse",
        "scipy.sparse.csgraph",
        "pyastar2d",
        "dijkstra3d",
        "ratmaze",
    ],
)

Job = Callable[[], list[int]]
SIDE = 1000
CORNERS = (0, 0), (SIDE - 1, SIDE - 1)
PATHS = 100


def compare(name: str, ours: Job, peers: dict[str, Job], runs: int) -> None:
    """The jobs take turns, so that a busy spell of the machine slows them all."""
    jobs = {"ratmaze": ours} | peers
    costs = ours()
    times: dict[str, list[float]] = {who: [] for who in jobs}
    for _, (who, job) in itertools.product(range(runs), jobs.items()):
        began = time.perf_counter()
        found = job()
        times[who].append(time.perf_counter() - began)
        if found != costs:
            sys.exit(f"{who} finds {found}, and ratmaze {costs}")
    print(f"{name}, for a cost of {costs[-1]}")
    seconds = {who: statistics.median(each) for who, each in times.items()}
    for who, median in seconds.items():
        print(f"  {who}: {1000 * median:.1f} ms, {median / seconds['ratmaze']:.1f}x")


def cost_of(cells: Any, costs: Any) -> list[int]:
    return [int(costs[cells[1:, 0], cells[1:, 1]].sum())]


def graph_of(costs: Any) -> Any:
    number = np.arange(costs.size, dtype="i4").reshape(costs.shape)
    firsts = np.concatenate([number[:, :-1].ravel(), number[:-1].ravel()])
    seconds = np.concatenate([number[:, 1:].ravel(), number[1:].ravel()])
    tails, heads = np.concatenate([firsts, seconds]), np.concatenate([seconds, firsts])
    return sparse.csr_array((costs.ravel()[heads].astype(float), (tails, heads)))


def cheapest(costs: Any) -> list[int]:
    maze = ratmaze.Maze(costs, costs=True)
    return [
        maze.cost(path)
        for path in itertools.islice(maze.paths(shortest_first=True), PATHS)
    ]


def by_yen(graph: Any) -> list[int]:
    return list(map(int, csgraph.yen(graph, 0, graph.shape[0] - 1, PATHS)))


def main() -> None:
    random = np.random.default_rng(1)
    floor = random.random((SIDE, SIDE)) >= 0.25
    floor[:4, :4] = floor[-4:, -4:] = True
    weights = np.where(floor, 1, np.inf).astype("f4")
    compare(
        "25% walls",
        lambda: [ratmaze.Maze(floor).route().cost],
        {
            "pyastar2d": lambda: cost_of(
                pyastar2d.astar_path(weights, *CORNERS), weights
            )
        },
        15,
    )

    costs = random.integers(1, 10, (SIDE, SIDE), dtype="u1")
    floats = costs.astype("f4")
    compare(
        "costs 1 to 9",
        lambda: [ratmaze.Maze(costs, costs=True).route().cost],
        {
            "pyastar2d": lambda: cost_of(pyastar2d.astar_path(floats, *CORNERS), costs),
            "dijkstra3d": lambda: cost_of(
                dijkstra3d.dijkstra(costs, *CORNERS, connectivity=4), costs
            ),
        },
        15,
    )

    for most in 9, 9999:
        small = random.integers(1, most + 1, (100, 100))
        graph = graph_of(small)
        compare(
            f"the {PATHS} cheapest paths of a 100x100, costs 1 to {most}",
            partial(cheapest, small),
            {"SciPy's yen": partial(by_yen, graph)},
            3,
        )


if __name__ == "__main__":
    main()
