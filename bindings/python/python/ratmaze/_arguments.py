"""Checking numbers, cells and rules before they cross to Rust."""

import operator
import sys
from collections.abc import Callable, Iterable
from typing import NamedTuple, SupportsIndex, TypedDict

Cell = tuple[int, int]
"""A row and a column, counted from zero at the top left."""

Progress = bool | Callable[[int, int], object] | None

SIZE_BITS = sys.maxsize.bit_length() + 1


def natural(name: str, number: SupportsIndex, bits: int = SIZE_BITS) -> int:
    try:
        whole = operator.index(number)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {number!r}") from None
    if whole < 0 or whole >> bits:
        raise ValueError(f"{name} must be from 0 to 2**{bits} - 1")
    return whole


def cell(name: str, pair: Cell) -> Cell:
    try:
        row, column = pair
    except (TypeError, ValueError):
        raise TypeError(f"{name} must be (row, column), not {pair!r}") from None
    return natural(f"the row of {name}", row), natural(f"the column of {name}", column)


def cells(name: str, pairs: Iterable[Cell]) -> tuple[Cell, ...]:
    return tuple(cell(f"each of {name}", pair) for pair in pairs)


class Rules(TypedDict, total=False):
    """The keywords that put conditions on paths."""

    visit: Iterable[Cell]
    every_cell: bool
    min_moves: int
    max_moves: int | None


class CheckedRules(NamedTuple):
    visit: tuple[Cell, ...]
    every_cell: bool
    min_moves: int
    max_moves: int | None


def check_rules(rules: Rules) -> CheckedRules:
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
    )
