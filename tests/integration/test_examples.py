"""The examples, and the snippets in the docs."""

import os
import sys

import pytest
from support import ANSWER, ROOT, STRICT, attempt, run, snippets


def build_and_run(compiler, source, prefix, tmp_path):
    archive, program = prefix / "lib/libratmaze.a", tmp_path / "program"
    run(
        *compiler,
        *STRICT,
        "-I",
        prefix / "include",
        "-",
        "-xnone",
        archive,
        "-o",
        program,
        stdin=source,
    )
    return run(program)


def python(source, prefix):
    env = {"PYTHONPATH": ROOT / "examples/python", "LD_LIBRARY_PATH": prefix / "lib"}
    return run(sys.executable, "-", stdin=source, env=env)


def test_c():
    assert run("make", "-s", "-C", "examples/c", "run") == ANSWER
    program = ROOT / "target/c/find_paths"
    assert run(program, "111", "101", "111") == "DDRR\nRRDD\n"
    for rows in [["1"], ["11", "1"], ["11", "12"], ["111111"] * 6]:
        done = attempt(program, *rows)
        assert (done.returncode, done.stdout) == (2, "") and done.stderr


def test_cpp(prefix, tmp_path):
    source = (ROOT / "examples/cpp/paths.cpp").read_text()
    assert (
        build_and_run(["c++", "-std=c++11", "-xc++"], source, prefix, tmp_path)
        == ANSWER
    )


def test_threads_cover_every_path_once(solve):
    paths = run(solve, "list", "-", stdin="111111\n" * 6).split()
    output = run("cargo", "run", "--locked", "--release", "--example", "threads")
    assert output == f"1262816 paths, {sum(map(len, paths))} moves\n"


def test_python(prefix):
    source = """
import pytest
from ratmaze import Maze, RatmazeError

assert list(Maze([[1] * 3] * 3).paths(shortest_first=True, min_moves=7, max_moves=8)) == ["DDRUURDD", "RRDLLDRR"]
assert list(Maze([[0, 0], [1, 0]], (1, 0), [(0, 0)], wall_bits=(4, 8, 2, 1)).paths()) == ["RUL"]
assert Maze([[1] * 3] * 3, down_right=True).count() == 6
ladder = Maze([[1] * 300] * 2)
assert ladder.count() == 2**299 and ladder.index(ladder.nth(2**298 + 1)) == 2**298 + 1
for call, status in [
    (Maze([]).count, -2),
    (lambda: next(Maze([[2]]).paths()), -3),
    (Maze([[1] * 9] * 9, memory=99).count, -5),
    (lambda: ladder.nth(-1), -12),
]:
    with pytest.raises(RatmazeError) as error:
        call()
    assert error.value.status == status
for bad in [([[1, 1], [1]],), ([[1]], (2**64, 0))]:
    with pytest.raises(ValueError):
        Maze(*bad)
print("checked")
"""
    assert python(source, prefix) == "checked\n"


@pytest.mark.parametrize(
    "page", ["README.md", "docs/c.md", "docs/firmware.md", "docs/routes.md"]
)
def test_c_snippets(page, prefix, tmp_path):
    for source, output in snippets(page, "c"):
        if output:
            assert (
                build_and_run(["cc", "-std=c99", "-xc"], source, prefix, tmp_path)
                == output
            )
        else:
            for compiler in ["cc", "-std=c99", "-xc"], ["c++", "-std=c++11", "-xc++"]:
                run(*compiler, *STRICT, "-Iinclude", "-fsyntax-only", "-", stdin=source)


def test_python_snippets(prefix):
    for source, output in snippets("docs/languages.md", "python"):
        assert python(source, prefix) == output


def test_recipes(solve, tmp_path):
    (tmp_path / "ratmaze").symlink_to(solve)
    env = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    for source, output in snippets("docs/recipes.md", "sh"):
        assert output and run("bash", "-ec", source, cwd=tmp_path, env=env) == output


def test_the_heat_map_is_what_its_example_draws():
    drawn = run("cargo", "run", "--locked", "--release", "--example", "heat_map")
    assert drawn == (ROOT / "docs/heat-map.svg").read_text()
