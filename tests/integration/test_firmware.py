"""Bare metal. These need the cross compilers, QEMU and the Rust targets of docs/firmware.md."""

import pytest
from boards import (
    SHARED_CARGO,
    SPEED_RUN,
    SQUARE_RUN,
    check_board,
    check_large_avr,
    configured,
    printed,
    printed_by_avr,
)
from support import (
    ANSWER,
    ROOT,
    STRICT,
    attempt,
    cmake,
    declared_functions,
    run,
    snippets,
    symbols,
)

TARGETS = ["cortex-m0", "cortex-m4f", "rv32imac"]


def built(target, *options):
    build = ROOT / "target/firmware" / "".join([target, *options]).replace("=", "-")
    return configured(build, target, *options)


@pytest.mark.parametrize("target", TARGETS)
def test_the_examples_run_and_all_answers_are_the_hosts(target, answers):
    build = built(target)
    check_board(build, answers)
    archive = build / "firmware/ratmaze/libratmaze.a"
    assert symbols("-g", "--defined-only", archive) == declared_functions(
        on_a_chip=True
    )


def test_the_extra_methods_give_the_same_answers_on_a_large_chip(answers):
    options = [
        "-DRATMAZE_EXTRA_METHODS=ON",
        "-DCMAKE_EXE_LINKER_FLAGS=-Wl,--defsym=ram_size=128K,--defsym=flash_size=512K",
    ]
    build = configured(ROOT / "target/firmware/extra", "cortex-m4f", *options)
    check_board(build, answers)
    assert "ranked" in run("arm-none-eabi-nm", build / "library")


def test_a_build_for_speed_is_larger_and_gives_the_same_answers(answers):
    build = configured(
        ROOT / "target/firmware/speed", "cortex-m0", "-DRATMAZE_FOR_SPEED=ON"
    )
    check_board(build, answers)
    usual = built("cortex-m0")
    run("cmake", "--build", usual, "--target", "paths", "library")
    sizes = [int(run("size", each / "library").split()[6]) for each in (usual, build)]
    assert sizes[1] > sizes[0]


def test_an_atmega328p_lists_paths_and_runs_a_whole_mouse():
    build = built("atmega328p")
    assert printed_by_avr(build, "paths")[0] == ANSWER
    moves, ram = printed_by_avr(build, "firmware")
    assert moves == SQUARE_RUN + "\n"
    text, data = (
        run("avr-size", build / "firmware/firmware").splitlines()[1].split()[:2]
    )
    # The status messages are linked, and take 1.5 KiB.
    assert int(text) + int(data) <= 26 * 1024 and int(data) <= 256 and ram <= 1950


def test_a_mouse_gets_the_hosts_answers(on_host):
    answers = on_host("guide.c")
    assert [printed(built(target), "guide") for target in TARGETS] == [answers] * 3
    build = built("atmega328p", "-DAVR_CHIP=atmega1284p")
    assert printed_by_avr(build, "guide")[0] == answers
    assert printed_by_avr(build, "firmware")[0] == SPEED_RUN + "\n"


def test_grids_and_a_map_with_its_own_walls_get_the_hosts_answers(on_host):
    assert printed_by_avr(built("atmega328p"), "grids")[0] == on_host("grids.c")
    answers = on_host("grids.c", "-DMOST_SIDE=16")
    assert printed(built("cortex-m0"), "large_grids") == answers
    build = built("atmega328p", "-DAVR_CHIP=atmega1284p")
    assert printed_by_avr(build, "large_grids")[0] == answers


def test_the_library_builds_with_the_avr_toolchain_file_and_the_first_example_fits(
    tmp_path,
):
    toolchain = ROOT / "examples/firmware/toolchains/atmega328p.cmake"
    cmake(ROOT, tmp_path, f"-DCMAKE_TOOLCHAIN_FILE={toolchain}", SHARED_CARGO)
    robot = """
        volatile uint8_t port;
        void steer(char move) { port = move; }
        int main(void) { for (begin();;) see(port, port, port, port), tick(port, port, port); }"""
    source = snippets("docs/firmware.md", "c")[0][0] + robot
    compiler = [
        "avr-gcc",
        "-mmcu=atmega328p",
        "-Os",
        "-mrelax",
        "-Wl,--gc-sections",
        "-Iinclude",
    ]
    run(
        *compiler,
        "-xc",
        "-",
        "-xnone",
        tmp_path / "libratmaze.a",
        "-o",
        tmp_path / "robot",
        stdin=source,
    )
    text, data = run("avr-size", tmp_path / "robot").splitlines()[1].split()[:2]
    assert int(text) + int(data) <= 6300


def test_a_16_bit_target_gives_the_hosts_answers(on_host):
    check_large_avr(built("atmega328p", "-DAVR_CHIP=atmega1284p"), on_host)


@pytest.mark.parametrize("part", ["list", "count", "sweep"])
def test_puzzles_get_the_hosts_answers(part, on_host):
    answers, program = on_host("puzzles.c", f"-DPART={part}"), f"{part}_puzzles"
    assert [printed(built(target), program) for target in TARGETS] == [answers] * 3
    # The other sweeps are too large for this chip's 128 KiB.
    if part != "sweep":
        build = built("atmega328p", "-DAVR_CHIP=atmega1284p")
        assert printed_by_avr(build, program)[0] == answers


def test_a_workspace_too_large_for_16_bits_does_not_compile():
    def compiles(size):
        source = f"#include <ratmaze.h>\nchar workspace[{size}];"
        compiler = ["avr-gcc", "-mmcu=atmega1284p", "-Iinclude", "-fsyntax-only"]
        return attempt(*compiler, "-xc", "-", stdin=source).returncode == 0

    for kind in [
        "LIST",
        "QUICK_LIST",
        "SHORTEST",
        "MAP",
        "ROUTE",
        "COMPACT_ROUTE",
        "COMPACT_DIAGONAL",
    ]:
        assert compiles(f"RATMAZE_{kind}_WORKSPACE(32, 32)")
        assert not compiles(f"RATMAZE_{kind}_WORKSPACE(256, 256)")


def test_a_cross_compiler_and_a_triple_give_an_archive_that_links_whole(tmp_path):
    options = [
        "-DCMAKE_C_COMPILER=arm-none-eabi-gcc",
        "-DRATMAZE_RUST_TARGET=thumbv6m-none-eabi",
        SHARED_CARGO,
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


@pytest.mark.parametrize("chip", ["atmega2560", "atxmega128a1"])
def test_a_chip_with_a_three_byte_program_counter_is_refused(chip):
    build = built("atmega328p", f"-DAVR_CHIP={chip}")
    done = attempt("cmake", "--build", build, "--target", "paths")
    assert done.returncode
    assert "program counter has three bytes" in " ".join(done.stderr.split())


@pytest.mark.parametrize("side", [16, 32])
def test_the_mouse_in_seeded_mazes(side, on_host):
    brain = ["examples/firmware/mouse.c", "examples/firmware/world.c"]
    checks = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
    printed = on_host("mouse_runs.c", f"-DMOUSE_SIDE={side}", *checks, *brain)
    assert (
        printed == "fastest 12, restored 12, sent home 12, misread 12, walled in 12\n"
    )
