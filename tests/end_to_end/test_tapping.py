import re

import pytest

from rummikub_bot.store import matches
from rummikub_engine import Position, Rules, best_play
from rummikub_engine.notation.layout import parse_table

from .room import components, labels, line, menus, message_of, nodes, position_in, text
from .tapper import make_turn, play_game, rearrange, tile_menus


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
    assert {kind for kind, *_ in turns} == {"draw", "addition", "rearrangement"}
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
    await rearrange(room, player, panel, position, after)
    assert "You win" in text(panel)


async def test_the_biggest_panel_fits_in_a_message(room):
    await room.start(*[room.member("*" * 32, nick="*" * 32) for _ in range(5)], assist=True)
    table = ", ".join(f"{colour}1-13" for colour in "krb" * 3)
    room.arrange("o1-13 o1-13 o1-13 j j j j", table=table, pool="")
    player = room.on_turn
    panel = await room.slash(player, "rack")
    await room.click(player, "Rearrange", panel)
    await room.pick(player, panel, "Orange 1", "Orange 2", "Orange 3")
    await room.click(player, "Make set", panel)
    await room.pick(player, panel, "Orange 4", "Joker", "Joker")
    for label in ("More", "Use words"):
        await room.click(player, label, panel)
        assert sum(len(menu["options"]) for menu in tile_menus(panel)) == 160
        assert len([node for node in nodes(components(panel)) if "type" in node]) < 40  # room for a warning


async def test_an_ambiguous_joker_and_a_choice_of_set(room, player, panel):
    await room.pick(player, panel, "Black 5", "Blue 5", "Joker")
    assert len(menus(panel)) == 1
    await room.pick(player, panel, "Joker")
    await room.choose(player, panel, "Add to set 3: j=r3 r4 r5 r6")
    await room.pick(player, panel, "Red 7")
    await room.choose(player, panel, "Add to set 2: k7 r7 b7 o7")
    await room.click(player, "End turn", panel)
    assert line(panel, "Table") == "1: r3 r4 r5; 2: k7 r7 b7 o7; 3: j r4 r5 r6"


async def test_a_broken_draft_shows_what_is_left_over_and_undo_steps_back(room, player, panel):
    board = room.board
    await room.click(player, "Rearrange", panel)
    await room.pick(player, panel, "Black 5", "Blue 5", "Set 1: Red 5")
    await room.click(player, "Make set", panel)
    assert (line(panel, "Left over"), line(panel, "Rack")) == ("r3 r4", "k2 k5 r7 r7 b5 j")
    assert "✗ leaves r3 r4 alone in set 1" in text(panel)
    assert "r3 r4 alone" in text(await room.click(player, "End turn", panel))
    await room.pick(player, panel, "Joker", "Left over: Red 3", "Left over: Red 4")
    await room.click(player, "Make set", panel)
    assert "✓ 3 tiles" in text(panel)
    assert "Left over" in text(await room.click(player, "Undo", panel))
    assert "Draft" not in text(await room.click(player, "Reset", panel))
    assert "Left over" in text(await room.click(player, "Undo", panel))
    assert room.public == [board]


async def test_tiles_that_fit_nowhere_stay_picked(room, player, panel):
    assert "First pick" in text(await room.click(player, "Play", panel))
    await room.pick(player, panel, "Black 2")
    assert "no place for k2" in text(await room.click(player, "Play", panel))
    assert [option["label"] for option in menus(panel)[0]["options"] if option.get("default")] == ["Black 2"]
    await room.click(player, "Rearrange", panel)
    assert "don't make a run or a group" in text(await room.click(player, "Make set", panel))


async def test_a_short_opening_becomes_a_draft_that_counts_its_points(room):
    await room.start()
    room.arrange("r1-3 kbo9 o1", "k5", table="r4-6", opened=False)
    player = room.on_turn
    panel = await room.click(player, "Play")
    assert "Rearrange" not in labels(panel)
    await room.pick(player, panel, "Red 1", "Red 2", "Red 3")
    assert "worth 6, and it needs 30" in text(await room.click(player, "Play", panel))
    await room.pick(player, panel, "Black 9", "Blue 9", "Orange 9")
    await room.click(player, "Play", panel)
    assert "opened with 33 points" in text(room.board)


async def test_taps_and_typing_build_one_draft_that_outlives_the_panel_and_a_restart(room, player, panel):
    await room.submit(player, await room.click(player, "Type", panel), "r7 to 2")
    await room.pick(player, panel, "Black 5", "Blue 5", "Joker")
    await room.click(player, "Make set", panel)
    await room.restart()
    fresh = await room.click(player, "My rack")
    assert "Draft: `k5 b5 j, r7 to 2`\n**✓ 4 tiles**" in text(fresh)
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
    ("draft", "move", "words"), [("o5 to 1", "r5", "no place for o5"), ("r6-8", "r8", "Things had changed")]
)
async def test_a_waiting_draft_is_checked_again(room, draft, move, words):
    await room.start()
    room.arrange("r5 r8 k1", "o5 r7 r6 k1", table="k5 b5 j, r9-11" if move == "r5" else "r9-11")
    player, other = room.on_turn, room.waiting
    panel = await room.slash(other, "meld", move=draft)
    await room.slash(player, "meld", move=f"{move} to 1")
    assert words in text(await room.click(other, "End turn", panel))
    assert room.on_turn is other


async def test_draw_asks_before_throwing_away_a_playable_draft_but_not_a_broken_one(room, player, panel):
    await room.submit(player, await room.click(player, "Type", panel), "r7")
    question = await room.click(player, "Draw")
    assert ("throws it away" in text(question), room.on_turn) == (True, player)
    assert "Draft" not in text(await room.click(player, "Draw anyway", question))
    other = room.on_turn
    await room.slash(other, "meld", move="k13")
    assert "you drew" in text(await room.click(other, "Draw"))


async def test_words_instead_of_pictures(room, player, panel):
    await room.click(player, "Use words", await room.click(player, "More", panel))
    assert not message_of(panel).attachments
    position = position_in(panel, room.rules)
    assert position.table == parse_table("r3-5, kbo7, r4-6")
    await make_turn(room, player, panel, position, best_play(position))
    assert room.on_turn is not player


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
        lambda: room.click(player, "Play", panel),  # refused
        lambda: room.click(player, "Reset", panel),
        lambda: room.pick(player, panel, "Blue 5", "Black 5", "Joker"),
        lambda: room.click(player, "Play", panel),
    ):
        loads.clear()
        await tap()
        assert len(loads) == 1
    assert room.on_turn is not player
