"""One count as several jobs: its residues, which the Chinese remainder theorem combines."""

import math
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait

from . import _native
from ._arguments import CheckedRules
from ._plan import Plan

# How often a wait for the workers reports progress.
SECONDS = 0.1


def moduli(bits: int) -> list[int]:
    """The fewest of the largest moduli that share no factor and whose product is 2**bits or more."""
    chosen, product, modulus = [], 1, _native.MAX_MODULUS
    while product >> bits == 0:
        if math.gcd(product, modulus) == 1:
            chosen.append(modulus)
            product *= modulus
        modulus -= 1
    return chosen


def residue(
    plan: Plan, rules: CheckedRules, memory: int, threads: int, modulus: int
) -> int:
    """A worker's job."""
    counter = _native.Counter(plan, rules, memory, threads, lambda done, total: None)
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
