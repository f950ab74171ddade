"""`rummikub` forked from a process that has already imported it, since imports are most of the cost of a start.

It has its own session, settings and exit code. But it does not see settings that a library reads as it is imported,
such as SSL_CERT_FILE, and it ends without Python's own clearing up.
"""

import asyncio
import importlib
import multiprocessing
import os
import sys
from contextlib import suppress


class Fork:
    """As much of asyncio's `Process` as the tests use."""

    @classmethod
    async def start(cls, *argv, env, cwd, log):
        context, fork = multiprocessing.get_context("forkserver"), cls()
        context.set_forkserver_preload([__name__, f"{__package__}.preloaded"])
        fork._process = context.Process(target=_run, args=(list(map(str, argv)), env, cwd, log), daemon=True)
        fork._process.start()
        fork.pid, fork.kill = fork._process.pid, fork._process.kill
        with suppress(ProcessLookupError):
            while os.getpgid(fork.pid) != fork.pid:  # noqa: ASYNC110 - until then a signal to its group would miss
                await asyncio.sleep(0.005)
        return fork

    @property
    def returncode(self):
        return self._process.exitcode

    async def wait(self):
        while self.returncode is None:  # noqa: ASYNC110 - it is not our child, so the loop is not told
            await asyncio.sleep(0.005)
        return self.returncode


def _run(argv, env, cwd, log):
    from rummikub_bot.host.cli import main

    os.setsid()
    out = os.open(log, os.O_RDWR | os.O_APPEND | os.O_CREAT, 0o666)
    for number, file in enumerate((os.open(os.devnull, os.O_RDONLY), out, out)):
        os.dup2(file, number)
    if os.isatty(out):
        os.login_tty(out)  # so that Ctrl+C is a signal, and getpass finds it
    sys.stdin, sys.stdout, sys.stderr = open(0), open(1, "w"), open(2, "w", buffering=1)  # noqa: SIM115
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    sys.argv = argv
    importlib.import_module(f"{__package__}.inject.sitecustomize")
    sys.exit(main())
