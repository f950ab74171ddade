"""What plays at once, what is shown first, and what becomes of a draft when something is typed."""

import pytest

from .room import labels, line, nodes, text


@pytest.fixture
async def player(room):
    await room.start()
    room.arrange("r4 r7 r8 k8 k9 b8 b9 j", "k13 b13", table="r3 j r5, kbo7, b10-12")
    return room.on_turn


def typed_so_far(form):
    return next(node.get("value") for node in nodes(form.modal) if node.get("custom_id") == "move")


@pytest.mark.parametrize(
    ("move", "short", "tiles"),
    [("Add red 7 to set 2. Add blue 9.", "r7 b9", "r7 b9"), ("r4", "r3 r4 r5 j", "r4")],
)
async def test_a_sentence_or_a_joker_left_to_the_bot_is_shown_first(room, player, move, short, tiles):
    board = room.board
    panel = await room.slash(player, "meld", move=move)
    assert (room.board.id, labels(panel)[0], "Not played yet" in text(panel)) == (board.id, "End turn", True)
    assert (line(panel, "Draft"), f"✓ plays {tiles}**" in text(panel)) == (f"`{short}`", True)
    await room.click(player, "End turn", panel)
    assert room.on_turn is not player


async def test_helps_own_swap_plays_at_once_and_keeps_ones_own_joker(room, player):
    panel = await room.slash(player, "meld", move="r4, k8 k9 j")
    assert (room.on_turn is player, line(panel, "Rack")) == (False, "r7 r8 b8 b9 j")


@pytest.fixture
async def tapped(room, player):
    panel = await room.click(player, "Play")
    await room.pick(player, panel, "Black 8", "Red 8", "Blue 8")
    return await room.click(player, "Make set", panel)


async def test_a_move_that_would_discard_a_draft_is_shown_first_and_undo_brings_that_back(room, player, tapped):
    panel = await room.slash(player, "meld", move="b9")
    assert (room.on_turn, line(panel, "Draft")) == (player, "`b9`")
    assert "✓ plays k8 r8 b8" in text(await room.click(player, "Undo", panel))
    await room.slash(player, "meld", move="krb8, b9")
    assert room.on_turn is not player


async def test_a_refused_move_leaves_a_tapped_draft_alone(room, player, tapped):
    panel = await room.slash(player, "meld", move="k9")
    assert all(each in text(panel) for each in ("✓ plays k8 r8 b8", "You typed: `k9`", "no place for k9"))


async def test_a_typo_in_type_loses_neither_the_draft_nor_the_text(room, player, tapped):
    await room.pick(player, tapped, "Blue 9")
    form = await room.click(player, "Type", tapped)
    assert typed_so_far(form) == "krb8, b9"
    panel = await room.submit(player, form, "krb8, b9, r77")
    assert all(each in text(panel) for each in ("no tile numbered 77", "Your draft is as it was", "plays k8 r8 b8"))
    assert typed_so_far(await room.click(player, "Type", panel)) == "krb8, b9, r77"
    assert "throws it away" in text(await room.click(player, "Draw", panel))
    await room.click(player, "Play", await room.click(player, "Keep draft", panel))
    assert line(room.board, "Table").endswith("3: b9 b10 b11 b12; 4: k8 r8 b8")


async def test_a_lesson_shows_a_sentence_first_too(room):
    lesson = await room.click(room.ann, "Learn", await room.slash(room.ann, "rummikub help"))
    lesson = await room.submit(room.ann, await room.click(room.ann, "Type", lesson), "Red 6, 7, 8. Then kbo5.")
    assert ("Not played yet" in text(lesson), "Next" in labels(lesson)) == (True, False)
    assert "Next" in labels(await room.click(room.ann, "End turn", lesson))
