"""The service and the browser's table with no Discord, and a socket that speaks as the page does."""

import asyncio
import json
import socket
import time
from dataclasses import replace
from random import Random
from secrets import token_hex

import aiohttp
from yarl import URL

from rummikub_bot.model.options import Options
from rummikub_bot.model.public_address import PublicAddress
from rummikub_bot.service import Service
from rummikub_bot.service.errors import Declined, DeclineReason
from rummikub_bot.service.lobbies import Person, Place
from rummikub_bot.service.searcher import InlineSearcher
from rummikub_bot.store.database import Database
from rummikub_bot.web.server import TableServer
from rummikub_engine import best_play
from tests.payloads import nodes
from tests.stored import arranged, load, rewrite_game, rows

ANN, BEN, CAT = Person(1, "Ann"), Person(2, "Ben"), Person(3, "Cat")
HERE = Place(1, 2)
NOTHING_SEEN = {"game": 0, "step": 0, "revision": 0}


class Community:
    def __init__(self):
        self.gone = set()

    async def place_for(self, guild_id, channel_id, user_id):
        if user_id in self.gone:
            raise Declined(DeclineReason.NOT_A_MEMBER)
        return Place(guild_id, channel_id)

    def server_name(self, guild_id):
        return "The Family"

    def channel_name(self, channel_id):
        return "games"


