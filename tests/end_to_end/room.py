"""A server on simcord with the real bot in it, and players who know only what it shows them."""

import re
from dataclasses import replace
from random import Random

from rummikub_bot.app import RummikubBot
from rummikub_bot.store.codec import dump_game
from rummikub_bot.store.database import Database
from rummikub_bot.store.matches import MatchStore
from rummikub_engine import Position, Rules
from rummikub_engine.notation.layout import parse_rack, parse_table


def nodes(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for child in value:
            yield from nodes(child)


def components(message):
    return [each if isinstance(each, dict) else each.to_dict() for each in message.components]


def words_in(payload):
    return "\n".join(node[key] for node in nodes(payload) for key in ("content", "description") if node.get(key))


def text(message):
    """Everything readable in a message or an interaction's answer, alt text included."""
    message = getattr(message, "response", message)
    return message.content or words_in(components(message))


def labels(message):
    return [node["label"] for node in nodes(components(message)) if "label" in node]


def line(message, name):
    return re.search(rf"^{name}: (.*)$", text(message), re.MULTILINE)[1]


def position_in(panel, rules):
    return Position.parse(line(panel, "Table"), line(panel, "Rack"), "open with" not in text(panel), rules)


class InProcess:
    """simcord cannot wait on a subprocess, so searches run in the test's own."""

    async def run(self, function, *arguments):
        return function(*arguments)

    async def close(self):
        pass


class Room:
    def __init__(self, env, database, seed):
        self.env, self.database, self.seed = env, database, seed
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.ann, self.bob, self.cat, self.dan, self.eve = map(self.member, ("ann", "bob", "cat", "dan", "eve"))
        self.players = []

    @staticmethod
    def bot(database, seed):
        return RummikubBot(database, random=Random(seed), searcher=InProcess(), shard_count=1)

    def member(self, name, **details):
        return self.guild.add_member(self.env.create_user(name), **details)

    async def restart(self):
        """The old bot's work is cancelled wherever it has got to, and only then is its database closed."""
        old = self.env.bot
        await self.env.restart_bot(self.bot(self.database, self.seed + 1))
        await old.close()

    @property
    def public(self):
        return [message for message in self.channel.history() if not message.flags.ephemeral]

    @property
    def board(self):
        return self.public[-1]

    @property
    def on_turn(self):
        return next(player for player in self.players if f"{player.mention}, your turn" in text(self.board))

    @property
    def waiting(self):
        return next(player for player in self.players if player is not self.on_turn)

    @property
    def rules(self):
        return Rules(players=len(self.players))

    @staticmethod
    def answered(result):
        assert result.acknowledged
        return result

    async def slash(self, player, command, **options):
        return self.answered(await player.slash(self.channel, command, **options))

    async def click(self, player, label, message=None):
        return self.answered(await player.click(getattr(message, "response", message) or self.board, label=label))

    async def submit(self, player, form, move):
        return self.answered(await player.submit_modal(form, {"move": move}))

    async def open(self, *players, **options):
        """Returns each joiner's answer."""
        self.players = list(players or (self.ann, self.bob))
        await self.slash(self.players[0], "rummikub new", **options)
        return [await self.click(player, "Join") for player in self.players[1:]]

    async def start(self, *players, **options):
        await self.open(*players, **options)
        return await self.click(self.players[0], "Start")

    async def stored(self):
        database = await Database.open(self.database)
        try:
            store = MatchStore(database)
            return await store.load(await store.open_in(self.channel.id))
        finally:
            await database.close()

    async def arrange(self, *racks, table="", pool="o1 o2 o3 o4", opened=True, turn=None):
        """Rewrites the stored game, giving the racks out in order from the player on turn.

        Setting `turn` leaves the board behind, as a crash just after a move would.
        """
        match = await self.stored()
        if turn is not None:
            match = replace(match, game=replace(match.game, turn=turn), revision=match.revision + 1)
        hands = list(match.game.hands)
        for offset, rack in enumerate(racks):
            seat = (match.game.turn + offset) % len(hands)
            hands[seat] = replace(hands[seat], rack=parse_rack(rack), opened=opened)
        game = replace(match.game, hands=tuple(hands), table=parse_table(table), pool=tuple(parse_rack(pool)))
        database = await Database.open(self.database)
        async with database.transaction() as sql:
            await sql.execute("UPDATE games SET state = ? WHERE match_id = ?", (dump_game(game), match.id))
            await sql.execute("UPDATE matches SET revision = ? WHERE id = ?", (match.revision, match.id))
        await database.close()
