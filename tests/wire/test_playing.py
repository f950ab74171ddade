"""The real process, used as players use it."""

import pytest

from tests.payloads import nodes

from .host import answer
from .stand_in.limits import SELECTS

pytestmark = pytest.mark.asyncio(loop_scope="module")

MANAGE_SERVER = 1 << 5


async def test_every_menu_that_can_be_left_empty_is_accepted(running):
    table = await running.table().open()
    host = table.people[0]
    host.permissions |= MANAGE_SERVER
    screens = [
        answer(await running.discord.click(host, table.board, "Reserve seats")),
        answer(await table.slash(host, "rummikub settings")),
        answer(await table.slash(host, "rummikub start")),
    ]
    menus = [node for each in screens for node in nodes(each.components) if node.get("type") in SELECTS]
    assert [(each["type"], each["min_values"], each["required"]) for each in menus] == [
        (5, 0, False),
        (8, 0, False),
        (3, 0, False),
    ]
