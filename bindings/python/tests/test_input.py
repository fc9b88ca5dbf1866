"""One maze, in every form that people have it in."""

import io
import os
from pathlib import Path

import numpy as np
import pytest
from ratmaze import Maze, RatmazeError

ROWS = ["1100", "0110", "1110", "1011"]
GRID = [[int(cell) for cell in row] for row in ROWS]
TEXT = "\n".join(ROWS)
ARRAY = np.array(GRID)
ANSWER = ["RDDRDR", "RDRDDR"]
DRAWING = "o---o---o\n|     G |\no   o---o\n| S     |\no---o---o"


@pytest.mark.parametrize(
    "grid",
    [
        GRID,
        tuple(map(tuple, GRID)),
        iter(GRID),
        [[cell == 1 for cell in row] for row in GRID],
        ROWS,
        ["", *ROWS, ""],
        [f"{row}\r\n" for row in ROWS],
        [list(row) for row in ROWS],
        ["S.##", "#..#", "...#", ".#.G"],
        TEXT,
        "\n    " + "\n    ".join(ROWS) + "\n    ",
        str(GRID),
        TEXT.encode(),
        io.StringIO(TEXT),
        io.BytesIO(TEXT.encode()),
        *[
            ARRAY.astype(kind)
            for kind in ["?", "u1", "i8", ">i4", "f2", "f8", "O", "U1"]
        ],
        np.asfortranarray(ARRAY),
        np.kron(ARRAY, np.ones((2, 2)))[::2, ::2],
        ARRAY[::-1].copy()[::-1],
        ARRAY.view(np.matrix),
        np.ma.array(ARRAY, mask=False),
        list(ARRAY == 1),
        [list(row) for row in ARRAY == 1],
        np.array(ROWS),
    ],
)
def test_a_form(grid):
    assert list(Maze(grid).paths()) == ANSWER


def test_numpy_numbers_are_numbers():
    maze = Maze(ARRAY, np.array([0, 0]), np.argwhere(ARRAY)[-1:])
    assert maze.nth(np.int64(1)) == ANSWER[1]
    assert maze.count(visit=np.array([[2, 1]]), max_moves=np.uint8(6)) == 1


def test_the_maze_is_a_copy():
    array = ARRAY.astype(np.uint8)
    maze = Maze(array)
    array[:] = 0
    assert (maze.count(), maze.shape) == (2, (4, 4))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file(encoding, tmp_path):
    file = tmp_path / "my maze.txt"
    file.write_text(TEXT, encoding, newline="\r\n")
    with file.open(encoding=encoding) as opened:
        assert list(Maze(file).paths()) == list(Maze(opened).paths()) == ANSWER


def test_marks_walls_and_open_characters():
    assert list(Maze(DRAWING).paths()) == ["UR"]
    assert str(Maze(DRAWING).draw()) == DRAWING
    assert list(Maze(DRAWING, goals=[(1, 1)]).paths()) == ["R"]
    assert list(Maze(DRAWING, (0, 0)).paths()) == ["R"]
    assert list(Maze(["01", "00"], open="0").paths()) == ["DR"]


def test_characters_for_the_ends():
    maze = Maze("%%%%\n%. P\n%% .", "P", ".", open=" ")
    assert repr(maze) == "<Maze 3x4 from (1, 3) to (1, 1), (2, 3)>"
    assert list(Maze("SFG\nS..", (1, 0), ["F", (1, 2)]).paths()) == ["RR", "RU", "UR"]
    assert Maze([["⬜️", "🧀"], ["⬛️", "⬜️"]], goals="🧀", open="⬜️").nth(0) == "R"


def test_a_text_with_two_readings_is_refused():
    with pytest.raises(ValueError, match=r"mark or a wall.*goals='F'"):
        Maze("S.#\n#.F", open=".")
    with pytest.raises(ValueError, match="columns="):
        Maze("[1, 1, 1, 1]")
    assert Maze("[1, 1, 1, 1]", columns=2).count() == 2
    assert Maze("# #\nA B\n# #", cell_width=1).nth(0) == "RR"


def test_what_the_manual_decides_gets_a_warning():
    with pytest.warns(UserWarning, match="border is 1s") as caught:
        Maze("11111\n10001\n10101\n10001\n11111")
    assert [warning.filename for warning in caught] == [__file__]


