"""The container's entry point, with a `rummikub` and a `sleep` that only say how they were run."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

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


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_windows_clone_leaves_the_script_runnable(tmp_path):
    for each in (SCRIPT, SCRIPT.parents[1] / ".gitattributes"):
        shutil.copy(each, tmp_path)
    for command in ("init", "add .", "checkout-index --all --prefix=clone/"):
        subprocess.run(["git", "-c", "core.autocrlf=true", *command.split()], cwd=tmp_path, check=True)
    assert b"\r" not in (tmp_path / "clone" / SCRIPT.name).read_bytes()


@pytest.mark.skipif(os.name != "posix", reason="needs sh")
def test_the_login_item_runs_its_own_folders_bot_from_that_folder(tmp_path):
    folder = tmp_path.resolve() / "my games"
    shutil.copytree(SCRIPT.parent, folder / "deploy")
    (folder / ".venv/bin").mkdir(parents=True)
    (folder / ".venv/bin/rummikub").write_text("#!/bin/sh\npwd\n")
    (folder / ".venv/bin/rummikub").chmod(0o755)
    assert subprocess.check_output(folder / "deploy/start-at-login.command", cwd="/", text=True) == f"{folder}\n"
