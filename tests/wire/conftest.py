import os

import pytest
import pytest_asyncio

from .host import Host
from .stand_in import FakeDiscord

if os.name != "posix":
    collect_ignore_glob = ["test_*.py"]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_host(tmp_path_factory):
    async with FakeDiscord(quiet=0) as discord:
        host = Host(discord, tmp_path_factory.mktemp("host")).hurried().forked()
        await host.launch()
        yield host


@pytest.fixture
def running(shared_host):
    """One process for a whole file of tests, each at its own table."""
    shared_host.discord.problems.clear()
    yield shared_host
    shared_host.discord.mend()
    assert not shared_host.discord.problems


@pytest.fixture
async def host(tmp_path):
    """Not yet launched. Its commands are only in English, which `running`'s are not."""
    async with FakeDiscord(quiet=0) as discord:
        host = Host(discord, tmp_path).hurried().forked()
        host.settings["FAKE_ENGLISH_COMMANDS"] = "1"
        yield host
