"""The command line."""

import os
import pty
import re
import subprocess
from xml.etree import ElementTree

import pytest
from support import ANSWER, ROOT, attempt, run

SMOOTH = "--straights 10 --diagonals 7 --bends 0,7,7,14,7"
GRID = "1100\n0110\n1110\n1011\n"
MOUSE = ROOT / "examples/solve/mouse.txt"


def open_grid(n):
    return ("1" * n + "\n") * n


@pytest.mark.parametrize(
    ("arguments", "text", "output"),
    [
        ("list", GRID, ANSWER),
        (
            "list --start 3,3 --goal 0,0 --goal 2,0",
            GRID,
            "LULL\nLULUUL\nLUULDL\nLUULUL\n",
        ),
        (
            "list --shortest-first --min-moves 5 --max-moves 6 --limit 2",
            open_grid(3),
            "DDRURD\nDRURDD\n",
        ),
        ("list --goal 0,1", "S.G", "R\n"),
        ("list", "10\n01", ""),
        ("route --costs", "131\n151\n421", "6 RRDD\n"),
        ("route --costs --one-way 0,1,L", "131\n151\n421", "8 DDRR\n"),
        ("route --costs", "１,３０\n０,５", "35 RD\n"),
        ("route --arrows", "S<.\n..G", "3 DRR\n"),
        ("list --costs --shortest-first --limit 2", "131\n151\n421", "RRDD\nDDRR\n"),
        ("count --shortest", open_grid(20), "35345263800\n"),
        ("distances --costs", "13\n#5", "8 5\n# 0\n"),
        ("cost --costs --path DRRD", "131\n151\n421", "8 DRRD\n"),
        ("list --zip", "1..\n.2.\n3..", "DRURDDLL\nRRDDLULD\n"),
        ("list --numbrix", ". 2\n4 .", "0,0 RDL\n1,1 ULD\n"),
        ("count --cell-width 2", "########\nS      G\n########", "1\n"),
        ("count --columns 2", "[1, 1, 1, 1]", "2\n"),
        ("count --memory 9000000G", GRID, "2\n"),
        ("count --memory 64K", open_grid(8), "789360053252\n"),
        ("count --threads 3 --modulo 1000", open_grid(14), "488\n"),
        ("sample 0", open_grid(30), ""),
        ("count --down-right", open_grid(3), "6\n"),
        ("count --every-cell", open_grid(5), "104\n"),
        ("count --by-length --visit 1,1", open_grid(3), "4 4\n6 4\n8 2\n"),
        ("count --modulo 1000", open_grid(5), "512\n"),
        ("count --by-length --modulo 4", open_grid(3), "4 2\n6 0\n8 2\n"),
        ("count --bits", open_grid(5), "17\n"),
        ("count --max-moves 38", open_grid(20), "35345263800\n"),
        ("count --by-length", "10\n01", ""),
        ("list --every-cell", open_grid(3), "DDRUURDD\nRRDLLDRR\n"),
        ("list --min-moves 63", open_grid(8), ""),
        ("nth 1 --min-moves 7", open_grid(3), "RRDLLDRR\n"),
        ("longest --goal 1,0", "111\n111", "RRDLL\n"),
        ("longest", "10\n01", ""),
        ("sample 3 --visit 0,1", "11\n11", "RD\n" * 3),
        ("sample 3", "10\n01", ""),
        ("nth 1", GRID, "RDRDDR\n"),
        ("list --open 0", "0 1\n0 0", "DR\n"),
        ("list --start P --goal F --goal 1,0", "P.F\n.#G", "D\nRR\n"),
        ("list --start 0,2", "SGS", "L\n"),
        ("list --open ⬜️ --start 🐀 --goal 🧀", "🧀⬜️\n⬛️🐀", "UL\n"),
        ("list", 'cell,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,1,0,0', "L\n"),
        ("list", "\x0e\x09\x0e\x03", "\n"),
        ("list --goal 1,1", "\x0e\x09\x0e\x03", "URD\n"),
        ("draw", "+-+\n| |\n+-+", "o---o\n| S |\no---o\n"),
        ("route", "111\n001", "3 RRD\n"),
        ("route --heading r --turn 9 --straights 5,8", open_grid(3), "25 RRDD\n"),
        ("route --heading U --turn 9 --goal 1,0", "1\n1", "19 D\n"),
        ("route --goal 0,0", "1", "0 \n"),
        ("route", "10\n01", ""),
        (f"route {SMOOTH}", open_grid(4), "48 DRDRDR\n"),
        (f"route {SMOOTH} --goal 0,0 --motions", "1", "0 \n"),
        (
            f"route {SMOOTH} --heading L --turn 1 --motions",
            "110\n011",
            "29 RDR\npivot back\nstraight 1\nin45 right\ndiagonal 1\nout45 left\nstraight 1\n",
        ),
        ("draw --diagonals --path DRURD", open_grid(3), "S/v\n>/.\n..G\n"),
        ("list --loop", open_grid(2), "DRUL\n"),
        ("list --loop", "+-+-+\n|   |\n+ + +\n|   |\n+-+-+", "RULD\n"),
        ("list --start-anywhere --pass-goals", "...", "0,0 RR\n0,1 R\n0,2 \n"),
        ("list --end-anywhere --via 0,1@1", "...", "R\nRR\n"),
        ("list --cross 1,0,r", open_grid(2), "DR\n"),
        ("list --arrows --one-way 1,2,U", "S<.\n..G", "DRR\n"),
        ("list --arrows --open _", "S>_\n_xG", "RRD\n"),
        ("list --arrows", "####\nS> #\n## G", "RRDR\n"),
        ("find --every-cell --goal 1,0", open_grid(2), "RDL\n"),
        ("heat", "..#\n...", "2 1 0\n1 2 2\n"),
        ("heat", ".#\n#.", "0 0\n0 0\n"),
        ("draw --loop --path DRUL", open_grid(2), "S<\n>^\n"),
        ("draw --pass-goals --path RR", "SG.", "S>.\n"),
        ("draw --path RDDRDR", GRID, "Sv##\n#v.#\n.>v#\n.#>G\n"),
    ],
)
def test_answers(solve, arguments, text, output):
    assert run(solve, *arguments.split(), "-", stdin=text) == output


