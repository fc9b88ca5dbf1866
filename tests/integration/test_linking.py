"""The installed libraries and header, as a linker and a compiler see them."""

import ctypes
import itertools
import os

import pytest
from support import ANSWER, EXAMPLE, ROOT, STRICT, declared_functions, run, symbols


def test_the_libraries_define_just_what_the_header_declares(prefix):
    assert (
        symbols("-g", "--defined-only", prefix / "lib/libratmaze.a")
        == declared_functions()
    )
    assert (
        symbols("-D", "--defined-only", prefix / "lib/libratmaze.so")
        == declared_functions()
    )


def test_the_archive_needs_only_memory_functions_and_abort(prefix):
    allowed = {
        "memcpy",
        "memmove",
        "memset",
        "memcmp",
        "bcmp",
        "abort",
        "_GLOBAL_OFFSET_TABLE_",
    }
    assert symbols("-u", prefix / "lib/libratmaze.a") <= allowed


def test_the_shared_library_loads_at_once_and_has_a_soname(prefix):
    assert ctypes.CDLL(prefix / "lib/libratmaze.so", os.RTLD_NOW).ratmaze_version() > 0
    assert "[libratmaze.so.0]" in run("readelf", "-d", prefix / "lib/libratmaze.so")


@pytest.mark.parametrize(
    "compiler", [["cc", "-std=c99", "-xc"], ["c++", "-std=c++11", "-xc++"]]
)
def test_the_header_is_standard(compiler):
    run(*compiler, *STRICT, "-fsyntax-only", ROOT / "include/ratmaze.h")


@pytest.mark.parametrize("enums", ["-fshort-enums", "-fno-short-enums"])
def test_the_recorded_abi_holds(enums, tmp_path):
    run(
        "cc",
        "-std=c11",
        *STRICT,
        enums,
        "-Iinclude",
        "-c",
        "tests/integration/abi.c",
        "-o",
        tmp_path / "abi.o",
    )
    assert symbols("-u", tmp_path / "abi.o") == declared_functions(), (
        "record new functions in abi.c"
    )


NEIGHBOURS = {
    "with_std": '#[no_mangle] pub extern "C" fn neighbour(n: usize) -> usize { n.to_string().len() }',
    "without_std": """#![no_std]
        #[panic_handler] fn stop(_: &core::panic::PanicInfo) -> ! { loop {} }
        #[no_mangle] pub extern "C" fn neighbour(n: usize) -> usize { [0, 3, 1][n / 100] }""",
}
CALLS_NEIGHBOUR = """#include <ratmaze.h>
size_t neighbour(size_t);
int main(void) { return neighbour(123) != 3 || ratmaze_version() != RATMAZE_VERSION; }
"""


@pytest.mark.parametrize("kind", NEIGHBOURS)
def test_links_beside_another_rust_archive(kind, prefix, tmp_path):
    other, program = tmp_path / "libother.a", tmp_path / "program"
    flags = ["-Cpanic=abort", "-Clto"] if kind == "without_std" else []
    run(
        "rustc",
        "-O",
        "--crate-type=staticlib",
        *flags,
        "-o",
        other,
        "-",
        stdin=NEIGHBOURS[kind],
    )
    orders = itertools.permutations([other, prefix / "lib/libratmaze.a"])
    for archives, collect in itertools.product(
        orders, ["--gc-sections", "--no-gc-sections"]
    ):
        run(
            "cc",
            "-Iinclude",
            "-xc",
            "-",
            "-xnone",
            *archives,
            f"-Wl,{collect}",
            "-lm",
            "-o",
            program,
            stdin=CALLS_NEIGHBOUR,
        )
        run(program)


def test_leaves_ceilf_and_memset_to_the_c_library(prefix, tmp_path):
    program = tmp_path / "program"
    archive = prefix / "lib/libratmaze.a"
    source = "#include <math.h>\nfloat (*keep)(float) = ceilf;\n"
    run(
        "cc",
        "-Iinclude",
        EXAMPLE,
        "-xc",
        "-",
        "-xnone",
        archive,
        "-lm",
        "-o",
        program,
        stdin=source,
    )
    assert {"ceilf", "memset"} <= {
        name.split("@")[0] for name in symbols("-u", program)
    }
    assert run(program) == ANSWER


def test_callers_can_declare_structs_forward_and_use_flags_as_unsigned():
    source = """
        #include <inttypes.h>
        #include <stdio.h>
        struct ratmaze_maze;
        uint32_t clear(struct ratmaze_maze *maze);
        #include <ratmaze.h>
        uint32_t clear(ratmaze_maze *maze) {
            printf("%" PRIu32, RATMAZE_UNLIMITED);
            return maze->flags &= ~(RATMAZE_DOWN_RIGHT | RATMAZE_SHORTEST_FIRST) & ~RATMAZE_HAS_MAX_MOVES & ~RATMAZE_EVERY_CELL;
        }"""
    flags = [*STRICT, "-Wsign-conversion", "-Wformat-signedness", "-Iinclude"]
    run("cc", *flags, "-fsyntax-only", "-xc", "-", stdin=source)
