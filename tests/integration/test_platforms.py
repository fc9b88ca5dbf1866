"""Other hosts, by cross compilers and emulators. These need the Rust targets that .ci/run adds."""

import os
import re
import shutil
import sys

import pytest
from support import EXAMPLE, ROOT, STRICT, cmake, declared_functions, run

C_TESTS = sorted((ROOT / "tests/c").glob("*.c"))
MINGW = "x86_64-w64-mingw32-gcc"


@pytest.fixture
def less_optimisation(monkeypatch):
    """This builds sooner than a release does, and is still quick enough under an emulator."""
    monkeypatch.setenv("CARGO_PROFILE_C_FAST_OPT_LEVEL", "1")


def installed(folder, triple, system, compiler, *options):
    cmake(
        ROOT,
        folder / "build",
        f"-DRATMAZE_RUST_TARGET={triple}",
        f"-DCMAKE_SYSTEM_NAME={system}",
        f"-DCMAKE_C_COMPILER={compiler}",
        *options,
    )
    run("cmake", "--install", folder / "build", "--prefix", folder)
    return folder


def check_c_tests(prefix, compiler, link, start, suffix="", sources=C_TESTS):
    assert sources
    for source in sources:
        program = prefix / f"bin/{source.stem}{suffix}"
        program.parent.mkdir(exist_ok=True)
        run(
            compiler,
            "-std=c11",
            "-O1",
            *STRICT,
            "-I",
            prefix / "include",
            source,
            *link,
            "-o",
            program,
        )
        assert "passed, 0 failed" in start(program)


@pytest.mark.parametrize(
    ("processor", "qemu"),
    [("aarch64", "aarch64"), ("i686", "i386"), ("powerpc", "ppc")],
)
@pytest.mark.usefixtures("less_optimisation")
def test_the_c_tests_pass_on_linux(processor, qemu, tmp_path):
    compiler = f"{processor}-linux-gnu-gcc"
    prefix = installed(tmp_path, f"{processor}-unknown-linux-gnu", "Linux", compiler)
    link = [prefix / "lib/libratmaze.a", "-static"]
    check_c_tests(
        prefix,
        compiler,
        link,
        lambda program: run(f"qemu-{qemu}", program, cwd=ROOT / "tests"),
    )


@pytest.fixture(scope="module")
def wine(tmp_path_factory):
    tmp_path = tmp_path_factory.mktemp("wine")
    env = {
        "WINEPREFIX": tmp_path / "wine",
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=",
    }
    yield lambda program: run("wine", program, cwd=ROOT / "tests", env=env)
    run("wineserver", "--wait", env=env)
    # A prefix is a gigabyte, and pytest keeps its folders.
    shutil.rmtree(tmp_path / "wine", ignore_errors=True)


def check_dll(dll, runtime):
    exports = re.findall(r"Name: (\w+)", run("llvm-readobj", "--coff-exports", dll))
    assert set(exports) == declared_functions()
    imports = re.findall(r"Name: (\S+)", run("llvm-readobj", "--coff-imports", dll))
    assert set(imports) == runtime


@pytest.mark.usefixtures("less_optimisation")
def test_the_c_tests_pass_on_windows_with_mingw(wine, tmp_path):
    prefix = installed(tmp_path, "x86_64-pc-windows-gnu", "Windows", MINGW)
    check_dll(prefix / "bin/ratmaze.dll", {"KERNEL32.dll", "msvcrt.dll"})
    check_c_tests(prefix, MINGW, [prefix / "lib/libratmaze.dll.a"], wine, ".exe")
    # The archive has the same object, so one test shows that it links.
    check_c_tests(
        prefix, MINGW, [prefix / "lib/libratmaze.a"], wine, ".exe", C_TESTS[:1]
    )


