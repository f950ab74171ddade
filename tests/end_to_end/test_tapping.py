import re

import pytest

from rummikub_bot.store import matches
from rummikub_engine import Position, Rules

from .room import components, labels, line, menus, message_of, nodes, position_in, text
from .tapper import offers, play_game, rearrange, tile_menus

pytestmark = pytest.mark.slow


@pytest.fixture
async def player(room):
    await room.start()
    room.arrange("k2 k5 r7 r7 b5 j", "k13 b13 r8 o5", table="r3-5, kbo7, r4-6")
    return room.on_turn


@pytest.fixture
async def panel(room, player):
    return await room.click(player, "Play")


@pytest.mark.parametrize(("name", "players"), [("classic", 4), ("modern", 4)])
async def test_whole_games_by_tapping_alone(room, name, players):
    people = [room.ann, room.bob, room.cat, room.dan][:players]
    turns = await play_game(room, people, Rules.named(name, players))
    assert {kind for kind, *_ in turns} >= {"draw", "addition", "rearrangement"}
    assert all(taps <= tiles + 3 for kind, tiles, rack, taps in turns if kind == "addition" and rack <= 25)


async def test_a_52_tile_rack_of_twins_goes_down_in_one_turn(room):
    await room.start()
    room.arrange("r1-13 r1-13 k4-13 b4-13 o4-9", "o13", table="k1-3, b1-3, o1-3", pool="o12")
    player = room.on_turn
    panel = await room.click(player, "Play")
    await room.pick(player, panel, *(option["label"] for menu in menus(panel) for option in menu["options"]))
    assert "You win" in text(await room.click(player, "Play", panel))


async def test_a_30_set_table_can_be_rearranged_at_both_ends(room):
    await room.start()
    runs = [f"{colour}{low}-{low + 2}" for _ in range(2) for colour in "krbo" for low in (1, 4, 7, 10)]
    room.arrange("o1 o13", "k13", table=", ".join([*runs[:28], "o4-6", "o7-9"]), pool="o12")
    player = room.on_turn
    panel = await room.click(player, "Play")
    position = position_in(panel, room.rules)
    after = position.play("k1 r1 b1 o1, k2-6, r2-6, b2-6, o7-13").table
    await room.pick(player, panel, "Orange 1", "Orange 13")
    await room.click(player, "Play", panel)
    await rearrange(room, player, panel, position, after)
    assert "You win" in text(panel)


async def test_the_biggest_panel_fits_in_a_message(room):
    await room.start(*[room.member("*" * 32, nick="*" * 32) for _ in range(5)], assist=True)
    table = ", ".join(f"{colour}1-13" for colour in "krb" * 3)
    room.arrange("o1-13 o1-13 o1-13 j j j j", table=table, pool="")
    player = room.on_turn
    panel = await room.slash(player, "rack")
    await room.click(player, "Lift", panel)
    for label in ("More", "Less"):
        assert size(await room.click(player, label, panel)) < 40
    await room.pick(player, panel, "Orange 1", "Orange 2", "Orange 3")
    await room.click(player, "Make set", panel)
    await room.pick(player, panel, "Orange 4", "Joker", "Joker")
    for label in ("More", "Use words", "Less"):
        await room.click(player, label, panel)
        assert sum(len(menu["options"]) for menu in tile_menus(panel)) == 160
        assert size(panel) < 40  # room for a warning
    await room.click(player, "To tray", panel)
    assert (len(offers(panel)) > 10, size(panel) < 40) == (True, True)


def size(panel):
    return len([node for node in nodes(components(panel)) if "type" in node])


async def test_a_crowded_tray_offers_as_many_sets_as_fit(room):
    await room.start()
    room.arrange("k1-13 r1-13 b1-13 o1-13 j j", "k13", table="k1-12, r1-13, b1-13", pool="o12")
    player = room.on_turn
    panel = await room.click(player, "Play")
    await room.click(player, "Lift", panel)
    await room.pick(player, panel, *(f"{colour} {n}" for colour in ("Red", "Blue") for n in range(1, 14)), "Joker")
    await room.click(player, "To tray", panel)
    assert (len(offers(panel)) > 100, size(panel) < 40) == (True, True)


