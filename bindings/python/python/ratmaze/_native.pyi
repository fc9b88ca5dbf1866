from collections.abc import Callable, Sequence
from typing import Self, TypedDict, final, type_check_only

from ._arguments import Cell, CheckedRules, Passage
from ._plan import Choices, Plan

__all__ = [
    "MAX_MODULUS",
    "MAX_SIDE",
    "VERSION",
    "Counter",
    "Heat",
    "Listing",
    "distances",
    "motions",
    "picture",
    "read",
    "route",
    "status_message",
    "trail",
]

MAX_MODULUS: int
MAX_SIDE: int
VERSION: str

@type_check_only
class Reading(TypedDict):
    cells: bytes
    rows: int
    columns: int
    wall_bits: tuple[int, ...]
    start: Cell
    goals: list[Cell]
    slopes: list[Passage]

@final
class Heat:
    def total(self) -> str: ...
    def rows(self) -> list[list[str]]: ...
    def svg(self) -> str: ...

@final
class Counter:
    def __new__(
        cls,
        plan: Plan,
        rules: CheckedRules,
        memory: int,
        threads: int,
        on_progress: Callable[[int, int], object],
    ) -> Self: ...
    def count(self) -> str: ...
    def count_modulo(self, modulus: int) -> int: ...
    def count_bits(self) -> int: ...
    def count_by_length(self) -> list[tuple[int, str]]: ...
    def longest(self) -> str | None: ...
    def find(self, seed: int) -> str | None: ...
    def heat(self) -> Heat: ...
    def nth(self, index: str) -> str: ...
    def index(self, path: str) -> str: ...
    def sample(self, draws: int, seed: int) -> list[str]: ...

@final
class Listing:
    def __new__(
        cls, plan: Plan, rules: CheckedRules, shortest_first: bool, first: str | None
    ) -> Self: ...
    def batch(self) -> tuple[list[str], bool]: ...

def read(bytes: bytes, choices: Choices) -> tuple[Reading, list[str]]: ...
def picture(
    plan: Plan, rules: CheckedRules, path: str, diagonals: bool, svg: bool
) -> str: ...
def trail(
    plan: Plan, rules: CheckedRules, path: str, diagonals: bool
) -> list[Cell]: ...
def route(
    plan: Plan,
    straights: Sequence[int],
    turn: int,
    heading: int | None,
    smooth: tuple[Sequence[int], Sequence[int]] | None,
) -> tuple[str, int] | None: ...
def motions(path: str, heading: int | None) -> list[tuple[str, int, int]]: ...
def distances(plan: Plan) -> list[list[int | None]]: ...
def status_message(status: int) -> str: ...
