from .room import labels, text


async def test_following_each_lessons_words_finishes_all_five(room):
    ann = room.ann
    panel = await room.click(ann, "Learn", await room.slash(ann, "rummikub help"))

    async def do(*steps):
        assert "✓ That" not in text(panel)
        for step in steps:
            await (room.click(ann, step, panel) if isinstance(step, str) else room.pick(ann, panel, *step))
        assert "✓ That's" in text(panel)
        assert "Typed, that move is" in text(panel)
        if labels(panel):
            await room.click(ann, "Next", panel)

    await do(["Red 6", "Red 7", "Red 8", "Black 5", "Blue 5", "Orange 5"], "Play")
    await room.pick(ann, panel, "Blue 7")
    assert "more tiles can go down" in text(await room.click(ann, "Play", panel))
    await room.restart()
    await do(["Blue 9"], "Play")
    await do(["Orange 6"], "Play")
    await do(["Black 4"], "Play", "⬛🟥🟦4", "End turn")
    await do(["Red 4", "Black 8", "Black 9"], "Play", "⬛8 ⬛9 🃏", "End turn")
    assert "all five" in text(panel)
    assert room.public == []
