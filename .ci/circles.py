#!/usr/bin/env python3
"""Fails if files import each other in a circle, or a module imports from a layer above its own.

It checks the library against the layers of docs/structure.md, and the TypeScript for circles. A name
that a `mod.rs` or `lib.rs` only passes on counts as an import of the file that defines it.
"""

import graphlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
Name = tuple[str, ...]
USE = re.compile(r"^(pub(?:\([\w :]+\))? )?use ([^;]+);", re.MULTILINE)
WRITTEN_OUT = re.compile(r"\b(?:crate|super)(?:::\w+)+")


def code_of(file: Path) -> str:
    """Without comments, and without the unit tests at its end."""
    code = re.sub(r"//.*", "", file.read_text())
    return code.split("#[cfg(test)]\nmod tests {")[0]


def names_in(tree: str) -> Iterator[Name]:
    """`a::{b, c::d}` is a::b and a::c::d."""
    stack: list[Name] = [()]
    name: Name = ()
    for token in [*re.findall(r"\w+|[{},*]", re.sub(r" as \w+", "", tree)), ","]:
        if token == "{":
            stack.append(stack[-1] + name)
        elif token not in ",}":
            name += (token,)
            continue
        elif name:
            yield stack[-1] + name
        if token == "}":
            stack.pop()
        name = ()


def imports(source: Path) -> dict[Name, set[Name]]:
    """For each module, the modules that define what it names."""
    codes = {}
    for file in source.rglob("*.rs"):
        parts = file.relative_to(source).with_suffix("").parts
        if not {"bin", "tests"} & set(parts) and not file.stem.endswith("_absent"):
            codes[parts[:-1] if parts[-1] in ("mod", "lib") else parts] = code_of(file)
    named = {
        module: [name for _, tree in USE.findall(code) for name in names_in(tree)]
        for module, code in codes.items()
    }

    def home(module: Name, name: Name) -> Name:
        for index, part in enumerate(name):
            if part in ("crate", "super"):
                module = module[:-1] if part == "super" else ()
            elif (*module, part) in codes:
                module = (*module, part)
            elif part != "self":
                passed_on = (n for n in named[module] if n[-1] == part and index > 0)
                return next((home(module, other) for other in passed_on), module)
        return module

    graph = {}
    for module, code in codes.items():
        has_code = re.search(r"\b(fn|struct|const) \w", code)
        written = (tuple(n.split("::")) for n in WRITTEN_OUT.findall(USE.sub("", code)))
        names = [*named[module], *written] if has_code else []
        graph[module] = {home(module, name) for name in names} - {module}
    return graph


def typescript_imports(source: Path) -> dict[Name, set[Name]]:
    """Imports of types count too."""
    graph = {}
    for file in source.rglob("*.ts"):
        names = re.findall(r'(?:from|import) "(\.[^"]*)\.js"', file.read_text())
        files = ((file.parent / f"{name}.ts").resolve() for name in names)
        graph[file.relative_to(ROOT).parts] = {
            other.relative_to(ROOT).parts for other in files
        }
    return graph


def check_circles(graph: dict[Name, set[Name]]) -> None:
    if not any(graph.values()):
        sys.exit("found no imports")
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        circle = ("/".join(module) or "lib" for module in reversed(error.args[1]))
        sys.exit(f"an import circle: {' -> '.join(circle)}")


def check_layers(graph: dict[Name, set[Name]]) -> None:
    (block,) = re.findall(
        r"```layers\n(.*?)```", (ROOT / "docs/structure.md").read_text(), re.DOTALL
    )
    depth = {
        name: index
        for index, line in enumerate(block.splitlines())
        for name in line.split()
    }
    if wrong := set(depth) ^ {module[0] for module in graph if module}:
        sys.exit(f"the layers of docs/structure.md and the modules differ in: {wrong}")
    for module, others in graph.items():
        for other in others:
            if module and other and depth[other[0]] < depth[module[0]]:
                sys.exit(
                    f"{'/'.join(module)} imports {'/'.join(other)} from a layer above"
                )


def main() -> None:
    library = imports(ROOT / "src")
    scripts = [
        typescript_imports(ROOT / "bindings/js" / folder)
        for folder in ("src", "playground/src")
    ]
    for graph in library, *scripts:
        check_circles(graph)
    check_layers(library)
    print(
        f"{sum(map(len, [library, *scripts]))} files, with no import circle and none out of its layer"
    )


if __name__ == "__main__":
    main()
