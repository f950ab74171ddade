from .room import labels, line, text


async def test_a_rematch_is_one_press_each_and_keeps_the_rules(room):
    await room.start(rules="modern", opening=50, seats=2)
    await room.go_out(room.ann)
    scores = room.board
    assert "for those who finished" in text(await room.click(room.eve, "Rematch"))
    waiting = await room.click(room.bob, "Rematch")
    assert f"reserved for {room.ann.mention}" in text(room.board)
    assert "reserved" in text(await room.click(room.eve, "Join"))
    await room.click(room.ann, "Rematch", scores)
    assert "open with 50 points" in text(waiting)
    assert room.on_turn
    assert [each for each in room.public if each.components] == [scores, room.board]


async def test_a_rematch_has_the_seats_that_were_on_offer(room):
    await room.start(seats=5)
    assert "out of 106." in text(await room.slash(room.ann, "rummikub rules"))
    await room.go_out(room.ann)
    await room.click(room.ann, "Rematch")
    await room.click(room.eve, "Join")
    assert "2 of 5 seats" in text(room.board)
    await room.click(room.bob, "Join")
    assert text(room.board).count("14 tiles") == 3


async def test_with_nobody_reserved_the_host_starts(room):
    await room.start()
    await room.leave(room.bob)
    scores = room.board
    await room.click(room.ann, "Rematch")
    await room.click(room.bob, "Rematch", scores)
    await room.click(room.cat, "Join")
    assert "3 of 6 seats" in text(room.board)
    await room.click(room.ann, "Start")
    assert "Draw" in labels(room.board)


async def test_it_is_dealt_when_the_last_person_declines(room):
    await room.start(room.ann, room.bob, room.cat)
    await room.go_out(room.ann)
    waiting = await room.click(room.ann, "Rematch")
    await room.click(room.bob, "Join")
    await room.click(room.cat, "Leave")
    assert (text(room.board).count("14 tiles"), len(line(waiting, "Rack").split())) == (2, 14)


async def test_with_a_computer_it_shows_the_clock_that_it_will_be_played_with(room):
    await room.open()
    for label in ("Add computer", "Start"):
        await room.click(room.ann, label)
    await room.go_out(room.ann)
    await room.click(room.ann, "Rematch")
    assert "5 minutes a turn" in text(room.board)
    await room.click(room.bob, "Join")
    assert room.seconds_left == 300


async def test_friends_who_press_on_different_scoreboards_meet(room):
    scoreboards = []
    for _ in range(2):
        await room.start()
        await room.go_out(room.ann)
        scoreboards.append(room.board)
    for player, scores in zip(room.players, scoreboards, strict=True):
        await room.click(player, "Rematch", scores)
    assert room.on_turn
