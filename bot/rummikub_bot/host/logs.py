"""The log, which must never hold a token, a link's secret or a live rack."""

from __future__ import annotations

import logging
import re
import traceback
from types import TracebackType

import discord

from ..service.searcher import SearchError
from . import network

_INTERACTION_TOKEN = re.compile(r"(/(?:interactions|webhooks)/\d+/)[^/?\s'\"]+")

_LINK_SECRET = re.compile(r"#[a-z-]*[0-9a-f]{32}[0-9a-f-]*")


class RedactingFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self.token = ""

    def format(self, record: logging.LogRecord) -> str:
        line = _INTERACTION_TOKEN.sub(r"\1…", _LINK_SECRET.sub("#…", super().format(record)))
        return line.replace(self.token, "…") if self.token else line

    def formatException(
        self, ei: tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]
    ) -> str:
        """Where it failed and how, but not its message, which could quote tiles."""
        lines, error, seen = [], ei[1], set()
        while error and id(error) not in seen:
            seen.add(id(error))
            is_safe = isinstance(error, (discord.HTTPException, SearchError))
            kind = type(error).__name__
            lines += [*traceback.format_tb(error.__traceback__), f"{kind}: {error}\n" if is_safe else f"{kind}\n"]
            error = error.__cause__
        return "".join(lines).rstrip()


def start_logging() -> RedactingFormatter:
    """Logs to standard error. Returns the formatter, which hides the bot's token once that is set on it."""
    handler = logging.StreamHandler()
    handler.setFormatter(formatter := RedactingFormatter())
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("rummikub_bot").setLevel(logging.INFO)
    logging.getLogger("discord.shard").addFilter(_without_network_traceback)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    return formatter


def _without_network_traceback(record: logging.LogRecord) -> bool:
    """discord.py reconnects by itself, so an outage needs only its one line."""
    if record.exc_info and isinstance(error := record.exc_info[1], network.FAILURES):
        record.msg, record.args, record.exc_info = (
            f"{record.getMessage().rstrip('.')}. {network.explain(error)}",
            None,
            None,
        )
    return True
