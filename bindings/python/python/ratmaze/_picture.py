"""A maze with a path on it."""

from . import _native
from ._arguments import Entries
from ._plan import Plan


class Picture:
    """What `Maze.draw` gives. It prints as text, and a notebook shows it as an image."""

    # A stored picture may have neither.
    _rules: Entries = ()
    _diagonals = False

    def __init__(self, plan: Plan, rules: Entries, path: str, diagonals: bool) -> None:
        self._plan = plan
        self._rules = rules
        self._path = path
        self._diagonals = diagonals
        self._text = self._drawn(svg=False).rstrip("\n")

    def __repr__(self) -> str:
        return self._text

    def svg(self) -> str:
        """The picture as the text of an SVG file."""
        return self._drawn(svg=True)

    def _repr_svg_(self) -> str:
        return self.svg()

    def _drawn(self, svg: bool) -> str:
        return _native.Maze(self._plan, self._rules).picture(
            self._path, self._diagonals, svg
        )