def stand_in_for_msvcrt(folder):
    """Microsoft's libraries cannot be had here. This offers a part of what they do, and no more."""
    parts = {"ucrtbase": "memcpy memmove memset memcmp abort", "ntdll": "__chkstk"}
    for dll, names in parts.items():
        (folder / f"{dll}.def").write_text(
            "\n".join([f"LIBRARY {dll}.dll", "EXPORTS", *names.split()])
        )
        run(
            "llvm-dlltool",
            "-m",
            "i386:x86-64",
            "-d",
            f"{dll}.def",
            "-l",
            f"{dll}.lib",
            cwd=folder,
        )
    start = "int _fltused; int _DllMainCRTStartup(void) { return 1; }"
    run(
        "clang",
        "--target=x86_64-pc-windows-msvc",
        "-c",
        "-xc",
        "-",
        "-o",
        folder / "start.obj",
        stdin=start,
    )
    run(
        "llvm-lib",
        "/out:msvcrt.lib",
        "start.obj",
        *(f"{dll}.lib" for dll in parts),
        cwd=folder,
    )
    (folder / "oldnames.lib").write_text("!<arch>\n")


def test_msvc_style_links_and_its_dll_passes_the_c_tests(wine, tmp_path):
    stand_in_for_msvcrt(tmp_path)
    (tmp_path / "clang-cl").symlink_to(shutil.which("clang"))
    prefix = installed(
        tmp_path,
        "x86_64-pc-windows-msvc",
        "Windows",
        tmp_path / "clang-cl",
        *[
            "-GNinja",
            "-DCMAKE_BUILD_TYPE=Release",
            "-DCMAKE_AR=" + shutil.which("llvm-lib"),
        ],
        *[
            "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY",
            "-DCMAKE_C_STANDARD_LIBRARIES=",
        ],
        f"-DCMAKE_SHARED_LINKER_FLAGS=/libpath:{tmp_path} /manifest:no",
    )
    check_dll(prefix / "bin/ratmaze.dll", {"ucrtbase.dll", "ntdll.dll"})
    whole = ["/wholearchive:lib/ratmaze.lib", "msvcrt.lib"]
    run("lld-link", "/dll", "/out:whole.dll", *whole, cwd=prefix)
    check_c_tests(prefix, MINGW, [prefix / "lib/ratmaze.dll.lib"], wine, ".exe")


def test_macos_links_and_has_a_proper_dylib(tmp_path, monkeypatch):
    # Nothing is run, so the extra methods would only take time to build.
    monkeypatch.setenv("RUSTFLAGS", "--cfg ratmaze_compact")
    compiler = tmp_path / "zig-cc"
    compiler.write_text(
        f'#!/bin/sh\nexec "{sys.executable}" -m ziglang cc -target aarch64-macos "$@"\n'
    )
    compiler.chmod(0o755)
    llvm = os.path.dirname(os.path.realpath(shutil.which("llvm-nm")))
    tools = [
        f"-DCMAKE_{tool.upper().replace('-', '_')}={llvm}/llvm-{tool}"
        for tool in ["ar", "ranlib", "install-name-tool"]
    ]
    # CMake asks the machine that builds whether macOS is new enough for @rpath.
    (tmp_path / "sw_vers").write_text("#!/bin/sh\necho 11.0\n")
    (tmp_path / "sw_vers").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    prefix = installed(tmp_path, "aarch64-apple-darwin", "Darwin", compiler, *tools)

    dylib = prefix / "lib/libratmaze.dylib"
    for library in [dylib, prefix / "lib/libratmaze.a"]:
        exports = set(re.findall(r" T _(\w+)", run("llvm-nm", "-g", library)))
        assert exports == declared_functions(on_a_chip=True)
        run(
            compiler, "-I", prefix / "include", EXAMPLE, library, "-o", tmp_path / "app"
        )
    loads = re.findall(
        r"\t(\S+)", run("llvm-objdump", "--macho", "--dylibs-used", dylib)
    )
    assert loads == ["@rpath/libratmaze.0.dylib", "/usr/lib/libSystem.B.dylib"]
