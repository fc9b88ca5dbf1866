"""What programs and pickles rely on: change what is here only with an upgrade step in CHANGELOG.md."""

import base64
import pickle
from itertools import islice

import pytest
from ratmaze import Cell, Maze, RatmazeError


def test_the_first_api():
    open_3 = [[1] * 3] * 3
    paths = Maze(open_3).paths(shortest_first=True, min_moves=7, max_moves=8)
    assert list(paths) == ["DDRUURDD", "RRDLLDRR"]
    walls = Maze([[0, 0], [1, 0]], (1, 0), [(0, 0)], wall_bits=(4, 8, 2, 1))
    assert list(walls.paths(max_moves=None)) == ["RUL"]
    assert Maze(grid=open_3, start=(0, 0), down_right=True).count() == 6
    assert Maze([b"\1\1", bytearray(b"\1\1")], [0, 0], [[1, 1]]).count() == 2
    assert Cell == tuple[int, int]

    paths = Maze([[1] * 10] * 10).paths()
    assert list(islice(paths, 1)) == ["D" * 9 + "R" * 9]
    paths.close()

    ladder = Maze([[1] * 300] * 2)
    assert ladder.count() == 2**299
    assert ladder.index(path=ladder.nth(index=2**298 + 1)) == 2**298 + 1


@pytest.mark.parametrize(
    ("maze", "status"),
    [
        (Maze([]), -2),
        (Maze([[1] * 1025]), -2),
        (Maze([[2]]), -3),
        (Maze([[0]], wall_bits=(1, 1, 2, 4)), -7),
        (Maze([[1]], (1, 0)), -8),
        (Maze([[1]], goals=[(0, 1)]), -9),
    ],
)
def test_a_bad_maze_fails_with_the_question(maze, status):
    paths = maze.paths()
    for ask in [maze.count, paths.__next__, lambda: maze.nth(0)]:
        with pytest.raises(RatmazeError) as error:
            ask()
        assert error.value.status == status


def test_bad_questions():
    maze = Maze([[1] * 9] * 9, memory=99)
    for ask, status in [
        (maze.count, -5),
        (lambda: next(maze.paths(min_moves=2, max_moves=1)), -10),
        (lambda: Maze([[1]]).index("D"), -11),
        (lambda: Maze([[1]]).nth(-1), -12),
        (lambda: Maze([[1]]).nth(1), -13),
    ]:
        with pytest.raises(RatmazeError) as error:
            ask()
        assert error.value.status == status
    assert str(error.value) == "the index is not below the number of paths"
    assert str(RatmazeError(-5)) == "the workspace is too small"
    for bad in [([[1, 1], [1]],), ([[1]], (2**64, 0)), ([[1]], (0, -1)), ([[256]],)]:
        with pytest.raises(ValueError):
            Maze(*bad)


def test_stored_pickles_open():
    stored = base64.b64decode(
        "gASV6QAAAAAAAACMB3JhdG1hemWUjARNYXpllJOUKYGUfZQojAdfbWVtb3J5lIoFAAAAgACM"
        "BV9wbGFulH2UKIwFY2VsbHOUQwYBAQABAQGUjARyb3dzlEsCjAdjb2x1bW5zlEsDjAl3YWxs"
        "X2JpdHOUKEsASwBLAEsAdJSMBXN0YXJ0lEsASwGGlIwFZ29hbHOUSwFLAoaUhZSMCmRvd25f"
        "cmlnaHSUiHV1YmgAjAVSb3V0ZZSTlIwCRFKUSwKGlIGUaACMDFJhdG1hemVFcnJvcpSTlErz"
        "////hZRSlH2UjAZzdGF0dXOUSvP///9zYoeULg=="
    )
    maze, route, error = pickle.loads(stored)
    assert repr(maze) == "<Maze 2x3 from (0, 1) to (1, 2)>"
    assert list(maze.paths()) == ["DR"]
    assert (route, error.status) == (maze.route(), -13)


def test_a_stored_picture_and_a_maze_with_arrows_open():
    stored = base64.b64decode(
        "gASVnwEAAAAAAACMEHJhdG1hemUuX3BpY3R1cmWUjAdQaWN0dXJllJOUKYGUfZQojAVfdGV4"
        "dJSMBVMuCj5elIwFX3BsYW6UjA1yYXRtYXplLl9wbGFulIwEUGxhbpSTlChDBAEBAQGUSwJL"
        "AihLAEsASwBLAHSUSwBLAIaUSwFLAYaUhZSJXZR0lIGUjAZfcnVsZXOUjBJyYXRtYXplLl9h"
        "cmd1bWVudHOUjAxDaGVja2VkUnVsZXOUk5QoKYlLAE6IiYmJKSkpdJSBlIwFX3BhdGiUjANE"
        "UlWUjApfZGlhZ29uYWxzlIl1YowHcmF0bWF6ZZSMBE1hemWUk5QpgZR9lCiMB19tZW1vcnmU"
        "igUAAACAAGgHfZQojAVjZWxsc5RDBgEBAQEBAZSMBHJvd3OUSwKMB2NvbHVtbnOUSwOMCXdh"
        "bGxfYml0c5QoSwBLAEsASwB0lIwFc3RhcnSUSwBLAIaUjAVnb2Fsc5RLAUsChpSFlIwKZG93"
        "bl9yaWdodJSJjAZzbG9wZXOUXZQoSwFLAYwBVZSHlEsASwKMAUyUh5RldXVihpQu"
    )
    picture, maze = pickle.loads(stored)
    fresh = Maze("S.\n.G").draw("DRU", pass_goals=True)
    assert (str(picture), picture.svg()) == (str(fresh), fresh.svg())
    assert list(maze.paths()) == ["DRR"]
