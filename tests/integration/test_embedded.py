"""The firmware in Rust. It needs QEMU, defmt-print and the Rust target that .ci/run adds."""

from support import ROOT, run


def test_the_rtic_example_logs_its_route():
    command = ["cargo", "run", "--locked", "--release"]
    lines = run(*command, cwd=ROOT / "examples/embedded").splitlines()
    assert lines[:5] == [
        "Go { direction: Right, distance: 14 }",
        'Found { path: "RDRDRDRDRRDDDR", cost: 2420 }',
        "Motion { kind: Straight, degrees: 0, length: 1 }",
        "Motion { kind: In45, degrees: 45, length: 0 }",
        "Motion { kind: Diagonal, degrees: 0, length: 7 }",
    ]
