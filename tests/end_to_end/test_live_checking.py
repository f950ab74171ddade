import pytest

from .room import labels, text


@pytest.fixture
async def check(room):
    await room.start()
    room.arrange("k4 b4 r7 o9-11 j", "k13", table="kbo7, r3-6")

    async def suggestions(typed, player=None):
        choices = await (player or room.on_turn).autocomplete(room.channel, "meld", "move", typed)
        assert all(each["name"] == each["value"] and len(each["name"]) <= 100 for each in choices)
        return [each["name"] for each in choices]

    return suggestions


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        ("r7, o9-11", "✓ plays r7 o9 o10 o11"),
        ("krb4, r5-7", "✗ leaves r3 alone in set 2"),
        ("r7 #2, j #1", "✓ plays r7 j"),
        ("o9-11, j", "✓ plays o9 o10 o11 j"),
        ("k4", "✗ no place for k4"),
        ("r", "✗ r needs a number, like r7."),
    ],
)
async def test_the_verdict(check, typed, verdict):
    assert await check(typed) == [f"{typed} # {verdict}"]


async def test_an_opening_shows_its_points(room, check):
    room.arrange("r1-3 o9-11", "k13", opened=False)
    assert await check("o9-11") == ["o9-11 # ✓ plays o9 o10 o11, 30 points"]
    assert await check("r1-3") == ["r1-3 # ✗ 6 of the 30 points to open"]


async def test_a_fix_is_never_suggested(room, check):
    room.arrange("r3-6", "k13")
    assert "`r3-6`" in text(await room.slash(room.on_turn, "meld", move="r3-5, r6"))
    assert "r3-6" not in (await check("r3-5, r6"))[0]


async def test_nothing_is_offered_for_nothing_a_long_move_or_an_onlooker(room, check):
    assert [await check(""), await check("r7, " * 30), await check("r7", room.eve)] == [[], [], []]
    assert (await check("r7," * 29))[0].startswith("r7," * 29 + " # ✗")


async def test_a_submitted_suggestion_opens_as_a_draft(room, check):
    player, (suggestion,) = room.on_turn, await check("r7")
    assert await check(suggestion) == [suggestion]
    panel = await room.slash(player, "meld", move=suggestion)
    assert (room.on_turn, labels(panel)[0], "Draft: `r7`" in text(panel)) == (player, "End turn", True)


async def test_a_suggestion_keeps_its_set_numbers(room, check):
    (suggestion,) = await check("r7 #2, j #1")
    assert "Draft: `j to 1, r7 to 2`" in text(await room.slash(room.on_turn, "meld", move=suggestion))
