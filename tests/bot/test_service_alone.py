"""The service runs whole matches with no Discord and nothing to drive it but a front end of a few lines."""

import asyncio
from random import Random

import pytest

from rummikub_bot.model.exercise import PracticeKey
from rummikub_bot.model.options import Options
from rummikub_bot.service import Service
from rummikub_bot.service.lobbies import Person, Place
from rummikub_bot.service.searcher import InlineSearcher
from rummikub_bot.store.database import Database
from rummikub_engine import best_play
from tests.stored import rows

ANN, BEN = Person(1, "Ann"), Person(2, "Ben")
HERE = Place(1, 2)


class Table:
    """Hears of changes only as a subscriber, and can move the event loop's clock and the wall clock together."""

    def __init__(self, database, monkeypatch):
        self.database, self.skipped, self.changes = database, 0, asyncio.Queue()
        self.loop = asyncio.get_running_loop()
        time = self.loop.time
        monkeypatch.setattr(self.loop, "time", lambda: time() + self.skipped)

    def now(self):
        return 1e9 + self.loop.time()

    async def start(self):
        self.service = Service(self.database, InlineSearcher(), InlineSearcher(), self.now, Random(1))
        self.service.matches.subscribe(self.changes.put_nowait)
        await self.service.start()

    async def next(self, wanted):
        while True:
            if wanted(match := await asyncio.wait_for(self.changes.get(), 30)):
                return match

    async def skip_to(self, moment):
        self.skipped += moment + 0.1 - self.now()
        await asyncio.sleep(0)

    async def deal(self, options):
        lobby = await self.service.lobbies.open(HERE, ANN, options)
        await self.service.lobbies.join(lobby.id, BEN)
        await self.service.lobbies.add_computer(lobby.id, ANN.id)
        await self.service.lobbies.start(lobby.id, ANN.id)

    async def move(self, match):
        _, position = await self.service.turns.position(match.id, user_id := match.on_turn.user_id)
        if play := best_play(position):
            await self.service.turns.play(match.id, user_id, play.move, match.revision)
        else:
            await self.service.turns.draw(match.id, user_id, match.revision)


@pytest.fixture
async def table(tmp_path, monkeypatch):
    table = Table(await Database.open(tmp_path / "games.db"), monkeypatch)
    await table.start()
    yield table
    await table.service.close()
    await table.database.close()


def awaits_a_person(match):
    return match.game and not match.computer_is_thinking


async def test_a_whole_match_with_a_computer_a_timeout_and_a_result(table):
    await table.deal(Options(games=2, level="easy"))
    late = await table.next(awaits_a_person)
    await table.service.clocks.mark_announced(late)
    await table.skip_to(late.deadline)
    match = await table.next(awaits_a_person)
    assert [action.seat for action in match.game.recent if getattr(action, "timed_out", False)] == [late.game.turn]

    while not match.closure:
        if match.on_turn:
            await table.move(match)
        else:
            await table.service.lobbies.ready(match.id, match.players[match.not_ready[0]].user_id, match.game_number)
        match = await table.next(awaits_a_person)
    assert (match.closure, len(match.sheet), len(match.winners)) == ("finished", 2, 1)
    assert match == await table.service.matches.view(match.id)
    records = (await table.service.servers.stats(HERE.guild_id, ANN.id, ANN.id)).records
    assert [record.games for record in records.values()] == [2]


async def test_a_turn_that_nobody_announced_does_not_run_out(table):
    await table.deal(Options())
    match = await table.next(awaits_a_person)
    await table.skip_to(match.deadline)
    while (later := await table.service.matches.view(match.id)).deadline == match.deadline:
        pass
    assert (later.revision, later.deadline >= match.deadline + match.clock) == (match.revision, True)


async def with_a_computer_on_turn(table):
    match = await table.service.lobbies.open(HERE, ANN, Options(), computers=2)
    return match if match.computer_is_thinking else (await table.service.turns.draw(match.id, ANN.id)).match


async def test_computers_go_on_after_a_restart(table):
    await table.service.close()
    match = await with_a_computer_on_turn(table)
    await table.start()
    assert (await table.next(lambda later: later.revision > match.revision and awaits_a_person(later))).game.turn == 0


async def test_computers_try_again_after_the_disk_was_full(table, caplog):
    await table.service.close()
    match = await with_a_computer_on_turn(table)
    rows(table.database.path, "CREATE TRIGGER full BEFORE INSERT ON events BEGIN SELECT abs(-9223372036854775808); END")
    await table.start()
    await table.service.computers.wait_for_turns(match.id)
    assert "a computer's turn waits" in caplog.text
    rows(table.database.path, "DROP TRIGGER full")
    await asyncio.sleep(0)
    await table.skip_to(table.now() + 10)
    assert (await table.next(lambda later: later.revision > match.revision and awaits_a_person(later))).game.turn == 0


async def test_practice_puzzles_are_made_in_the_background(new_database):
    database = await Database.open(new_database)
    service = Service(database, None, InlineSearcher(), lambda: 1.8e9, Random(1))  # live games' searcher is missing
    exercise, _ = await service.exercises.view(await service.practice.begin(1, 2), 1)
    assert len(best_play(exercise.position).tiles) == len(exercise.position.rack)
    await service.close()
    await database.close()


async def test_an_answer_that_is_asked_for_during_another_is_not_laid_on_the_new_puzzle(new_database):
    class Slow(InlineSearcher):
        async def run(self, function, *arguments):
            await asyncio.sleep(0.05)
            return function(*arguments)

    database = await Database.open(new_database)
    service = Service(database, InlineSearcher(), Slow(), lambda: 1.8e9, Random(1))
    practice = service.practice
    exercise_id = await practice.begin(1, 2)
    presses = practice.begin(1, 2, leaving=1), practice.show_answer(exercise_id, 1, 1), practice.begin(1, 3)
    _, answer, _ = await asyncio.gather(*presses, return_exceptions=True)
    exercise, _ = await service.exercises.view(exercise_id, 1)
    assert (answer.reason.name, exercise.key, exercise.draft.move) == ("DRAFT_CHANGED", PracticeKey(3, 3), "")
    await service.close()
    await database.close()
