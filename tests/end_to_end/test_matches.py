import pytest

from rummikub_bot.chat.ids import Control
from rummikub_engine.notation.layout import parse_rack
from tests.payloads import nodes

from .room import components, labels, line, text

pytestmark = pytest.mark.slow


async def all_ready(room):
    return [await room.click(player, "Ready") for player in room.players]


async def test_the_publishers_example(room):
    ann, bob, cat, dan = people = room.ann, room.bob, room.cat, room.dan
    await room.start(*people, games=3)
    await room.go_out(ann, {bob: "k5", cat: "k13 k3", dan: "b3"})
    assert "After 1 game\n**+24** ann\n**−3** dan" in text(room.board)
    await all_ready(room)
    assert "Game 2 of 3" in text(room.board)
    await room.go_out(cat, {ann: "k6", bob: "k11", dan: "k5"})
    await all_ready(room)
    await room.go_out(dan, {ann: "j k2", bob: "k13", cat: "b2"})
    sheet = text(room.board).partition("### 🏆 dan wins the match\n")[2].splitlines()
    assert sheet == [
        *("**+39** dan", "-# −3 −5 +47"),
        *("**+4** cat", "-# −16 +22 −2"),
        *("**−14** ann", "-# +24 −6 −32"),
        *("**−29** bob", "-# −5 −11 −13"),
    ]
    assert "3 games · 1 win · +39 points" in text(await room.slash(dan, "rummikub stats"))
    assert labels(room.board) == ["Rematch", "Review", "Replay", "See plays"]


@pytest.mark.parametrize(("rules", "winner"), [("classic", "bob"), ("modern", "ann")])
async def test_classic_goes_to_most_points_and_modern_to_most_games(room, rules, winner):
    await room.start(games=3, rules=rules)
    for player in (room.ann, room.ann):
        await room.go_out(player)
        await all_ready(room)
    await room.go_out(room.bob, {room.ann: "j"})
    assert f"{winner} wins the match" in text(room.board)


async def test_the_next_game_waits_for_everyone_and_fills_their_panels(room):
    await room.start(games=2)
    await room.go_out(room.ann)
    await room.click(room.ann, "Ready")
    waiting = await room.click(room.ann, "Ready")
    assert f"waiting for {room.bob.mention} to press Ready" in text(room.board)
    assert "pressed Ready" in text(await room.slash(room.ann, "draw"))
    await room.click(room.bob, "Ready")
    assert len(parse_rack(line(waiting, "Rack"))) == 14
    assert len(room.public) == 1


@pytest.mark.parametrize("clock", [0, 60])
async def test_everyone_is_pinged_to_press_ready(room, clock):
    await room.start(games=2, clock=clock)
    await room.go_out(room.ann)
    assert room.pings()[-2:] == [room.ann.id, room.bob.id]
    assert room.ann.mention in text(room.board)


async def test_a_leaver_forfeits_one_game_and_cannot_win_the_match(room):
    await room.start(room.ann, room.bob, room.cat, games=3)
    await room.go_out(room.ann, {room.bob: "j j", room.cat: "k11-13"})
    await all_ready(room)
    room.arrange("k1", "k1", "k2")
    await room.leave(room.ann)
    room.players.remove(room.ann)
    await room.go_out(room.cat)
    await all_ready(room)
    assert "ann" not in text(room.board)
    assert "Pool: 78 tiles" in text(room.board)
    await room.go_out(room.cat)
    assert "cat wins the match" in text(room.board)
    assert text(room.board).endswith("**+95** ann · left\n-# +96 −1 0")
    assert "2 games · 1 win" in text(await room.slash(room.ann, "rummikub stats"))


async def test_leaving_between_games_costs_no_game_and_can_end_the_match(room):
    await room.start(games=2)
    await room.go_out(room.ann)
    await room.leave(room.ann)
    assert "bob wins the match" in text(room.board)
    assert "1 game · 1 win" in text(await room.slash(room.ann, "rummikub stats"))


async def test_a_leave_question_from_before_the_deal_is_asked_again(room):
    await room.start(games=2)
    await room.go_out(room.ann)
    question = await room.slash(room.ann, "rummikub leave")
    await all_ready(room)
    await room.click(room.ann, "Leave and lose", question)
    assert ("not left yet" in text(question), "pay the value" in text(question)) == (True, True)
    assert "1 game · 1 win" in text(await room.slash(room.ann, "rummikub stats"))
    await room.click(room.ann, "Leave and lose", question)
    assert "2 games · 1 win" in text(await room.slash(room.ann, "rummikub stats"))


async def test_those_who_are_ready_go_on_without_someone_who_never_is(room):
    await room.start(room.ann, room.bob, room.cat, games=2)
    await room.go_out(room.ann)
    for player in (room.bob, room.cat):
        await room.click(player, "Ready")
    await room.wait(minutes=30)
    assert room.on_turn in (room.bob, room.cat)
    assert "not playing" in text(await room.slash(room.ann, "rack"))


@pytest.mark.parametrize("level", ["Casual", "Hard"])
async def test_alone_a_match_and_its_rematch_run_from_the_panel(room, level):
    await room.slash(room.ann, "rummikub new", computers=2, games=2, level=level.lower())
    for onward in ("Ready", "Rematch"):
        room.arrange("r1-3", "k5", "k6")
        panel = await room.slash(room.ann, "meld", move="r1-3")
        await room.click(room.ann, onward, panel)
        assert "Your turn" in text(panel)
    assert f"Against {level}: 2 games · 2 wins · +22 points" in text(await room.slash(room.ann, "rummikub stats"))
    assert "No rated games yet" in text(await room.slash(room.ann, "rummikub leaderboard"))


@pytest.mark.parametrize("in_mid_game", [False, True])
async def test_a_match_that_closes_keeps_its_scores_review_and_replay(room, in_mid_game):
    await room.start(games=3)
    await room.go_out(room.ann)
    if in_mid_game:
        await all_ready(room)
    await room.wait(minutes=30)
    assert ("dropped" if in_mid_game else "has closed") in text(room.board)
    assert "**+5** ann" in text(room.board)
    assert in_mid_game or "rating 1053?" in text(room.board)
    assert labels(room.board) == ["Rematch", "Review", "Replay"] + ["See plays"] * (not in_mid_game)
    ids = [Control.parse(node["custom_id"]) for node in nodes(components(room.board)) if "custom_id" in node]
    assert [each.number for each in ids[1:]] == [1, 1] + [1] * (not in_mid_game)


async def test_on_the_24_hour_clock_ready_has_a_reminder_and_a_direct_message(room):
    await room.start(games=2, clock=86400)
    panel = await room.slash(room.bob, "rack")
    for label in ("More", "Notify me"):
        await room.click(room.bob, label, panel)
    await room.go_out(room.ann)
    await room.click(room.ann, "Ready")
    await room.wait(minutes=18 * 60)
    assert room.pings(saying="press Ready soon") == [room.bob.id]
    assert sum("next game is waiting for you" in str(each.json) for each in room.env.http_requests) == 2
    assert room.seconds_left == 6 * 3600 - 1
