"""One long evening, in made-up languages and in each real one. simcord refuses whatever is past Discord's limits."""

import re
from random import Random

import pytest

from rummikub_bot.language import LANGUAGES
from rummikub_engine import best_play
from tests.payloads import nodes
from tests.pseudo import PERSONAL, PUBLIC, latin_words
from tests.translated import said

from .abroad import Abroad, strings_in, wording
from .conftest import SEED
from .night import Night
from .room import components, labels, menus, message_of

pytestmark = pytest.mark.slow

NAMES = {"ann", "bob", "cat", "dan", "eve", "mod", "olga", "games", "hall", "Test", "Guild", "UTC", "Rummikub"}
MISTAKES = ["purple 7", "r14", "r1 k5 b9", "r7 to 99", "r13 r1 r2", "bl7", "j j j", "r7 to", "r7 r7 r7 r7", "7", "("]


@pytest.fixture
def pseudo(tmp_path_factory, monkeypatch):
    for each in (PERSONAL, PUBLIC):
        monkeypatch.setitem(LANGUAGES, each.code, each.language(tmp_path_factory.mktemp("catalogues")))


class Evening(Abroad):
    def __init__(self, room):
        self.__dict__ |= room.__dict__
        self.random, self.private_words = Random(SEED), set()
        self.hall = self.guild.create_text_channel("hall")
        self.channels = [self.channel, self.hall]

    async def wander(self, player, panel, presses):
        """Presses anything at all."""
        for _ in range(presses):
            controls = [each for each in nodes(components(panel)) if each.get("type") in (2, 3) and "url" not in each]
            if not (controls := [each for each in controls if not each.get("disabled")]):
                return
            if options := (control := self.random.choice(controls)).get("options"):
                picked = self.random.sample(options, min(len(options), control["max_values"], 3))
                await self.select(player, panel, [each["value"] for each in picked], control)
            else:
                self.answered(await player.click(message_of(panel), custom_id=control["custom_id"]))

    async def learn(self):
        page = await self.slash(self.eve, "rummikub help")
        for label in ("Rules", "Back", "Typing", "Back"):
            await self.click(self.eve, label, page)
        lesson = await self.click(self.eve, "Learn", page)
        while self.label("Skip", lesson):
            await self.select(self.eve, lesson, [menus(lesson)[0]["options"][0]["value"]], menus(lesson)[0])
            await self.click(self.eve, "Skip", lesson)
        await self.wander(self.eve, await self.slash(self.eve, "rummikub puzzle"), 6)

    async def play_a_match(self):
        settings = await self.slash(self.moderator, "rummikub settings")
        await self.select(self.moderator, settings, [self.hall], menus(settings)[0])
        await self.open(self.ann, self.bob, self.cat, games=2, assist=True, joker_penalty=50, opening=50)
        await self.click(self.ann, "Add computer")
        await self.slash(self.eve, "rummikub tables")
        await self.click(self.ann, "Start")
        panel = await self.slash(self.bob, "rack")
        await self.click(self.bob, "Notify me", await self.click(self.bob, "More", panel))
        for move in MISTAKES:
            await self.on_turn.autocomplete(self.channel, "meld", "move", move)
            await self.slash(self.on_turn, "meld", move=move)
        for command in ("draw", "table", "rummikub rules", "rummikub new", "rummikub join", "rummikub pause"):
            await self.slash(self.waiting, command)
        await self.wait(minutes=3)
        await self.play_a_game()
        await self.wander(self.bob, await self.slash(self.bob, "rummikub review"), 4)
        scores = next(each for each in reversed(self.public) if self.label("Ready", each))  # a replay may follow it
        await self.click(self.eve, "Replay", scores)
        for player in self.players:
            await self.click(player, "Ready", scores)
        await self.leave(self.cat)
        await self.go_out(self.ann)

    async def play_a_game(self):
        while self.label("History", self.board):
            player, match = self.on_turn, self.stored()
            if self.random.random() < 0.15:
                await self.wander(player, await self.slash(player, "rummikub hint"), 1)
                await self.wander(player, await self.click(player, "History"), 2)
                await self.wander(player, await self.slash(player, "rack"), 4)
            elif play := best_play(match.game.position(match.game.turn)):
                await self.slash(player, "meld", move=play.move)
            else:
                await self.click(player, "Draw" if match.game.pool else "Pass")

    async def play_for_rating(self):
        await self.start()
        await self.go_out(self.bob)
        await self.wait(minutes=1)
        await self.slash(self.ann, "rummikub stats")
        await self.wander(self.ann, await self.slash(self.ann, "rummikub leaderboard"), 2)

    async def hold_a_tournament(self):
        night = Night(self)
        await self.slash(night.organiser, "rummikub language", language=self.personal.code)
        await night.open(5, rounds=1, final=True)
        await night.press(night.organiser, "Start")
        await night.press(night.organiser, "Manage")
        await night.play_round()
        await night.press(self.ann, "Standings")
        await self.wait(minutes=2)
        await night.play_round()

    async def spend(self, personal, public):
        await self.speak(personal, public)
        self.private_words.clear()
        since = len(self.env.http_requests)
        for part in (self.learn, self.play_a_match, self.play_for_rating):
            await part()
        self.channel = self.channels[0] = self.guild.create_text_channel("games")
        await self.hold_a_tournament()
        self.private_words |= set(map(wording, self.bob.user.dm_channel.history()))
        await self.click(self.cat, "Erase me", await self.slash(self.cat, "rummikub forget-me"))
        return "\n".join(words for each in self.env.http_requests[since:] for words in strings_in(each.json))


