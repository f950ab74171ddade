"""The board catches up after whatever kept it from being posted."""

import pytest

from tests.stored import rows

from .room import text

pytestmark = pytest.mark.slow

POST = ("POST", "/channels/*/messages")


def posts(room):
    return [each for each in room.env.http_requests if each.method == "POST" and each.path.endswith("/messages")]


@pytest.fixture(autouse=True)
async def started(room):
    await room.start()


async def test_a_failed_post_is_tried_again_with_the_same_nonce(room):
    player = room.on_turn
    room.env.inject_error(*POST, status=503)
    await room.click(player, "Draw")
    await room.env.advance_time(5)
    assert room.on_turn is not player
    assert len(room.public) == 1
    assert posts(room)[-1].json["nonce"] == posts(room)[-2].json["nonce"] != posts(room)[-3].json["nonce"]


async def test_a_refused_post_is_explained_and_not_retried_until_someone_acts(room):
    player, other = room.on_turn, room.waiting
    room.env.inject_error(*POST, status=403, code=160005)
    await room.click(player, "Draw")
    tried = len(posts(room))
    await room.env.advance_time(600)
    assert len(posts(room)) == tried
    assert "can't post the board here" in text(await room.slash(other, "rack"))
    assert room.on_turn is other
    assert "can't post" not in text(await room.slash(other, "rack"))


async def test_a_restart_posts_the_board_that_was_owed(room):
    player = room.on_turn
    room.env.inject_error(*POST, status=403, code=50013)
    await room.click(player, "Draw")
    await room.restart()
    assert room.on_turn is not player
    assert len(room.public) == 1


async def test_a_restart_posts_nothing_when_nothing_is_owed(room):
    before = len(posts(room))
    await room.restart()
    assert len(posts(room)) == before


async def test_an_old_board_that_could_not_be_deleted_goes_later(room):
    room.env.inject_error("DELETE", "/channels/*", status=503)
    await room.slash(room.on_turn, "draw")
    await room.env.advance_time(5)
    assert len(room.public) == 1


async def test_play_goes_on_after_someone_deletes_the_board(room):
    player = room.on_turn
    await room.board.delete()
    await room.slash(player, "draw")
    assert room.on_turn is not player


async def test_a_channel_that_is_gone_closes_its_game(room):
    room.env.inject_error(*POST, status=404, code=10003)
    await room.click(room.on_turn, "Draw")
    tried = len(posts(room))
    await room.restart()
    assert len(posts(room)) == tried
    assert "no game" in text(await room.slash(room.ann, "rack"))


@pytest.mark.parametrize("first", ["Draw", "Play"])
async def test_a_turn_begun_on_the_board_makes_one_request_that_counts(room, first):
    room.arrange("r1-3 k9", "k5")
    player, before = room.on_turn, len(room.env.http_requests)
    await room.click(player, first)
    if first == "Play":
        await room.slash(player, "meld", move="r1-3")
    counted = [each.method for each in room.env.http_requests[before:] if each.path.startswith("/channels/")]
    assert (counted, len(room.public)) == (["POST"], 1)


async def test_a_board_whose_token_has_expired_is_deleted_through_the_channel(room):
    room.env.inject_error("DELETE", "/webhooks/*", status=401, code=50027, times=2)
    await room.click(room.on_turn, "Draw")
    assert len(room.public) == 1


async def test_a_board_that_cannot_be_noted_is_not_posted_twice(room):
    rows(room.database, "CREATE TRIGGER full BEFORE UPDATE ON boards BEGIN SELECT abs(-9223372036854775808); END")
    before = len(posts(room))
    await room.slash(room.on_turn, "draw")
    await room.wait(minutes=10)
    rows(room.database, "DROP TRIGGER full")
    await room.wait(minutes=1)
    assert (len(posts(room)) - before, len(room.public), "ran out" in text(room.board)) == (1, 1, False)
