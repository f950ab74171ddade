"""A server on simcord with the real bot in it, and players who know only what it shows them."""

import pickle
import re
from dataclasses import replace
from random import Random

import discord

from rummikub_bot.app import RummikubBot
from rummikub_bot.service.searcher import InlineSearcher
from rummikub_engine import Position, Rules, best_play
from rummikub_engine.puzzles import make_puzzle
from rummikub_images.replay import replay_gif
from tests.payloads import nodes
from tests.stored import arranged, connected, open_match, rewrite_game


def message_of(answer):
    """A message, or the one with which an interaction was answered."""
    return answer.followups[-1] if getattr(answer, "followups", None) else getattr(answer, "response", answer)


def components(message):
    return [each if isinstance(each, dict) else each.to_dict() for each in message_of(message).components]


def words_in(payload):
    return "\n".join(node[key] for node in nodes(payload) for key in ("content", "description") if node.get(key))


def text(message):
    """Everything readable in a message or an interaction's answer, alt text included."""
    return message_of(message).content or words_in(components(message))


def labels(message):
    return [node["label"] for node in nodes(components(message)) if node.get("type") == 2]


def menus(message):
    return [node for node in nodes(components(message)) if "placeholder" in node]


def tile_menus(panel):
    return [menu for menu in menus(panel) if re.search("^Pick |: pick ", menu["placeholder"])]


def line(message, name):
    return re.search(rf"^{name}: (.*)$", text(message), re.MULTILINE)[1]


def position_in(panel, rules):
    return Position.parse(line(panel, "Table"), line(panel, "Rack"), "open with" not in text(panel), rules)


_ANSWERS = {}


class RememberingSearcher(InlineSearcher):
    """Many tests ask for the same puzzle or replay, and those are slow to make."""

    async def run(self, function, *arguments):
        if function not in (make_puzzle, replay_gif):
            return await super().run(function, *arguments)
        if (question := pickle.dumps((function, arguments))) not in _ANSWERS:
            _ANSWERS[question] = await super().run(function, *arguments)
        return _ANSWERS[question]


