import logging

import pytest

from rummikub_bot.chat.delivery import request_queue

from .room import Room

SEED = 7


@pytest.fixture
def simcord_bot(tmp_path, monkeypatch):
    monkeypatch.setattr(
        request_queue, "MOST_A_SECOND", dict.fromkeys(request_queue.Priority, 10_000)
    )  # these games are played faster than people can
    return Room.bot(tmp_path / "games.db", SEED)


@pytest.fixture
async def room(simcord_env, tmp_path, caplog, request):
    yield Room(simcord_env, tmp_path / "games.db", SEED)
    await simcord_env.bot.close()
    if not request.node.get_closest_marker("logs_errors"):
        assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
