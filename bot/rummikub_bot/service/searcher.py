"""Runs the engine's searches away from the event loop."""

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


class SearchError(Exception):
    pass


class Searcher(Protocol):
    async def run(self, function: Callable[[*_Arguments], _Answer], *arguments: *_Arguments) -> _Answer: ...

    async def close(self) -> None: ...


class WorkerSearcher:
    """One search at a time, in the order asked. The process starts when first needed, and again if it dies."""

    def __init__(self) -> None:
        self._process: Process | None = None
        self._lock = asyncio.Lock()
        self._closed = False

    async def run(self, function: Callable[[*_Arguments], _Answer], *arguments: *_Arguments) -> _Answer:
        request = worker.framed((function, arguments))
        async with self._lock:
            try:
                reply = await self._ask(request)
            except SearchError:
                reply = await self._ask(request)
        answer: _Answer
        answer, failure = pickle.loads(reply)
        if failure:
            raise SearchError(failure)
        return answer

    async def close(self) -> None:
        self._closed = True
        await self._stop_process()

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
                    sys.executable, "-P", "-m", worker.__name__, stdin=PIPE, stdout=PIPE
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
