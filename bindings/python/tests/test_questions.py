"""Every question, against a plain search."""

import doctest
import random
from collections import Counter
from xml.etree import ElementTree

import pytest
import ratmaze
from ratmaze import Maze, RatmazeError

STEPS = {"D": (1, 0), "L": (0, -1), "R": (0, 1), "U": (-1, 0)}
OPEN_3 = Maze([[1] * 3] * 3)


def search(cells, goals, letters, trail, path=""):
    if trail[-1] in goals:
        yield path, trail
        return
    for letter in letters:
        cell = tuple(map(sum, zip(trail[-1], STEPS[letter])))
        if cell in cells and cell not in trail:
            yield from search(cells, goals, letters, [*trail, cell], path + letter)


@pytest.mark.parametrize("seed", range(200))
def test_a_random_maze(seed):
    rng = random.Random(seed)
    rows, columns = rng.randint(1, 4), rng.randint(2, 5)
    grid = [[int(rng.random() < 0.9) for _ in range(columns)] for _ in range(rows)]
    everywhere = [(row, column) for row in range(rows) for column in range(columns)]
    cells = {(row, column) for row, column in everywhere if grid[row][column]}
    start, goals = rng.choice(everywhere), rng.sample(everywhere, rng.randint(1, 2))
    letters = rng.choice(["DLRU"] * 4 + ["DR"])
    maze = Maze(grid, start, goals, down_right=letters == "DR")
    trails = dict(search(cells, goals, letters, [start])) if start in cells else {}

    fewest = min(map(len, trails), default=None)
    assert maze.distances()[start[0]][start[1]] == fewest
    route = maze.route(straights=[3])
    assert (route.path in trails and route.cost == 3 * fewest) if trails else not route

    least, most = rng.choice([0, 3]), rng.choice([None, 7])
    visit, tour = rng.sample(everywhere, rng.randint(0, 1)), rng.random() < 0.1
    rules = {"visit": visit, "every_cell": tour, "min_moves": least, "max_moves": most}
    paths = [
        path
        for path, trail in trails.items()
        if set(trail) >= {*visit, *(cells if tour else ())}
        and least <= len(path) <= (most or 99)
    ]
    assert list(maze.paths(**rules)) == paths
    assert list(maze.paths(shortest_first=True, **rules)) == sorted(paths, key=len)
    assert maze.count(**rules) == len(paths)
    assert maze.count(modulo=3, **rules) == len(paths) % 3
    lengths = sorted(Counter(map(len, paths)).items())
    assert list(maze.count_by_length(**rules).items()) == lengths
    drawn, longest = maze.sample(3, seed=seed, **rules), maze.longest(**rules)
    assert set(drawn) <= set(paths) and len(drawn) == 3 * bool(paths)
    assert (
        (longest in paths and len(longest) == lengths[-1][0])
        if paths
        else longest is None
    )
    for path in drawn:
        index = paths.index(path)
        assert (maze.index(path, **rules), maze.nth(index, **rules)) == (index, path)
        assert list(maze.paths(first=path, **rules)) == paths[index:]
        assert maze.cells(path) == trails[path]


def test_a_listing_of_many_batches():
    paths = list(Maze([[1] * 6] * 5).paths())
    assert len(paths) == 79384 and paths == sorted(set(paths))


def test_numbers_past_the_limit_of_int_and_str():
    # Each band of two rows is passed from one side to the other, in 2**1023 ways.
    grid = []
    for band in range(16):
        door = [0] * 1023 + [1]
        grid += [[1] * 1024] * 2 + [door[:: (-1) ** band]]
    maze = Maze(grid[:-1], goals=[(46, 0)])
    assert maze.count() == 2 ** (16 * 1023) > 10**4300
    with pytest.raises(RatmazeError, match="not below"):
        OPEN_3.nth(10**5000)


