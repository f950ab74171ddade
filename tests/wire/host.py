"""The real `rummikub` process, and tables in it, for the tests here and for the benchmarks."""

import asyncio
import os
import re
import socket
import sys
from pathlib import Path
from tempfile import NamedTemporaryFile

from tests.stored import arranged, open_match, rewrite_game, rows

from .stand_in.fake_discord import start_afresh
from .stand_in.forks import Fork
from .stand_in.model import CREATE_INVITE, USUAL

PROGRAM = Path(sys.executable).with_name("rummikub")
FIRST_WAIT = 0.05  # seconds before a hurried bot first tries again


async def until(condition, seconds=20):
    async with asyncio.timeout(seconds):
        while not (found := condition()):  # noqa: ASYNC110 - it is another process that is awaited
            await asyncio.sleep(0.02)
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


def answer(interaction):
    return interaction.followups[-1] if interaction.followups else interaction.message


def stamp(message):
    return message.components[0].get("id")


def labels(message):
    return [control.get("label") for control in message.controls]


def line(message, name):
    return re.search(rf"^{name}: (.*)$", message.text, re.MULTILINE)[1]


class Host:
    def __init__(self, discord, folder):
        self.discord, self.folder = discord, Path(folder)
        self.database, self.log = self.folder / "games.db", self.folder / "bot.log"
        self.settings = {"RUMMIKUB_DATABASE": str(self.database), "DISCORD_TOKEN": "the.bots-token"}
        self.spawn = start_afresh

    def forked(self, is_forked=True):
        """Far quicker to start. Not for tests of how the program itself loads or ends."""
        self.spawn = Fork.start if is_forked else start_afresh
        return self

    def hurried(self):
        """With short waits after failures and between logins, and no certificates to load at the start."""
        self.settings |= {"FAKE_FIRST_WAIT": str(FIRST_WAIT), "SSL_CERT_FILE": os.devnull}
        return self

    def serve_table(self):
        """Sets a free port for the browser's table, and returns its address."""
        port = free_port()
        self.settings |= {"RUMMIKUB_WEB_URL": f"http://127.0.0.1:{port}/rummikub", "RUMMIKUB_WEB_LISTEN": str(port)}
        return f"http://127.0.0.1:{port}/rummikub/"

    async def launch(self, *arguments, wait=True):
        options = {"env": self.settings, "cwd": self.folder, "log": self.log, "wait": wait, "spawn": self.spawn}
        await self.discord.launch(PROGRAM, *arguments, **options)

    async def run(self, *arguments, **options):
        """Another process, to its end. Returns all that it printed, and its exit code."""
        env = self.discord.environment(self.settings)
        with NamedTemporaryFile() as said:
            process = await self.spawn(PROGRAM, *arguments, env=env, cwd=self.folder, log=said.name, **options)
            try:
                code = await asyncio.wait_for(process.wait(), 30)
                return said.read().decode(), code
            finally:
                if process.returncode is None:
                    process.kill()

    def boards_to_delete(self):
        old = rows(self.database, "SELECT message_id FROM old_boards")
        return [message_id for (message_id,) in old if not self.discord.messages[message_id].deleted]

    def table(self, players=2, **channel):
        """Make these before `launch` if the bot should have the channel in its cache."""
        people = [self.discord.add_user(f"player{number}") for number in range(players)]
        return Table(self, self.discord.add_channel("table", **channel), people)


class Table:
    def __init__(self, host, channel, people):
        self.host, self.discord, self.channel, self.people = host, host.discord, channel, people

    @property
    def match(self):
        return open_match(self.host.database, self.channel.id)

    @property
    def board(self):
        return self.discord.boards.get(self.channel.id)

    @property
    def public(self):
        return [m for m in self.discord.messages.values() if m.channel is self.channel and not (m.to or m.deleted)]

    @property
    def on_turn(self):
        match = self.match
        return self.discord.users[match.seats[match.game.turn].user_id]

    def requests(self, method, since=0):
        here = f"/channels/{self.channel.id}/messages"
        return [each for each in self.discord.requests[since:] if each.method == method and each.path.startswith(here)]

    async def slash(self, person, command, /, **options):
        return await self.discord.slash(person, command, channel=self.channel, **options)

    async def invitation(self):
        inviter = self.discord.add_user("inviter", permissions=USUAL | CREATE_INVITE)
        asked = await self.discord.press(inviter, await until(lambda: self.board), f"rk:invite:{self.match.id}:0")
        return await until(lambda: next((each.text for each in asked.followups if "#guest-" in each.text), None))

    async def open(self, **options):
        await self.slash(self.people[0], "rummikub new", **options)
        for person in self.people[1:]:
            await self.slash(person, "rummikub join")
        return self

    async def start(self, **options):
        await self.open(**options)
        await self.slash(self.people[0], "rummikub start")
        await self.caught_up()
        return self

    async def caught_up(self):
        """Until the channel has just one live board, and that shows the game as it is."""

        def is_current():
            live = [message for message in self.public if {"History", "Join"} & set(labels(message))]
            return len(live) == 1 and stamp(live[0]) == self.match.revision

        await until(is_current)

    def arrange(self, *racks, **details):
        match = self.match
        rewrite_game(self.host.database, match, arranged(match.game, *racks, **details))
