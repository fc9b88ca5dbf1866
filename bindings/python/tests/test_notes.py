"""Warnings, the reasons for no path, and explanations."""

import warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from ratmaze import Maze, RatmazeError

CASES = (Path(__file__).parents[3] / "tests/cases.tsv").read_text().splitlines()[1:]


@pytest.mark.parametrize("case", CASES)
def test_the_table_of_cases(case):
    text, open_cells, rule, count, doubt, why = (
        None if field == "-" else field for field in case.split("\t")
    )
    choices = {rule: True} if rule in ("arrows", "costs", "zip", "numbrix") else {}
    rules = {rule: True} if rule and not choices else {}
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        maze = Maze(text.split("/"), open=open_cells, **choices)
        assert [doubt in str(each.message) for each in caught] == [True] * bool(doubt)
        assert maze.count(**rules) == int(count)
    assert (
        why in maze.why_no_path(**rules) if why else maze.why_no_path(**rules) is None
    )


def test_walls_that_leave_no_path_get_a_warning():
    maze = Maze([[0, 0, 0], [1, 0, 0]])
    questions = [
        maze.count,
        maze.count_by_length,
        maze.find,
        maze.heat,
        maze.longest,
        maze.sample,
        maze.route,
    ]
    questions += [
        lambda: list(maze.paths()),
        lambda: maze.count(executor=ThreadPoolExecutor()),
    ]
    for question in questions:
        with pytest.warns(UserWarning, match="if 0 is open, add open=") as caught:
            question()
        assert [warning.filename for warning in caught] == [__file__]


@pytest.mark.filterwarnings("error")
def test_rules_that_leave_no_path_get_none():
    assert Maze([[1] * 4] * 4).count(every_cell=True) == 0


def test_an_array_that_looks_inverted_gets_a_warning():
    with pytest.warns(UserWarning, match="the border is 1s"):
        Maze([[1] * 5, *[[1, 0, 0, 0, 1]] * 3, [1] * 5])


def test_a_refusal_names_its_cause():
    with pytest.raises(
        RatmazeError,
        match="^a maze has 1 to 1024 rows and columns, and this one is 1x1025$",
    ):
        Maze([[1] * 1025]).count()
    with pytest.raises(RatmazeError, match="the cell 0,5 of visit= is outside"):
        Maze([[1, 1]]).count(visit=[(0, 5)])
    with pytest.raises(
        ValueError,
        match=r"gaps at 0,0 and 1,1, so try start=\(0, 0\), goals=\[\(1, 1\)\]",
    ):
        Maze("+ +-+\n|   |\n+ + +\n|   |\n+-+ +").count()


def test_explain(capsys):
    maze, told = Maze([[1] * 10] * 10), []
    assert maze.count(explain=told.append) == maze.count(explain=True)
    assert "ranked: answered" in told[0]
    assert capsys.readouterr().err.strip() == told[0].strip()
    next(maze.paths(shortest_first=True, explain=told.append))
    assert "bounded: answered" in told[1]
