"""A control that is not understood shows its presser the present state."""

import pytest

from rummikub_bot.chat.ids import Control, ControlKind

from .night import Night
from .room import labels, line, message_of, text

UNKNOWN = "That button no longer works."


@pytest.mark.parametrize(
    "custom_id",
    [
        "rk:retired:0123456789abcdef:1",
        Control(ControlKind.SOLVERS),
        Control(ControlKind.LEARN, number=99),
        Control(ControlKind.OPEN_THREAD, detail="classic.6.30"),
    ],
    ids=str,
)
async def test_a_player_gets_their_rack_and_an_onlooker_the_board(room, custom_id):
    assert f"{UNKNOWN} There is no game in this channel." in text(await room.press(room.ann, custom_id))
    await room.start()
    before = room.stored()
    own, onlookers = await room.press(room.ann, custom_id), await room.press(room.eve, custom_id)
    assert (line(own, "Rack"), line(onlookers, "Table")) == (str(before.game.hands[0].rack), "empty")
    assert [(UNKNOWN in text(each), message_of(each).ephemeral) for each in (own, onlookers)] == [(True, True)] * 2
    assert ("Rack:" in text(onlookers), room.stored().game) == (False, before.game)


async def test_a_tournaments_channel_shows_the_tournament(room):
    await Night(room).open(2)
    answer = await room.press(room.eve, "anything")
    assert (UNKNOWN in text(answer), "Join" in labels(answer)) == (True, True)
