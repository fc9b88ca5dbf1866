"""From rows or an array of numbers to the bytes of a maze's cells."""

import functools
import math
import operator
from typing import Any

MOST_COST = 65_535

# A key matches any number that equals it: True, 1.0 and NumPy's kinds of them.
_BYTES = {number: number for number in range(256)}


def are_among(rows: Any, listed: str) -> Any:
    """For each cell, whether it is one of the numbers that are `listed`, as in "0,255"."""
    try:
        numbers = {float(entry) for entry in listed.split(",")}
    except ValueError:
        raise ValueError(
            f"open= must be numbers for a grid of numbers, not {listed!r}"
        ) from None
    if hasattr(rows, "dtype"):
        return functools.reduce(operator.or_, (rows == number for number in numbers))
    return [[cell in numbers for cell in row] for row in rows]


def to_bytes(rows: Any, are_costs: bool) -> bytes:
    """A byte for each cell, or two with the low byte first if a cost needs them."""
    is_array = hasattr(rows, "dtype") and rows.dtype.kind in "biuf" and rows.size
    if is_array and (cells := _of_array(rows, are_costs)):
        return cells
    if len({len(row) for row in rows}) > 1:
        raise ValueError("the rows differ in length")
    numbers = [
        number
        for row in rows
        for number in (row.tolist() if hasattr(row, "tolist") else row)
    ]
    if are_costs:
        costs = list(map(_cost, numbers))
        width = 1 + (max(costs, default=0) > 255)
        return b"".join(cost.to_bytes(width, "little") for cost in costs)
    try:
        return bytes(map(_BYTES.__getitem__, numbers))
    except KeyError as error:
        raise ValueError(
            f"a cell must be 1 (open), 0 (wall) or a byte of wall bits, not {error}; "
            "name the open numbers with open=, or if they are costs, add costs=True"
        ) from None


def _of_array(array: Any, are_costs: bool) -> bytes | None:
    """The same for a NumPy array, with no loop in Python. None if a cell is bad."""
    least, most = array.min(), array.max()
    if are_costs and (least < 0 or most == math.inf):
        array = array.copy()
        array[(array < 0) | (array == math.inf)] = 0
        least, most = 0, array.max()
    if not 0 <= least <= most <= (MOST_COST if are_costs else 255):
        return None
    cells = array.astype("u1" if most <= 255 else "<u2", copy=False)
    is_exact = array.dtype.kind != "f" or (cells == array).all()
    return cells.tobytes() if is_exact else None


def _cost(number: Any) -> int:
    if number <= 0 or number == math.inf:
        return 0
    if not number <= MOST_COST:
        raise ValueError(
            f"a cost is at most {MOST_COST:,}, or infinity for a wall, and this is {number}"
        )
    if number != int(number):
        raise ValueError(
            f"a cost is a whole number, and this is {number}; "
            "scale the costs and round them, as with (100 * array).round()"
        )
    return int(number)
