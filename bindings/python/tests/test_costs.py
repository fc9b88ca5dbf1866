"""Costs on cells, and the rule `shortest`."""

import math
import pickle

import numpy as np
import pytest
from ratmaze import Maze, RatmazeError

COSTS = [[1, 3, 1], [1, 5, 1], [4, 2, 1]]
ARRAY = np.array(COSTS)


@pytest.mark.parametrize(
    "grid",
    [
        COSTS,
        "131\n151\n421",
        "1,3,1\n1,5,1\n4,2,1",
        np.asfortranarray(ARRAY),
        *(ARRAY.astype(kind) for kind in ("uint8", "int16", ">u2", "float32")),
    ],
)
def test_every_kind_of_grid_gives_the_same_route(grid):
    route = Maze(grid, costs=True).route()
    assert (route.cost, route.path) == (6, "RRDD")


@pytest.mark.parametrize("wall", [0, -1, math.inf])
def test_what_is_a_wall(wall):
    for grid in [[1, wall], [700, 2]], np.array([[1, wall], [700, 2]]):
        maze = pickle.loads(pickle.dumps(Maze(grid, costs=True)))
        assert maze.distances() == [[702, None], [2, 0]]


def test_the_cheapest_paths_come_first():
    maze = Maze(COSTS, costs=True)
    costs = [maze.cost(path) for path in maze.paths(shortest_first=True)]
    assert costs == sorted(map(maze.cost, maze.paths()))
    assert (costs[0], len(costs)) == (6, 12)


def test_one_way_passages_turn_a_route_aside():
    maze, one_way = Maze(COSTS, costs=True), [(0, 1, "L")]
    assert maze.route(one_way=one_way).path == "DDRR"
    assert maze.distances(one_way=one_way)[0][0] == 8


def test_the_shortest_paths_of_a_large_grid():
    maze = Maze(np.ones((200, 200), bool))
    assert maze.count(shortest=True) == math.comb(398, 199)
    assert maze.nth(0, shortest=True) == "D" * 199 + "R" * 199
    assert Maze(COSTS, costs=True).count(shortest=True) == 1


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: Maze(ARRAY).route(), RatmazeError, "add `costs`"),
        (lambda: Maze(ARRAY / 2, costs=True), ValueError, "scale the costs"),
        (lambda: Maze([[1, 65536]], costs=True), ValueError, "at most 65,535"),
        (lambda: Maze([[1, math.nan]], costs=True), ValueError, "nan"),
        (lambda: Maze(COSTS, costs=True).cost("UU"), RatmazeError, "path"),
        (
            lambda: Maze(COSTS, costs=True).count(shortest=True, every_cell=True),
            RatmazeError,
            "every_cell",
        ),
    ],
)
def test_bad_input_names_its_fault(call, error, words):
    with pytest.raises(error, match=words):
        call()