class Site:
    def __init__(self, path, prefix="/"):
        self.path, self.prefix, self.port, self.skipped = path, prefix, 0, 0
        self.community = Community()

    async def start(self):
        listener = socket.create_server(("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        self.url = URL(f"http://127.0.0.1:{self.port}{self.prefix}")
        self.database = await Database.open(self.path)
        searcher = InlineSearcher()
        self.service = Service(self.database, searcher, searcher, lambda: time.time() + self.skipped, Random(1))
        self.server = TableServer(self.service, PublicAddress(self.url), self.community)
        await self.service.start()
        self.server.start(listener)
        return self

    async def stop(self):
        await self.server.close()
        await self.service.close()
        await self.database.close()

    async def open(self, *people, place=HERE, **choices):
        self.people = people or (ANN, BEN)
        self.id = (await self.service.lobbies.open(place, self.people[0], Options().but(choices))).id
        for person in self.people[1:]:
            await self.service.lobbies.join(self.id, person)

    async def deal(self, *people, computers=0, **choices):
        """The first person is then on turn."""
        await self.open(*people, **choices)
        for _ in range(computers):
            await self.service.lobbies.add_computer(self.id, self.people[0].id)
        await self.service.lobbies.start(self.id, self.people[0].id)
        while (match := self.match).game.turn:
            if user_id := match.seats[match.game.turn].user_id:
                await self.service.turns.draw(self.id, user_id)
            await self.service.computers.wait_for_turns(self.id)

    async def deal_tournament(self, **choices):
        """One round at one table."""
        tournaments = self.service.tournaments
        opened = await tournaments.open(Place(1, 1), 9, await tournaments.options_for(1, choices), {"rounds": 1})
        for person in (ANN, BEN, CAT):
            await tournaments.join(opened.id, person)
        await tournaments.deal(opened.id, *(await tournaments.start(opened.id)).tables, HERE.channel_id)
        self.id = await self.service.matches.in_channel(HERE.channel_id)

    @property
    def match(self):
        return load(self.path, self.id)

    def arrange(self, *racks, **details):
        match = self.match
        rewrite_game(self.path, match, replace(arranged(match.game, *racks, **details), recent=()))
        self.service.watchers.wake()

    async def take_turn(self):
        match = self.match
        user_id, play = match.seats[match.game.turn].user_id, best_play(match.game.position(match.game.turn))
        turns = self.service.turns
        view = await (turns.play(self.id, user_id, play.move) if play else turns.draw(self.id, user_id, sure=True))
        if view.draft.move:  # it would have discarded another draft, so it was shown first
            await turns.play(self.id, user_id, play.move)

    async def go_out(self):
        self.arrange("r1-3")
        await self.take_turn()

    async def play_with_missed_chances(self):
        """The first person only draws, in a game that is played to its end."""
        while (match := self.match).live_game:
            await (self.take_turn() if match.game.turn else self.service.turns.draw(self.id, self.people[0].id))

    async def keep_waiting(self):
        """For long enough that the player on turn can be voted out."""
        await self.service.clocks.mark_announced(await self.service.matches.view(self.id))
        rows(self.path, "UPDATE matches SET waiting_since = ?", self.service.clock() - 601)

    async def miss_turn(self):
        await self.service.clocks.mark_announced(await self.service.matches.view(self.id))
        rows(self.path, "UPDATE matches SET deadline = ?", self.service.clock() - 1)
        await self.service.clocks.handle_due(self.id)

    async def secret(self, person=ANN):
        return await self.service.links.for_seat(self.id, person.id)

    async def ticket(self, person=ANN):
        """As a panel has it."""
        return await self.service.sign_ins.with_ticket(await self.secret(person), person.id, self.match.guild_id)

    async def invitation(self, inviter=ANN):
        return f"guest-{(await self.service.guests.invite(self.id, inviter)).secret}"

    async def watch_link(self):
        return f"watch-{(await self.service.audience.link_for(self.id)).secret}"

    async def guest(self, name="Gran"):
        """Seats a new one, and gives them and their key."""
        issued, key = await self.service.guests.invite(self.id, ANN), token_hex(16)
        return Person((await self.service.guests.accept(issued.secret, key, name)).user_id, name), key

    async def link(self, person=ANN):
        return str(self.url.with_fragment(await self.ticket(person)))


class Client:
    """`texts` has every message as it came."""

    def __init__(self, opened):
        self.socket, self.state, self.sheet, self.texts = opened, None, None, []

    @classmethod
    async def connect(cls, session, url, secret, key="", **hello):
        client = cls(await session.ws_connect(URL(url) / "socket"))
        await client.socket.send_json({"secret": secret, "keys": [key] if key else [], **hello})
        client.welcome = await client.receive()
        return client

    async def receive(self):
        """A message, or the code with which the socket was closed."""
        message = await asyncio.wait_for(self.socket.receive(), 20)
        if message.type is not aiohttp.WSMsgType.TEXT:
            return message.data if message.type is aiohttp.WSMsgType.CLOSE else None
        self.texts.append(message.data)
        self.state = (data := json.loads(message.data)).get("state", self.state)
        return data

    async def closing(self):
        while isinstance(message := await self.receive(), dict):
            pass
        return message

    async def ask(self, verb, laid=None, rack=(), seen=None):
        """`laid` is like "r1 r2 r3, k5"."""
        request = {"do": verb, "seen": seen or self.state["seen"], "stage": self.state["hint"]}
        request |= {"draft": self.play["revision"], "muted": True, "letters": False}
        if laid is not None:
            placed = [{"x": 0, "y": y, "tiles": row.split()} for y, row in enumerate(laid.split(",")) if row]
            request["arrangement"] = {"columns": 13, "rows": placed, "rack": list(rack)}
        return await self.send(request)

    @property
    def buttons(self):
        """Those that the bot has sent as parts of cards, by label."""
        return {each["label"]: each for each in nodes([self.state, self.sheet]) if "label" in each}

    async def press(self, label):
        await self.send({"do": "ping"})
        answer = await self.send(self.buttons[label]["request"] | {"seen": self.state.get("seen", NOTHING_SEEN)})
        self.sheet = answer.get("sheet", self.sheet) if isinstance(answer, dict) else None
        return answer

    async def join_as(self, name):
        return await self.send({"do": "accept", "seen": NOTHING_SEEN, "name": name})

    async def now(self):
        await self.send({"do": "ping"})
        return self.state

    async def send(self, request):
        self.last_request = request
        await self.socket.send_json(request)
        while isinstance(message := await self.receive(), dict) and not message.get("answer"):
            pass
        return message

    @property
    def play(self):
        return self.state["play"]

    @property
    def rows(self):
        return [" ".join(row["tiles"]) for row in self.play["rows"]]
