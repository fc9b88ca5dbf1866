"""Asks Graphillion one of rules.py's tasks, from standard input. Prints the seconds and the answer."""

import json
import sys
import time
from itertools import islice

from graphillion import GraphSet  # type: ignore[import-not-found]

Cell = tuple[int, int]
Edge = tuple[Cell, Cell, int]


def edges_of(maze: str, kept: set[Cell], by_junctions: bool) -> list[Edge]:
    """The passages in reading order with their moves; or the corridors, which is its best chance."""
    rows = maze.split()
    cells = {
        (r, c) for r, row in enumerate(rows) for c, v in enumerate(row) if v == "1"
    }

    def beside(cell: Cell) -> list[Cell]:
        r, c = cell
        return [
            n for n in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)) if n in cells
        ]

    def is_junction(cell: Cell) -> bool:
        return not by_junctions or cell in kept or len(beside(cell)) != 2

    edges = []
    for start in filter(is_junction, sorted(cells)):
        for cell in beside(start):
            last, moves = start, 1
            while not is_junction(cell):
                last, cell = cell, next(n for n in beside(cell) if n != last)
                moves += 1
            if start < cell:
                edges.append((start, cell, moves))
    return edges


def answer(question: str, edges: list[Edge], goal: Cell, visit: set[Cell]) -> str:
    def touching(cell: Cell) -> GraphSet:
        """What it makes of a vertex. A pair by itself would be taken for an edge."""
        return GraphSet([[edge[:2]] for edge in edges if cell in edge[:2]])

    start = (0, 0)
    if question in ("loops", "trips"):
        return str(GraphSet.cycles(is_hamilton=question == "trips").len())
    if question == "order":
        # As in its tutorial.
        key, door = (7, 0), touching((1, 8))
        to_key = GraphSet.paths(start, key).excluding(door)
        return str(GraphSet.paths(start, goal).including(to_key).including(door).len())
    if visit:
        degrees: dict[Cell, int | range] = {
            cell: range(0, 3, 2) for edge in edges for cell in edge[:2]
        }
        degrees |= dict.fromkeys(visit, 2) | {start: 1, goal: 1}
        paths = GraphSet.graphs([[start, goal]], degrees, no_loop=True)
    else:
        paths = GraphSet.paths(start, goal, is_hamilton=question in ("tours", "list"))
    if question == "list":
        return str(sum(1 for _ in paths))
    if question == "heat":
        rows, columns = range(goal[0] + 1), range(goal[1] + 1)
        heat = (
            (paths.including(touching((r, c))).len() for c in columns) for r in rows
        )
        return "\n".join(" ".join(map(str, row)) for row in heat)
    if question == "sample":
        return str(len(list(islice(paths.rand_iter(), 1000))))
    if question == "longest":
        moves = {(a, b): length for a, b, length in edges}
        return str(sum(moves[edge] for edge in next(paths.max_iter())))
    if question == "lengths":
        # On a grid, all paths between two cells have lengths of one parity.
        lengths = range(sum(goal), (goal[0] + 1) * (goal[1] + 1), 2)
        return "\n".join(f"{n} {paths.graph_size(n).len()}" for n in lengths)
    return str(paths.len())


def main() -> None:
    task = json.load(sys.stdin)
    rows = task["maze"].split()
    row, column = task["goal"] or (len(rows) - 1, len(rows[0]) - 1)
    goal = (row, column)
    visit = {(row, column) for row, column in task["visit"]}
    edges = edges_of(task["maze"], {(0, 0), goal}, "corridors" in task["name"])
    began = time.process_time()
    GraphSet.set_universe(edges, traversal="as-is")
    result = answer(task["question"], edges, goal, visit)
    print(time.process_time() - began, result, sep="\n")


if __name__ == "__main__":
    main()
