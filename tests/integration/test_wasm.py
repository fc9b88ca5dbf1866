"""WebAssembly under Node. This needs the Rust target that .ci/run adds."""

import json

import pytest
from support import ROOT, declared_functions, run

LOAD = """
import { readFileSync } from "node:fs";
import { count, paths } from "./examples/web/ratmaze.mjs";
const module = new WebAssembly.Module(readFileSync("target/wasm32-unknown-unknown/c-fast/ratmaze.wasm"));
const open = (n) => Array(n).fill(Array(n).fill(1));
const failure = (work) => { try { work() } catch (error) { return error.message } };
"""


@pytest.fixture(scope="module", autouse=True)
def module():
    run("cargo", "wasm")


def value_of(expression):
    source = f"{LOAD} console.log(JSON.stringify({expression}))"
    return json.loads(run("node", "--input-type=module", stdin=source))


def test_the_example():
    output = run("node", ROOT / "examples/web/node.mjs", cwd="/")
    assert output == "RDDRDR RDRDDR\n41044208702632496804\n"


def test_it_imports_nothing_and_exports_the_header():
    assert value_of("WebAssembly.Module.imports(module)") == []
    exports = value_of("WebAssembly.Module.exports(module)")
    functions = {export["name"] for export in exports if export["kind"] == "function"}
    assert functions == declared_functions()


def test_it_has_the_fast_methods():
    # Only the ranked sweep fits this count into 1 MiB. OEIS A007764.
    paths = "64528039343270018963357185158482118"
    assert value_of("`${count(module, open(13), 1 << 20)}`") == paths
    assert value_of("new Set(paths(module, open(5))).size") == 8512


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("[]", "1 to 1024"),
        ("[[1, 1], [1]]", "differ in length"),
        ("[[257]]", "neither 1 nor 0"),
        ("open(9), 99", "workspace is too small"),
    ],
)
def test_bad_input(arguments, words):
    assert words in value_of(f"failure(() => count(module, {arguments}))")
