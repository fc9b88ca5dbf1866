"""Signals, threads and progress. No question here would end in minutes by itself."""

import itertools
import signal
import subprocess
import sys
import threading

import pytest
from ratmaze import Maze, _progress

LARGE = Maze([[1] * 20] * 20)


class Enough(Exception):
    pass


@pytest.mark.parametrize(
    "work",
    [
        "Maze([[1] * 20] * 20).count()",
        "Maze([[1] * 17] * 17).nth(10**50)",
        "Maze([[1] * 5] * 5).sample(10**12)",
        "collections.deque(Maze([[1] * 20] * 20).paths(), 0)",
        "Maze([[1] * 1024] * 1024).route(diagonals=[1], bends=[0, 1, 1, 2, 1])",
        # A search that finds nothing, and is slow to see it.
        "next(Maze([[1] * 60] * 60).paths(via=[(2, 57), (57, 2)]))",
    ],
)
def test_ctrl_c(work):
    # The message needs the GIL, so it also shows that the work has let go of that.
    source = f"""
import collections, signal, threading
from ratmaze import Maze
# A job in the background of a shell begins with this signal ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.3, print, ["busy"]).start()
{work}"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-uc", source], **pipes) as child:
        try:
            assert child.stdout.readline() == "busy\n"
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=30)[1].endswith("KeyboardInterrupt\n")
        finally:
            child.kill()


def test_other_threads_run_between_two_reports():
    ticks, seen = itertools.count(), []

    def note(done, total):
        seen.append((done, total, next(ticks)))
        if len(seen) == 4:
            raise Enough

    def tick():
        while not stop.wait(0.001):
            next(ticks)

    stop = threading.Event()
    threading.Thread(target=tick).start()
    try:
        with pytest.raises(Enough):
            LARGE.count(progress=note)
    finally:
        stop.set()
    done, totals, ticked = zip(*seen)
    assert list(done) == sorted(done) and set(totals) == {400}
    assert ticked[-1] - ticked[0] > 20


@pytest.mark.parametrize(
    ("progress", "watcher", "is_shown"),
    [
        (None, "", False),
        (None, "terminal", True),
        (None, "notebook", True),
        (True, "", True),
        (False, "terminal", False),
    ],
)
def test_the_line_of_progress(progress, watcher, is_shown, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: watcher == "terminal")
    if watcher == "notebook":
        monkeypatch.setitem(sys.modules, "ipykernel", sys)
    clock = iter([0, 0.5, 2])
    monkeypatch.setattr(_progress, "monotonic", lambda: next(clock))
    with pytest.raises(Enough), _progress.reporter(progress) as report:
        report(1, 4)
        report(2, 4)
        raise Enough
    line = "ratmaze:  50% after 2 s"
    assert capsys.readouterr() == ("", f"\r{line}\r{' ' * len(line)}\r" * is_shown)


def test_threads_change_no_answer():
    maze = Maze([[1] * 11] * 11)
    for question in maze.count, maze.count_by_length, maze.longest:
        assert question(threads=1) == question(threads=3) == question()


@pytest.mark.parametrize("threads", [0, -1, 257, 1.5])
def test_a_bad_number_of_threads_is_refused(threads):
    with pytest.raises((TypeError, ValueError), match="threads"):
        LARGE.count(threads=threads)


def test_no_draw_takes_no_sweep():
    assert LARGE.sample(0) == []
