"""Builds and runs firmware: the example's programs, and tests/firmware/library.c."""

import re

from support import ANSWER, ROOT, attempt, run

# The example's fastest routes, with diagonals and without.
SPEED_RUN = "URRRRRURURDRRRULUUUUL"
SQUARE_RUN = "URRRRRDRRRUURRULUUUUL"
# So that the library is compiled once for each chip. benches/footprint.py has the same folder.
SHARED_CARGO = f"-DRATMAZE_CARGO_DIR={ROOT}/target/chips-cargo"


def configured(build, board, *options):
    toolchain = (
        f"-DCMAKE_TOOLCHAIN_FILE={ROOT}/examples/firmware/toolchains/{board}.cmake"
    )
    run(
        "cmake",
        "-S",
        ROOT / "tests/firmware",
        "-B",
        build,
        toolchain,
        SHARED_CARGO,
        *options,
    )
    return build


def printed(build, program):
    run("cmake", "--build", build, "--target", program)
    done = attempt("cmake", "--build", build, "--target", f"run-{program}")
    assert done.returncode == 0, done.stderr
    return re.sub(r"qemu-system-.*: warning: nic .*\n", "", done.stderr)


def printed_by_avr(build, program):
    """The text, and the most RAM in use. simavr colours each line, and ends it with a dot."""
    lines = re.findall(r"\x1b\[32m(.*)\.\n", printed(build, program))
    assert lines[-1].startswith("passed, RAM "), lines
    return "".join(f"{line}\n" for line in lines[:-1]), int(lines[-1].split()[-1], 16)


def check_board(build, answers):
    assert printed(build, "paths") == ANSWER
    assert printed(build, "firmware") == SPEED_RUN + "\n"
    assert printed(build, "library") == answers


def check_large_avr(build, on_host):
    for part in 1, 2:
        answers = on_host("library.c", f"-DPARTS={part}")
        assert printed_by_avr(build, f"library_{part}")[0] == answers
