"""Requests that arrive together, and time that jumps, which simcord cannot stage."""

import asyncio
from random import Random

import aiosqlite
import pytest

from rummikub_bot.model.options import Options
from rummikub_bot.service import Service, lobbies, reader
from rummikub_bot.service.errors import Declined, DeclineReason
from rummikub_bot.service.hints import HintStage
from rummikub_bot.service.lobbies import Place
from rummikub_bot.service.searcher import WorkerSearcher
from rummikub_bot.store.database import Database
from tests.stored import arranged, rewrite_game

from .tables import HERE, PEOPLE, on_the_clock

pytestmark = pytest.mark.slow


class Clock:
    now = 1e9

    def __call__(self):
        return self.now


@pytest.fixture
async def service(new_database):
    database = await Database.open(new_database)
    searcher = WorkerSearcher()
    yield (service := Service(database, searcher, searcher, Clock(), Random(1)))
    await service.close()
    await searcher.close()
    await database.close()


async def declined(*requests):
    outcomes = await asyncio.gather(*requests, return_exceptions=True)
    assert all(isinstance(each, Declined) for each in outcomes if isinstance(each, Exception)), outcomes
    return [each.reason for each in outcomes if isinstance(each, Declined)]


async def test_one_of_two_new_games_gets_the_channel(service):
    assert await declined(*(service.lobbies.open(HERE, host, Options()) for host in PEOPLE[:2])) == [
        DeclineReason.CHANNEL_TAKEN
    ]


async def test_a_rush_to_join_fills_six_seats(service):
    match = await service.lobbies.open(HERE, PEOPLE[0], Options())
    assert await declined(*(service.lobbies.join(match.id, each) for each in PEOPLE)) == [DeclineReason.TABLE_FULL] * 2
    assert [each.user_id for each in (await service.matches.view(match.id)).players] == [0, 1, 2, 3, 4, 5]


async def test_a_doubled_press_draws_once_even_if_the_turn_comes_round(service):
    match = await service.lobbies.open(HERE, PEOPLE[0], Options())
    await service.lobbies.join(match.id, PEOPLE[1])
    match = (await service.lobbies.start(match.id, 0)).match
    first, draw = match.game.turn, service.turns.draw
    presses = [draw(match.id, first, match.revision) for _ in range(3)]
    assert await declined(*presses[:2], draw(match.id, 1 - first), presses[2]) == [
        DeclineReason.NOT_YOUR_TURN,
        DeclineReason.STALE,
    ]
    assert [hand.tiles for hand in (await service.matches.view(match.id)).game.hands] == [15, 15]


def cancel_at_next_commit(monkeypatch):
    commit = aiosqlite.Connection.commit

    async def cancelled_once_queued(sql):
        monkeypatch.undo()
        asyncio.current_task().cancel()
        await commit(sql)

    monkeypatch.setattr(aiosqlite.Connection, "commit", cancelled_once_queued)


async def test_a_draw_cancelled_in_mid_commit_is_seen_by_the_next(service, monkeypatch):
    match = await on_the_clock(service)
    cancel_at_next_commit(monkeypatch)
    first = match.game.turn
    draws = (service.turns.draw(match.id, seat) for seat in (first, 1 - first))
    cancelled, view = await asyncio.gather(*draws, return_exceptions=True)
    assert isinstance(cancelled, asyncio.CancelledError)
    assert [hand.tiles for hand in view.match.game.hands] == [15, 15]


async def with_a_computer_on_turn(service):
    match = await service.lobbies.open(HERE, PEOPLE[0], Options(), computers=2)
    if not match.computer_is_thinking:
        match = (await service.turns.draw(match.id, 0)).match
    return match


async def test_computers_asked_twice_play_once(service):
    match = await with_a_computer_on_turn(service)
    service.computers.on_change(match)
    await asyncio.gather(service.computers.resume(), service.computers.wait_for_turns(match.id))
    game = (await service.matches.view(match.id)).game
    assert (game.turn, game.step) == (0, match.game.step + 3 - match.game.turn)


async def test_a_search_holds_no_lock_and_its_stale_answer_is_dropped(service):
    match = await with_a_computer_on_turn(service)
    await asyncio.gather(
        service.computers.wait_for_turns(match.id), service.referee.end(match.id, 0, is_moderator=False)
    )
    assert (await service.matches.view(match.id)).game == match.game


@pytest.mark.parametrize("move_first", [True, False])
async def test_a_move_and_its_deadline_together_have_one_outcome(service, move_first):
    match = await on_the_clock(service)
    service.clock.now = match.deadline
    both = [service.turns.draw(match.id, match.game.turn, match.revision), service.clocks.handle_due(match.id)]
    assert await declined(*(both if move_first else both[::-1])) == (
        [] if move_first else [DeclineReason.NOT_YOUR_TURN]
    )
    (action,) = (await service.matches.view(match.id)).game.recent
    assert action.timed_out != move_first


@pytest.mark.parametrize("gap", ["gateway", "suspended"])
async def test_time_out_of_reach_is_given_back(service, gap):
    await service.start()
    match = await on_the_clock(service)
    if gap == "gateway":
        service.timekeeper.hold()
    service.clock.now += 3600
    if gap == "suspended":  # on waking, the dead connection is noticed before the timer fires
        service.timekeeper.hold()
    assert await service.timekeeper.release() == 3600
    after = await service.matches.view(match.id)
    assert (after.deadline, after.revision) == (service.clock.now + 300, match.revision)