class OverheardEvening(Evening):
    """Remembers every message that it has seen, by who could read it."""

    def __init__(self, room):
        super().__init__(room)
        self.public_words = set()

    def answered(self, result):
        for channel in (*self.channels, *self.channels[0].threads):
            self.public_words |= {wording(each) for each in channel.history()}
        self.private_words |= {
            wording(each) for each in (result.response, *result.followups) if each and each.ephemeral
        }
        return super().answered(result)


async def test_no_word_bypasses_the_catalogue_or_reaches_the_wrong_readers(pseudo, room):
    evening = OverheardEvening(room)
    sent = await evening.spend(LANGUAGES[PERSONAL.code], LANGUAGES[PUBLIC.code])
    allowed = NAMES | latin_words(LANGUAGES[PUBLIC.code].name + LANGUAGES[PERSONAL.code].name)
    allowed |= {word for move in MISTAKES for word in latin_words(move)}
    assert {word: line for line in sent.splitlines() for word in latin_words(line) - allowed} == {}
    assert [each for each in evening.public_words if PERSONAL.is_in(each)] == []
    buttons = "|".join(said(PUBLIC.code, each) for each in ("Draw", "Join", "Play", "Ready", "Start"))
    assert [each for each in evening.private_words if PUBLIC.is_in(re.sub(buttons, "", each))] == []
    assert min(len(evening.public_words), len(evening.private_words)) > 50


@pytest.mark.parametrize("code", [code for code in LANGUAGES if code != "en"])
async def test_everything_fits_discords_limits(room, code):
    sent = await Evening(room).spend(LANGUAGES[code], LANGUAGES[code])
    assert re.findall(r"\{\w*\}", sent) == []


@pytest.mark.parametrize("code", LANGUAGES)
async def test_so_do_the_longest_names_and_the_fullest_table(room, code):
    room, players = Evening(room), [room.member("*" * 32, nick="*" * 32) for _ in range(6)]
    await room.speak(LANGUAGES[code], LANGUAGES[code])
    await room.start(*players, assist=True, games=12)
    room.arrange("o1-13 o1-13 o1-13 j j j j", table=", ".join(f"{colour}1-13" for colour in "krb" * 3), pool="")
    await room.slash(player := room.on_turn, "rummikub language", language=code)
    for command in ("table", "rummikub rules", "rummikub hint", "rummikub tables"):
        await room.slash(player, command)
    panel = await room.slash(player, "rack")
    for label in ("Lift", "More", "Use words"):
        await room.click(player, label, panel)
    assert "o13 j j j j" in wording(panel)
    assert "b12 b13" in wording(panel).rpartition("**9:**")[2]
    assert len(labels(panel)) > 3
