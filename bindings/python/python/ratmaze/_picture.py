"""A maze with a path on it."""

from . import _native
from ._arguments import CheckedRules
from ._plan import Plan


class Picture:
    """What `Maze.draw` gives. It prints as text, and a notebook shows it as an image."""

    # For a pickle that has none.
    _diagonals = False

    def __init__(
        self, plan: Plan, rules: CheckedRules, path: str, diagonals: bool = False
    ) -> None:
        self._text = _native.picture(plan, rules, path, diagonals, False).rstrip("\n")
        self._plan, self._rules, self._path = plan, rules, path
        self._diagonals = diagonals

    def __repr__(self) -> str:
        return self._text

    def svg(self) -> str:
        """The picture as the text of an SVG file."""
        return _native.picture(
            self._plan, self._rules, self._path, self._diagonals, True
        )

    def _repr_svg_(self) -> str:
        return self.svg()
