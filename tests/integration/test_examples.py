"""The examples, and the snippets in the docs."""

import os
import random
import re
import sys
from itertools import accumulate, groupby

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


def test_c():
    assert run("make", "-s", "-C", "examples/c", "run") == ANSWER
    program = ROOT / "target/c/find_paths"
    assert run(program, "111", "101", "111") == "DDRR\nRRDD\n"
    for rows in [["1"], ["11", "1"], ["11", "12"], ["111111"] * 6]:
        done = attempt(program, *rows)
        assert (done.returncode, done.stdout) == (2, "") and done.stderr


@pytest.mark.parametrize("name", ["pthreads", "openmp"])
def test_c_on_threads(name, solve):
    run("make", "-s", "-C", "examples/c", f"./../../target/c/{name}")
    want = run(solve, "count", "--threads=1", "-", stdin=("1" * 15 + "\n") * 15)
    assert run(ROOT / "target/c" / name) == want


def test_the_cleaning_robot_reaches_every_cell_that_it_can():
    run("make", "-s", "-C", "examples/c", "./../../target/c/clean_room")
    steps, extra = {"D": 1j, "L": -1, "R": 1, "U": -1j}, []
    for seed in range(41):
        rng, floor = (
            random.Random(seed),
            {x + 1j * y for x in range(20) for y in range(20)},
        )
        for _ in range(8 * bool(seed)):
            corner = complex(rng.randrange(1, 20), rng.randrange(20))
            floor -= {
                corner + x + 1j * y for x in range(rng.randint(1, 4)) for y in range(3)
            }
        room = "\n".join(
            "".join("#."[x + 1j * y in floor] for x in range(20)) for y in range(20)
        )
        moves = run(ROOT / "target/c/clean_room", stdin=room).strip()
        cleaned = set(accumulate(map(steps.get, moves), initial=0))
        around = {cell + step for cell in cleaned for step in steps.values()}
        assert cleaned == around & floor
        extra.append(len(moves) / (len(cleaned) - 1) - 1)
        assert seed or (len(moves), len(list(groupby(moves))) - 1) == (399, 38)
    print(
        f"{min(extra[1:]):.0%} to {max(extra):.0%} more moves than cells, {sum(extra) / 40:.0%} in the mean"
    )
    assert max(extra) < 0.3


def test_the_program_at_the_top_of_the_header(prefix, tmp_path):
    opening = (ROOT / "include/ratmaze.h").read_text().split("A path leaves")[0]
    source = "".join(re.findall(r"^ \*     (.*\n)", opening, re.MULTILINE))
    assert build_and_run(["cc", "-std=c99", "-xc"], source, prefix, tmp_path) == ANSWER


def test_the_guide(prefix, tmp_path):
    steps = snippets("docs/guide.md", "c")
    (header,) = (source for source, output in steps if not output)
    (tmp_path / "maze.h").write_text(header)
    compiler = ["cc", "-std=c99", "-I", tmp_path, "-xc"]
    for source, output in steps:
        if output:
            assert build_and_run(compiler, source, prefix, tmp_path) == output


def test_each_name_in_the_table_of_calls_exists(solve):
    def sources(folder, pattern):
        return "".join(file.read_text() for file in (ROOT / folder).rglob(pattern))

    questions = ["list", "count", "route"]
    languages = [
        (sources("include", "*.h"), r"(ratmaze_|RATMAZE_|[ *]){}[ (;]"),
        (sources("src", "*.rs"), r"pub (const )?fn {}\b"),
        (sources("bindings/python/python", "*.py"), r"\b{}[(:]"),
        (sources("bindings/js/src", "*.ts"), r"\b{}[(?]"),
        (
            run(solve, "--help")
            + "".join(run(solve, each, "--help") for each in questions),
            r"  {}\s",
        ),
    ]
    rows = [
        line.split("|")[2:-1]
        for line in (ROOT / "docs/calls.md").read_text().splitlines()
        if line.startswith("|")
    ]
    assert len(rows) > 30
    for row in rows:
        for cell, (source, pattern) in zip(row, languages, strict=True):
            for name in re.findall("`(.*?)`", cell):
                assert re.search(pattern.format(name), source), name


def test_cpp(prefix, tmp_path):
    source = (ROOT / "examples/cpp/paths.cpp").read_text()
    assert (
        build_and_run(["c++", "-std=c++11", "-xc++"], source, prefix, tmp_path)
        == ANSWER
    )


def test_threads_cover_every_path_once(solve):
    paths = run(solve, "list", "-", stdin="111111\n" * 6).split()
    output = run(
        "cargo",
        "run",
        "--locked",
        "--release",
        "--features=cli",
        "--example",
        "threads",
    )
    assert output == f"1262816 paths, {sum(map(len, paths))} moves\n"


def test_ctypes(prefix):
    env = {"LD_LIBRARY_PATH": prefix / "lib"}
    assert run(sys.executable, "examples/python/find_paths.py", env=env) == ANSWER


@pytest.mark.parametrize(
    "page",
    [
        "README.md",
        "tests/released_manual.md",
        *(f"docs/{name}.md" for name in ["c", "rules", "firmware", "routes", "small"]),
    ],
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


@pytest.mark.parametrize(
    "page",
    [
        "tests/released_manual.md",
        *(
            f"docs/{name}.md"
            for name in [
                "recipes",
                "command",
                "counting",
                "listing",
                "routes",
                "rules",
                "text",
            ]
        ),
    ],
)
def test_command_snippets(page, solve, tmp_path):
    (tmp_path / "ratmaze").symlink_to(solve)
    env = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    # One that shows no output installs something.
    examples = [each for each in snippets(page, "sh") if each[1]]
    assert examples
    for source, output in examples:
        assert run("bash", "-ec", source, cwd=tmp_path, env=env) == output


def test_every_link_in_the_docs_leads_somewhere():
    pages = [ROOT / name for name in run("git", "ls-files", "*.md").splitlines()]
    links = [
        (page, *link.partition("#")[::2])
        for page in pages
        for link in re.findall(r'(?:\]\(|src="|href=")([^)" ]+)[)"]', page.read_text())
    ]
    assert len(links) > 100
    for page, file, anchor in links:
        target = page.parent / file if file else page
        assert target.exists(), (page, file)
        if anchor:
            titles = re.findall("^#+ (.*)", target.read_text().lower(), re.MULTILINE)
            anchors = [
                re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in titles
            ]
            assert anchor in anchors, (page, file, anchor)


def test_the_heat_map_is_what_the_command_draws(solve):
    drawn = run(solve, "heat", "--svg", "examples/solve/yard.txt")
    assert drawn == (ROOT / "docs/heat-map.svg").read_text()


def test_the_table_of_puzzles(solve):
    table = (ROOT / "docs/rules.md").read_text().split("\n## ")[1]
    rows = [line.split(" | ") for line in table.splitlines() if line.startswith("| ")]
    for _, maze, call, answer in rows[2:]:
        if size := re.fullmatch(r"(\d+)x(\d+)", maze):
            text = ("." * int(size[2]) + "\n") * int(size[1])
        else:
            text = (ROOT / "docs" / maze.split("(")[1].rstrip(")")).read_text()
        output = run(solve, *call.strip("`").split(), "-", stdin=text).strip()
        assert answer in (f"`{output}` |", f"{len(output):,} moves |"), call
    assert len(rows) > 10
