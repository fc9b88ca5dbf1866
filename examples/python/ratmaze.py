"""ratmaze from Python, through ctypes. The loader must find libratmaze.so.0."""

import ctypes
import mmap
from collections.abc import Iterator, Sequence
from ctypes import (
    byref,
    c_char_p,
    c_int32,
    c_size_t,
    c_ssize_t,
    c_uint8,
    c_uint32,
    c_void_p,
)
from decimal import Decimal

Cell = tuple[int, int]

_PATH = 1
_DONE = 2
_DOWN_RIGHT, _SHORTEST_FIRST, _HAS_MAX_MOVES = 1, 2, 4
# Coming back now and then lets Python see Ctrl-C.
_BUDGET = c_uint32(1_000_000)
# Spare workspace makes a long listing much faster.
_SPARE_BYTES = 1 << 20


class RatmazeError(Exception):
    """An error status: `status` is its number in ratmaze.h."""

    def __init__(self, status: int) -> None:
        super().__init__(_library.ratmaze_status_message(c_int32(status)).decode())
        self.status = status


class _Cell(ctypes.Structure):
    _fields_ = (("row", c_size_t), ("column", c_size_t))


class _Maze(ctypes.Structure):
    _fields_ = (
        ("cells", c_char_p),
        ("size", c_size_t),
        ("rows", c_size_t),
        ("columns", c_size_t),
        ("offset", c_size_t),
        ("row_stride", c_ssize_t),
        ("column_stride", c_ssize_t),
        ("walls", c_uint8 * 4),
        ("flags", c_uint32),
        ("start", _Cell),
        ("goals", ctypes.POINTER(_Cell)),
        ("goal_count", c_size_t),
        ("reserved", c_size_t * 4),
    )


class _ListOptions(ctypes.Structure):
    _fields_ = (
        ("flags", c_uint32),
        ("min_moves", c_size_t),
        ("max_moves", c_size_t),
        ("first_path", c_char_p),
        ("reserved", c_size_t * 4),
    )


_library = ctypes.CDLL("libratmaze.so.0")
_library.ratmaze_status_message.restype = c_char_p


def _call(name: str, *arguments: object) -> int:
    status: int = getattr(_library, f"ratmaze_{name}")(*arguments)
    if status < 0:
        raise RatmazeError(status)
    return status


def _size(number: int) -> int:
    """ctypes would wrap a number that does not fit."""
    if c_size_t(number).value != number:
        raise ValueError(f"{number} is negative or too large")
    return number


class Maze:
    """A grid of 1 (open) and 0 (wall) or, given `wall_bits` for down, left, right and up, of
    wall bits. Without `goals` the paths end at the bottom right."""

    def __init__(
        self,
        grid: Sequence[Sequence[int]],
        start: Cell = (0, 0),
        goals: Sequence[Cell] = (),
        *,
        wall_bits: tuple[int, int, int, int] = (0, 0, 0, 0),
        down_right: bool = False,
        memory: int = 1 << 30,
    ) -> None:
        columns = len(grid[0]) if len(grid) else 0
        if any(len(row) != columns for row in grid):
            raise ValueError("the rows differ in length")
        cells = bytes(cell for row in grid for cell in row)
        first, *ends = (_Cell(*map(_size, cell)) for cell in (start, *goals))
        self._memory = memory
        self._maze = _Maze(
            cells=cells,
            size=len(cells),
            rows=len(grid),
            columns=columns,
            walls=(c_uint8 * 4)(*bytes(wall_bits)),
            flags=_DOWN_RIGHT * down_right,
            start=first,
            goals=(_Cell * len(ends))(*ends),
            goal_count=len(ends),
        )

    def paths(
        self,
        *,
        shortest_first: bool = False,
        min_moves: int = 0,
        max_moves: int | None = None,
    ) -> Iterator[str]:
        """The paths, found as they are asked for."""
        flags = _SHORTEST_FIRST * shortest_first | _HAS_MAX_MOVES * (
            max_moves is not None
        )
        options = byref(_ListOptions(flags, _size(min_moves), _size(max_moves or 0)))
        size, path, length = c_size_t(), c_char_p(), c_size_t()
        _call(
            "list_workspace_size",
            c_size_t(self._maze.rows),
            c_size_t(self._maze.columns),
            options,
            byref(size),
        )
        size.value += _SPARE_BYTES
        listing, workspace = (
            (ctypes.c_uint64 * 48)(),
            ctypes.create_string_buffer(size.value),
        )
        _call("list_start", listing, byref(self._maze), options, workspace, size)
        while (
            status := _call("list_next", listing, _BUDGET, byref(path), byref(length))
        ) != _DONE:
            if status == _PATH:
                yield ctypes.string_at(path, length.value).decode()

    # Decimal converts numbers of any length, where int() and str() stop at 4300 digits.

    def count(self) -> int:
        """The exact number of paths."""
        return int(Decimal(self._ask("count")))

    def nth(self, index: int) -> str:
        """The path with `index` paths before it in alphabetical order."""
        return self._ask("nth_path", str(Decimal(index)).encode())

    def index(self, path: str) -> int:
        """The number of paths before `path`."""
        if "\0" in path:
            raise ValueError("a path has no NUL in it")
        return int(Decimal(self._ask("path_index", path.encode())))

    def _ask(self, name: str, *question: bytes) -> str:
        out = ctypes.create_string_buffer(self._maze.size + 2)
        # Pages that the library does not touch cost nothing.
        with mmap.mmap(-1, self._memory) as pages:
            workspace = c_void_p(ctypes.addressof(c_uint8.from_buffer(pages)))
            _call(
                name,
                byref(self._maze),
                *question,
                None,
                workspace,
                c_size_t(len(pages)),
                out,
                c_size_t(len(out)),
            )
        return out.value.decode()