async def test_two_games_that_end_together_both_move_a_rating(service):
    matches = [await on_the_clock(service, Place(1, channel)) for channel in (2, 3)]
    await asyncio.gather(*(service.referee.leave(each.id, 1, asked_in=1) for each in matches))
    first, second = [(await service.matches.view(each.id)).rating_changes[0] for each in matches]
    assert first.after == second.before > second.after


async def test_a_server_has_a_limit(service, monkeypatch):
    monkeypatch.setattr(lobbies, "MOST_IN_A_SERVER", 2)
    opening = (service.lobbies.open(Place(1, each.id), each, Options()) for each in PEOPLE[:3])
    assert await declined(*opening) == [DeclineReason.SERVER_FULL]


async def test_solving_the_puzzle_is_what_puts_one_on_the_board(service):
    puzzles, solver = service.puzzles, PEOPLE[1]
    day, exercise_id = puzzles.today(), await puzzles.begin(1, solver)
    assert await puzzles.solvers(1, day) == []
    await service.exercises.play(exercise_id, 1, solver, (await puzzles.of(day)).answer)
    assert await puzzles.solvers(1, day) == [await puzzles.solve_of(day, solver)] != [None]
    assert await puzzles.solvers(2, day) == []
    await puzzles.begin(2, solver)
    assert await puzzles.solvers(2, day) == await puzzles.solvers(1, day)


async def test_subscribers_hear_of_a_change_whose_caller_was_cancelled_in_mid_commit(service, monkeypatch):
    match = await on_the_clock(service)
    service.matches.subscribe((told := asyncio.Queue()).put_nowait)
    cancel_at_next_commit(monkeypatch)
    await asyncio.wait([asyncio.create_task(service.turns.draw(match.id, match.game.turn))])
    assert (await asyncio.wait_for(told.get(), 30)).game.turn != match.game.turn


class Stalled:
    """A worker that answers only once the test lets it."""

    def __init__(self, monkeypatch):
        self.asked, self.go = asyncio.Queue(), asyncio.Event()
        monkeypatch.setattr(WorkerSearcher, "run", self.run)
        monkeypatch.setattr(reader, "propose_quickly", lambda *_: None)
        self._line = asyncio.Lock()
        self.order = []

    async def run(self, function, *arguments):
        self.asked.put_nowait(function)
        async with self._line:
            await self.go.wait()
            self.order.append(function.__name__)
            return function(*arguments)


@pytest.fixture
async def slow_play(service, tmp_path, monkeypatch):
    """A legal move that is waiting for the worker."""
    match = await on_the_clock(service)
    rewrite_game(tmp_path / "games.db", match, arranged((await service.matches.load(match.id)).game, "r1-3 k5"))
    worker = Stalled(monkeypatch)
    play = asyncio.create_task(service.turns.play(match.id, match.game.turn, "r1-3"))
    await worker.asked.get()
    return match, play, worker


async def test_a_move_at_the_worker_holds_up_nobody_and_loses_nothing_that_they_did(service, slow_play):
    match, play, worker = slow_play
    await asyncio.wait_for(service.referee.vote(match.id, 1 - match.game.turn, "end"), 30)
    worker.go.set()
    after = (await play).match
    assert (str(after.game.table), after.revision, worker.order) == ("1: r1 r2 r3", match.revision + 2, ["propose"])


async def test_a_move_is_judged_again_if_its_turn_ended_while_it_was_at_the_worker(service, slow_play):
    match, play, worker = slow_play
    await service.turns.draw(match.id, match.game.turn)
    worker.go.set()
    assert await declined(play) == [DeclineReason.NOT_YOUR_TURN]
    assert (await service.matches.view_for(match.id, match.game.turn)).draft.text == "r1-3"


async def test_a_move_goes_ahead_of_waiting_hints_and_each_hint_is_solved_once(service, tmp_path, monkeypatch):
    tables = []
    for channel in range(4):
        people = PEOPLE[2 * channel :]
        match = await on_the_clock(service, Place(1, channel), people, Options(assist=True))
        game = arranged((await service.matches.load(match.id)).game, f"r1-3 k{channel + 1}")
        rewrite_game(tmp_path / "games.db", match, game)
        tables.append((match.id, match.on_turn.user_id))
    worker = Stalled(monkeypatch)
    hints = [asyncio.create_task(service.hints.give(*each, HintStage.WHETHER)) for each in tables[1:] * 5]
    for each in tables[1:] * 2:
        await service.turns.position(*each)  # by now, every hint has passed its match's lock
    play = asyncio.create_task(service.turns.play(*tables[0], "r1-3"))
    while await worker.asked.get() is not reader.propose:
        pass
    worker.go.set()
    await asyncio.gather(play, *hints)
    assert worker.order == ["best_play", "propose", "best_play", "best_play"]


async def test_two_who_ask_for_a_rematch_at_once_get_one(service):
    match = await on_the_clock(service, people=PEOPLE[1:])
    for person in PEOPLE[1:3]:
        await service.referee.vote(match.id, person.id, "end")
    seated = await asyncio.gather(*(service.lobbies.rematch(match.id, HERE, each) for each in PEOPLE[1:3]))
    assert (len({each.match.id for each in seated}), any(each.match.game for each in seated)) == (1, True)
