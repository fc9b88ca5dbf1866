"""The Python package, installed in each way into a new environment outside the checkout."""

import sys

import pytest
from support import ROOT, VERSION, run, snippets

PROGRAM = """
from importlib import metadata, resources
import ratmaze

maze = ratmaze.Maze(["1100", "0110", "1110", "1011"])
print(*maze.paths(), maze.count(), *maze.sample(visit=[(2, 1)]), maze.route(turn=1).cost)
assert all((resources.files(ratmaze) / name).is_file() for name in ["py.typed", "_native.pyi"])
assert "Tag: cp310-abi3-" in metadata.distribution("ratmaze").read_text("WHEEL")
assert not metadata.requires("ratmaze")
print(ratmaze.__version__)
"""


@pytest.fixture(autouse=True)
def shared_dependencies(monkeypatch, quick_builds):
    monkeypatch.setenv("CARGO_TARGET_DIR", str(ROOT / "target/python"))


@pytest.mark.parametrize("source", ["build --release", "sdist", "git"])
def test_an_install(source, repository, tmp_path):
    if source == "git":
        package = f"git+file://{repository}#subdirectory=bindings/python"
    else:
        run(
            "maturin",
            *source.split(),
            "--out",
            tmp_path,
            cwd=repository / "bindings/python",
        )
        (package,) = tmp_path.iterdir()
        # What PyPI checks in an upload.
        run("twine", "check", "--strict", package)
    run(sys.executable, "-m", "venv", tmp_path / "new")
    run(tmp_path / "new/bin/pip", "install", "--no-cache-dir", package, cwd=tmp_path)

    assert run(tmp_path / "new/bin/python", "-c", PROGRAM, cwd=tmp_path) == (
        f"RDDRDR RDRDDR 2 RDDRDR 10\n{VERSION}\n"
    )


@pytest.mark.parametrize(
    "page",
    [
        "README.md",
        "docs/python.md",
        "bindings/python/README.md",
        "tests/released_manual.md",
    ],
)
def test_python_snippets(page, tmp_path):
    """This needs the package installed."""
    for source, output in snippets(page, "python"):
        (tmp_path / "snippet.py").write_text(source)
        assert run(sys.executable, tmp_path / "snippet.py") == output