class Room:
    def __init__(self, env, database, seed):
        self.env, self.database, self.seed = env, database, seed
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.ann, self.bob, self.cat, self.dan, self.eve = map(self.member, ("ann", "bob", "cat", "dan", "eve"))
        self.players = []

    @staticmethod
    def bot(database, seed, **options):
        return RummikubBot(database, random=Random(seed), searcher=RememberingSearcher(), shard_count=1, **options)

    def member(self, name, nick=None, **permissions):
        roles = [self.guild.create_role(name, permissions=discord.Permissions(**permissions))] if permissions else []
        return self.guild.add_member(self.env.create_user(name), nick=nick, roles=roles)

    async def restart(self):
        """The old bot's work is cancelled wherever it has got to, and only then is its database closed."""
        old = self.env.bot
        await self.env.restart_bot(self.bot(self.database, self.seed + 1))
        await old.close()

    async def down_for(self, seconds, meanwhile=lambda: None):
        await self.env.bot.close()
        meanwhile()
        await self.env.advance_time(seconds)
        await self.restart()

    async def wait(self, minutes=0, days=0):
        for _ in range(days):
            await self.env.advance_time(24 * 60 * 60)
        await self.env.advance_time(minutes * 60 + 1)

    @property
    def public(self):
        return [message for message in self.channel.history() if not message.flags.ephemeral]

    @property
    def board(self):
        return next(message for message in reversed(self.public) if message.components)

    @property
    def notices(self):
        return [each.content for each in self.public if not each.components]

    def pings(self, since=0, saying=""):
        """The ids that were notified from that request on. Only a new message notifies, and only whom it allows."""
        path = f"/channels/{self.channel.id}/messages"
        posts = (each.json for each in self.env.http_requests[since:] if (each.method, each.path) == ("POST", path))
        return [
            int(user_id)
            for post in posts
            for user_id in post["allowed_mentions"].get("users", ())
            if f"<@{user_id}>" in words_in(post) and re.search(saying, words_in(post))
        ]

    @property
    def on_turn(self):
        called = re.search(r"<@(\d+)>.*, your turn", text(self.board))
        return next(player for player in self.players if player.id == int(called[1]))

    @property
    def waiting(self):
        return next(player for player in self.players if player is not self.on_turn)

    @property
    def seconds_left(self):
        """By the countdown on the board, if it has one."""
        found = re.search(r"<t:(\d+):R>", text(self.board))
        return found and round(int(found[1]) - self.env.now().timestamp())

    @property
    def rules(self):
        return Rules(players=len(self.players))

    @staticmethod
    def answered(result):
        assert result.acknowledged
        return result

    async def slash(self, player, command, /, **options):
        return self.answered(await player.slash(self.channel, command, **options))

    async def click(self, player, label, message=None):
        return self.answered(await player.click(message_of(message) if message else self.board, label=label))

    async def select(self, player, message, values, menu=None):
        custom_id = (menu or menus(message)[-1])["custom_id"]
        return self.answered(await player.select(message_of(message), values, custom_id=custom_id))

    async def pick(self, player, panel, *wanted):
        """Ticks the first free option with each label, and unticks the rest. Returns the taps that took."""
        wanted, taps = list(wanted), 0
        for menu in tile_menus(panel):
            values = [o["value"] for o in menu["options"] if o["label"] in wanted and not wanted.remove(o["label"])]
            if values or any(option.get("default") for option in menu["options"]):
                await self.select(player, panel, values, menu)
                taps += 1 + len(values) + 1  # open it, tick each, confirm
        assert not wanted
        return taps

    async def choose(self, player, panel, label):
        (value,) = (option["value"] for option in menus(panel)[-1]["options"] if option["label"] == label)
        return await self.select(player, panel, [value])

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

    async def leave(self, player):
        return await self.click(player, "Leave and lose", await self.slash(player, "rummikub leave"))

    async def go_out(self, winner, racks=None):
        """Ends the game with each other player holding their `racks` entry, or else k5."""
        while self.on_turn is not winner:
            await self.slash(self.on_turn, "draw")
        match = self.stored()
        by_id = {player.id: rack for player, rack in (racks or {}).items()} | {winner.id: "r1-3"}
        seats = [*match.seats[match.game.turn :], *match.seats[: match.game.turn]]
        self.arrange(*(None if seat.has_left else by_id.get(seat.user_id, "k5") for seat in seats))
        return await self.slash(winner, "meld", move="r1-3")

    async def play_until(self, is_enough, holding_back=None):
        """Makes the solver's plays and counts them. A player who is `holding_back` only opens, and late."""
        plays = 0
        while "History" in labels(self.board) and not is_enough(plays):
            player, game = self.on_turn, self.stored().game
            position = game.position(game.turn)
            is_late_opening = not position.opened and len(position.rack) > 19
            if play := (player is not holding_back or is_late_opening) and best_play(position):
                await self.slash(player, "meld", move=play.move)
                plays += 1
            else:
                await self.slash(player, "draw")
        return plays

    async def solve_puzzle(self, player):
        panel = await self.slash(player, "rummikub puzzle")
        move = best_play(position_in(panel, Rules())).move
        return await self.submit(player, await self.click(player, "Type", panel), move)

    async def press(self, player, custom_id):
        """A button that the bot did not offer, as an old message or a changed client could send."""
        view = discord.ui.View()
        view.add_item(discord.ui.Button(label="Any", custom_id=str(custom_id)))
        view.stop()
        message = await self.env.bot.get_channel(self.channel.id).send(view=view)
        answer = await self.click(player, "Any", message)
        await message.delete()
        return answer

    def stored(self):
        return open_match(self.database, self.channel.id)

    def arrange(self, *racks, turn=None, **details):
        """Rewrites the stored game, giving the racks out in order from the player on turn.

        Setting `turn` leaves the board behind, as a crash just after a move would.
        """
        match = self.stored()
        game = match.game if turn is None else replace(match.game, turn=turn)
        rewrite_game(self.database, match, arranged(game, *racks, **details))
        if turn is not None:
            with connected(self.database) as sql:
                sql.execute("UPDATE matches SET revision = revision + 1 WHERE id = ?", (match.id,))
