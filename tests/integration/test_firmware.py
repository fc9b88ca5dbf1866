"""Bare metal. These need the cross compilers, QEMU and the Rust targets of docs/firmware.md."""

import re

import pytest
from support import (
    ANSWER,
    ROOT,
    STRICT,
    attempt,
    cmake,
    declared_functions,
    run,
    symbols,
)

TARGETS = ["cortex-m0", "cortex-m4f", "rv32imac"]


def built(target, *options):
    """The example's programs, and tests/firmware/library.c."""
    build = ROOT / "target/firmware" / "".join([target, *options]).replace("=", "-")
    toolchain = ROOT / f"examples/firmware/toolchains/{target}.cmake"
    source = ROOT / "tests/firmware"
    run(
        "cmake",
        "-S",
        source,
        "-B",
        build,
        f"-DCMAKE_TOOLCHAIN_FILE={toolchain}",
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


@pytest.fixture(scope="module")
def answers(tmp_path_factory):
    """What library.c prints on the host."""
    program = tmp_path_factory.mktemp("host") / "library"
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("CARGO_UNSTABLE_BUILD_STD", raising=False)
        run("make", "-s", "-C", "examples/c", "library")
    board = "#include <stdio.h>\nvoid board_print(const char *text) { fputs(text, stdout); }"
    sources = ["tests/firmware/library.c", "target/c/libratmaze.a", "-xc", "-"]
    run(
        "cc",
        *STRICT,
        "-Iinclude",
        "-Iexamples/firmware",
        *sources,
        "-o",
        program,
        stdin=board,
    )
    output = run(program)
    assert output.startswith("575780564 ")
    return output


@pytest.mark.parametrize("target", TARGETS)
def test_the_examples_run_and_all_answers_are_the_hosts(target, answers):
    build = built(target)
    assert printed(build, "paths") == ANSWER
    assert printed(build, "firmware") == "URRRRRDRRRUURRULUUUUL\n"
    assert printed(build, "library") == answers
    archive = build / "firmware/ratmaze/libratmaze.a"
    assert symbols("-g", "--defined-only", archive) == declared_functions()


def test_an_atmega328p_lists_paths_and_explores():
    build = built("atmega328p")
    assert printed_by_avr(build, "paths")[0] == ANSWER
    moves, ram = printed_by_avr(build, "firmware")
    row, column = (
        15 + moves.count("D") - moves.count("U"),
        moves.count("R") - moves.count("L"),
    )
    assert {row, column} <= {7, 8}
    text, data = (
        run("avr-size", build / "firmware/firmware").splitlines()[1].split()[:2]
    )
    assert int(text) + int(data) <= 8 * 1024 and ram <= 1280


def test_a_16_bit_target_gives_the_hosts_answers(answers):
    build = built("atmega328p", "-DAVR_CHIP=atmega1284p")
    assert printed_by_avr(build, "library")[0] == answers


def test_a_workspace_too_large_for_16_bits_does_not_compile():
    def compiles(size):
        source = f"#include <ratmaze.h>\nchar workspace[{size}];"
        compiler = ["avr-gcc", "-mmcu=atmega1284p", "-Iinclude", "-fsyntax-only"]
        return attempt(*compiler, "-xc", "-", stdin=source).returncode == 0

    for kind in ["LIST", "SHORTEST", "VISIT", "MAP", "ROUTE"]:
        assert compiles(f"RATMAZE_{kind}_WORKSPACE(32, 32)")
        assert not compiles(f"RATMAZE_{kind}_WORKSPACE(256, 256)")


def test_a_cross_compiler_and_a_triple_give_an_archive_that_links_whole(tmp_path):
    options = [
        "-DCMAKE_C_COMPILER=arm-none-eabi-gcc",
        "-DRATMAZE_RUST_TARGET=thumbv6m-none-eabi",
    ]
    cmake(ROOT, tmp_path / "build", *options)
    run("cmake", "--install", tmp_path / "build", "--prefix", tmp_path)
    for enums in ["-fshort-enums", "-fno-short-enums"]:
        compiler = [
            "arm-none-eabi-gcc",
            "-mcpu=cortex-m0",
            "-std=c11",
            *STRICT,
            "-I",
            tmp_path / "include",
        ]
        run(*compiler, enums, "-fsyntax-only", "tests/integration/abi.c")
    # abi.c uses every function, so this finds any helper that the C runtime lacks.
    link = [
        "-nostartfiles",
        "--specs=nosys.specs",
        "-Wl,--fatal-warnings,--entry=ratmaze_version",
    ]
    run(
        *compiler,
        *link,
        "tests/integration/abi.c",
        tmp_path / "lib/libratmaze.a",
        "-o",
        tmp_path / "program",
    )
