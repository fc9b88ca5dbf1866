"""A maze, and the questions about it."""

from __future__ import annotations

import math
import operator
import random
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from decimal import Decimal
from functools import partial
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeVar

from . import _native, _residues
from ._arguments import (
    Cell,
    Entries,
    Explain,
    Passage,
    Rules,
    Work,
    check_rules,
    ends,
    natural,
    open_cells,
    thread_count,
)
from ._picture import Picture
from ._plan import NO_WALL_BITS, Grid, Plan, plan_of
from ._progress import reporter
from ._route import Route, robot

if TYPE_CHECKING:
    from typing_extensions import Unpack

# The most cells that a notebook draws unasked.
MOST_DRAWN = 256 * 256
WORK = ("threads", "progress", "explain")

Answer = TypeVar("Answer")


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
    wall bits. With `open`, those characters or numbers are the open cells, and all others are walls. With `arrows`, its
    `^ v < >` are open cells that a path can leave only that way.

    With `costs`, each cell is the cost of entering it: a whole number from 1 to 65,535. Then 0, a negative
    number and infinity are walls. Costs decide `route`, `distances`, `shortest` and `shortest_first`.

    With `zip` or `numbrix`, the numbers are that puzzle's clues, and every question about paths keeps them.
    `cell_width` and `columns` say how a text is laid out, where it does not show that.

    `start` and each of `goals` is a cell, or the character of a text that marks it, and they replace
    the text's own marks. Without either, a grid's paths run from the top left to the bottom right.
    With an empty list of goals there is no path.
    `down_right` allows only those two moves. A question takes the memory that it needs, up to
    `memory` bytes.

    A warning tells of a sign that another maze was meant, and of walls that leave no path at all.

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
    - `shortest`: whether to keep only the shortest, or with costs the cheapest, of those paths

    The questions that count also take these *options*:

    - `threads`: the most threads to use. By default a large count uses every core.
    - `progress`: by default, long work shows its progress in a terminal or a notebook. It may be True,
      False, or a function that is called with the work done and all the work, and may raise to stop it.
    - `explain`: True writes to standard error which methods answered and which were declined. A
      function gets that text instead.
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
        open: str | int | Iterable[int] | None = None,
        arrows: bool = False,
        costs: bool = False,
        zip: bool = False,
        numbrix: bool = False,
        cell_width: int | None = None,
        columns: int | None = None,
    ) -> None:
        bits = tuple(natural("each of wall_bits", side, 8) for side in wall_bits)
        if len(bits) != 4:
            raise ValueError("wall_bits must be four numbers: down, left, right and up")
        starts, start_mark = ([], None) if start is None else ends("start", [start])
        places, goal_marks = (
            ([], None) if goals is None else ends("each of goals", goals)
        )
        switches = {"arrows": arrows, "costs": costs, "zip": zip, "numbrix": numbrix}
        sizes = {"cell_width": cell_width, "columns": columns}
        texts = {"open": open_cells(open), "start": start_mark, "goals": goal_marks}
        choices = (
            {name: "yes" for name, is_on in switches.items() if is_on}
            | {
                name: str(natural(name, size))
                for name, size in sizes.items()
                if size is not None
            }
            | {name: text for name, text in texts.items() if text is not None}
        )
        plan, doubts = plan_of(grid, bits, choices)
        for doubt in doubts:
            warnings.warn(doubt, stacklevel=2)
        self._memory = natural("memory", memory)
        self._plan = plan._replace(
            start=starts[0] if starts else plan.start,
            goals=None if plan.goals is None else (*plan.goals, *places),
            down_right=bool(down_right),
        )

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of rows and of columns."""
        return self._plan.rows, self._plan.columns

    def paths(
        self,
        *,
        shortest_first: bool = False,
        first: str | None = None,
        explain: Explain = False,
        **rules: Unpack[Rules],
    ) -> Iterator[str]:
        """The paths, found as they are asked for: alphabetically, or first by length or cost.

        The listing begins at the path `first`, if that is given.
        """
        return _listed(
            self._plan, check_rules(rules), bool(shortest_first), first, explain
        )

    def count(
        self,
        *,
        modulo: int | None = None,
        executor: Executor | _residues.Client | None = None,
        **options: Unpack[Work],
    ) -> int:
        """The exact number of paths, or its remainder `modulo` any number from 2 to 2**63 - 1.

        An `executor`, or a Dask client, gets one job for each of the `moduli`, and each job may take the maze's
        `memory`, and one thread unless `threads` says more. If a job fails, this raises what the executor does.
        """
        if modulo is not None:
            modulo = natural("modulo", modulo, 64)
        if isinstance(executor, _residues.Client):
            executor = executor.get_executor()
        if executor is not None:
            return self._count_on(executor, modulo, options)
        if modulo is None:
            return self._ask(lambda counter: _integer(counter.count()), options)
        return self._ask(lambda counter: counter.count_modulo(modulo), options)

    def moduli(self, **options: Unpack[Work]) -> list[int]:
        """Moduli whose residues determine the count: as many as the workers that it can use."""
        return self._ask(_native.Counter.moduli, options)

    def count_by_length(self, **options: Unpack[Work]) -> dict[int, int]:
        """The number of paths for each number of moves that a path has, rising."""
        lengths = self._ask(_native.Counter.count_by_length, options)
        return {moves: _integer(digits) for moves, digits in lengths}

    def nth(self, index: SupportsIndex, **options: Unpack[Work]) -> str:
        """The path with `index` paths before it in alphabetical order."""
        digits = str(Decimal(operator.index(index)))
        return self._ask(lambda counter: counter.nth(digits), options)

    def index(self, path: str, **options: Unpack[Work]) -> int:
        """The number of paths before `path` in alphabetical order."""
        return _integer(self._ask(lambda counter: counter.index(path), options))

    def find(self, *, seed: int = 0, **options: Unpack[Work]) -> str | None:
        """One path, whichever comes quickest, or None if there is none.

        It comes at once in a room of any size, and each `seed` is likely to give another.
        """
        seed = natural("seed", seed, 64)
        return self._ask(lambda counter: counter.find(seed), options)

    def why_no_path(self, **rules: Unpack[Rules]) -> str | None:
        """Why there is no path, if that shows without a search. None does not mean that there is a path."""
        return _native.Maze(self._plan, check_rules(rules)).why_no_path()

    def heat(self, **options: Unpack[Work]) -> Heat:
        """For each row and column, the exact number of paths through that cell."""
        found = self._ask(_native.Counter.heat, options)
        heat = Heat(list(map(_integer, row)) for row in found.rows())
        heat.total = _integer(found.total())
        if math.prod(self.shape) <= MOST_DRAWN:
            heat._svg = found.svg()
        return heat

    def longest(self, **options: Unpack[Work]) -> str | None:
        """One of the paths with the most moves, or None if there is no path."""
        return self._ask(_native.Counter.longest, options)

    def sample(
        self, draws: int = 1, *, seed: int | None = None, **options: Unpack[Work]
    ) -> list[str]:
        """So many paths, exactly uniform and drawn with replacement, or none if there is no path.

        Without a `seed`, the module `random` gives one.
        """
        draws = natural("draws", draws)
        bits = random.getrandbits(64) if seed is None else natural("seed", seed, 64)
        return self._ask(lambda counter: counter.sample(draws, bits), options)

    def route(
        self,
        *,
        heading: str | None = None,
        turn: int = 0,
        straights: Iterable[int] | None = None,
        diagonals: Iterable[int] | None = None,
        bends: Iterable[int] | None = None,
        one_way: Iterable[Passage] = (),
    ) -> Route | None:
        """The path that costs least, or None if there is no path. By default it is a shortest one.

        `straights` has the costs of 1, 2, 3 and more moves in a line; past its end each move adds
        its last increase. Each quarter turn costs `turn`, also those from `heading` at the start.
        The costs of cells are added, and straights are then free unless they are given.

        With `diagonals`, the costs of staircases of 2, 3 and more cells, the robot turns smoothly.
        `bends` then has the costs of a 45, a 90, a 135, a 180 and a V90, a straight is priced by the
        cells in which it does not turn, and `turn` is only for the start. See `Route.motions`.
        """
        costs = robot(heading, turn, straights, diagonals, bends)
        maze = _native.Maze(self._plan, check_rules({"one_way": one_way}))
        found = maze.route(costs)
        if found is None:
            _warn_of_no_way(maze, stacklevel=3)
            return None
        return Route(*found)

    def distances(self, *, one_way: Iterable[Passage] = ()) -> list[list[int | None]]:
        """For each row and column, the moves or the least cost to a goal, or None if there is no way."""
        return _native.Maze(self._plan, check_rules({"one_way": one_way})).distances()

    def cost(self, path: str) -> int:
        """The sum of the costs of the cells that a path enters. Without costs, its number of moves."""
        return _native.Maze(self._plan, ()).cost(path)

    def cells(
        self, path: str = "", *, diagonals: bool = False, **rules: Unpack[Rules]
    ) -> list[Cell]:
        """The cells of a path, or of the beginning of one, from the start on.

        A loop, or a path that passes a goal, needs the rules that it was found with. A route
        with `diagonals` may cross a cell twice.
        """
        return _native.Maze(self._plan, check_rules(rules)).cells(path, diagonals)

    def draw(
        self, path: str = "", *, diagonals: bool = False, **rules: Unpack[Rules]
    ) -> Picture:
        """The maze, with a path or the beginning of one on it. The other arguments are as for `cells`."""
        return Picture(self._plan, check_rules(rules), path, diagonals)

    def __repr__(self) -> str:
        plan, goals = self._plan, self._plan.goals or ()
        more = f" and {len(goals) - 4} more" * (len(goals) > 4)
        ends = ", ".join(map(str, goals[:4])) + more or "no goal"
        return f"<Maze {plan.rows}x{plan.columns} from {plan.start} to {ends}>"

    def _repr_svg_(self) -> str | None:
        return self.draw().svg() if math.prod(self.shape) <= MOST_DRAWN else None

    # A pickle holds only plain values under these names, so that every later release can open it.

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_plan": self._plan._asdict()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state, _plan=Plan(**state["_plan"]))

    def _ask(
        self, question: Callable[[_native.Counter], Answer], options: Work
    ) -> Answer:
        maze = _native.Maze(self._plan, check_rules(options, *WORK))
        with reporter(options.get("progress")) as report:
            counter = _native.Counter(
                maze, self._memory, thread_count(options.get("threads")), report
            )
            try:
                answer = question(counter)
            finally:
                _tell(options.get("explain", False), counter.explanation)
        if not answer:
            _warn_of_no_way(maze, stacklevel=4)
        return answer

    def _count_on(self, executor: Executor, modulo: int | None, options: Work) -> int:
        if options.get("explain"):
            raise ValueError(
                "explain= is for a count in this process, not on an executor"
            )
        rules = check_rules(options, *WORK)
        maze = _native.Maze(self._plan, rules)
        job = partial(
            _residues.residue,
            self._plan,
            rules,
            self._memory,
            thread_count(options.get("threads")) or 1,
        )
        with reporter(options.get("progress")) as report:
            moduli = (
                _native.Counter(maze, self._memory, 1, report).moduli()
                if modulo is None
                else [modulo]
            )
            count = _residues.combine(_residues.gather(executor, job, moduli, report))
        if not count:
            _warn_of_no_way(maze, stacklevel=4)
        return count


def _listed(
    plan: Plan,
    rules: Entries,
    shortest_first: bool,
    first: str | None,
    explain: Explain,
) -> Iterator[str]:
    """A generator runs only at its first `next`, so it gets values that cannot change until then."""
    maze = _native.Maze(plan, rules)
    listing = _native.Listing(maze, shortest_first, first)
    batch, is_done = listing.batch()
    _tell(explain, listing.explanation())
    if is_done and not batch:
        _warn_of_no_way(maze, stacklevel=3)
    yield from batch
    while not is_done:
        batch, is_done = listing.batch()
        yield from batch


def _tell(explain: Explain, explanation: str) -> None:
    if callable(explain):
        explain(explanation)
    elif explain:
        print(explanation.rstrip(), file=sys.stderr)


def _warn_of_no_way(maze: _native.Maze, stacklevel: int) -> None:
    """Walls that leave no path often mean that the maze was misread. Rules that leave none get no warning."""
    if why := maze.why_no_way():
        warnings.warn(why, stacklevel=stacklevel)


def _integer(digits: str) -> int:
    """Decimal converts numbers of any length, where int() stops at 4300 digits."""
    return int(Decimal(digits))
