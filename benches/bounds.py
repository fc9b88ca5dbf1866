#!/usr/bin/env python3
"""Counts the paths of at most so many moves in a drawing, and again in the transposed drawing."""

import argparse
from pathlib import Path

from count import COMMAND, build_command, measure


def transposed(drawing: str) -> str:
    """For a drawing with its posts four columns apart."""
    columns = zip(*(line[::2] for line in drawing.splitlines()), strict=True)

    def turn(mark: str, is_wide: bool) -> str:
        if is_wide:
            return "---" if mark == "|" else f" {mark} "
        return "|" if mark == "-" else mark

    return "".join(
        "".join(turn(mark, index % 2 == 1) for index, mark in enumerate(column)) + "\n"
        for column in columns
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("moves", type=int)
    parser.add_argument("file", type=Path, help="a drawing with its start and goal")
    parser.add_argument("--memory", default="16G")
    parser.add_argument("--threads", type=int, default=1)
    options = parser.parse_args()
    build_command()

    flags = [f"--max-moves={options.moves}", f"--memory={options.memory}"]
    drawing, counts = options.file.read_text(), set()
    for name, text in ("as given", drawing), ("transposed", transposed(drawing)):
        run = measure([COMMAND, "count", *flags, "-"], text, 1, options.threads)
        counts.add(run.output)
        figures = f"{run.seconds:8.2f} s {run.mebibytes:6.0f} MiB"
        print(f"{options.file.name} {name:10} {figures}  {run.output}", flush=True)
    if len(counts) > 1:
        raise SystemExit("the counts differ")


if __name__ == "__main__":
    main()