@pytest.mark.parametrize(
    ("arguments", "text", "status", "reason"),
    [
        ("list", "1 l\n1 1\n", 2, "line 1, column 3"),
        ("list --goal 4,0", GRID, 2, "from 0,0 to 3,3"),
        ("list --start 12", GRID, 2, "a row and a column"),
        ("list --start 1", GRID, 2, "cannot stand twice"),
        ("list --goal F", GRID, 2, "no cell holds just 'F' (--goal F)"),
        ("list", "S.\n.F", 2, "name it (--goal F)"),
        ("list", "1,,1\n1,1,1", 2, "(--open ' ')"),
        ("list --min-moves 5 --max-moves 4", GRID, 2, "above the most"),
        ("list", "o---o\n|   |\no---o\n", 2, "--goal"),
        ("count --visit 4,0", GRID, 2, "visit is outside"),
        ("sample 1 --memory 2K", open_grid(8), 3, "--memory"),
        ("count --modulo 1", GRID, 2, "modul"),
        ("route --straights 1,9", GRID, 2, "two parts and a turn"),
        ("route --straights 1,,2", GRID, 2, "--straights"),
        ("route --turn 4000000000", GRID, 2, "overflow"),
        ("route --diagonals 7", GRID, 2, "--bends"),
        ("route --bends 1,1,1,1,1", GRID, 2, "--diagonals"),
        ("route --motions", GRID, 2, "--diagonals"),
        ("route --diagonals 7 --bends 1,1,1,1", GRID, 2, "five costs"),
        ("route --diagonals 7,6 --bends 1,1,1,1,1", GRID, 2, "never fall"),
        (
            "route --diagonals 4294967295 --bends 1,4294967295,1,1,1",
            GRID,
            2,
            "overflow",
        ),
        ("draw --diagonals --path RR", GRID, 2, "move 2"),
        ("route --heading N", GRID, 2, "D, L, R or U"),
        ("list", "..~\n...", 2, "--open"),
        ("list --open 0", "+-+\n|G|\n+-+", 2, "does not apply"),
        ("list", "+ +-+\n|   |\n+-+ +", 2, "--start 0,0 --goal 0,1"),
        ("nth 0", "10\n01", 2, "not connected"),
        ("draw --path -", GRID, 2, "both"),
        ("nth 2", GRID, 2, "not below the number of paths, which is 2"),
        (f"nth {10**260}", open_grid(30), 2, "which is below 2^842"),
        ("count --threads 0", GRID, 2, "--threads"),
        ("nth x", GRID, 2, "decimal"),
        ("count --memory lots", GRID, 2, "--memory"),
        ("count --memory 0", GRID, 3, "--memory"),
        ("count", open_grid(24), 3, "--memory"),
        ("count", open_grid(70), 3, "too wide to count in any memory"),
        ("count --loop --goal 1,1", GRID, 2, "'--loop' cannot be used with '--goal"),
        ("count --loop --start-anywhere --via 1,1", GRID, 2, "needs a start"),
        ("count --start-anywhere --start 1,1", GRID, 2, "cannot be used with"),
        ("count --via 4,0", GRID, 2, "4,0 of --via is outside"),
        ("count --via 1,1@x", GRID, 2, "after the @"),
        ("count --cross 0,0,U", GRID, 2, "--cross 0,0,U leaves the maze"),
        ("count --one-way 1,1", GRID, 2, "a row, a column and a move"),
        ("count", "S>G", 2, "--arrows"),
        ("count --arrows", "+-+\n|G|\n+-+", 2, "does not apply (--arrows)"),
        ("draw --path 0,2", GRID, 2, "not an open cell"),
        ("draw --loop --path DRULD", open_grid(2), 2, "repeats"),
        ("draw --path RR", GRID, 2, "move 2"),
        ("draw --path RL", GRID, 2, "repeats"),
        ("draw --svg --path R<", GRID, 2, "not D, L, R or U"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_refusals(solve, arguments, text, status, reason):
    done = attempt(solve, *arguments.split(), "-", stdin=text)
    assert (done.returncode, done.stdout) == (status, "") and reason in done.stderr


@pytest.mark.parametrize(
    "question", ["list", "count", "count --by-length", "longest", "sample 1", "find"]
)
@pytest.mark.parametrize(
    ("flags", "text", "words"),
    [
        ("", "01\n11\n11", ["3x2", "the start, 0,0, is a wall", "--open 0"]),
        ("", "..\n.#", ["the goal, 1,1, is a wall", "--goal"]),
        ("--goal 0,1 --goal 1,1", ".#\n.#", ["every goal is a wall"]),
        ("", ".#\n#.", ["not connected"]),
        ("", "#.##\n#..#\n##.#", ["--start 0,1 --goal 2,2"]),
        ("--start 0,1 --goal 0,0 --down-right", "..", ["leave out --down-right"]),
        ("--every-cell --max-moves 9", "..\n..", ["--every-cell or --max-moves"]),
        ("--visit 0,1", ".#\n..", ["--visit 0,1 names a wall"]),
        ("--every-cell", open_grid(18), ["the colours do not add up"]),
        ("--visit 1,1", "S.G\n#.#", ["cell 1,1 is cut off"]),
        ("--every-cell --loop", "..##..\n......", ["no matching"]),
        ("--loop", "...", ["loosen --loop"]),
    ],
)
def test_says_why_there_is_no_path(solve, question, flags, text, words):
    done = attempt(solve, *question.split(), *flags.split(), "-", stdin=text)
    assert (done.returncode, done.stdout) == (0, "0\n" * (question == "count"))
    assert all(word in done.stderr for word in words), done.stderr


@pytest.mark.parametrize(
    ("arguments", "text", "words"),
    [
        ("route", ".#\n#.", "not connected"),
        ("draw", "#.\n..", "is a wall"),
        ("count --modulo 2", ".#\n#.", "not connected"),
        ("count --modulo 2", open_grid(2), None),
        ("count --open . --goal 0,1", "S.#\n#.F", None),
        ("count", "S.####\n..####\n.....G", "(--cell-width 2)"),
        ("route --costs", "10\n01", "a cost of 0 is a wall"),
        ("list --limit 0 --min-moves 3", open_grid(2), "exclude"),
        ("count", "11111\n10001\n10101\n10001\n11111", "--open 0"),
        ("count --open 1", "11111\n10001\n10101\n10001\n11111", None),
        ("count", "11111\n11111\n11011\n11111\n11111", None),
        ("count", "+ +-+\n|   |\n+ + +\n|  G|\n+-+-+", "--start 0,0"),
        ("count", "+ +-+\n|S  |\n+ + +\n|  G|\n+-+-+", None),
    ],
)
def test_notes_a_doubtful_answer_and_no_other(solve, arguments, text, words):
    done = attempt(solve, *arguments.split(), "-", stdin=text)
    assert done.returncode == 0
    assert words in done.stderr if words else not done.stderr


@pytest.mark.parametrize(
    ("flags", "text", "ways_forward"),
    [
        ("--open .", "S.#\nF..", ["(--goal F)", "(--goal R,C)"]),
        ("", "# #\nA B\n# #", ["(--cell-width 2)", "(--cell-width 1)"]),
        ("", "[1, 1, 1, 1]", ["(--columns"]),
        ("", "131\n151\n421", ["(--costs)"]),
        ("--costs", "1,2\n3,n/a", ["must be a whole number"]),
        ("--costs", "1.5,2\n3,4", ["multiply all costs"]),
    ],
)
def test_a_text_with_two_readings_is_refused(solve, flags, text, ways_forward):
    done = attempt(solve, "count", *flags.split(), "-", stdin=text)
    assert (done.returncode, done.stdout) == (2, "")
    assert all(words in done.stderr for words in ways_forward), done.stderr


@pytest.mark.parametrize("question", ["route", "longest", "sample 1"])
def test_draws_what_another_question_prints(solve, question):
    line = run(solve, *question.split(), MOUSE)
    picture = run(solve, "draw", "--path", line.split()[-1], MOUSE)
    assert picture != MOUSE.read_text()
    assert run(solve, "draw", "--path", line, MOUSE) == picture
    assert run(solve, "draw", "--path", "-", MOUSE, stdin=line) == picture


def test_draws_a_path_from_its_own_start(solve):
    assert run(solve, "draw", "--path", "1,0 UR", "-", stdin="...\n..G") == ">..\nS.G\n"


def test_little_memory_gives_an_answer_or_a_message(solve):
    def within(kibibytes, arguments, text):
        command = f"ulimit -v {kibibytes}; exec '{solve}' {arguments} -"
        return attempt("bash", "-c", command, stdin=text)

    assert within(1_000_000, "count", open_grid(5)).stdout == "8512\n"
    assert within(20_000, "list --limit 1", open_grid(500)).returncode == 0
    for arguments, text in ("count", open_grid(20)), ("draw", " " * (60 << 20)):
        done = within(40_000, arguments, text)
        assert done.returncode == 3 and "memory" in done.stderr


def test_says_when_the_limit_cut_the_list(solve):
    notes = [
        attempt(solve, "list", "--limit", limit, "-", stdin=GRID).stderr
        for limit in (0, 1, 2)
    ]
    assert ["--limit" in note for note in notes] == [True, True, False]


def test_the_limit_ends_a_slow_search(solve):
    rules = ["--via", "2,57", "--via", "57,2"]
    done = attempt(solve, "list", *rules, "--limit", 0, "-", stdin=open_grid(60))
    assert done.returncode == 0 and "may be more" in done.stderr


def test_a_seed_repeats_its_paths_and_no_seed_does_not(solve):
    def draw(*seed):
        return run(solve, "sample", 3, *seed, "-", stdin=open_grid(8))

    assert draw("--seed", 1) == draw("--seed", 1) != draw("--seed", 2)
    assert draw() != draw()


@pytest.mark.parametrize("before", [[], ["maze.txt"], ["maze.txt", "--goal"]])
@pytest.mark.parametrize("name", ["a\x1b]0;b\a\r\u202e.txt", "--a\x1b[2J\r"])
def test_a_name_cannot_drive_the_terminal(solve, before, name, tmp_path):
    command = [solve, "count", *before, name]
    env = os.environ | {"CLICOLOR_FORCE": "1"}
    done = subprocess.run(
        command, cwd=tmp_path, env=env, capture_output=True, check=False
    )
    said = re.sub("\x1b\\[\\d*m", "", done.stderr.decode())
    assert done.returncode == 2 and said.replace("\n", "").isprintable(), said


def test_reads_utf16(solve, tmp_path):
    (tmp_path / "maze").write_text(GRID, encoding="utf-16")
    assert run(solve, "list", tmp_path / "maze") == ANSWER


def test_ends_quietly_on_a_closed_pipe(solve):
    done = attempt(
        "bash",
        "-o",
        "pipefail",
        "-c",
        f"'{solve}' list - | head -n 1",
        stdin=open_grid(12),
    )
    assert (done.returncode, done.stderr, done.stdout) == (
        0,
        "",
        "D" * 11 + "R" * 11 + "\n",
    )


def test_shows_progress_only_on_a_terminal(solve):
    assert attempt(solve, "count", "-", stdin=open_grid(9)).stderr == ""
    screen, terminal = pty.openpty()
    env = os.environ | {"TERM": "xterm"}
    subprocess.run(
        [solve, "count", "-"],
        input=open_grid(9),
        text=True,
        stderr=terminal,
        env=env,
        check=True,
    )
    os.close(terminal)
    assert b"/81" in os.read(screen, 9999)


def test_a_drawing_reads_back_and_the_readme_picture_is_current(solve):
    assert run(solve, "draw", MOUSE) == MOUSE.read_text()
    path = run(solve, "list", "--shortest-first", "--limit", 1, MOUSE).strip()
    picture = run(solve, "draw", "--svg", "--path", path, MOUSE)
    assert (
        len(ElementTree.fromstring(picture).find("{*}polyline").get("points").split())
        == len(path) + 1
    )
    assert picture == (ROOT / "docs/mouse.svg").read_text()


@pytest.mark.parametrize(
    "case", (ROOT / "tests/cases.tsv").read_text().splitlines()[1:]
)
def test_the_table_of_cases(solve, case):
    text, open_cells, rule, count, *notes = case.split("\t")
    flags = [f"--open={open_cells}"] * (open_cells != "-") + [
        f"--{rule.replace('_', '-')}"
    ] * (rule != "-")
    done = attempt(solve, "count", *flags, "-", stdin=text.replace("/", "\n"))
    assert done.stdout == f"{count}\n"
    for words, line in zip(
        [note for note in notes if note != "-"], done.stderr.splitlines(), strict=True
    ):
        assert words in line


@pytest.mark.parametrize(
    ("question", "method"),
    [("count", "ranked"), ("list --shortest-first --limit 1", "bounded")],
)
def test_explain_names_the_method(solve, question, method):
    plain, explained = (
        attempt(solve, *question.split(), *flag, "-", stdin=open_grid(10))
        for flag in ([], ["--explain"])
    )
    assert plain.stdout == explained.stdout
    assert f"ratmaze: {method}: answered" in explained.stderr
    assert ": declined, since " in explained.stderr
