"""Pickles, and one count on several workers."""

import copy
import math
import multiprocessing
import os
import pickle
from concurrent.futures import (
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
)
from concurrent.futures.process import BrokenProcessPool

import pytest
from distributed import Client, LocalCluster
from ratmaze import Maze, RatmazeError

SPAWN = multiprocessing.get_context("spawn")
OPEN_12 = Maze([[1] * 12] * 12)
# OEIS A007764.
PATHS_12 = 182413291514248049241470885236


class Named(Maze):
    def __init__(self, name):
        super().__init__("S.\n.G")
        self.name = name


def dying_once(marker, job, modulus):
    try:
        marker.touch(exist_ok=False)
    except FileExistsError:
        return job(modulus)
    os._exit(1)


class Fatal(Executor):
    """Kills the first worker that takes a job."""

    def __init__(self, executor, marker):
        self.submit = lambda *job: executor.submit(dying_once, marker, *job)


class Idle(Executor):
    def __init__(self):
        self.jobs = []

    def submit(self, *job):
        self.jobs.append(Future())
        return self.jobs[-1]


def test_pickles_and_copies():
    for clone in [copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))]:
        maze = clone(Named("mine"))
        assert (maze.name, maze.count()) == ("mine", 2)
        error = clone(RatmazeError(-13))
        assert (error.status, error.args) == (-13, RatmazeError(-13).args)


def test_an_error_comes_back_from_a_worker():
    with SPAWN.Pool(1) as pool, pytest.raises(RatmazeError) as error:
        pool.apply_async(OPEN_12.nth, [PATHS_12]).get(60)
    assert error.value.status == -13


@pytest.mark.parametrize("side", [2, 9, 12, 22, 100])
def test_the_moduli_are_just_enough(side):
    moduli, bound = Maze([[1] * side] * side).moduli(), 2 ** ((side - 1) ** 2 + 1)
    assert math.lcm(*moduli) == math.prod(moduli) >= bound > math.prod(moduli[:-1])


def test_threads_and_rules():
    with ThreadPoolExecutor(2) as pool:
        ladder = Maze([[1] * 1000] * 2)
        assert ladder.count(executor=pool) == 2**999
        assert ladder.count(executor=pool, visit=iter([(0, 0), (1, 5)])) == 3 * 2**997
        assert OPEN_12.count(executor=pool, modulo=1000) == 236
        assert Maze("S#G").count(executor=pool) == 0
        with pytest.raises(RatmazeError, match="workspace"):
            Maze([[1] * 14] * 14, memory=10_000).count(executor=pool)


def test_a_process_pool(tmp_path):
    with ProcessPoolExecutor(2, SPAWN) as pool:
        assert OPEN_12.count(executor=pool) == PATHS_12
        with pytest.raises(BrokenProcessPool):
            OPEN_12.count(executor=Fatal(pool, tmp_path / "died"))


def test_a_dask_cluster_outlives_a_worker(tmp_path):
    local = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "local_directory": tmp_path,
    }
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster,
        Client(cluster) as client,
    ):
        executor = client.get_executor()
        assert OPEN_12.count(executor=client) == PATHS_12
        assert OPEN_12.count(executor=Fatal(executor, tmp_path / "died")) == PATHS_12
        assert (tmp_path / "died").exists()
        with pytest.raises(RatmazeError, match="workspace"):
            Maze([[1] * 14] * 14, memory=10_000).count(executor=executor)


def test_an_interruption_cancels_the_jobs():
    def interrupt(done, total):
        assert (done, total) == (0, 2)
        raise KeyboardInterrupt

    idle = Idle()
    with pytest.raises(KeyboardInterrupt):
        OPEN_12.count(executor=idle, progress=interrupt)
    assert [job.cancelled() for job in idle.jobs] == [True, True]


def test_a_cancelled_job_ends_the_wait():
    idle = Idle()
    with pytest.raises(CancelledError):
        OPEN_12.count(executor=idle, progress=lambda *_: idle.jobs[1].cancel())
