"""`python -m rummikub_bot.host.tether PROGRAM…` runs it until standard input closes, as it does if the bot dies.

No system that we run on has one way to tie a child to its parent, but on all of them a pipe closes with its owner.
"""

from __future__ import annotations

import ctypes
import os
import signal
import subprocess
import sys
from functools import partial
from threading import Thread

_PR_SET_PDEATHSIG = 1


def main() -> int:
    """Returns the program's exit code."""
    with_us = None
    if sys.platform == "linux":  # for `pkill -9 python`, which takes this process as well as the bot
        with_us = partial(ctypes.CDLL(None).prctl, _PR_SET_PDEATHSIG, signal.SIGKILL)
    try:
        program = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL, preexec_fn=with_us)
    except OSError as error:
        sys.exit(f"It could not be started: {error.strerror}")

    def kill_when_let_go() -> None:
        os.read(0, 1)
        program.kill()

    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, lambda *_: program.kill())
    Thread(target=kill_when_let_go, daemon=True).start()
    return program.wait()


if __name__ == "__main__":
    sys.exit(main())
