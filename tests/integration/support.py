"""What the integration tests share."""

import os
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
VERSION = re.search('version = "(.*)"', (ROOT / "Cargo.toml").read_text())[1]
EXAMPLE = ROOT / "examples/c/find_paths.c"
ANSWER = "RDDRDR\nRDRDDR\n"
# With no optimisation, the C library names a function for unwinding, which it never calls.
NO_UNWINDING = "-Wl,--defsym=rust_eh_personality=0"
STRICT = ["-Wall", "-Wextra", "-Werror", "-pedantic"]


def attempt(*command, cwd=ROOT, env=None, stdin=""):
    return subprocess.run(
        [str(part) for part in command],
        cwd=cwd,
        env=os.environ | {name: str(value) for name, value in (env or {}).items()},
        input=stdin,
        capture_output=True,
        text=True,
        timeout=900,
        check=False,
    )


def run(*command, **options):
    done = attempt(*command, **options)
    assert done.returncode == 0, f"{command}\n{done.stdout}\n{done.stderr}"
    return done.stdout


def cmake(source, build, *options):
    run("cmake", "-S", source, "-B", build, *options)
    run("cmake", "--build", build)


def symbols(*options):
    lines = run("nm", "--format=posix", *options).splitlines()
    return {line.split()[0] for line in lines if line and not line.endswith(":")}


def declared_functions(on_a_chip=False):
    left_out = {"ratmaze_read_text", "ratmaze_maze_note"} if on_a_chip else set()
    declared = set(
        re.findall(
            r"^\w[\w *]*\b(ratmaze_\w+)\((?!\*)",
            (ROOT / "include/ratmaze.h").read_text(),
            re.MULTILINE,
        )
    )
    return declared - left_out


def snippets(page, language):
    """Each block of this language in a page, with the `text` block right after it, or ''."""
    pattern = rf"^```{language}\n(.*?)^```\n(?:\n```text\n(.*?)^```\n)?"
    found = re.findall(pattern, (ROOT / page).read_text(), re.MULTILINE | re.DOTALL)
    assert found, f"{page} has no {language} block"
    return found
