"""The container's entry point, with a `rummikub` and a `sleep` that only say how they were run."""

import os
import subprocess
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "deploy/supervise.sh"


@pytest.mark.skipif(os.name != "posix", reason="needs sh")
@pytest.mark.parametrize(("code", "wait"), [(1, "120"), (75, "120"), (78, "2147483647")])
def test_a_crash_waits_two_minutes_and_misconfiguration_waits_for_the_host(tmp_path, code, wait):
    for name, body in (("rummikub", f"exit {code}"), ("sleep", 'echo "$1"; exec /bin/sleep 60')):
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)
    with subprocess.Popen(
        ["/bin/sh", SCRIPT], env={"PATH": str(tmp_path)}, stdout=subprocess.PIPE, text=True
    ) as script:
        waited = script.stdout.readline().strip()
        script.terminate()
    assert (waited, script.returncode) == (wait, 0)
