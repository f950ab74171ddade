"""Runs Cloudflare's `cloudflared`, for an address that needs no account and changes at every start."""

from __future__ import annotations

import asyncio
import os
import re
import shutil
import socket
import sys
from asyncio.subprocess import PIPE, STDOUT, Process
from collections.abc import Callable
from contextlib import suppress

import aiohttp
from yarl import URL

from ..service.catch_up import growing_waits
from ..service.tasks import steady_time
from . import tether
from .config import TOKEN
from .text import hosting, tunnels

SECONDS_BETWEEN_LOOKS = 1.0
SECONDS_TO_RESOLVE = 7.0  # a new name takes up to 6, and a phone that asks sooner remembers the failure for a minute
SECONDS_TO_CONNECT = 180.0  # it keeps its address if it gets back by itself, but can also go on trying for ever

_LONGEST_WAIT = 600  # Cloudflare turns away those who ask for tunnels too often
_SECONDS_TO_COUNT_AS_WORKING = 300
_SECONDS_TO_ANSWER, _SECONDS_TO_STOP = 5, 3


def installed() -> str | None:
    return shutil.which("cloudflared")


class Tunnel:
    """Leads to `target`. `on_address` gets its address when that works, and None when it no longer does."""

    def __init__(self, target: URL, on_address: Callable[[URL | None], None], warn: Callable[[str], None]) -> None:
        self._target, self._on_address, self._warn = target, on_address, warn
        self._output = b""
        self._tether: Process | None = None

    async def keep_open(self) -> None:
        """Until cancelled, starting it again whenever it ends. It never outlives this process."""
        waits = growing_waits(_LONGEST_WAIT)
        try:
            while True:
                program, began, self._output = await self._program(), steady_time(), b""
                try:
                    cause = await self._run(program)
                except OSError as error:
                    cause = str(error)
                await self._let_go()
                if steady_time() - began > _SECONDS_TO_COUNT_AS_WORKING:
                    waits = growing_waits(_LONGEST_WAIT)
                # When Cloudflare refuses, the reason is on the line before the last.
                last_words = " ".join(self._output.decode(errors="replace").splitlines()[-2:])
                self._warn(tunnels.ended(cause, hosting.printable(last_words), wait := next(waits)))
                await asyncio.sleep(wait)
        finally:
            await self._let_go()

    async def _let_go(self) -> None:
        self._on_address(None)
        if self._tether and self._tether.stdin:
            self._tether.stdin.close()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._tether.communicate(), _SECONDS_TO_STOP)

    async def _program(self) -> str:
        if not installed():
            self._warn(f"{tunnels.not_installed()}\n{tunnels.WAITING}")
        while not (program := installed()):  # noqa: ASYNC110 - it is a person who is awaited
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
        return program

    async def _run(self, program: str) -> str:
        """Returns why it ended."""
        with socket.create_server(("127.0.0.1", 0)) as spare:
            metrics = f"127.0.0.1:{spare.getsockname()[1]}"
        process = self._tether = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", tether.__name__),
            # The host's own config.yaml could send the tunnel to their other services instead.
            *(program, "tunnel", "--config", os.devnull, "--no-autoupdate"),
            *("--metrics", metrics, "--url", str(self._target)),
            env={name: value for name, value in os.environ.items() if name != TOKEN},
            stdin=PIPE,
            stdout=PIPE,
            stderr=STDOUT,
            start_new_session=True,  # or Ctrl+C would close it before the bot's last answers were through
        )
        tasks = asyncio.create_task(self._watch(URL(f"http://{metrics}"))), asyncio.create_task(self._listen(process))
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            return done.pop().result()
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def _listen(self, process: Process) -> str:
        """Until it exits. Its output would otherwise fill the pipe, and stop it."""
        assert process.stdout
        while data := await process.stdout.read(4096):
            self._output = (self._output + data)[-500:]
        return tunnels.exited(await process.wait())

    async def _watch(self, metrics: URL) -> str:
        """Until it is not worth waiting for. The address is asked for, since its log names other addresses too."""
        async with aiohttp.ClientSession(metrics, timeout=aiohttp.ClientTimeout(_SECONDS_TO_ANSWER)) as session:
            while await _becomes_ready(session):
                if not (url := await _address(session)):
                    return tunnels.NO_ADDRESS
                await asyncio.sleep(SECONDS_TO_RESOLVE)
                self._on_address(url)
                while await _is_ready(session):  # noqa: ASYNC110 - it has no other way to tell us
                    await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
                self._on_address(None)
                self._warn(tunnels.DROPPED)
        return tunnels.NEVER_CONNECTED


async def _becomes_ready(session: aiohttp.ClientSession) -> bool:
    give_up_at = steady_time() + SECONDS_TO_CONNECT
    while not await _is_ready(session):
        if steady_time() > give_up_at:
            return False
        await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
    return True


async def _is_ready(session: aiohttp.ClientSession) -> bool:
    with suppress(aiohttp.ClientError, TimeoutError):
        async with session.get("/ready") as response:
            await response.read()
            return response.status == 200
    return False


async def _address(session: aiohttp.ClientSession) -> URL | None:
    with suppress(aiohttp.ClientError, TimeoutError, ValueError):
        async with session.get("/quicktunnel") as response:
            match await response.json(content_type=None):  # it is sent as plain text
                case {"hostname": str(name)} if re.fullmatch(r"(https://)?[\w.-]{1,253}(:\d+)?", name, re.ASCII):
                    return URL(f"https://{name.removeprefix('https://')}/")
    return None
