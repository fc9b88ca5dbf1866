"""The C ABI as a bare WebAssembly module, under Node. This needs the Rust target that .ci/run adds."""

import json

import pytest
from support import declared_functions, run

LOAD = """
import { readFileSync } from "node:fs";
const module = new WebAssembly.Module(readFileSync("target/wasm32-unknown-unknown/c-fast/ratmaze.wasm"));

function count(side, workspace) {
  const c = new WebAssembly.Instance(module).exports, cells = side * side;
  const maze = c.__heap_base.value, bytes = maze + 128, out = bytes + cells, rest = out + cells;
  c.memory.grow(1 + (workspace >> 16));
  // A ratmaze_maze begins with these four words. Zero is the default for the rest.
  new Uint32Array(c.memory.buffer, maze).set([bytes, cells, side, side]);
  new Uint8Array(c.memory.buffer).fill(1, bytes, out);
  const status = c.ratmaze_count(maze, 0, rest, workspace, out, cells);
  const text = new Uint8Array(c.memory.buffer, status ? c.ratmaze_status_message(status) : out);
  return new TextDecoder().decode(text.subarray(0, text.indexOf(0)));
}
"""


@pytest.fixture(scope="module", autouse=True)
def module():
    run("cargo", "wasm", env={"CARGO_PROFILE_C_FAST_OPT_LEVEL": 0})


def value_of(expression):
    source = f"{LOAD} console.log(JSON.stringify({expression}))"
    return json.loads(run("node", "--input-type=module", stdin=source))


def test_it_imports_nothing_and_exports_the_header():
    assert value_of("WebAssembly.Module.imports(module)") == []
    exports = {each["name"] for each in value_of("WebAssembly.Module.exports(module)")}
    assert exports == declared_functions() | {"memory", "__heap_base", "__data_end"}


def test_it_has_the_fast_methods():
    # Only the ranked sweep fits this count into 1 MiB. OEIS A007764.
    assert value_of("count(13, 1 << 20)") == "64528039343270018963357185158482118"


def test_an_error():
    assert value_of("count(9, 99)") == "the workspace is too small"
