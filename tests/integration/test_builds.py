"""CMake and make in the surroundings that people really have."""

import os
import shutil

import pytest
from support import ANSWER, EXAMPLE, NO_UNWINDING, ROOT, attempt, cmake, run

PROJECT = "cmake_minimum_required(VERSION 3.16)\nproject(app C)\n"
OTHER_FLAGS = {"RUSTFLAGS": "--cfg ratmaze_compact -C overflow-checks"}


pytestmark = pytest.mark.usefixtures("quick_c_builds")


@pytest.fixture(scope="module")
def source(repository, tmp_path_factory):
    """A copy in a path that is awkward for make and for rustc's options."""
    folder = tmp_path_factory.mktemp("source") / "my mazes, 2"
    return shutil.copytree(repository, folder)


def installed(prefix):
    return {
        str(path.relative_to(prefix)) for path in prefix.rglob("*") if path.is_file()
    }


def test_make_follows_the_flags_there_and_back(source):
    def archive(env):
        assert (
            run("make", "-s", "-C", "examples/c", "run", cwd=source, env=env) == ANSWER
        )
        return (source / "target/c/libratmaze.a").read_bytes()

    first = archive({})
    assert archive(OTHER_FLAGS) != first == archive({})


def test_cmake_follows_the_flags_and_installs_as_told(source, tmp_path):
    build, prefix = source / "build", tmp_path / "prefix"
    shared = {"CARGO_BUILD_BUILD_DIR": tmp_path / "cargo"}
    options = [
        "-DBUILD_SHARED_LIBS=OFF",
        "-DCMAKE_INSTALL_LIBDIR:PATH=lib64",
        "-DCMAKE_INSTALL_INCLUDEDIR:PATH=include/maze",
    ]
    options.append(f"-DCMAKE_INSTALL_PREFIX={prefix}")

    def archive(env):
        run("cmake", "-S", source, "-B", build, *options)
        run("cmake", "--build", build, env=shared | env)
        return (build / "libratmaze.a").read_bytes()

    first = archive({})
    assert archive(OTHER_FLAGS) != first == archive({})
    shutil.rmtree(build)
    assert archive({}) == first

    # Root's Cargo would fail, as it does with this flag.
    as_root = {"SUDO_USER": "someone", "RUSTFLAGS": "--no-such-flag"}
    run("cmake", "--build", build, "--target", "install", env=as_root)
    files = installed(prefix)
    assert {"include/maze/ratmaze.h", "lib64/libratmaze.a"} <= files
    assert not any(".so" in name for name in files)
    pkg_config = {"PKG_CONFIG_PATH": prefix / "lib64/pkgconfig"}
    flags = run("pkg-config", "--cflags", "--libs", "ratmaze", env=pkg_config)
    run("cc", EXAMPLE, *flags.split(), NO_UNWINDING, "-o", tmp_path / "app")
    assert run(tmp_path / "app") == ANSWER


def test_a_subproject_leaves_its_parent_alone(tmp_path):
    (tmp_path / "common.c").write_text("int common;")
    (tmp_path / "CMakeLists.txt").write_text(f"""{PROJECT}
        add_library(common common.c)
        link_libraries(common)
        add_subdirectory("{ROOT}" ratmaze)
        add_executable(app "{EXAMPLE}")
        target_link_libraries(app PRIVATE ratmaze::ratmaze)
        install(TARGETS app DESTINATION bin)""")
    build = tmp_path / "build"
    cmake(tmp_path, build)
    run("cmake", "--install", build, "--prefix", tmp_path / "alone")
    assert installed(tmp_path / "alone") == {"bin/app"}
    cmake(tmp_path, build, "-DRATMAZE_INSTALL=ON")
    run("cmake", "--install", build, "--prefix", tmp_path / "both")
    assert {"bin/app", "include/ratmaze.h"} <= installed(tmp_path / "both")


def test_a_parent_cargo_workspace_gets_advice(repository, tmp_path):
    (tmp_path / "Cargo.toml").write_text('[workspace]\nresolver = "3"\n')
    source = shutil.copytree(repository, tmp_path / "ratmaze")
    run("cmake", "-S", source, "-B", tmp_path / "build")
    done = attempt("cmake", "--build", tmp_path / "build")
    assert done.returncode and "Add its folder to `exclude`" in " ".join(
        done.stderr.split()
    )


def test_an_old_cargo_is_passed_over_or_named(tmp_path):
    old = tmp_path / "bin/cargo"
    old.parent.mkdir()
    old.write_text("#!/bin/sh\necho cargo 1.63.0\n")
    old.chmod(0o755)
    (tmp_path / "rustup/bin").mkdir(parents=True)
    (tmp_path / "rustup/bin/cargo").symlink_to(shutil.which("cargo"))
    env = {
        "PATH": f"{old.parent}:{os.environ['PATH']}",
        "CARGO_HOME": tmp_path / "rustup",
    }
    run("cmake", "-S", ROOT, "-B", tmp_path / "found", env=env)
    assert (
        f"={tmp_path}/rustup/bin/cargo\n"
        in (tmp_path / "found/CMakeCache.txt").read_text()
    )

    done = attempt(
        "cmake", "-S", ROOT, "-B", tmp_path / "named", f"-DRATMAZE_CARGO={old}"
    )
    assert done.returncode and "1.63.0" in done.stderr and "rustup" in done.stderr
