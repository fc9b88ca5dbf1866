"""A maze, and the questions about it."""

from __future__ import annotations

import operator
import random
import warnings
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from decimal import Decimal
from functools import partial
from typing import TYPE_CHECKING, Any, SupportsIndex

from . import _native, _residues
from ._arguments import (
    Cell,
    CheckedRules,
    Progress,
    Rules,
    check_rules,
    ends,
    natural,
    thread_count,
)
from ._picture import Picture
from ._plan import NO_WALL_BITS, Choices, Grid, Plan, plan_of
from ._progress import reporter
from ._route import Route, fastest

if TYPE_CHECKING:
    from typing_extensions import Unpack

# The most cells that a notebook draws unasked.
MOST_DRAWN = 256 * 256


class Heat(list[list[int]]):
    """What `Maze.heat` gives: for each row and column, the number of paths through that cell.

    `numpy.array(heat)` makes an array of it, and a notebook shows it as an image with a legend.
    """

    __module__ = "ratmaze"

    total: int
    """The number of all paths."""
    _svg: str | None = None

    def svg(self) -> str:
        """The picture as the text of an SVG file, for a maze of up to 65,536 cells."""
        if self._svg is None:
            raise ValueError(f"a heat map of over {MOST_DRAWN:,} cells has no picture")
        return self._svg

    def _repr_svg_(self) -> str | None:
        return self._svg


