"""The playground's code gives the page's answer in all five languages.

This needs the Python package installed, and the npm package built.
"""

import json
import os
import sys

import pytest
from support import ROOT, STRICT, attempt, run

PACKAGE = ROOT / "bindings/js"


@pytest.fixture(scope="module")
def scenes():
    found = json.loads(run("node", PACKAGE / "test/snippets.js"))
    assert len(found) > 30
    return found


def test_command(scenes, solve, tmp_path):
    (tmp_path / "ratmaze").symlink_to(solve)
    env = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    for scene in scenes:
        done = attempt("bash", "-ec", scene["command"], env=env)
        if scene["output"] == "no path\n":
            assert not done.stdout
            assert ("no path" if done.returncode == 0 else "not below") in done.stderr
        else:
            assert (done.returncode, done.stdout) == (0, scene["output"])


def test_python(scenes):
    for scene in scenes:
        assert run(sys.executable, "-c", scene["python"]) == scene["output"]


def test_javascript(scenes):
    for scene in scenes:
        node = ["node", "--input-type=module"]
        assert run(*node, stdin=scene["javascript"], cwd=PACKAGE) == scene["output"]


def test_c(scenes, tmp_path):
    run("make", "-s", "-C", "examples/c", "library")
    compiler = ["cc", "-std=c99", *STRICT, "-Iinclude", "-o", tmp_path / "program"]
    for scene in scenes:
        run(*compiler, "-xc", "-", "-xnone", "target/c/libratmaze.a", stdin=scene["c"])
        assert run(tmp_path / "program") == scene["output"]


def test_rust(scenes, tmp_path):
    source = "#![deny(warnings)]\n"
    for number, scene in enumerate(scenes):
        source += (
            f"mod m{number} {{ {scene['rust']} pub fn run() {{ main().unwrap() }} }}\n"
        )
    calls = "".join(f"m{number}::run();" for number in range(len(scenes)))
    (tmp_path / "src").mkdir()
    (tmp_path / "src/main.rs").write_text(f"{source} fn main() {{ {calls} }}")
    (tmp_path / "Cargo.toml").write_text(
        '[package]\nname = "snippets"\nedition = "2024"\n[dependencies]\n'
        f'ratmaze = {{ path = "{ROOT}", features = ["alloc"] }}\n'
    )
    output = run("cargo", "run", "--target-dir", ROOT / "target/js", cwd=tmp_path)
    assert output == "".join(scene["output"] for scene in scenes)
