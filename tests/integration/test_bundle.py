"""The bundle, as unpacked by someone who has no Rust."""

import re
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest
from boards import SQUARE_RUN, check_board, check_large_avr, configured, printed_by_avr
from support import (
    ANSWER,
    EXAMPLE,
    ROOT,
    VERSION,
    attempt,
    cmake,
    declared_functions,
    run,
    snippets,
    symbols,
)


@pytest.fixture(scope="module")
def bundle(answers, tmp_path_factory):
    # This flag would stop a build that took it.
    run("make", "-C", "packaging", "bundle", env={"RUSTFLAGS": "--no-such-flag"})
    folder = tmp_path_factory.mktemp("my bundle")
    archive = ROOT / f"target/ratmaze-{VERSION}.zip"
    zipfile.ZipFile(archive).extractall(folder)
    run("diff", "-r", folder / archive.stem, ROOT / "target/bundle")

    programs = tmp_path_factory.mktemp("bin")
    for program in Path("/usr/bin").iterdir():
        if not program.name.startswith(("cargo", "rust")):
            (programs / program.name).symlink_to(program)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", str(programs))
        patch.setenv("HOME", str(folder))
        patch.delenv("CARGO_HOME", raising=False)
        assert not shutil.which("cargo")
        yield folder / archive.stem


def test_each_library_is_the_header_and_names_no_folder_of_the_builder(bundle):
    libraries = list(bundle.glob("lib/*/libratmaze.a"))
    assert len(libraries) == 4
    for library in libraries:
        on_a_chip = library.parent.name in ("cortex-m", "rv32", "avr")
        assert symbols("-g", "--defined-only", library) == declared_functions(on_a_chip)
        assert not re.search(rb"/\.cargo/|/rustlib/", library.read_bytes())


def test_the_readme_works_on_the_host(bundle, tmp_path):
    ((command, _),) = snippets(bundle / "README.md", "sh")
    assert run("sh", "-c", command, cwd=bundle) == ANSWER
    ((lines, _),) = snippets(bundle / "README.md", "cmake")
    start = f'cmake_minimum_required(VERSION 3.16)\nproject(app C)\nadd_executable(app "{EXAMPLE}")\n'
    (tmp_path / "CMakeLists.txt").write_text(
        start + lines + "find_package(ratmaze 0.1 REQUIRED)"
    )
    cmake(tmp_path, tmp_path / "build", f"-DCMAKE_PREFIX_PATH={bundle}")
    assert run(tmp_path / "build/app") == ANSWER

    other = [
        "-DCMAKE_SYSTEM_NAME=Linux",
        "-DCMAKE_SYSTEM_PROCESSOR=m68k",
        f"-Dratmaze_DIR={bundle}/cmake",
    ]
    done = attempt("cmake", "-S", tmp_path, "-B", tmp_path / "other", *other)
    assert done.returncode and "no library for linux-m68k" in " ".join(
        done.stderr.split()
    )


@pytest.mark.parametrize(
    "board",
    ["cortex-m0", "cortex-m3", "cortex-m4f", "cortex-m7", "cortex-m33", "rv32imac"],
)
def test_firmware_gives_the_hosts_answers(board, bundle, answers, tmp_path):
    check_board(configured(tmp_path, board, f"-Dratmaze_DIR={bundle}/cmake"), answers)


def test_avr_firmware_gives_the_hosts_answers(bundle, on_host, tmp_path):
    package = f"-Dratmaze_DIR={bundle}/cmake"
    small = configured(tmp_path / "small", "atmega328p", package)
    assert printed_by_avr(small, "paths")[0] == ANSWER
    large = configured(
        tmp_path / "large", "atmega328p", package, "-DAVR_CHIP=atmega1284p"
    )
    check_large_avr(large, on_host)


@pytest.mark.parametrize(
    ("board", "options"),
    [
        ("cortex-m0", []),
        ("cortex-m7", []),
        # The float ABI of an ESP32-P4, which no archive here has.
        (
            "rv32imac",
            ["-DCMAKE_C_FLAGS=-march=rv32imafc -mabi=ilp32f --specs=picolibc.specs"],
        ),
        ("atmega328p", ["-DAVR_CHIP=atmega1284p"]),
    ],
)
def test_the_assembly_gives_the_hosts_answers(
    board, options, bundle, answers, on_host, tmp_path
):
    source = bundle / "arduino/ratmaze/src"
    (tmp_path / "ratmazeConfig.cmake").write_text(f"""
        add_library(assembled STATIC "{source}/ratmaze.S")
        set_source_files_properties("{source}/ratmaze.S" PROPERTIES LANGUAGE C COMPILE_OPTIONS -xassembler-with-cpp)
        add_library(ratmaze::ratmaze INTERFACE IMPORTED)
        target_link_libraries(ratmaze::ratmaze INTERFACE assembled)
        target_include_directories(ratmaze::ratmaze INTERFACE "{source}")""")
    build = configured(tmp_path / "build", board, f"-Dratmaze_DIR={tmp_path}", *options)
    if board == "atmega328p":
        check_large_avr(build, on_host)
    else:
        check_board(build, answers)


