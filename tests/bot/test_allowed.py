"""A player's view offers exactly what the service would carry out."""

from contextlib import suppress
from random import Random

import pytest

from rummikub_bot.model.allowed import Act
from rummikub_bot.model.options import Options
from rummikub_bot.service import Service
from rummikub_bot.service.errors import Declined
from rummikub_bot.service.lobbies import Person, Place
from rummikub_bot.service.searcher import InlineSearcher
from rummikub_bot.store.database import Database
from tests.stored import arranged, load, rewrite_game

ANN, BEN, HERE = Person(1, "Ann"), Person(2, "Ben"), Place(1, 2)
ELSEWHERE = Act.MANAGE_SEATS, Act.STOP, Act.VOTE_TO_END, Act.VOTE_TO_REMOVE  # in tests/web/test_running_a_table.py
IN_THE_MODEL_TEST = Act.TAKE_BACK, Act.ALLOW_TAKEBACK, Act.REFUSE_TAKEBACK


@pytest.mark.parametrize(("seed", "choices"), [(1, {"assist": True}), (2, {"clock": 0})])
async def test_what_is_offered_is_done_and_nothing_else_is(new_database, seed, choices):
    random, now, done = Random(seed), 1.8e9, set()
    database = await Database.open(new_database)
    service = Service(database, InlineSearcher(), InlineSearcher(), lambda: now, random)
    match_id = (await service.lobbies.open(HERE, ANN, Options(games=12).but(choices))).id
    await service.lobbies.join(match_id, BEN)

    async def carried_out(act, who, before):
        with suppress(Declined):
            await {
                Act.START: service.lobbies.start,
                Act.MOVE: service.turns.draw,
                Act.HINT: service.hints.give,
                Act.PAUSE: lambda *asker: service.referee.vote(*asker, "pause"),
                Act.RESUME: service.referee.resume,
                Act.GIVE_TIME: lambda *asker: service.referee.give_time(*asker, before.turn_revision, 99),
                Act.READY: lambda *asker: service.lobbies.ready(*asker, before.game_number),
            }[act](match_id, who.id)
            after = load(new_database, match_id)
            return act is Act.HINT or after != before or (act is Act.PAUSE and bool(after.votes))
        return False

    for act, who in [(Act.START, BEN)] * 2 + [
        (
            random.choice(
                [each for each in Act if each not in (Act.DRAFT, Act.REMATCH, *ELSEWHERE, *IN_THE_MODEL_TEST)]
            ),
            random.choice([ANN, BEN]),
        )
        for _ in range(150)
    ]:
        if (match := load(new_database, match_id)).live_game and match.game.pool:
            rewrite_game(new_database, match, arranged(match.game, "k1", "k2", pool=""))  # two passes end it
            match = load(new_database, match_id)
        may = (await service.matches.view_for(match_id, who.id)).may
        is_offered = act in may and may[act] <= now
        assert await carried_out(act, who, match) == is_offered, (act, who, may)
        done |= {act} if is_offered else set()
        now += 0 if match.game else 301
    await service.close()
    await database.close()
    assert done >= {Act.START, Act.MOVE, Act.READY, Act.PAUSE, Act.RESUME}
