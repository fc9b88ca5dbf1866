"""Ends, order and passages; heat; and any one path."""

import pickle
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import numpy
import pytest
from ratmaze import Maze, RatmazeError

OPEN_3 = Maze([[1] * 3] * 3)


@pytest.mark.parametrize(
    ("rules", "count", "first"),
    [
        ({"loop": True}, 7, "DDRRULUL"),
        ({"loop": True, "start_anywhere": True}, 13, "0,0 DDRRULUL"),
        ({"end_anywhere": True}, 79, ""),
        ({"start_anywhere": True, "end_anywhere": True}, 653, "0,0 "),
        ({"pass_goals": True}, 12, "DDRR"),
        ({"via": [(2, 0), (0, 2)]}, 1, "DDRUURDD"),
        ({"via": [(1, 1, 4)], "max_moves": 6}, 2, "DDRURD"),
        ({"cross": [(1, 1, "R")], "one_way": [(1, 0, "U")]}, 3, "RDRD"),
    ],
)
def test_every_question_takes_the_rules(rules, count, first):
    paths = list(OPEN_3.paths(**rules))
    assert (len(paths), paths[0]) == (count, first)
    with ThreadPoolExecutor() as pool:
        assert OPEN_3.count(**rules) == OPEN_3.count(executor=pool, **rules) == count
    assert sum(OPEN_3.count_by_length(**rules).values()) == count
    assert OPEN_3.nth(OPEN_3.index(paths[-1], **rules), **rules) == paths[-1]
    drawn = [OPEN_3.find(**rules), OPEN_3.longest(**rules), *OPEN_3.sample(9, **rules)]
    assert set(drawn) <= set(paths)
    heat = Counter(cell for path in paths for cell in set(OPEN_3.cells(path, **rules)))
    assert OPEN_3.heat(**rules) == [[heat[r, c] for c in range(3)] for r in range(3)]


def test_heat_is_an_array_and_a_picture():
    heat = Maze(["...", ".#.", "..."]).heat()
    assert numpy.array(heat).tolist() == [[2, 1, 1], [1, 0, 1], [1, 1, 2]]
    assert "Share of 2 paths" in "".join(ElementTree.fromstring(heat.svg()).itertext())
    copy = pickle.loads(pickle.dumps(heat))
    assert (copy, copy.total, copy._repr_svg_()) == (heat, 2, heat.svg())
    assert Maze([[1] * 200] * 2).heat()[0][0] == 2**199


def test_a_tour_of_a_large_floor():
    floor, rules = Maze([[1] * 100] * 100), {"every_cell": True, "loop": True}
    tours = [floor.find(seed=seed, **rules) for seed in (1, 1, 2)]
    assert tours[0] == tours[1] != tours[2]
    assert len(set(floor.cells(tours[0], **rules))) == len(tours[0]) == 10_000
    assert floor.find(every_cell=True) is None


def test_arrows_are_slopes_and_outlive_a_pickle():
    for maze in Maze("S<.\n..G", arrows=True), Maze("S<_\n__G", open="_", arrows=True):
        assert list(pickle.loads(pickle.dumps(maze)).paths()) == ["DRR"]
        assert maze.route().path == "DRR"
    with pytest.raises(ValueError, match="arrows=True"):
        Maze("S<.\n..G")
    with pytest.raises(ValueError, match="for text"):
        Maze([[1]], arrows=True)


@pytest.mark.parametrize(
    ("rules", "error", "words"),
    [
        ({"via": (1, 1)}, TypeError, "each of via"),
        ({"via": [(1, 1, -1)]}, ValueError, "moves of each of via"),
        ({"cross": [(1, 1)]}, TypeError, "row, column, move"),
        ({"one_way": [(1, 1, "N")]}, ValueError, "'D', 'L', 'R' or 'U'"),
        ({"via": [(3, 0)]}, RatmazeError, "3,0 of via= is outside"),
        ({"cross": [(0, 0, "U")]}, RatmazeError, "cross= 0,0,U leaves"),
        ({"loop": True, "end_anywhere": True}, RatmazeError, "a loop cannot"),
    ],
)
def test_bad_rules(rules, error, words):
    with pytest.raises(error, match=words):
        OPEN_3.count(**rules)


def test_clues_come_from_a_text_or_an_array_and_outlive_a_pickle():
    for grid in "1..\n.2.\n3..", [[1, 0, 0], [0, 2, 0], [3, 0, 0]]:
        maze = pickle.loads(pickle.dumps(Maze(grid, zip=True)))
        assert list(maze.paths()) == ["DRURDDLL", "RRDDLULD"]
    assert list(Maze([[0, 2], [4, 0]], numbrix=True).paths()) == ["0,0 RDL", "1,1 ULD"]
