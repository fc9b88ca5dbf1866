"""A robot's fastest route, and what it costs."""

from collections.abc import Iterable
from typing import NamedTuple

from . import _native
from ._arguments import natural


class Motion(NamedTuple):
    """One order to a motion controller."""

    kind: str
    """`straight` or `diagonal`; `turn90` or `turn180` between straights; `in45`, `in135`, `out45` or
    `out135` between a straight and a diagonal; `v90` between diagonals; or `pivot`, on the spot."""
    degrees: int
    """How far it turns to the right, so that a turn to the left is negative."""
    length: int
    """The entry of a straight or a diagonal in its table of costs, and 0 for a turn."""


class Route(NamedTuple):
    """The path that costs least."""

    path: str
    cost: int

    def motions(self, heading: str | None = None) -> list[Motion]:
        """The path as straights, diagonals and smooth turns. With a `heading`, a pivot may come first."""
        return [Motion(*each) for each in _native.motions(self.path, _letter(heading))]


Motion.__module__ = Route.__module__ = "ratmaze"


class Robot(NamedTuple):
    """Checked costs. `smooth` has those of diagonals and of bends."""

    heading: int | None
    turn: int
    straights: list[int] | None
    smooth: tuple[list[int], list[int]] | None


def _letter(heading: str | None) -> int | None:
    if heading not in (None, "D", "L", "R", "U"):
        raise ValueError(f"heading must be 'D', 'L', 'R' or 'U', not {heading!r}")
    return ord(heading) if heading else None


def _costs(name: str, costs: Iterable[int]) -> list[int]:
    return [natural(f"each of {name}", cost, 32) for cost in costs]


def robot(
    heading: str | None,
    turn: int,
    straights: Iterable[int] | None,
    diagonals: Iterable[int] | None,
    bends: Iterable[int] | None,
) -> Robot:
    smooth = None
    if diagonals is not None and bends is not None:
        smooth = _costs("diagonals", diagonals), _costs("bends", bends)
        if len(smooth[1]) != 5:
            raise ValueError(
                "bends are five costs: of a 45, a 90, a 135, a 180 and a V90"
            )
    elif diagonals is not None or bends is not None:
        raise ValueError("diagonals= and bends= go together")
    return Robot(
        _letter(heading),
        natural("turn", turn, 32),
        None if straights is None else _costs("straights", straights),
        smooth,
    )
