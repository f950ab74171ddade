"""Runs the engine's searches away from the event loop.

Reviews, replays and puzzles use a second worker in the background, so they never queue in front of a live game. Hints
and computers each send the first one search at a time, so a person's move waits for at most one of each.
"""

from __future__ import annotations

import asyncio
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol, TypeVar, TypeVarTuple

from .. import worker

_Answer = TypeVar("_Answer")
_Arguments = TypeVarTuple("_Arguments")

_SECONDS_BEFORE_HUNG = 30
_SECONDS_IDLE = 60


class SearchError(Exception):
    pass


class Searcher(Protocol):
    async def run(self, function: Callable[[*_Arguments], _Answer], *arguments: *_Arguments) -> _Answer:
        """For a pure, importable function. Its MoveError is raised as it is, and a failed worker as SearchError."""

    async def close(self) -> None: ...


class InlineSearcher:
    """Searches in this process, for the demo and for tests: simcord cannot wait on another."""

    async def run(self, function: Callable[[*_Arguments], _Answer], *arguments: *_Arguments) -> _Answer:
        return function(*arguments)

    async def close(self) -> None:
        pass


class WorkerSearcher:
    """One search at a time, in the order asked. The process starts when first needed, and again if it dies.

    A `background` one gets the processor only when live games leave it, and exits when it has been idle a while.
    """

    def __init__(self, *, background: bool = False) -> None:
        self._background = background
        self._process: Process | None = None
        self._lock = asyncio.Lock()
        self._idle: asyncio.TimerHandle | None = None
        self._closed = False

    async def run(self, function: Callable[[*_Arguments], _Answer], *arguments: *_Arguments) -> _Answer:
        request = worker.framed((function, arguments))
        async with self._lock:
            if self._idle:
                self._idle.cancel()
            try:
                reply = await self._ask(request)
            except SearchError:
                reply = await self._ask(request)
            if self._background:
                self._idle = asyncio.get_running_loop().call_later(_SECONDS_IDLE, self._dismiss)
        answer: _Answer
        answer, failure = pickle.loads(reply)
        if failure:
            raise SearchError(failure) if isinstance(failure, str) else failure
        return answer

    async def close(self) -> None:
        self._closed = True
        await self._stop_process()

    def _dismiss(self) -> None:
        if self._process and self._process.stdin:
            self._process.stdin.close()
        self._process = None

    async def _stop_process(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    async def _ask(self, request: bytes) -> bytes:
        if self._closed:
            raise SearchError("the bot is stopping")
        try:
            async with asyncio.timeout(_SECONDS_BEFORE_HUNG):
                # -P keeps the working folder's files from being imported.
                process = self._process = self._process or await asyncio.create_subprocess_exec(
                    sys.executable,
                    "-P",
                    "-m",
                    worker.__name__,
                    *([worker.YIELDING] if self._background else []),
                    stdin=PIPE,
                    stdout=PIPE,
                )
                assert process.stdin and process.stdout
                process.stdin.write(request)
                await process.stdin.drain()
                (length,) = worker.LENGTH.unpack(await process.stdout.readexactly(worker.LENGTH.size))
                return await process.stdout.readexactly(length)
        except BaseException as error:
            await self._stop_process()  # or its late answer would be taken for the next one
            if isinstance(error, (OSError, EOFError)):
                raise SearchError(f"the worker stopped answering ({type(error).__name__})") from error
            raise
