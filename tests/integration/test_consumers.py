"""The main job, from outside the checkout, by each way of getting the library."""

import shutil
import tarfile

import pytest
from support import ANSWER, EXAMPLE, ROOT, STRICT, attempt, cmake, run, snippets


def check_cmake_project(folder, lines, *options):
    shutil.copy(EXAMPLE, folder / "main.c")
    start = "cmake_minimum_required(VERSION 3.16)\nproject(app C)\nadd_executable(app main.c)\n"
    (folder / "CMakeLists.txt").write_text(start + lines)
    cmake(folder, folder / "build", *options)
    assert run(folder / "build/app") == ANSWER
    assert not list(folder.glob("**/libcbindgen*"))


def documented(command):
    (lines,) = (code for code, _ in snippets("docs/c.md", "cmake") if command in code)
    return lines


def test_pkg_config(prefix, tmp_path):
    flags = run(
        "pkg-config",
        "--cflags",
        "--libs",
        "ratmaze",
        env={"PKG_CONFIG_PATH": prefix / "lib/pkgconfig"},
    )
    run("cc", *STRICT, EXAMPLE, *flags.split(), "-o", tmp_path / "app")
    assert run(tmp_path / "app", env={"LD_LIBRARY_PATH": prefix / "lib"}) == ANSWER


@pytest.mark.parametrize("target", ["ratmaze::ratmaze", "ratmaze::shared"])
def test_find_package(target, prefix, tmp_path):
    lines = documented("find_package").replace("ratmaze::ratmaze", target)
    lines += "find_package(ratmaze 0.1 REQUIRED)"
    check_cmake_project(tmp_path, lines, f"-DCMAKE_PREFIX_PATH={prefix}")


@pytest.mark.usefixtures("quick_c_builds")
def test_fetch_content(repository, tmp_path):
    check_cmake_project(
        tmp_path, documented("FetchContent"), f"-DRATMAZE_URL={repository.as_uri()}"
    )


@pytest.mark.usefixtures("quick_c_builds")
def test_add_subdirectory_of_the_cargo_package(repository, tmp_path):
    run(
        "cargo",
        "package",
        "--locked",
        "--no-verify",
        "--target-dir",
        tmp_path / "target",
        cwd=repository,
    )
    (crate,) = (tmp_path / "target/package").glob("*.crate")
    with tarfile.open(crate) as archive:
        archive.extractall(tmp_path, filter="data")
    (tmp_path / crate.stem).rename(tmp_path / "ratmaze")
    check_cmake_project(tmp_path, documented("add_subdirectory"))
    assert run("make", "-s", "-C", tmp_path / "ratmaze/examples/c", "run") == ANSWER


NO_STD = """#![no_std]
#![no_main]
#[link(name = "c")]
unsafe extern "C" {
    fn puts(text: *const u8) -> i32;
    safe fn abort() -> !;
}
#[panic_handler]
fn stop(_: &core::panic::PanicInfo) -> ! { abort() }

#[unsafe(no_mangle)]
extern "C" fn main() -> i32 {
    let grid = [[1, 1, 0, 0], [0, 1, 1, 0], [1, 1, 1, 0], [1, 0, 1, 1]];
    let mut paths = ratmaze::find_paths(&grid).unwrap();
    while let Some(path) = paths.next_path() {
        unsafe { puts(path.as_bytes_with_nul().as_ptr()) };
    }
    0
}
"""


@pytest.mark.parametrize(
    "source",
    [(ROOT / "examples/find_paths.rs").read_text(), NO_STD],
    ids=["std", "no_std"],
)
def test_cargo_git_dependency(source, repository, tmp_path):
    (tmp_path / "src").mkdir()
    (tmp_path / "src/main.rs").write_text(source)
    (tmp_path / "Cargo.toml").write_text(f"""
        package = {{ name = "app", edition = "2024" }}
        dependencies = {{ ratmaze = {{ git = "{repository.as_uri()}" }} }}
        profile.release = {{ panic = "abort", lto = true }}""")
    # A program without `std` links only if it is optimised.
    profile = "--profile=release" if source == NO_STD else "--profile=dev"
    assert run("cargo", "run", profile, cwd=tmp_path) == ANSWER
    lock = (tmp_path / "Cargo.lock").read_text()
    assert "cbindgen" not in lock and "clap" not in lock


@pytest.mark.parametrize(
    ("option", "advice"),
    [
        (
            "-DRATMAZE_RUST_TARGET=armebv7r-none-eabi",
            "rustup target add armebv7r-none-eabi",
        ),
        ("-DCMAKE_SYSTEM_NAME=Generic", "-DRATMAZE_RUST_TARGET=<triple>"),
    ],
)
def test_a_cross_build_says_what_is_missing(option, advice, tmp_path):
    done = attempt("cmake", "-S", ROOT, "-B", tmp_path, option)
    assert done.returncode and advice in done.stderr


@pytest.mark.usefixtures("quick_builds")
def test_cargo_installs_the_command(repository, tmp_path):
    install = ["cargo", "install", "--locked", "--features=cli", "--root", tmp_path]
    run(*install, "--git", repository.as_uri(), "ratmaze", cwd=tmp_path)
    ratmaze = tmp_path / "bin/ratmaze"
    assert run(ratmaze, "list", "-", stdin="1100\n0110\n1110\n1011") == ANSWER
    assert "ratmaze count --open 0" in run(ratmaze, "--help")
    script = run(ratmaze, "completions", "bash")
    typed = (
        "COMP_WORDS=(ratmaze lo); COMP_CWORD=1; _ratmaze ratmaze lo; echo $COMPREPLY"
    )
    assert run("bash", stdin=script + typed) == "longest\n"