class Maze:
    """A maze of up to 1024x1024 cells. A path is a string of the moves D, L, R and U.

    `grid` is rows or an array of 1 (open) and 0 (wall); text, whole or as rows; or a file, open or
    as a `pathlib.Path`. With `wall_bits` for down, left, right and up, the numbers are bytes of
    wall bits. With `open`, those characters of a text are its open cells. With `arrows`, its
    `^ v < >` are open cells that a path can leave only that way.

    `start` and each of `goals` is a cell, or the character of a text that marks it, and they replace
    the text's own marks. Without either, a grid's paths run from the top left to the bottom right.
    With an empty list of goals there is no path.
    A text that may have been meant as another maze gets a warning. `down_right` allows only those
    two moves. A question takes the memory that it needs, up to `memory` bytes.

    The questions about paths take these *rules* as keywords:

    - `visit`: cells that a path must visit, in any order
    - `every_cell`: whether it must visit every open cell
    - `min_moves`, `max_moves`: bounds on its length
    - `pass_goals`: whether it may go on past a goal
    - `end_anywhere`, `start_anywhere`: whether any open cell will do as that end. With any start,
      a path is written as in "2,0 RRU".
    - `loop`: whether it returns to its start, whatever the goals are
    - `via`: cells to visit in this order, each (row, column) or (row, column, moves until then)
    - `cross`, `one_way`: passages that it must use, or may use only that way, each (row, column, move)

    Large counts use every core, or at most so many `threads`, which change no answer.

    Long work shows its progress in a terminal or a notebook. `progress` may instead be True, False,
    or a function that is called with the work done and all the work, and may raise to stop it.
    """

    __module__ = "ratmaze"

    def __init__(
        self,
        grid: Grid,
        start: Cell | str | None = None,
        goals: Iterable[Cell | str] | None = None,
        *,
        wall_bits: tuple[int, int, int, int] = NO_WALL_BITS,
        down_right: bool = False,
        memory: int = 2 << 30,
        open: str | None = None,
        arrows: bool = False,
    ) -> None:
        bits = tuple(natural("each of wall_bits", side, 8) for side in wall_bits)
        if len(bits) != 4:
            raise ValueError("wall_bits must be four numbers: down, left, right and up")
        starts, start_mark = ([], None) if start is None else ends("start", [start])
        places, goal_marks = ([], None) if goals is None else ends("each of goals", goals)
        choices = Choices(open, start_mark, goal_marks, bool(arrows))
        plan, doubts = plan_of(grid, bits, choices)
        for doubt in doubts:
            warnings.warn(doubt, stacklevel=2)
        self._memory = natural("memory", memory)
        self._plan = plan._replace(
            start=starts[0] if starts else plan.start,
            goals=(*plan.goals, *places),
            down_right=bool(down_right),
        )
        if goals is None and not plan.goals:
            raise ValueError("the drawing marks no goal; give goals=[(row, column)]")

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of rows and of columns."""
        return self._plan.rows, self._plan.columns

    def paths(
        self,
        *,
        shortest_first: bool = False,
        first: str | None = None,
        **rules: Unpack[Rules],
    ) -> Iterator[str]:
        """The paths, found as they are asked for: alphabetically, or by length and then so.

        The listing begins at the path `first`, if that is given.
        """
        return _listed(self._plan, self._checked(rules), bool(shortest_first), first)

    def count(
        self,
        *,
        modulo: int | None = None,
        executor: Executor | None = None,
        threads: int | None = None,
        progress: Progress = None,
        **rules: Unpack[Rules],
    ) -> int:
        """The exact number of paths, or its remainder `modulo` any number from 2 to 2**63 - 1.

        An `executor` gets one job for each of the `moduli`, and each job may take the maze's
        `memory`, and one thread unless `threads` says more. If a job fails, this raises what the executor does.
        """
        if modulo is not None:
            modulo = natural("modulo", modulo, 64)
        if executor is None:
            with self._counter(threads, progress, rules) as counter:
                if modulo is None:
                    return _integer(counter.count())
                return counter.count_modulo(modulo)

        checked = self._checked(rules)
        moduli = self.moduli(**checked._asdict()) if modulo is None else [modulo]
        job = partial(
            _residues.residue,
            self._plan,
            checked,
            self._memory,
            thread_count(threads) or 1,
        )
        with reporter(progress) as report:
            return _residues.combine(_residues.gather(executor, job, moduli, report))

    def moduli(self, **rules: Unpack[Rules]) -> list[int]:
        """Moduli whose residues determine the count: as many as the workers that it can use."""
        with self._counter(1, False, rules) as counter:
            return _residues.moduli(counter.count_bits())

    def count_by_length(
        self,
        *,
        threads: int | None = None,
        progress: Progress = None,
        **rules: Unpack[Rules],
    ) -> dict[int, int]:
        """The number of paths for each number of moves that a path has, rising."""
        with self._counter(threads, progress, rules) as counter:
            return {moves: _integer(text) for moves, text in counter.count_by_length()}

    def nth(
        self,
        index: SupportsIndex,
        *,
        threads: int | None = None,
        progress: Progress = None,
        **rules: Unpack[Rules],
    ) -> str:
        """The path with `index` paths before it in alphabetical order."""
        number = operator.index(index) if isinstance(index, SupportsIndex) else index
        with self._counter(threads, progress, rules) as counter:
            return counter.nth(str(Decimal(number)))

    def index(
        self,
        path: str,
        *,
        threads: int | None = None,
        progress: Progress = None,
        **rules: Unpack[Rules],
    ) -> int:
        """The number of paths before `path` in alphabetical order."""
        if "\0" in path:
            raise ValueError("a path has no NUL in it")
        with self._counter(threads, progress, rules) as counter:
            return _integer(counter.index(path))

    def find(
        self,
        *,
        seed: int = 0,
        threads: int | None = None,
        progress: Progress = None,
        **rules: Unpack[Rules],
    ) -> str | None:
        """One path, whichever comes quickest, or None if there is none.

        A tour comes at once in a room of any size, and each `seed` is likely to give another.
        """
        with self._counter(threads, progress, rules) as counter:
            return counter.find(natural("seed", seed, 64))

    def heat(
        self,
        *,
        threads: int | None = None,
        progress: Progress = None,
        **rules: Unpack[Rules],
    ) -> Heat:
        """For each row and column, the exact number of paths through that cell."""
        with self._counter(threads, progress, rules) as counter:
            found = counter.heat()
        heat = Heat(list(map(_integer, row)) for row in found.rows())
        heat.total = _integer(found.total())
        if len(self._plan.cells) <= MOST_DRAWN:
            heat._svg = found.svg()
        return heat

    def longest(
        self,
        *,
        threads: int | None = None,
        progress: Progress = None,
        **rules: Unpack[Rules],
    ) -> str | None:
        """One of the paths with the most moves, or None if there is no path."""
        with self._counter(threads, progress, rules) as counter:
            return counter.longest()

    def sample(
        self,
        draws: int = 1,
        *,
        seed: int | None = None,
        threads: int | None = None,
        progress: Progress = None,
        **rules: Unpack[Rules],
    ) -> list[str]:
        """So many paths, exactly uniform and drawn with replacement, or none if there is no path.

        Without a `seed`, the module `random` gives one.
        """
        draws = natural("draws", draws)
        seed = random.getrandbits(64) if seed is None else natural("seed", seed, 64)
        with self._counter(threads, progress, rules) as counter:
            return counter.sample(draws, seed)

    def route(
        self,
        *,
        heading: str | None = None,
        turn: int = 0,
        straights: Iterable[int] = (1,),
        diagonals: Iterable[int] | None = None,
        bends: Iterable[int] | None = None,
    ) -> Route | None:
        """The path that costs least, or None if there is no path. By default it is a shortest one.

        `straights` has the costs of 1, 2, 3 and more moves in a line; past its end each move adds
        its last increase. Each quarter turn costs `turn`, also those from `heading` at the start.

        With `diagonals`, the costs of staircases of 2, 3 and more cells, the robot turns smoothly.
        `bends` then has the costs of a 45, a 90, a 135, a 180 and a V90, a straight is priced by the
        cells in which it does not turn, and `turn` is only for the start. See `Route.motions`.
        """
        plan = self._without_slopes("route")
        return fastest(plan, heading, turn, straights, diagonals, bends)

    def distances(self) -> list[list[int | None]]:
        """For each row and column, the moves to the nearest goal, or None if there is no way."""
        return _native.distances(self._without_slopes("distances"))

    def cells(
        self, path: str = "", *, diagonals: bool = False, **rules: Unpack[Rules]
    ) -> list[Cell]:
        """The cells of a path, or of the beginning of one, from the start on.

        A loop, or a path that passes a goal, needs the rules that it was found with. A route
        with `diagonals` may cross a cell twice.
        """
        return _native.trail(self._plan, self._checked(rules), path, diagonals)

    def draw(
        self, path: str = "", *, diagonals: bool = False, **rules: Unpack[Rules]
    ) -> Picture:
        """The maze, with a path or the beginning of one on it. The other arguments are as for `cells`."""
        return Picture(self._plan, self._checked(rules), path, diagonals)

    def __repr__(self) -> str:
        plan = self._plan
        more = f" and {len(plan.goals) - 4} more" * (len(plan.goals) > 4)
        goals = ", ".join(map(str, plan.goals[:4])) + more
        return f"<Maze {plan.rows}x{plan.columns} from {plan.start} to {goals}>"

    def _repr_svg_(self) -> str | None:
        return self.draw().svg() if len(self._plan.cells) <= MOST_DRAWN else None

    # A pickle holds only plain values under these names, so that every later release can open it.

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_plan": self._plan._asdict()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state, _plan=Plan(**state["_plan"]))

    def _checked(self, rules: Rules) -> CheckedRules:
        return check_rules(rules, self._plan.slopes)

    def _without_slopes(self, question: str) -> Plan:
        if self._plan.slopes:
            raise ValueError(
                f"{question} knows no arrows; try paths(shortest_first=True)"
            )
        return self._plan

    @contextmanager
    def _counter(
        self, threads: int | None, progress: Progress, rules: Rules
    ) -> Iterator[_native.Counter]:
        with reporter(progress) as report:
            yield _native.Counter(
                self._plan,
                self._checked(rules),
                self._memory,
                thread_count(threads),
                report,
            )


def _listed(
    plan: Plan, rules: CheckedRules, shortest_first: bool, first: str | None
) -> Iterator[str]:
    """A generator runs only at its first `next`, so it gets values that cannot change until then."""
    listing, is_done = _native.Listing(plan, rules, shortest_first, first), False
    while not is_done:
        batch, is_done = listing.batch()
        yield from batch


def _integer(digits: str) -> int:
    """Decimal converts numbers of any length, where int() stops at 4300 digits."""
    return int(Decimal(digits))
