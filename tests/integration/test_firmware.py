"""Bare metal. These need the cross compilers, QEMU and the Rust targets of docs/firmware.md."""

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


@pytest.mark.parametrize("target", ["cortex-m0", "cortex-m4f", "rv32imac"])
def test_the_example_runs(target):
    source, build = ROOT / "examples/firmware", ROOT / "target/firmware" / target
    cmake(source, build, f"-DCMAKE_TOOLCHAIN_FILE={source}/toolchains/{target}.cmake")
    done = attempt("cmake", "--build", build, "--target", "run-firmware")
    routes = [
        "URRRRRDRRRUURRULUUUUL",
        "URRRRRURURDRRRULUUUUL",
        "URRRRRDRRRRULURRULUUUUL",
        "URRRRRDRRRULURRRULUUUUL",
        "URRRRRURURDDRURRULUUUUL",
    ]
    assert done.returncode == 0, done.stderr
    assert done.stderr.endswith(ANSWER + "\n".join(routes) + "\n575780564\n")
    assert (
        symbols("-g", "--defined-only", build / "ratmaze/libratmaze.a")
        == declared_functions()
    )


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
