"""The script that builds a release. test_bundle.py, test_pip.py and `npm test` try the other parts."""

import shutil
import sys

from support import ANSWER, ROOT, VERSION, attempt, run

SCRIPT = "packaging/release.py"


def test_every_place_has_the_same_version():
    tag = {"GITHUB_REF_TYPE": "tag", "GITHUB_REF_NAME": f"v{VERSION}"}
    assert "### To upgrade" in run(sys.executable, SCRIPT, "notes", env=tag)


def test_another_version_is_refused(repository, tmp_path):
    shutil.copytree(repository, tmp_path, dirs_exist_ok=True)
    package = tmp_path / "bindings/js/package.json"
    package.write_text(package.read_text().replace(f'"{VERSION}"', '"0.0.1"'))
    tag = {"GITHUB_REF_TYPE": "tag", "GITHUB_REF_NAME": "v9.9.9"}
    done = attempt(sys.executable, SCRIPT, "notes", cwd=tmp_path, env=tag)
    assert done.returncode and not done.stdout
    assert "package.json has 0.0.1, and the tag has 9.9.9" in done.stderr


def test_the_command_runs_from_its_archive(tmp_path):
    run(sys.executable, SCRIPT, "command")
    (archive,) = (ROOT / "target/release-files").glob(f"ratmaze-{VERSION}-command-*")
    shutil.unpack_archive(archive, tmp_path)
    assert run(tmp_path / "ratmaze", "--version") == f"ratmaze {VERSION}\n"
    assert (
        run(tmp_path / "ratmaze", "list", "-", stdin="1100\n0110\n1110\n1011") == ANSWER
    )
