from rummikub_bot.model.lessons import LESSONS, STRATEGY
from rummikub_engine import best_play

from .room import labels, line, text

EASY = "Start a game against Easy"


async def skip_to_the_last(room):
    panel = await room.click(room.ann, "Learn", await room.slash(room.ann, "rummikub help"))
    while "Skip" in labels(panel):
        await room.click(room.ann, "Skip", panel)
    return panel


async def test_help_teaches_the_game_and_then_the_controls(room):
    answer = await room.slash(room.ann, "rummikub help")
    assert answer.ephemeral
    assert len(answer.response.attachments) == 2
    places = [text(answer).index(each) for each in ("you win", "**run**", "**group**", "play or draw", "30", "**Play")]
    assert places == sorted(places)
    assert labels(answer) == ["Learn", "Strategy", "Rules", "Typing"]


async def test_helps_buttons_lead_to_this_tables_rules_and_to_typing_and_back(room):
    await room.open(rules="modern", opening=50)
    page = await room.slash(room.eve, "rummikub help")
    await room.restart()
    assert "Modern rules" in text(await room.click(room.eve, "Rules", page))
    assert "50 points" in text(await room.click(room.eve, "Back", page))
    await room.click(room.eve, "Typing", page)
    assert len(page.response.attachments) == 4
    assert "After it, 1: r5 r6 r7; 2: k4 r4 b4" in text(page)


async def test_following_each_lessons_words_leads_to_a_game_against_easy(room):
    ann = room.ann
    panel = await room.click(ann, "Learn", await room.slash(ann, "rummikub help"))

    async def do(*steps):
        assert "✓ That" not in text(panel)
        for step in steps:
            await (room.click(ann, step, panel) if isinstance(step, str) else room.pick(ann, panel, *step))
        assert "✓ That's" in text(panel)
        assert "Typed, that move is" in text(panel)
        if "Next" in labels(panel):
            await room.click(ann, "Next", panel)

    await do(["Red 6", "Red 7", "Red 8", "Black 5", "Blue 5", "Orange 5"], "Play")
    await room.pick(ann, panel, "Blue 7")
    assert "more tiles can go down" in text(await room.click(ann, "Play", panel))
    await room.restart()
    await do(["Blue 9"], "Play")
    await do(["Orange 6"], "Play")
    await do(["Black 4"], "Play", "⬛🟥🟦4", "End turn")
    await do(["Red 4", "Black 8", "Black 9"], "Play", "⬛8 ⬛9 🃏", "End turn")
    await do(["Orange 9", "Orange 10"], "Play", "🟧8-10", "⬛5-8", "🟥8-11", "End turn")
    assert room.public == []
    rack = await room.click(ann, EASY, panel)
    assert "🤖 Easy" in text(room.board)
    assert len(line(rack, "Rack").split()) == 14
    assert "Learn" not in labels(rack)


async def test_skipping_is_never_called_finishing_and_still_leads_to_a_game(room):
    panel = await skip_to_the_last(room)
    assert "✓" not in text(panel)
    await room.click(room.ann, EASY, panel)
    assert room.stored().seats[1].computer == "easy"


async def test_the_last_lesson_leads_back_to_a_game_that_was_left_for_it(room):
    await room.start()
    assert "already have a game" in text(await room.click(room.ann, EASY, await skip_to_the_last(room)))
    assert not any(seat.computer for seat in room.stored().seats)


async def test_the_last_lesson_leaves_other_peoples_game_alone(room):
    await room.start(room.bob, room.cat)
    before = room.stored()
    (offer,) = labels(await room.click(room.ann, EASY, await skip_to_the_last(room)))
    assert "thread" in offer
    assert room.stored() == before


async def test_a_first_game_points_to_the_lessons_once_and_they_leave_the_rack_in_place(room):
    rack = await room.slash(room.ann, "rummikub new", computers=1)
    assert "lessons. This game will wait" in text(rack)
    assert "1 of 6" in text(await room.click(room.ann, "Learn", rack))
    assert "Draw" in labels(rack)
    assert "Learn" not in labels(await room.slash(room.ann, "rack"))


async def test_the_pointer_lasts_until_a_first_move_and_never_comes_back(room):
    await room.start()
    first, second = room.on_turn, room.waiting
    assert "lessons. The turn clock keeps running" in text(await room.click(first, "Play"))
    assert "Learn" not in labels(await room.slash(first, "draw"))
    assert "Learn" in labels(await room.slash(second, "rack"))
    await room.leave(second)
    await room.restart()
    await room.start(first, room.cat)
    assert "Learn" not in labels(await room.slash(first, "rack"))


async def test_learn_and_an_old_skip_carry_on_and_only_the_last_lesson_starts_over(room):
    async def learn():
        return await room.click(room.ann, "Learn", await room.slash(room.ann, "rummikub help"))

    first, panel = await learn(), await learn()
    for _ in range(3):
        await room.click(room.ann, "Skip", panel)
    assert "4 of 6" in text(await room.click(room.ann, "Skip", first))
    assert "4 of 6" in text(await learn())
    for _ in range(2):
        await room.click(room.ann, "Skip", panel)
    assert "1 of 6" in text(await learn())


async def test_the_strategy_lessons_want_the_better_play_and_leave_the_basics_where_they_were(room):
    async def from_help(label):
        return await room.click(room.ann, label, await room.slash(room.ann, "rummikub help"))

    async def typed(move):
        if "Reset" in labels(panel):
            await room.click(room.ann, "Reset", panel)
        return text(await room.submit(room.ann, await room.click(room.ann, "Type", panel), move))

    await room.click(room.ann, "Skip", await from_help("Learn"))
    panel = await from_help("Strategy")
    assert "1 of 2: What to hold back" in text(panel)
    assert "a better play" in await typed("b11-13, r9")
    assert "✓ That's it" in await typed("b11-13")
    assert "2 of 2" in text(await room.click(room.ann, "Next", panel))
    assert "a better play" in await typed("b2 b3 j")
    assert "5, not 60" in await typed("j k12 k13")
    assert "2 of 6" in text(await from_help("Learn"))
    assert "1 of 2" in text(await from_help("Strategy"))


def test_the_strategy_lessons_say_what_is_so():
    hold, spend = (LESSONS[number].position for number in STRATEGY)
    assert (len(best_play(hold).tiles), len(best_play(spend).tiles)) == (4, 3)
    assert (spend.rack.value(30), spend.play("j k12 k13").rack.value(30)) == (60, 5)