@pytest.mark.parametrize(
    ("board", "flags"),
    [
        # As in each core's platform.txt. SAMD's older releases name no processor.
        ("cortex-m0", ""),
        ("cortex-m0", "-mcpu=cortex-m0plus -mthumb"),  # SAMD and SAM
        ("cortex-m4f", "-mcpu=cortex-m4 -mfpu=fpv4-sp-d16"),  # Mbed
        ("cortex-m4f", "-mcpu=cortex-m4 -mfloat-abi=hard -mfpu=fpv4-sp-d16"),  # Renesas
        ("cortex-m4f", ""),
    ],
)
def test_the_assembly_with_an_arduino_cores_flags(
    board, flags, bundle, answers, tmp_path
):
    source, built = bundle / "arduino/ratmaze/src", tmp_path / "ratmaze.o"
    assembler = ["arm-none-eabi-gcc", "-c", "-g", "-xassembler-with-cpp", "-DARDUINO"]
    run(*assembler, *flags.split(), source / "ratmaze.S", "-o", built)
    (tmp_path / "ratmazeConfig.cmake").write_text(f"""
        add_library(ratmaze::ratmaze INTERFACE IMPORTED)
        target_link_libraries(ratmaze::ratmaze INTERFACE "{built}")
        target_include_directories(ratmaze::ratmaze INTERFACE "{source}")""")
    build = configured(tmp_path / "build", board, f"-Dratmaze_DIR={tmp_path}")
    check_board(build, answers)


def build_sketch(board, folder, sketch="Paths"):
    archive = ROOT / f"target/ratmaze-{VERSION}-arduino.zip"
    zipfile.ZipFile(archive).extractall(folder / "libraries")
    (folder / "build").mkdir()
    return attempt(
        "arduino-builder",
        "-compile",
        *[
            "-hardware",
            "/usr/share/arduino/hardware",
            "-hardware",
            "/usr/share/arduino-builder",
        ],
        *[
            "-tools",
            "/usr/bin",
            "-libraries",
            folder / "libraries",
            "-build-path",
            folder / "build",
        ],
        # Debian's own core does not compile without this.
        *["-prefs", "compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__"],
        *["-fqbn", f"arduino:avr:{board}", "-warnings", "all"],
        folder / f"libraries/ratmaze/examples/{sketch}/{sketch}.ino",
    )


def printed_by_sketch(sketch, lines, folder):
    done = build_sketch("nano:cpu=atmega328", folder, sketch)
    assert done.returncode == 0, done.stderr
    assert not re.search(
        r"(\.ino|sketch/|ratmaze)\S* warning", done.stderr, re.IGNORECASE
    )
    program = folder / f"build/{sketch}.ino.elf"
    # A sketch never ends.
    simavr = ["timeout", "60", "simavr", "-m", "atmega328p", "-f", "16000000", program]
    with subprocess.Popen(simavr, stderr=subprocess.PIPE, text=True) as chip:
        output = "".join(chip.stderr.readline() for _ in range(lines))
        chip.terminate()
    return re.findall(r"\x1b\[32m([^.]*)", output), int(
        re.search(r"leaving (\d+) bytes", done.stdout)[1]
    )


def test_the_first_sketch_runs_on_an_arduino_nano(bundle, tmp_path):
    assert printed_by_sketch("Paths", 3, tmp_path)[0] == [
        *ANSWER.split(),
        "RDDRDR reaches the goal",
    ]


def test_a_whole_mouse_runs_on_an_arduino_nano(bundle, tmp_path):
    (line,), stack = printed_by_sketch("Mouse", 1, tmp_path)
    assert line.startswith(f"{SQUARE_RUN} costs 5570, after exploring")
    # The mouse takes about 250, and the serial port's interrupt some more.
    assert stack >= 288


def test_an_arduino_mega_is_refused_by_name(bundle, tmp_path):
    done = build_sketch("mega:cpu=atmega2560", tmp_path)
    assert done.returncode and "16 to 128 KiB" in done.stderr
