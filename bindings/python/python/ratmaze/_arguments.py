"""Checking numbers, cells and rules before they cross to Rust."""

import operator
import sys
from collections.abc import Callable, Iterable, Mapping
from typing import Any, SupportsIndex, TypedDict

from ._native import MAX_THREADS, is_character, rule_forms

Cell = tuple[int, int]
"""A row and a column, counted from zero at the top left."""

Passage = tuple[int, int, str]
"""A row, a column, and the move from there: "D", "L", "R" or "U"."""

Via = Cell | tuple[int, int, int | None]
"""A row, a column and, if that is fixed, the number of moves that lead there."""

Progress = bool | Callable[[int, int], object] | None
Explain = bool | Callable[[str], object]

Entries = tuple[tuple[str, str], ...]
"""Checked rules as the library takes them: the name of each, and its value as text."""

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


def ends(name: str, given: Iterable[Cell | str]) -> tuple[list[Cell], str]:
    """The cells among some ends, and their characters."""
    items = [given] if isinstance(given, str) and given else list(given)
    marks = [item for item in items if isinstance(item, str)]
    if not all(map(is_character, marks)):
        raise ValueError(f"{name} must be (row, column) or one character")
    places = [cell(name, item) for item in items if not isinstance(item, str)]
    return places, "".join(marks)


def open_cells(given: str | int | Iterable[int] | None) -> str | None:
    """Numbers become a list such as "0,255"."""
    if given is None or isinstance(given, str):
        return given
    numbers = list(given) if isinstance(given, Iterable) else [given]
    return ",".join(str(operator.index(number)) for number in numbers)


def _place(name: str, pair: Cell) -> str:
    return "{},{}".format(*cell(f"each of {name}", pair))


def _via(name: str, clue: Via) -> str:
    try:
        row, column, moves = (*clue, None) if len(clue) == 2 else clue
    except (TypeError, ValueError):
        forms = "(row, column) or (row, column, moves)"
        raise TypeError(f"each of {name} must be {forms}, not {clue!r}") from None
    after = (
        "" if moves is None else f"@{natural(f'the moves of each of {name}', moves)}"
    )
    return _place(name, (row, column)) + after


def _passage(name: str, triple: Passage) -> str:
    try:
        row, column, move = triple
    except (TypeError, ValueError):
        form = "(row, column, move)"
        raise TypeError(f"each of {name} must be {form}, not {triple!r}") from None
    if move not in ("D", "L", "R", "U"):
        raise ValueError(f"a move of {name} must be 'D', 'L', 'R' or 'U', not {move!r}")
    return f"{_place(name, (row, column))},{move}"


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
    shortest: bool


class Work(Rules, total=False):
    """The keywords of a question that counts."""

    threads: int | None
    progress: Progress
    explain: Explain


_FORMS = dict(rule_forms())
_ITEMS: dict[str, Callable[[str, Any], str]] = {
    "R,C": _place,
    "R,C[@N]": _via,
    "R,C,MOVE": _passage,
}


def check_rules(rules: Mapping[str, Any], *others: str) -> Entries:
    """The `others` are further keywords that `rules` may hold."""
    entries: list[tuple[str, str]] = []
    for name, value in rules.items():
        if name in others:
            continue
        if name not in _FORMS:
            raise TypeError(
                f"unexpected keyword {name!r}; the rules are {', '.join(_FORMS)}"
            )
        if _FORMS[name] in _ITEMS:
            entries += ((name, _ITEMS[_FORMS[name]](name, item)) for item in value)
        elif _FORMS[name] == "N" and value is not None:
            entries.append((name, str(natural(name, value))))
        elif value:
            entries.append((name, ""))
    return tuple(entries)


class CheckedRules(tuple[object, ...]):
    """A stored picture may name this class, with a value for each rule. It opens with entries in their place."""

    def __new__(cls, *values: object) -> Any:
        return check_rules(dict(zip(Rules.__annotations__, values, strict=False)))
