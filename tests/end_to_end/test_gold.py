"""Which tiles are gold in the pictures that reach Discord."""

from io import BytesIO

import pytest
from PIL import Image

from rummikub_engine.notation.layout import parse_rack
from rummikub_images import tiles
from rummikub_images.palette import CREAM, FELT, SKY

from .room import message_of
from .tapper import offers


def pixels_of(picture, colour):
    return {each: count for count, each in picture.convert("RGB").getcolors()}.get(colour, 0)


async def table_in(answer):
    (table,) = (each for each in message_of(answer).attachments if each.filename.startswith("table"))
    return Image.open(BytesIO(await table.read()))


async def assert_gold(answer, names):
    """Only a gold tile has a cream face."""
    faces = sum(pixels_of(tiles.sprite(each, FELT, True), CREAM) for each in parse_rack(names))
    assert pixels_of(await table_in(answer), CREAM) == faces


@pytest.fixture
async def player(room):
    await room.start(assist=True)
    room.arrange("k4 k9", "k13", table="r4-7, b4-7")
    return room.on_turn


async def test_the_board_and_both_panels_mark_only_the_tile_from_the_rack(room, player):
    await assert_gold(await room.slash(player, "meld", move="krb4"), "k4")
    await assert_gold(room.board, "k4")
    await assert_gold(await room.click(room.on_turn, "Play"), "k4")


async def test_a_hint_marks_only_the_tile_from_the_rack(room, player):
    panel = await room.click(player, "Play")
    for label in ("Hint", "Which tiles?", "Show the move"):
        await room.click(player, label, panel)
    await assert_gold(panel, "k4")


async def test_a_draft_marks_the_racks_tiles_in_its_sets_and_on_its_tray(room, player):
    panel = await room.click(player, "Play")
    await room.pick(player, panel, "Black 4", "Black 9")
    await room.click(player, "Play", panel)
    await assert_gold(panel, "k4 k9")
    await room.click(player, next(iter(offers(panel))), panel)
    await assert_gold(panel, "k4 k9")


async def test_picked_tiles_are_blue_and_the_rest_keep_their_gold(room, player):
    panel = await room.click(player, "Play")
    await room.pick(player, panel, "Black 4", "Black 9")
    await room.click(player, "Play", panel)
    await room.click(player, "Lift", panel)
    assert not pixels_of(await table_in(panel), SKY)
    await room.pick(player, panel, "Set 1: Red 4")
    await assert_gold(panel, "k4 k9")
    assert (one := pixels_of(await table_in(panel), SKY))
    await room.pick(player, panel, "Set 1: Red 4", "Tray: Black 4")
    await assert_gold(panel, "k9")
    assert pixels_of(await table_in(panel), SKY) > one