def test_samples_repeat_by_seed():
    assert (
        OPEN_3.sample(50, seed=1)
        == OPEN_3.sample(50, seed=1)
        != OPEN_3.sample(50, seed=2)
    )
    random.seed(1)
    first, second = OPEN_3.sample(50), OPEN_3.sample(50)
    random.seed(1)
    assert OPEN_3.sample(50) == first != second
    assert set(OPEN_3.sample(500, seed=3)) == set(OPEN_3.paths())


def test_a_route_cuts_diagonals():
    maze = Maze(["110", "011"])
    route = maze.route(straights=[10], diagonals=[7], bends=(1, 7, 7, 14, 7))
    assert route == ("RDR", 29)
    assert route.motions(heading="D")[:4] == [
        ("pivot", -90, 0),
        ("straight", 0, 1),
        ("in45", 45, 0),
        ("diagonal", 0, 1),
    ]
    assert [motion.kind for motion in route.motions()[3:]] == ["out45", "straight"]
    picture = maze.draw(route.path, diagonals=True)
    assert str(picture) == "S\\#\n#\\G" and "24,12 36,24 48,36" in picture.svg()
    assert OPEN_3.cells("RDLUR", diagonals=True)[-2:] == [(0, 0), (0, 1)]


def test_a_route_pays_for_turns():
    costs = {"turn": 50, "straights": [100, 170, 228]}
    maze = Maze([[1] * 4] * 3)
    assert maze.route(heading="R", **costs) == ("RRRDD", 228 + 50 + 170)
    assert maze.route(heading="D", **costs).path == "DDRRR"


def test_pictures():
    maze = Maze("S#.\n..G")
    assert str(maze.draw("DRR")) == "S#.\n>>G"
    for svg in [maze._repr_svg_(), maze.draw("DR")._repr_svg_()]:
        assert ElementTree.fromstring(svg).tag.endswith("svg")
    assert "12,12 12,36 36,36" in maze.draw("DR").svg()
    assert Maze([[1] * 1024] * 1024)._repr_svg_() is None


@pytest.mark.parametrize(
    ("ask", "kind", "words"),
    [
        (lambda: OPEN_3.count(vist=[]), TypeError, "'vist'; the rules are visit"),
        (lambda: OPEN_3.count(visit=(1, 1)), TypeError, "each of visit must be"),
        (
            lambda: OPEN_3.count(visit=[(3, 0)]),
            RatmazeError,
            "3,0 of visit= is outside",
        ),
        (lambda: OPEN_3.count(max_moves=-1), ValueError, "max_moves"),
        (lambda: OPEN_3.count(modulo=1), RatmazeError, "modulus must be"),
        (lambda: OPEN_3.count(modulo=1e9 + 7), TypeError, "modulo must be an integer"),
        (lambda: OPEN_3.sample(-1), ValueError, "draws"),
        (lambda: OPEN_3.route(heading="N"), ValueError, "heading"),
        (lambda: OPEN_3.route(diagonals=[1]), ValueError, "go together"),
        (lambda: OPEN_3.route(diagonals=[1], bends=[1]), ValueError, "five costs"),
        (lambda: OPEN_3.route(diagonals=[], bends=[1] * 5), RatmazeError, "never fall"),
        (lambda: OPEN_3.route(straights=[1, 9]), RatmazeError, "straights must"),
        (lambda: OPEN_3.cells("DU"), ValueError, "move 2 .* repeats"),
        (lambda: OPEN_3.draw("L"), ValueError, "move 1 .* is blocked"),
        (lambda: next(OPEN_3.paths(first="DD")), RatmazeError, "not one of the paths"),
    ],
)
def test_a_bad_question_names_its_fault(ask, kind, words):
    with pytest.raises(kind, match=words):
        ask()


def test_the_docstring():
    assert doctest.testmod(ratmaze) == (0, 3)


def test_with_no_goals_there_is_no_way():
    for grid in ([[1, 1], [1, 1]], "S.\n.G"):
        maze = Maze(grid, goals=[])
        assert maze.distances() == [[None, None], [None, None]]
        assert (maze.route(), maze.count(), list(maze.paths())) == (None, 0, [])