async def test_three_runs_become_three_groups_in_eight_taps(room):
    await room.start()
    room.arrange("k5 k1", "k13", table="r5-7, b5-7, o5-7")
    player = room.on_turn
    panel = await room.click(player, "Play")
    taps = await room.pick(player, panel, "Black 5")
    await room.click(player, "Play", panel)
    assert list(offers(panel)) == ["⬛🟥🟦5", "⬛🟥🟧5", "⬛🟦🟧5"]
    for label in (presses := ("⬛🟥🟦5", "🟥🟦🟧6", "🟥🟦🟧7", "End turn")):
        assert label != "End turn" or "End turn adds o5 to set 4" in text(panel)
        await room.click(player, label, panel)
    assert line(room.board, "Table") == "4: k5 r5 b5 o5; 5: r6 b6 o6; 6: r7 b7 o7"
    assert taps + 1 + len(presses) == 8


async def test_a_doubled_press_makes_one_set(room, player, panel):
    await room.pick(player, panel, "Black 5", "Blue 5")
    await room.click(player, "Play", panel)
    custom_id = next(node["custom_id"] for node in nodes(components(panel)) if node.get("label") == "⬛🟥🟦5")
    assert [line(await room.press(player, custom_id), "Tray") for _ in range(2)] == ["r3 r4"] * 2


async def test_a_freed_joker_waits_on_the_tray(room):
    await room.start()
    room.arrange("r4 k8 k9 o1", "k13", table="r3 j r5")
    player = room.on_turn
    panel = await room.click(player, "Play")
    await room.pick(player, panel, "Red 4")
    await room.click(player, "Play", panel)
    assert "The tray still has j." in text(await room.click(player, "End turn", panel))
    await room.pick(player, panel, "Black 8", "Black 9")
    await room.click(player, "Play", panel)
    await room.click(player, "⬛8 ⬛9 🃏", panel)
    await room.click(player, "End turn", panel)
    assert line(room.board, "Table") == "1: r3 r4 r5; 2: k8 k9 j"


async def test_taking_a_locked_joker_says_what_frees_it(room):
    await room.start()
    room.arrange("k8 k9 o1", "k13", table="r3 j r5")
    player = room.on_turn
    panel = await room.click(player, "Lift", await room.click(player, "Play"))
    await room.pick(player, panel, "Black 8", "Black 9", "Set 1: Joker")
    assert "✗ Set 1 (r3 j r5) is locked until you free its joker by playing r4" in text(
        await room.click(player, "To tray", panel)
    )


async def test_an_ambiguous_joker_and_a_choice_of_set(room, player, panel):
    await room.pick(player, panel, "Black 5", "Blue 5", "Joker")
    assert len(menus(panel)) == 1
    await room.pick(player, panel, "Joker")
    await room.choose(player, panel, "Add to set 3: j=r3 r4 r5 r6")
    await room.pick(player, panel, "Red 7")
    await room.choose(player, panel, "Add to set 2: k7 r7 b7 o7")
    await room.click(player, "End turn", panel)
    assert line(panel, "Table") == "1: r3 r4 r5; 2: k7 r7 b7 o7; 3: j r4 r5 r6"


async def test_a_broken_draft_shows_its_whole_tray_and_undo_steps_back(room, player, panel):
    board = room.board
    await room.click(player, "Lift", panel)
    await room.pick(player, panel, "Black 5", "Blue 5", "Set 1: Red 5")
    await room.click(player, "Make set", panel)
    await room.pick(player, panel, "Black 2")
    await room.click(player, "Play", panel)
    assert (line(panel, "On the tray"), line(panel, "Rack")) == ("**k2 r3 r4**", "k2 k5 r7 r7 b5 j")
    assert "The tray still has k2 r3 r4." in text(await room.click(player, "End turn", panel))
    await room.click(player, "Take back", panel)
    await room.pick(player, panel, "Joker")
    await room.click(player, "Play", panel)
    await room.click(player, "🟥3 🟥4 🃏", panel)
    assert "✓ plays k5 b5 j" in text(panel)
    assert line(await room.click(player, "Undo", panel), "Tray") == "r3 r4 j"
    assert "draft" not in text(await room.click(player, "Reset", panel))
    assert line(await room.click(player, "Undo", panel), "Tray") == "r3 r4 j"
    assert room.public == [board]


async def test_tiles_that_fit_nowhere_land_on_the_tray(room, player, panel):
    assert "First pick" in text(await room.click(player, "Play", panel))
    await room.pick(player, panel, "Black 2")
    assert "No set is on offer" in text(await room.click(player, "Play", panel))
    assert (line(panel, "Tray"), room.on_turn) == ("k2", player)


