"""One count as several jobs: its residues, which the Chinese remainder theorem combines."""

from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from typing import Protocol, runtime_checkable

from . import _native
from ._arguments import Entries
from ._plan import Plan

# How often a wait for the workers reports progress.
SECONDS = 0.1


@runtime_checkable
class Client(Protocol):
    """A Dask client. Its own futures are not those of `concurrent.futures`."""

    def get_executor(self) -> Executor: ...


def residue(plan: Plan, rules: Entries, memory: int, threads: int, modulus: int) -> int:
    """A worker's job."""
    counter = _native.Counter(
        _native.Maze(plan, rules), memory, threads, lambda done, total: None
    )
    return counter.count_modulo(modulus)


def gather(
    executor: Executor,
    job: Callable[[int], int],
    moduli: list[int],
    report: Callable[[int, int], object],
) -> dict[int, int]:
    """The residue for each modulus. After any exception, the jobs that have not begun never will."""
    jobs: dict[int, Future[int]] = {}
    try:
        for modulus in moduli:
            jobs[modulus] = executor.submit(job, modulus)
        pending = set(jobs.values())
        while pending:
            finished, pending = wait(pending, SECONDS, FIRST_COMPLETED)
            for future in finished:
                future.result()
            # `wait` does not see every cancelled job, and would wait for it for ever.
            for future in pending:
                if future.cancelled():
                    future.result()
            report(len(jobs) - len(pending), len(jobs))
    finally:
        for future in jobs.values():
            future.cancel()
    return {modulus: future.result() for modulus, future in jobs.items()}


def combine(residues: dict[int, int]) -> int:
    """The least number with these residues."""
    number, product = 0, 1
    for modulus, rest in residues.items():
        number += product * ((rest - number) * pow(product, -1, modulus) % modulus)
        product *= modulus
    return number
