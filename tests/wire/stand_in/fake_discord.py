"""The server, its gateway and the bot's process."""

from __future__ import annotations

import asyncio
import itertools
import json
import os
import signal
import time
from asyncio.subprocess import DEVNULL
from contextlib import suppress
from pathlib import Path

from aiohttp import web

from .model import APP, Channel, Message, User
from .payloads import Payloads
from .players import Players
from .rest import Rest

INJECT = Path(__file__).resolve().parent / "inject"


async def start_afresh(*argv, log, **options):
    with Path(log).open("ab") as out:  # noqa: ASYNC230
        return await asyncio.create_subprocess_exec(
            *argv, stdin=DEVNULL, stdout=out, stderr=out, start_new_session=True, **options
        )


class FakeDiscord(Payloads, Players, Rest):
    def __init__(self, spec: str | None = None, *, shards: int = 1, quiet: float = 0.15, tls=None):
        self.tls, self.gateway_host = tls, "127.0.0.1"
        self.callers = set()  # the ports that TLS connections came from
        self.shards, self.quiet, self.latency, self.token_life = shards, quiet, 0.0, 900.0
        self.users, self.channels, self.messages, self.interactions = {}, {}, {}, {}
        self.commands, self.emojis, self.requests, self.problems = {}, [], [], []
        self.process = self.intents = None
        self._sockets, self._nonces, self._faults, self._serial = {}, {}, [], itertools.count(1)
        self._busy, self._last, self.logins = 0, 0.0, 0
        self.keep_files = True
        self.left, self.in_outage = set(), set()  # servers
        self.server_names, self.server_permissions = {}, {}
        self.server_locales, self.communities = {}, set()
        self.bot_id, self.application = APP, {}  # whose token it is, and what was changed in the developer portal
        self.upload_seconds = []  # how long each of the next uploads takes
        self.refuse_uploads = None  # a status and a code
        self.boards = {}  # the latest public message in each channel
        spec = spec or os.environ.get("DISCORD_OPENAPI")
        self._spec = json.loads(Path(spec).read_text()) if spec else None
        if self._spec:  # discord.py sends some ids as numbers, as the docs' own examples do
            self._spec["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
        self.guild = self._id()
        self.channel = self.add_channel("general")

    async def __aenter__(self):
        app = web.Application(client_max_size=25 << 20, middlewares=[self._note_caller])
        app.add_routes([web.get("/gateway", self._gateway), web.get("/cdn/{path:.*}", self._cdn)])
        app.router.add_route("*", "/api/v10{path:/.*}", self._rest)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, ssl_context=self.tls).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        await self.kill()
        await self._runner.cleanup()

    @web.middleware
    async def _note_caller(self, request, handler):
        if self.tls:
            self.callers.add(request.transport.get_extra_info("peername")[1])
        return await handler(request)

    # The bot's process

    def environment(self, settings=None):
        """For a process that must reach the stand-in and nothing else."""
        inherited = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
        full = {**inherited, "DISCORD_TOKEN": "fake", **(settings or {}), "FAKE_DISCORD_PORT": str(self.port)}
        full["FAKE_DISCORD_TLS"] = "s" * bool(self.tls)
        return full | {"PYTHONPATH": os.pathsep.join(filter(None, [str(INJECT), full.get("PYTHONPATH")]))}

    async def launch(self, *argv, env=None, cwd=None, log=os.devnull, wait=True, spawn=start_afresh):
        """Start the bot, and `wait` until every shard can take interactions."""
        self.start_again = lambda wait=True: self.launch(*argv, env=env, cwd=cwd, log=log, wait=wait, spawn=spawn)
        self.process = await spawn(*argv, env=self.environment(env), cwd=cwd, log=log)
        async with asyncio.timeout(60):
            while wait and len(self._sockets) < self.shards:
                if self.process.returncode is not None:
                    raise RuntimeError(f"the bot exited with {self.process.returncode}; see {log}")
                await asyncio.sleep(0.02)

    async def kill(self, sig=signal.SIGKILL):
        if self.process and self.process.returncode is None:
            with suppress(ProcessLookupError):  # it may have gone before the loop has heard so
                os.killpg(self.process.pid, sig)  # its own group: the bot and anything it started
            await asyncio.wait_for(self.process.wait(), 15)
        self._sockets.clear()
        return self.process and self.process.returncode

    async def crash(self):
        """As `kill`, but fails if the bot had stopped by itself."""
        code = await self.kill()
        assert code == -signal.SIGKILL, f"the bot exited with {code} before it was killed"

    async def relaunch(self, sig=signal.SIGKILL):
        await self.kill(sig)
        await self.start_again()

    # Arranging and observing

    def add_user(self, name, **fields) -> User:
        user = User(self._id(), name, **fields)
        return self.users.setdefault(user.id, user)

    def add_channel(self, name, number=None, **fields) -> Channel:
        """Call before launch. Pass guild=<any number> for a second server."""
        channel = Channel(number or self._id(), name, **{"guild": self.guild, **fields})
        return self.channels.setdefault(channel.id, channel)

    def seen_by(self, user: User) -> list[Message]:
        return [m for m in self.messages.values() if not m.deleted and m.to in (None, user)]

    def fail(self, method, pattern, status=500, code=0, *, times=1, applied=False):
        """Fail the next matching requests; with applied=True they take effect all the same.

        A `status` of None drops the connection instead of answering.
        """
        self._faults += [(method, pattern, status, code, applied)] * times

    def forget_nonces(self):
        """As Discord does after a few minutes."""
        self._nonces.clear()

    def mend(self):
        self._faults.clear()
        self.upload_seconds, self.refuse_uploads = [], None

    async def settle(self):
        """Wait (10 s at most) until the bot has made no request for `quiet` seconds."""
        start = time.monotonic()
        while self.quiet and (self._busy or time.monotonic() - max(start, self._last) < self.quiet):
            if time.monotonic() - start > 10:
                return
            await asyncio.sleep(0.01)

    # Gateway

    @property
    def gateway_url(self):
        return f"ws{'s' * bool(self.tls)}://{self.gateway_host}:{self.port}/gateway"

    async def dispatch(self, name, data, guild=None):
        """Send any gateway event. It is lost if the bot is down."""
        for (shard, count), ws in list(self._sockets.items()):
            if ((guild or 0) >> 22) % count == shard and not ws.closed:
                with suppress(ConnectionError):
                    await ws.send_json({"op": 0, "t": name, "s": next(self._serial), "d": data})

    async def drop_gateway(self, shard=0):
        """Ends a shard's session, so that the bot logs in afresh and is told of nothing that it missed."""
        await self._sockets.pop((shard, self.shards)).send_json({"op": 7, "d": None})

    def servers(self) -> list[int]:
        return sorted({c.guild for c in self.channels.values() if c.guild} - self.left)

    async def _gateway(self, request):
        ws = web.WebSocketResponse()
        with suppress(ConnectionError):  # the bot was killed
            await ws.prepare(request)
            await self._converse(ws)
        return ws

    async def _converse(self, ws):
        await ws.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in ws:
            if frame.type != web.WSMsgType.TEXT:
                break
            op, d = (frame.json().get(k) for k in ("op", "d"))
            if op in (1, 6):  # acknowledge a heartbeat; refuse a resume, so that the bot identifies afresh
                await ws.send_json({"op": 11} if op == 1 else {"op": 9, "d": False})
            elif op == 2:
                self.logins += 1
                self.intents, (shard, count) = d["intents"], d.get("shard", (0, 1))
                guilds = {guild for guild in self.servers() if (guild >> 22) % count == shard}
                ready = {"user": self._user(), "session_id": "s", "shard": [shard, count]}
                ready["resume_gateway_url"] = self.gateway_url
                ready["guilds"] = [{"id": str(g), "unavailable": True} for g in guilds]
                await ws.send_json({"op": 0, "t": "READY", "s": next(self._serial), "d": ready})
                for guild in guilds - self.in_outage:
                    event = {"op": 0, "t": "GUILD_CREATE", "s": next(self._serial), "d": self._guild(guild)}
                    await ws.send_json(event)
                self._sockets[shard, count] = ws
