import re
from io import BytesIO

import pytest
from PIL import Image

from rummikub_bot.chat.ids import Control, ControlKind
from rummikub_bot.service.errors import Cost
from rummikub_bot.service.limits import MOST_IN_A_WINDOW
from rummikub_engine.notation.layout import parse_table
from rummikub_images.palette import SKY
from rummikub_images.replay import Frame, replay_gif
from tests.stored import load, redeal

from .room import labels, menus, message_of, text

pytestmark = pytest.mark.slow


async def test_a_review_steps_through_what_could_have_been(room):
    await room.start(room.ann, room.bob, room.cat, room.dan)
    await room.play_until(lambda _: False, holding_back=room.bob)
    review = await room.click(room.bob, "Review")
    assert review.ephemeral
    assert re.search(r"Best play:\*\* \d+ tiles by \*\*\w+\*\* in round", text(review))
    await room.click(room.bob, "Next", review)
    assert "You could have opened" in text(review)
    assert "This plays" not in text(review)
    await room.click(room.bob, "Show the move", review)
    move = re.search("This plays .*: `(.*)`", text(review))[1]
    assert len(message_of(review).attachments) == 3

    await room.click(room.bob, "Try it", review)
    await room.submit(room.bob, await room.click(room.bob, "Type", review), move)
    assert "You found it" in text(review)
    await room.click(room.bob, "Back to review", review)
    steps = [text(review)]
    while "Next" in labels(review):
        steps.append(text(await room.click(room.bob, "Next", review)))
    assert 1 < len(steps) <= 8
    assert "mistake" not in "".join(steps)

    assert "never passed up" in text(await room.click(room.ann, "Review"))
    onlooker = await room.click(room.eve, "Review")
    assert ("weren't in this game" in text(onlooker), labels(onlooker)) == (True, ["Replay", "History"])


async def test_a_loser_is_shown_the_way_out_that_they_gave_and_what_their_rack_cost(room):
    await room.start()
    loser, winner, match = room.on_turn, room.waiting, room.stored()
    redeal(room.database, match, "k10-12 r3-6 k13 b9", "o10-12 r7")
    for player, move in zip((loser, winner) * 2, ("k10-12, r3-5", "o10-12", "r6, k13", "r7"), strict=True):
        await room.slash(player, "meld", move=move)
    review = await room.click(loser, "Review")
    assert "From what you could see, you never passed up" in text(review)
    assert "cost you 9 points. You never had a chance to play it." in text(review)
    await room.click(loser, "How it ended", review)
    assert "went out with r7. That needed your r6." in text(review)
    assert "could not have gone out on that turn. If you had played k13 like this" in text(review)
    pictures = [Image.open(BytesIO(await each.read())).convert("RGB") for each in message_of(review).attachments]
    assert [SKY in dict(map(reversed, each.getcolors())) for each in pictures] == [True, False]
    await room.click(loser, "Back to review", review)
    assert "In hindsight, your play in round 2" in text(review)

    won = await room.click(winner, "Review")
    assert ("cost you" in text(won), labels(won)) == (False, ["Replay", "History"])
    assert "went out" not in text(await room.press(winner, Control(ControlKind.REVIEW, match.id, 1, "end")))


async def test_the_command_lists_finished_games_and_nothing_of_one_under_way(room):
    await room.start(room.ann, room.bob, room.cat, room.dan, games=2)
    await room.play_until(lambda _: False)
    assert "no finished games" in text(await room.slash(room.eve, "rummikub review"))
    for player in room.players:
        await room.click(player, "Ready")
    assert "Game 1 of 2" in text(review := await room.slash(room.bob, "rummikub review"))
    assert not menus(review)
    match_id = room.stored().id
    for kind in (ControlKind.REVIEW, ControlKind.REPLAY, ControlKind.TRY_IT, ControlKind.REVEAL):
        assert "isn't finished" in text(await room.press(room.bob, Control(kind, match_id, 2, "1")))
    for player in room.players[1:]:
        await room.leave(player)
    assert load(room.database, match_id).closure == "finished"
    review = await room.slash(room.bob, "rummikub review")
    assert "Game 2 of 2" in text(review)
    assert "Game 1 of 2" in text(await room.select(room.bob, review, [menus(review)[0]["options"][0]["value"]]))


async def test_the_replay_has_a_frame_a_play_and_is_public_once(room):
    await room.start()
    plays = await room.play_until(lambda plays: plays == 4)
    await room.leave(room.ann)
    scores = room.board
    replay = message_of(await room.click(room.eve, "Replay"))
    data = await replay.attachments[0].read()
    frames = Image.open(BytesIO(data))
    assert (replay.ephemeral, frames.n_frames, "**bob** won" in text(replay)) == (False, plays + 1, True)
    frames.seek(plays)
    bob_wins = Image.open(BytesIO(replay_gif([Frame(parse_table("r1-3"), (1,))])))
    foot, expected = (
        each.convert("RGB").crop((24, each.height - 56, 200, each.height - 16)).tobytes() for each in (frames, bob_wins)
    )
    assert (foot, "② bob" in text(replay)) == (expected, True)
    assert len(data) < 2_000_000
    assert message_of(await room.click(room.ann, "Replay", scores)).ephemeral


async def test_too_many_replays_are_refused(room):
    await room.start()
    await room.leave(room.ann)
    answers = [text(await room.click(room.eve, "Replay")) for _ in range(MOST_IN_A_WINDOW[Cost.REPLAY] + 1)]
    assert ["nothing to replay" in each for each in answers] == [True] * 10 + [False]
    assert "a lot of replays" in answers[-1]
    await room.wait(minutes=10)
    assert "nothing to replay" in text(await room.click(room.eve, "Replay"))


async def test_a_leaver_has_no_part_in_the_games_after_they_left(room):
    await room.start(room.ann, room.bob, room.cat, games=2)
    match_id = room.stored().id
    await room.leave(room.bob)
    await room.play_until(lambda _: False)
    for player in (room.ann, room.cat):
        await room.click(player, "Ready")
    await room.play_until(lambda plays: plays == 1)
    await room.leave(room.cat)
    scores = room.board
    review = await room.slash(room.bob, "rummikub review")
    assert ("Game 1 of 2" in text(review), menus(review)) == (True, [])
    onlooking = await room.click(room.bob, "Review", scores)
    ended = load(room.database, match_id).changed_at
    assert f"<t:{int(ended)}:f>\nPlayed by ann and cat.\n🏆 **ann** won." in text(onlooking)
    assert "weren't in this game" in text(onlooking)
    assert "① ann, ③ cat\n" in text(await room.click(room.bob, "Replay", scores))
    earlier = await room.slash(room.ann, "rummikub review")
    assert menus(earlier)[0]["options"][0]["label"] == "ann, bob and cat"
    await room.select(room.ann, earlier, [menus(earlier)[0]["options"][0]["value"]])
    assert menus(earlier)[0]["options"][0]["label"] == "ann and cat"
    assert menus(earlier)[0]["options"][0]["description"].endswith("UTC · Game 2 of 2 · ann won")