@pytest.mark.parametrize(
    ("grid", "open_cells"),
    [
        (1 - ARRAY, 0),
        ((1 - ARRAY).tolist(), "0"),
        (255 * ARRAY, 255),
        (3 * ARRAY, [2, 3]),
    ],
)
def test_open_names_the_open_numbers_of_an_array(grid, open_cells):
    assert list(Maze(grid, open=open_cells).paths()) == ANSWER


class Trickle(io.FileIO):
    """A raw pipe, into which the next part is written only after each read."""

    def __init__(self, parts):
        reader, self.writer = os.pipe()
        super().__init__(reader)
        self.parts = iter(parts)

    def read(self, size):
        part = next(self.parts, None)
        os.write(self.writer, part) if part else os.close(self.writer)
        return super().read(size)


def test_a_pipe_is_read_to_its_end():
    with Trickle([TEXT[:10].encode(), TEXT[10:].encode()]) as pipe:
        assert list(Maze(pipe).paths()) == ANSWER

    reader, writer = os.pipe()
    os.write(writer, TEXT[:10].encode())
    os.set_blocking(reader, False)
    with io.FileIO(reader) as pipe, io.FileIO(writer, "w"):
        pytest.raises(BlockingIOError, Maze, pipe)


def test_a_listing_takes_its_arguments_at_the_call():
    visit, via = [[2, 1]], [[1, 1]]
    paths = Maze(GRID).paths(visit=visit, via=iter(via))
    visit[0][0] = via[0][1] = 0
    assert list(paths) == ANSWER[:1]
    pytest.raises(TypeError, Maze(GRID).paths, visits=visit)


def test_a_micromouse_list_runs_to_the_centre():
    maz = bytes([12, 8, 9, 4, 0, 1, 6, 2, 3])
    num = "".join(
        f"{at // 3} {at % 3} {' '.join(f'{walls:04b}'[::-1])}\n"
        for at, walls in enumerate(maz)
    )
    for source in [maz, num]:
        assert repr(Maze(source)) == "<Maze 3x3 from (2, 0) to (1, 1)>"
        assert Maze(source).count() == 8


@pytest.mark.parametrize(
    ("make", "kind", "words"),
    [
        (lambda: Maze(ARRAY / 2), ValueError, "not 0.5"),
        (lambda: Maze([[1, np.nan]]), ValueError, "not nan"),
        (lambda: Maze(-ARRAY), ValueError, "not -1"),
        (lambda: Maze([[1, None]]), ValueError, "not None"),
        (lambda: Maze(np.ones((2, 2, 3))), ValueError, "two dimensions"),
        (lambda: Maze(np.ma.masked_equal(ARRAY, 0)), ValueError, r"filled\(0\)"),
        (lambda: Maze(list(np.ma.masked_equal(ARRAY, 0))), ValueError, "masked"),
        (lambda: Maze(GRID, goals="F"), ValueError, "is for text"),
        (lambda: Maze(TEXT, start="0,0"), ValueError, "or one character"),
        (lambda: Maze([1, 1]), TypeError, "each row must be"),
        (lambda: Maze(ARRAY * 255).count(), RatmazeError, "neither 1"),
        (
            lambda: Maze(np.broadcast_to(1, (10**9, 10**9))).count(),
            RatmazeError,
            "1024",
        ),
        (lambda: Maze(["111", "11", "111"]), ValueError, "line 2, .* has 2 cells"),
        (lambda: Maze([["1", "10"]]), ValueError, "one character, not '10'"),
        (lambda: Maze("mazes/one.txt"), ValueError, "pathlib.Path"),
        (lambda: Maze(Path("no such file")), FileNotFoundError, "no such file"),
        (lambda: Maze(Path("/dev/zero")), ValueError, "at most 64 MiB"),
        (lambda: Maze("..\n.?"), ValueError, "open="),
        (lambda: Maze(DRAWING.replace("G", " ")).count(), ValueError, "marks no goal"),
        (lambda: Maze(GRID, open=0, costs=True), ValueError, "only one of"),
        (lambda: Maze(ROWS, wall_bits=(1, 2, 4, 8)), ValueError, "not for text"),
        (lambda: Maze(GRID, goals=(3, 3)), TypeError, "each of goals must be"),
    ],
)
def test_bad_input_names_its_fault(make, kind, words):
    with pytest.raises(kind, match=words):
        make()
