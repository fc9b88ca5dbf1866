import shutil

import pytest
from support import NO_UNWINDING, ROOT, STRICT, cmake, run


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    """An installation, from a build that was cleaned once, that has been moved since."""
    folder = tmp_path_factory.mktemp("install")
    # The bundle's library for this host is the same build.
    host = run("uname", "-sm").strip().lower().replace(" ", "-")
    cmake(
        ROOT,
        folder / "build",
        f"-DRATMAZE_CARGO_DIR={ROOT}/target/bundle-work/{host}/cargo",
    )
    run("cmake", "--build", folder / "build", "--clean-first")
    run("cmake", "--install", folder / "build", "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved")


@pytest.fixture
def quick_builds(monkeypatch):
    """For tests that are about building, since optimising takes most of a build."""
    monkeypatch.setenv("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0")
    monkeypatch.setenv("CARGO_PROFILE_RELEASE_LTO", "off")
    monkeypatch.setenv("CARGO_PROFILE_C_FAST_OPT_LEVEL", "0")
    monkeypatch.setenv("CFLAGS", NO_UNWINDING)


@pytest.fixture
def quick_c_builds(quick_builds, monkeypatch):
    """The same for the C library, which builds in half the time without the extra methods."""
    monkeypatch.setenv("RUSTFLAGS", "--cfg ratmaze_compact")


@pytest.fixture(scope="session")
def solve():
    run("cargo", "build", "--locked", "--release", "--features", "cli")
    return ROOT / "target/release/ratmaze"


@pytest.fixture(scope="session")
def repository(tmp_path_factory):
    """A git repository of the working tree, so that uncommitted changes are tested too."""
    folder = tmp_path_factory.mktemp("repository")
    for name in run(
        "git", "ls-files", "--cached", "--others", "--exclude-standard"
    ).splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    run("git", "init", "--initial-branch=main", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run(
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.com",
        "commit",
        "-m",
        "test",
        cwd=folder,
    )
    return folder


@pytest.fixture(scope="session")
def on_host(tmp_path_factory):
    """Gives what a program of tests/firmware prints on the host."""
    program = tmp_path_factory.mktemp("host") / "program"
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("CARGO_UNSTABLE_BUILD_STD", raising=False)
        run("make", "-s", "-C", "examples/c", "library")
    board = "#include <stdio.h>\nvoid board_print(const char *text) { fputs(text, stdout); }"

    def printed(source, *options):
        sources = [f"tests/firmware/{source}", "target/c/libratmaze.a", "-xc", "-"]
        folders = ["-Iinclude", "-Iexamples/firmware"]
        run("cc", *STRICT, *folders, *options, *sources, "-o", program, stdin=board)
        return run(program)

    return printed


@pytest.fixture(scope="session")
def answers(on_host):
    output = on_host("library.c")
    assert output.startswith("575780564 ")
    return output