async def test_picked_table_tiles_are_marked_and_back_drops_them(room, player, panel):
    async def table_picture():
        return await message_of(panel).attachments[0].read()

    plain = await table_picture()
    await room.click(player, "Lift", panel)
    await room.pick(player, panel, "Set 1: Red 5")
    assert await table_picture() != plain
    await room.click(player, "Back", panel)
    assert (await table_picture(), len(menus(panel))) == (plain, 1)


async def test_the_form_opens_with_the_taps_so_far(room, player, panel):
    await room.pick(player, panel, "Black 5", "Blue 5", "Joker")
    await room.click(player, "Make set", panel)
    form = await room.click(player, "Type", panel)
    assert [node["value"] for node in nodes(form.modal) if node.get("custom_id") == "move"] == ["k5 b5 j"]


async def test_a_short_opening_becomes_a_draft_that_counts_its_points(room):
    await room.start()
    room.arrange("r1-3 kbo9 o1", "k5", table="r4-6", opened=False)
    player = room.on_turn
    panel = await room.click(player, "Play")
    assert "Lift" not in labels(panel)
    await room.pick(player, panel, "Red 1", "Red 2", "Red 3")
    assert re.search("worth 6, and it needs 30.* Add another set", text(await room.click(player, "Play", panel)))
    await room.pick(player, panel, "Black 9", "Blue 9", "Orange 9")
    await room.click(player, "Play", panel)
    assert "opened with 33 points" in text(room.board)


async def test_a_tile_for_the_table_before_opening_is_told_why_not(room, player, panel):
    room.arrange("r7 k1", "k5", table="r4-6", opened=False)
    await room.pick(player, panel, "Red 7")
    assert "Until you have opened" in text(await room.click(player, "Play", panel))


async def test_taps_and_typing_build_one_draft_that_outlives_the_panel_and_a_restart(room, player, panel):
    await room.submit(player, await room.click(player, "Type", panel), "r7 to 2")
    await room.pick(player, panel, "Black 5", "Blue 5", "Joker")
    await room.click(player, "Make set", panel)
    await room.restart()
    fresh = await room.click(player, "My rack")
    assert "**✓ plays k5 r7 b5 j**" in text(fresh)
    await room.click(player, "End turn", fresh)
    assert "Typed, that move is `/meld k5 b5 j, r7 to 2`" in text(fresh)


async def test_a_fresh_panel_replaces_the_last(room, player, panel):
    for _ in range(2):
        fresh = await room.click(player, "My rack")
    private = [message.id for message in room.channel.history(viewer=player) if message.flags.ephemeral]
    assert private == [message_of(fresh).id]


async def test_the_panel_marks_what_changed_since_this_players_turn(room):
    await room.start(room.ann, room.bob, room.cat)
    room.arrange("r7 k1", "b7 k1", "k2 k3", table="r4-6, b4-6")
    first = room.on_turn
    await room.slash(first, "meld", move="r7")
    second = room.on_turn
    await room.slash(second, "meld", move="b7")
    news = [
        re.findall("since your turn: set (.*)", text(await room.slash(p, "rack")))
        for p in (first, second, room.on_turn)
    ]
    assert news == [["2"], [], ["1, 2"]]


async def test_a_draft_made_while_waiting_is_never_played_unasked_and_plays_at_the_first_press(room, player):
    other = room.waiting
    await room.slash(player, "meld", move="r7 to 3")
    room.arrange("k13 b13", "k2 r8", table="r4-7")
    panel = await room.click(player, "My rack")
    await room.pick(player, panel, "Red 8")
    await room.click(player, "Add to draft", panel)
    assert "not your turn" in text(await room.click(player, "End turn", panel))
    await room.slash(other, "draw")
    assert (room.on_turn, line(room.board, "Table")) == (player, "1: r4 r5 r6 r7")
    await room.click(player, "End turn", panel)
    assert line(room.board, "Table") == "1: r4 r5 r6 r7 r8"


@pytest.mark.parametrize(
    ("draft", "move", "words"),
    [("o5 to 1", "o5", "no place for o5"), ("r6-8", "r8", "Things had changed")],
)
async def test_a_waiting_draft_is_checked_again(room, draft, move, words):
    await room.start()
    room.arrange("o5 r8 k1", "o5 r7 r6 k1", table="krb5, r9-11" if move == "o5" else "r9-11")
    player, other = room.on_turn, room.waiting
    panel = await room.slash(other, "meld", move=draft)
    await room.slash(player, "meld", move=move)
    assert words in text(await room.click(other, "End turn", panel))
    assert room.on_turn is other


