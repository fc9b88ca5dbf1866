"""From whatever a user has to a maze's plan."""

import os
from collections.abc import Iterable, Sequence
from typing import IO, Any, NamedTuple, Protocol

from . import _native, _numbers
from ._arguments import Cell, Passage, Via
from ._error import RatmazeError

# Well above any spelling of a 1024x1024 maze.
MAX_FILE_BYTES = 64 << 20
NO_WALL_BITS = (0, 0, 0, 0)


class Array(Protocol):
    def __array__(self) -> Any: ...


Grid = (
    Iterable[Sequence[float] | Sequence[str] | Array]
    | Array
    | str
    | bytes
    | os.PathLike[str]
    | IO[str]
    | IO[bytes]
)


class Plan(NamedTuple):
    """A maze in plain values, as `owned::Parts` describes them. The library checks it with each question."""

    cells: bytes
    rows: int
    columns: int
    wall_bits: tuple[int, ...] = NO_WALL_BITS
    start: Cell = (0, 0)
    goals: Sequence[Cell] | None = ()
    down_right: bool = False
    slopes: Sequence[Passage] = ()
    origin: tuple[Sequence[bool], Sequence[Cell] | None] = ((False,) * 4, None)
    cost_bytes: int = 0
    clues: tuple[Sequence[Via], bool, bool] | None = None


Choices = dict[str, str]
"""How to read a text: the options of the library's reader, by name. An empty start or goals means that cells replace
its marks."""

ONLY_FOR_TEXT = {
    "arrows": "arrows= is for text; give one_way= to a question",
    "cell_width": "cell_width= is for text",
    "columns": "columns= is for text",
    "start": "a character as start= is for text",
    "goals": "a character as goals= is for text",
}


def plan_of(
    grid: Any, wall_bits: tuple[int, ...], choices: Choices
) -> tuple[Plan, list[str]]:
    """Also returns the signs that another maze was meant."""
    if isinstance(grid, os.PathLike):
        with open(grid, "rb") as file:
            return plan_of(file, wall_bits, choices)
    if hasattr(grid, "read"):
        grid = _content(grid)
    if not isinstance(grid, str | bytes):
        rows = _rows(grid)
        if len(rows) and _is_text(rows[0]):
            grid = "\n".join(map(_line, rows))
        elif "zip" in choices or "numbrix" in choices:
            grid = "".join(",".join(map(str, row)) + ",\n" for row in rows)
            choices = choices | {"columns": str(len(rows[0]) if len(rows) else 1)}
        else:
            plan = _of_numbers(rows, wall_bits, choices)
            return plan, _doubts(plan)
    if wall_bits != NO_WALL_BITS:
        raise ValueError("wall_bits= is for a grid of numbers, not for text")
    return _of_text(grid, choices)


def _content(file: Any) -> str | bytes:
    """All of it, or a little more than a maze may have. One read of a pipe gives only what has arrived."""
    parts, length = [], 0
    while length <= MAX_FILE_BYTES and (part := file.read(MAX_FILE_BYTES + 1 - length)):
        parts.append(part)
        length += len(part)
    if part is None:
        raise BlockingIOError("the file does not wait for its data; read it first")
    return "".join(parts) if isinstance(part, str) else b"".join(parts)


def _refuse_mask(array: Any) -> None:
    """An array made of a masked one has lost its mask."""
    mask = getattr(array, "mask", None)
    if mask is not None and hasattr(array, "filled") and mask.any():
        raise ValueError(
            "the array has masked cells; say what they are, as with array.filled(0) for walls"
        )


def _rows(grid: Any) -> Any:
    _refuse_mask(grid)
    if hasattr(grid, "__array__"):
        array = grid.__array__()
        if array.ndim == 2:
            return array
        if array.ndim != 1:
            raise ValueError(f"a maze has two dimensions, and this array {array.ndim}")
    rows = list(grid)
    for row in rows:
        _refuse_mask(row)
        if not hasattr(row, "__len__"):
            raise TypeError(f"each row must be a sequence or text, not {row!r}")
    return rows


def _is_text(row: Any) -> bool:
    return isinstance(row, str) or (len(row) > 0 and isinstance(next(iter(row)), str))


def _line(row: Sequence[str]) -> str:
    if isinstance(row, str):
        return row.rstrip("\r\n")
    for symbol in row:
        if not isinstance(symbol, str) or not _native.is_character(symbol):
            raise ValueError(f"a cell of text is one character, not {symbol!r}")
    return "".join(row)


def _of_numbers(rows: Any, wall_bits: tuple[int, ...], choices: Choices) -> Plan:
    height, width = len(rows), len(rows[0]) if len(rows) else 0
    for name, message in ONLY_FOR_TEXT.items():
        if choices.get(name):
            raise ValueError(message)
    has_costs, open_cells = "costs" in choices, choices.get("open")
    if has_costs + (open_cells is not None) + (wall_bits != NO_WALL_BITS) > 1:
        raise ValueError("give only one of costs=, open= and wall_bits=")
    cells = b""
    # The library refuses a larger maze by its size alone.
    if max(height, width) <= _native.MAX_SIDE:
        if open_cells is not None:
            rows = _numbers.are_among(rows, open_cells)
        cells = _numbers.to_bytes(rows, has_costs)
    has_start, has_goal = "start" in choices, "goals" in choices
    goals = [] if has_goal else [(max(height - 1, 0), max(width - 1, 0))]
    return Plan(
        cells,
        height,
        width,
        wall_bits,
        goals=goals,
        origin=((True, open_cells is not None, has_start, has_goal), None),
        cost_bytes=1 + (len(cells) > height * width) if has_costs else 0,
    )


def _doubts(plan: Plan) -> list[str]:
    try:
        return _native.Maze(plan, ()).doubts()
    except RatmazeError:
        # The first question raises it.
        return []


def _of_text(text: str | bytes, choices: Choices) -> tuple[Plan, list[str]]:
    if len(text) > MAX_FILE_BYTES:
        raise ValueError(f"a maze's text has at most {MAX_FILE_BYTES >> 20} MiB")
    try:
        source = text.encode() if isinstance(text, str) else text
        fields, doubts = _native.read(source, choices)
    except ValueError as error:
        if isinstance(text, str) and "\n" not in text:
            hint = "to read a file, give pathlib.Path(name)"
            raise ValueError(f"{error}; {hint}") from None
        raise
    return Plan(*fields), doubts
