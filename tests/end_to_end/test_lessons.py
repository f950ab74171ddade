from .room import labels, text


async def test_help_teaches_the_game_and_then_the_controls(room):
    answer = await room.slash(room.ann, "rummikub help")
    assert answer.ephemeral
    assert len(answer.response.attachments) == 2
    places = [text(answer).index(each) for each in ("you win", "**run**", "**group**", "play or draw", "30", "**Play")]
    assert places == sorted(places)
    assert labels(answer) == ["Learn", "Rules", "Typing"]


async def test_helps_buttons_lead_to_this_tables_rules_and_to_typing_and_back(room):
    await room.open(rules="modern", opening=50)
    page = await room.slash(room.eve, "rummikub help")
    await room.restart()
    assert "Modern rules" in text(await room.click(room.eve, "Rules", page))
    assert "50 points" in text(await room.click(room.eve, "Back", page))
    await room.click(room.eve, "Typing", page)
    assert len(page.response.attachments) == 4
    assert "After it, 1: r5 r6 r7; 2: k4 r4 b4" in text(page)
