import pytest
from support import ROOT, cmake, run


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    """An installation, from a build that was cleaned once, that has been moved since."""
    folder = tmp_path_factory.mktemp("install")
    cmake(ROOT, folder / "build")
    run("cmake", "--build", folder / "build", "--clean-first")
    run("cmake", "--install", folder / "build", "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved")


@pytest.fixture(scope="session")
def solve():
    run("cargo", "build", "--locked", "--release", "--example", "solve")
    return ROOT / "target/release/examples/solve"
