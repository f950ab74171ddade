import logging

import pytest

from rummikub_bot.chat import registration
from rummikub_bot.chat.delivery import request_queue
from rummikub_bot.language import LANGUAGES
from rummikub_bot.undocumented import command_payloads
from tests.stored import kept_open

from .room import Room

SEED = 7
_COMMANDS = {}


async def _translated_once(tree, translator):
    """Every bot has the same commands, unless a test has added a language."""
    if (languages := tuple(LANGUAGES)) not in _COMMANDS:
        _COMMANDS[languages] = await command_payloads(tree, translator)
    return _COMMANDS[languages]


@pytest.fixture
def simcord_bot(new_database, monkeypatch):
    monkeypatch.setattr(
        request_queue, "MOST_A_SECOND", dict.fromkeys(request_queue.Priority, 10_000)
    )  # these games are played faster than people can
    monkeypatch.setattr(registration, "command_payloads", _translated_once)
    return Room.bot(new_database, SEED)


@pytest.fixture
async def room(simcord_env, new_database, caplog, request):
    with kept_open(new_database):
        yield Room(simcord_env, new_database, SEED)
    await simcord_env.bot.close()
    if not request.node.get_closest_marker("logs_errors"):
        assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
