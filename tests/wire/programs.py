"""A PATH with only stand-ins on it, so that no test can start a real tunnel."""

import json
import subprocess
import sys
from pathlib import Path


class Programs:
    def __init__(self, folder):
        self.folder = folder / "programs"
        self.folder.mkdir()
        self.settings = {"PATH": str(self.folder), "FAKE_PROGRAMS": str(self.folder)}

    def install(self, name):
        script = Path(__file__).parent / "stand_in" / f"{name}.py"
        (new := self.folder / "new").write_text(f'#!/bin/sh\nexec "{sys.executable}" -I -S "{script}" "$@"\n')
        new.chmod(0o755)
        new.rename(self.folder / name)

    @property
    def runs(self):
        path = self.folder / "runs"
        return [json.loads(line) for line in path.read_text().split("\n")[:-1]] if path.exists() else []


def about(pid, column):
    return subprocess.run(
        ["/bin/ps", "-ww", "-o", f"{column}=", "-p", str(pid)], capture_output=True, text=True
    ).stdout.strip()


def is_alive(pid):
    """An orphan that has died stays listed where nothing reaps it, as in a container."""
    return about(pid, "stat")[:1] not in ("", "Z")
