"""What the stand-in keeps, and the limits that it holds a message to."""

from __future__ import annotations

import asyncio
import time
from collections import namedtuple
from dataclasses import dataclass, field

from tests.payloads import nodes

EPHEMERAL, LOADING, V2 = 1 << 6, 1 << 7, 1 << 15
VIEW, SEND, EMBED, ATTACH, HISTORY, MAKE_THREADS, SEND_IN_THREADS = (1 << n for n in (10, 11, 14, 15, 16, 35, 38))
USUAL = VIEW | SEND | EMBED | ATTACH | HISTORY | MAKE_THREADS | SEND_IN_THREADS | 1 << 31
APP, STAMP, MAX_FILE = 10**17, "2026-01-01T00:00:00+00:00", 10 << 20
File = namedtuple("File", "id name data description")
Request = namedtuple("Request", "time method path body status")


class ApiError(Exception):
    """Arguments: HTTP status, Discord error code, text."""


@dataclass
class User:
    id: int
    name: str
    permissions: int = USUAL
    dms_open: bool = True
    locale: str = "en-US"


@dataclass
class Channel:
    id: int
    name: str
    guild: int | None
    type: int = 0  # 0 text, 1 DM, 11 and 12 threads
    parent: int | None = None
    recipient: User | None = None
    permissions: int = USUAL  # the bot's
    archived: bool = False
    locked: bool = False


@dataclass
class Message:
    id: int
    channel: Channel
    to: User | None = None  # the only user who can see it
    flags: int = 0
    content: str = ""
    embeds: list = field(default_factory=list)
    components: list = field(default_factory=list)
    files: list[File] = field(default_factory=list)
    pinged: set[int] = field(default_factory=set)  # on creation only: edits notify nobody
    earlier: list[Message] = field(default_factory=list)  # every version before this one
    deleted: bool = False

    @property
    def visibility(self) -> str:
        return "ephemeral" if self.flags & EPHEMERAL else "dm" if self.to else "public"

    @property
    def controls(self) -> list[dict]:
        return [c for c in nodes(self.components) if c.get("custom_id")]

    @property
    def text(self) -> str:
        """Everything readable: content, embeds, components and alt text."""
        keys = ("content", "title", "description", "name", "value", "text", "label", "placeholder")
        parts = [d.get(k) for d in nodes([self.embeds, self.components]) for k in keys]
        return "\n".join(filter(None, [self.content, *parts, *(f.description for f in self.files)]))


@dataclass
class Interaction:
    id: int
    type: int
    user: User
    channel: Channel
    source: Message | None
    sent: float = field(default_factory=time.monotonic)
    acked: asyncio.Event = field(default_factory=asyncio.Event)
    ack_seconds: float | None = None  # None: the user saw a failure
    message: Message | None = None  # the original response
    followups: list[Message] = field(default_factory=list)
    modal: dict | None = None
    choices: list | None = None


def require(ok, text, status=400, code=50035):
    if not ok:
        raise ApiError(status, code, text)


def check_limits(m: Message):
    """The documented limits that the OpenAPI schema does not express."""
    parts, ids = [c for c in nodes(m.components) if "type" in c], [c["custom_id"] for c in m.controls]
    require(m.content or m.embeds or m.components or m.files or m.flags & LOADING, "empty message", code=50006)
    require(len(m.content) <= 2000, "content over 2000 characters")
    require(len(set(ids)) == len(ids), "duplicate custom_id")
    require(all(len(f.data) <= MAX_FILE for f in m.files), "file too large", 413, 40005)
    counted = ("title", "description", "name", "value", "text")
    require(sum(len(d.get(k) or "") for d in nodes(m.embeds) for k in counted) <= 6000, "embeds over 6000 characters")
    for values in ([o["value"] for o in c["options"]] for c in parts if c["type"] == 3):
        require(len(set(values)) == len(values), "duplicate option value")
    require(all(c.get("max_values", 1) <= len(c["options"]) for c in parts if c["type"] == 3), "too few options")
    if m.flags & V2:
        require(not m.content and not m.embeds, "content or embeds on a Components V2 message")
        require(len(parts) <= 40, "over 40 components")
        require(sum(len(c.get("content", "")) for c in parts) <= 4000, "over 4000 characters of text")
        for url in (d["url"] for d in nodes(m.components) if d.get("url", "").startswith("attachment://")):
            require(url[13:] in [f.name for f in m.files], f"{url} was not uploaded")
    else:
        require(len(m.components) <= 5 and all(c["type"] == 1 for c in m.components), "at most 5 action rows")