@pytest.mark.parametrize(("draft", "asks"), [("r7", True), ("k2", True), ("krb5", True), ("green", False)])
async def test_draw_asks_before_throwing_away_a_draft_that_moves_tiles(room, player, panel, draft, asks):
    await room.submit(player, await room.click(player, "Type", panel), draft)
    await room.pick(player, panel, "Joker")
    answer = await room.click(player, "Draw")
    assert ("throws it away" in text(answer), room.on_turn is player) == (asks, asks)
    if asks:
        assert f"Draft: `{draft}`" in text(await room.click(player, "Keep draft", answer))
        await room.click(player, "Draw", answer)
        assert "you drew" in text(await room.click(player, "Draw anyway", answer))


async def test_sort_is_one_tap(room, player, panel):
    racks = [line(await room.click(player, "Sort", panel), "Rack") for _ in range(2)]
    assert (racks, "Less" in labels(panel)) == (["k2 k5 b5 r7 r7 j", "k2 k5 r7 r7 b5 j"], False)


async def test_a_sorted_table_is_private_and_keeps_its_numbers(room, player, panel):
    room.arrange("k5", "k13", table="kbo7, r6-8, kbo2, o1-3, r1-3")
    await room.click(player, "More", panel)
    plain = await message_of(panel).attachments[0].read()
    await room.click(player, "Sort table", panel)
    assert await message_of(panel).attachments[0].read() != plain
    await room.restart()
    await room.click(player, "Use words", panel)
    assert re.findall(r"\*\*(\d):", text(panel)) == ["5", "2", "4", "3", "1"]
    other = await room.slash(room.waiting, "rack")
    assert "Sort table" in labels(await room.click(room.waiting, "More", other))


async def test_words_have_a_set_to_a_line_with_locks_and_what_jokers_stand_for(room, player, panel):
    room.arrange("k5 b5 o1", "k13", table="r3 j r5, k7 b7 j, r5-8")
    await room.click(player, "Use words", await room.click(player, "More", panel))
    assert not message_of(panel).attachments
    assert "Table:\n**1:** r3 j=r4 r5 🔒\n**2:** k7 b7 j=7 🔒\n**3:** r5 r6 r7 r8\nRack: k5 b5 o1" in text(panel)
    await room.pick(player, panel, "Black 5", "Blue 5", "Orange 1")
    await room.click(player, "Play", panel)
    assert "**3:** r6 r7 r8\n**4:** k5 r5 b5\n" in text(await room.click(player, "krb5", panel))
    assert line(await room.slash(player, "rummikub puzzle"), "Table").startswith("1: ")


async def test_an_assisted_table_rearranges_for_tapped_tiles(room):
    panel = await room.slash(room.ann, "rummikub new", computers=1)
    room.arrange("k4 o13", "k1", table="r4-7, b4-7")
    await room.pick(room.ann, await room.click(room.ann, "More", panel), "Black 4")
    await room.click(room.ann, "Play", panel)
    assert Position.parse(line(panel, "Table"), line(panel, "Rack")).table.numbers == (1, 2, 3)


async def test_a_tap_loads_its_match_once(room, player, panel, monkeypatch):
    loads, load = [], matches.load
    monkeypatch.setattr(matches, "load", lambda *arguments: loads.append(1) or load(*arguments))
    for tap in (
        lambda: room.pick(player, panel, "Black 2"),
        lambda: room.click(player, "Play", panel),  # onto the tray
        lambda: room.click(player, "Reset", panel),
        lambda: room.pick(player, panel, "Blue 5", "Black 5", "Joker"),
        lambda: room.click(player, "Play", panel),
    ):
        loads.clear()
        await tap()
        assert len(loads) == 1
    assert room.on_turn is not player


async def test_play_after_a_pick_that_was_turned_away_only_refreshes(room, monkeypatch):
    await room.start()
    room.arrange("r1-4 k9", "k1")
    player = room.on_turn
    panel = await room.slash(player, "rack")
    menu = tile_menus(panel)[0]
    values = [option["value"] for option in menu["options"] if option["label"].startswith("Red")]
    await room.select(player, panel, values[:3])
    with monkeypatch.context() as overloaded:
        overloaded.setattr("rummikub_bot.service.admission._LONGEST_EXPECTED_WAIT", -1)
        assert "nothing was played" in text(await room.select(player, panel, values))
    await room.click(player, "Play", panel)
    assert room.on_turn is player
    await room.click(player, "Play", panel)
    assert room.on_turn is not player
