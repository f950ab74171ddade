import logging

import pytest

from rummikub_bot.chat.delivery import request_queue

from .room import Room

SEED = 7


@pytest.fixture
def simcord_bot(new_database, monkeypatch):
    monkeypatch.setattr(
        request_queue, "MOST_A_SECOND", dict.fromkeys(request_queue.Priority, 10_000)
    )  # these games are played faster than people can
    return Room.bot(new_database, SEED)


@pytest.fixture
async def room(simcord_env, new_database, caplog, request):
    yield Room(simcord_env, new_database, SEED)
    await simcord_env.bot.close()
    if not request.node.get_closest_marker("logs_errors"):
        assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
