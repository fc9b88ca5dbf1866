"""Checking numbers, cells and rules before they cross to Rust."""

import operator
import sys
from collections.abc import Callable, Iterable
from typing import NamedTuple, SupportsIndex, TypedDict

Cell = tuple[int, int]
"""A row and a column, counted from zero at the top left."""

Passage = tuple[int, int, str]
"""A row, a column, and the move from there: "D", "L", "R" or "U"."""

Via = Cell | tuple[int, int, int | None]
"""A row, a column and, if that is fixed, the number of moves that lead there."""

Progress = bool | Callable[[int, int], object] | None

MAX_THREADS = 256
SIZE_BITS = sys.maxsize.bit_length() + 1


def natural(name: str, number: SupportsIndex, bits: int = SIZE_BITS) -> int:
    try:
        whole = operator.index(number)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {number!r}") from None
    if whole < 0 or whole >> bits:
        raise ValueError(f"{name} must be from 0 to 2**{bits} - 1")
    return whole


def thread_count(threads: int | None) -> int:
    """0 stands for one on each core."""
    if threads is not None and not 1 <= natural("threads", threads) <= MAX_THREADS:
        raise ValueError(f"threads must be from 1 to {MAX_THREADS}, or None")
    return 0 if threads is None else operator.index(threads)


def cell(name: str, pair: Cell) -> Cell:
    try:
        row, column = pair
    except (TypeError, ValueError):
        raise TypeError(f"{name} must be (row, column), not {pair!r}") from None
    return natural(f"the row of {name}", row), natural(f"the column of {name}", column)


def cells(name: str, pairs: Iterable[Cell]) -> tuple[Cell, ...]:
    return tuple(cell(f"each of {name}", pair) for pair in pairs)


def is_character(text: str) -> bool:
    """An emoji may go on with what only changes it."""
    return bool(text) and not any(more.isascii() or more.isalnum() for more in text[1:])


def ends(name: str, given: Iterable[Cell | str]) -> tuple[list[Cell], str]:
    """The cells among some ends, and their characters."""
    items = [given] if isinstance(given, str) and given else list(given)
    marks = [item for item in items if isinstance(item, str)]
    if not all(map(is_character, marks)):
        raise ValueError(f"{name} must be (row, column) or one character")
    places = [cell(name, item) for item in items if not isinstance(item, str)]
    return places, "".join(marks)


def via(clue: Via) -> tuple[int, int, int | None]:
    try:
        row, column, moves = (*clue, None) if len(clue) == 2 else clue
    except (TypeError, ValueError):
        forms = "(row, column) or (row, column, moves)"
        raise TypeError(f"each of via must be {forms}, not {clue!r}") from None
    moves = None if moves is None else natural("the moves of each of via", moves)
    return *cell("each of via", (row, column)), moves


def passage(name: str, triple: Passage) -> Passage:
    try:
        row, column, move = triple
    except (TypeError, ValueError):
        form = "(row, column, move)"
        raise TypeError(f"each of {name} must be {form}, not {triple!r}") from None
    if move not in ("D", "L", "R", "U"):
        raise ValueError(f"a move of {name} must be 'D', 'L', 'R' or 'U', not {move!r}")
    return *cell(f"each of {name}", (row, column)), str(move)


class Rules(TypedDict, total=False):
    """The keywords that put conditions on paths."""

    visit: Iterable[Cell]
    every_cell: bool
    min_moves: int
    max_moves: int | None
    pass_goals: bool
    end_anywhere: bool
    start_anywhere: bool
    loop: bool
    via: Iterable[Via]
    cross: Iterable[Passage]
    one_way: Iterable[Passage]


class CheckedRules(NamedTuple):
    visit: tuple[Cell, ...]
    every_cell: bool
    min_moves: int
    max_moves: int | None
    pass_goals: bool
    end_anywhere: bool
    start_anywhere: bool
    loop: bool
    via: tuple[tuple[int, int, int | None], ...]
    cross: tuple[Passage, ...]
    one_way: tuple[Passage, ...]


def check_rules(rules: Rules, slopes: Iterable[Passage]) -> CheckedRules:
    """The `slopes` are the one-way passages of the maze itself."""
    for name in rules:
        if name not in CheckedRules._fields:
            known = ", ".join(CheckedRules._fields)
            raise TypeError(f"unexpected keyword {name!r}; the rules are {known}")
    most = rules.get("max_moves")
    return CheckedRules(
        cells("visit", rules.get("visit", ())),
        bool(rules.get("every_cell")),
        natural("min_moves", rules.get("min_moves", 0)),
        None if most is None else natural("max_moves", most),
        bool(rules.get("pass_goals")),
        bool(rules.get("end_anywhere")),
        bool(rules.get("start_anywhere")),
        bool(rules.get("loop")),
        tuple(map(via, rules.get("via", ()))),
        tuple(passage("cross", each) for each in rules.get("cross", ())),
        (*slopes, *(passage("one_way", each) for each in rules.get("one_way", ()))),
    )
