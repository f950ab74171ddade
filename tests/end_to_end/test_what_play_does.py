"""The panel says what Play will do with the picked tiles, and offers only what is allowed."""

import pytest

from .room import labels, line, menus, text
from .tapper import offers

pytestmark = pytest.mark.slow


@pytest.fixture
def picked(room):
    async def deal_and_pick(rack, table, *tiles, **options):
        await room.start(**options)
        room.arrange(rack, "o13", table=table)
        panel = await room.click(room.on_turn, "Play")
        await room.pick(room.on_turn, panel, *tiles)
        return room.on_turn, panel

    return deal_and_pick


async def test_it_says_where_the_tiles_would_go_and_to_tray_starts_a_rearrangement(room, picked):
    player, panel = await picked("k4 o1", "r4-7, b4-7, k5-7", "Black 4")
    assert "**Play** ends your turn with:\nSet 3: k4 k5 k6 k7\n" in text(panel)
    await room.click(player, "To tray", panel)
    await room.click(player, next(each for each in offers(panel) if each.endswith("🟥🟦4")), panel)
    await room.click(player, "End turn", panel)
    assert line(room.board, "Table").endswith("3: k5 k6 k7; 4: k4 r4 b4")


async def test_it_says_when_they_would_go_to_the_tray(picked):
    _, panel = await picked("k4 o1", "r4-7, b4-7", "Black 4")
    assert ("**Play** puts k4 on the tray" in text(panel), "To tray" in labels(panel)) == (True, False)


async def test_it_says_when_an_assisted_table_would_be_rearranged(picked):
    _, panel = await picked("k4 o1", "r4-7, b4-7", "Black 4", assist=True)
    assert "**Play** rearranges the table to fit them and ends your turn" in text(panel)
    assert "To tray" in labels(panel)


async def test_it_promises_no_end_to_a_turn_in_a_lesson(room):
    panel = await room.click(room.ann, "Learn", await room.slash(room.ann, "rummikub help"))
    await room.pick(room.ann, panel, "Red 6", "Red 7", "Red 8", "Black 5", "Blue 5", "Orange 5")
    assert "**Play** makes:" in text(panel)


async def test_it_promises_no_end_to_the_turn_while_waiting(room):
    await room.start()
    room.arrange("k1", "r8 o1", table="r4-7")
    panel = await room.slash(room.waiting, "rack")
    await room.pick(room.waiting, panel, "Red 8")
    assert "**Add to draft** makes:\nSet 1: r4 r5 r6 r7 r8" in text(panel)


async def test_a_groups_joker_is_freed_as_a_runs_is(room, picked):
    player, panel = await picked("r7 o1", "k7 b7 j, r1-3", "Red 7")
    assert "**Play** makes:\nSet 1: k7 r7 b7\nTray: j\n-# To use them another way" in text(panel)
    await room.click(player, "Play", panel)
    assert (room.on_turn, line(panel, "Tray")) == (player, "j")
    assert {"⬛7 🟥7 🟦7 🃏", "🟥1 🟥2 🟥3 🃏"} <= set(offers(panel))


@pytest.mark.parametrize(("rules", "words"), [("modern", "press Lift"), ("classic", "Set 1 (b3 j b5) is locked")])
async def test_with_nothing_on_offer_it_points_to_the_tables_joker(room, picked, rules, words):
    player, panel = await picked("k8 k9 o1", "b3 j b5", "Black 8", "Black 9", rules=rules)
    assert words in text(await room.click(player, "Play", panel))


async def test_no_set_is_offered_that_would_break_a_lock(room, picked):
    player, panel = await picked("k8 k9 o1", "b3 j b5, r1-3")
    await room.click(player, "Lift", panel)
    await room.pick(player, panel, "Black 8", "Black 9", "Set 1: Joker")
    assert ("Make set" in labels(panel), "choose where" in menus(panel)[-1]["placeholder"]) == (False, False)
    assert "is locked" in text(await room.click(player, "To tray", panel))


async def test_history_leads_back_to_the_panel(room, picked):
    player, panel = await picked("r8 o1", "r4-7", "Red 8")
    await room.click(player, "Play", panel)
    other = room.on_turn
    history = await room.click(other, "History", await room.click(other, "See plays", await room.click(other, "Play")))
    assert line(await room.click(other, "My rack", history), "Rack") == "o13"
    assert "My rack" not in labels(await room.click(room.eve, "History"))


@pytest.mark.parametrize("is_typed", [False, True])
@pytest.mark.parametrize(("theirs", "is_played"), [("r7 to 1", False), ("r3", False), ("k1-3", True)])
async def test_end_turn_on_a_panel_that_was_overtaken_plays_only_what_it_showed(room, is_typed, theirs, is_played):
    await room.start()
    room.arrange("r7 r3 k1-3 k13", "r7 o1", table="r4-6, kbo7")
    player = room.waiting
    panel = await room.slash(player, "meld", move="r7") if is_typed else await room.slash(player, "rack")
    if not is_typed:
        await room.pick(player, panel, "Red 7")
        await room.click(player, "Add to draft", panel)
    await room.slash(room.on_turn, "meld", move=theirs)
    await room.click(player, "End turn", panel)
    assert (room.on_turn is not player) == is_played
    if not is_played:
        await room.click(player, "End turn", panel)
        assert room.on_turn is not player
