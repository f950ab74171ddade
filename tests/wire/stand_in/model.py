"""What the stand-in keeps."""

from __future__ import annotations

import asyncio
import time
from collections import namedtuple
from dataclasses import dataclass, field

from tests.payloads import nodes

EPHEMERAL, LOADING, V2 = 1 << 6, 1 << 7, 1 << 15
VIEW, SEND, EMBED, ATTACH, HISTORY, MAKE_THREADS, SEND_IN_THREADS = (1 << n for n in (10, 11, 14, 15, 16, 35, 38))
CONNECT, MANAGE_THREADS = 1 << 20, 1 << 34
USUAL = CONNECT | VIEW | SEND | EMBED | ATTACH | HISTORY | MAKE_THREADS | SEND_IN_THREADS | 1 << 31
CREATE_INVITE = 1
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
    type: int = 0  # 0 text, 1 DM, 2 voice, 11 and 12 threads, 13 stage, 15 forum
    parent: int | None = None
    recipient: User | None = None
    permissions: int = USUAL  # the bot's
    archived: bool = False
    locked: bool = False
    joined: bool = True  # the bot is a member of this thread

    @property
    def is_reachable(self) -> bool:
        if self.type in (2, 13) and not self.permissions & CONNECT:
            return False
        return bool(self.permissions & VIEW and (self.type != 12 or self.joined or self.permissions & MANAGE_THREADS))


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
    notification: str = ""  # what a phone shows, which is reported to be nothing for a V2 message
    earlier: list[Message] = field(default_factory=list)  # every version before this one
    deleted: bool = False
    chosen: dict = field(default_factory=dict)  # by a menu's id and custom_id; apps keep ticks while either stays

    def ticked(self, menu: dict) -> list[str]:
        """The values that the user sees ticked."""
        defaults = [o["value"] for o in menu["options"] if o.get("default")]
        values = self.chosen.get(menu["id"], self.chosen.get(menu["custom_id"], defaults))
        return [o["value"] for o in menu["options"] if o["value"] in values]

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
    answered: asyncio.Event = field(default_factory=asyncio.Event)  # later than `acked`, if it was deferred


def require(ok, text, status=400, code=50035):
    if not ok:
        raise ApiError(status, code, text)
