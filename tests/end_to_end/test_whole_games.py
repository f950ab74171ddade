import re
from collections import Counter
from random import Random

import discord
import pytest

from rummikub_engine import Rules
from rummikub_engine.history import turns
from rummikub_engine.notation.layout import parse_rack
from rummikub_engine.reading.write import write_move
from tests.engine.turns import random_turn
from tests.stored import load, log

from .room import components, labels, line, message_of, nodes, position_in, text, words_in

pytestmark = pytest.mark.slow

TILE = re.compile(r"\b(?:[krbo]1[0-3]|[krbo][1-9]|j)\b")


def public_posts(room):
    """Every body that the bot has sent where others could read it."""
    for request in room.env.http_requests:
        body = request.json or {}
        if request.path.endswith("/callback"):
            is_public = body["type"] == 4 and not body["data"].get("flags", 0) & 64
        else:
            is_public = request.path.startswith("/channels/") and request.method != "DELETE"
        if is_public:
            yield body


def assert_keeps_secrets(body, table):
    """Apart from the draw for first player, a public message names only tiles that are on the table."""
    words = re.sub(r"-# Highest tile starts.*|(?<=j)=\w+", "", words_in(body))
    assert set(TILE.findall(words)) <= {str(tile) for each in table for tile in each.tiles}
    assert "Rack" not in words
    assert {node["url"].rpartition("/")[2] for node in nodes(body) if "url" in node} <= {"table.png"}


async def test_a_game_from_lobby_to_scores(room):
    name, players = "modern", 4
    random, rules = Random(players), Rules.named(name, players)
    people = [room.ann, room.bob, room.cat, room.dan][:players]
    await room.start(*people, rules=name)
    match_id, ways = room.stored().id, Counter()
    while "Rematch" not in labels(room.board):
        player, board = room.on_turn, room.board
        position = position_in(await room.click(player, "My rack"), rules)
        assert_keeps_secrets(components(board), position.table)
        assert [user.id for user in board.mentions] == [player.id]
        assert room.public == [board]

        if random.random() < 0.03:
            await room.restart()
            ways["restart"] += 1
        after = random_turn(random, position, tries=40)
        ways[way := ("play" if after else "draw", random.choice(["command", "button"]))] += 1
        move = after and str(write_move(position, after))
        if way == ("play", "command"):
            panel = await room.slash(player, "meld", move=move)
        elif way == ("play", "button"):
            panel = await room.click(player, "Play")
            await room.submit(player, await room.click(player, "Type", panel), move)
            await room.click(player, "End turn", panel)
        elif way == ("draw", "command"):
            panel = await room.slash(player, "draw")
        else:
            panel = await room.click(player, labels(board)[1])

        assert message_of(panel).ephemeral
        assert room.board.id != board.id
        if "Rematch" in labels(room.board):
            break
        if after:
            assert line(panel, "Table") == str(position.play(move).table)
        elif "Draw" in labels(board):
            assert len(parse_rack(line(panel, "Rack"))) == len(position.rack) + 1

    assert len(ways) >= 4
    for body in list(public_posts(room))[:-1]:
        assert_keeps_secrets(body, load(room.database, match_id).game.table)
        assert body.get("data", body)["allowed_mentions"]["parse"] == []
    (final,) = room.public
    scores = [int(each.replace("−", "-")) for each in re.findall(r"\*\* ([+−]?\d+) · ", text(final))]
    assert (len(scores), sum(scores)) == (players, 0)
    assert "Rummikub!" in text(final)

    match = load(room.database, match_id)
    assert list(turns(*log(room.database, match_id)))[-1].after == match.game
    assert all(str(rack) in text(final) for rack in match.game.result.racks)


async def test_a_game_where_everyone_passes(room):
    await room.start()
    first, second = room.on_turn, room.waiting
    room.arrange("k1 k2", "r13", pool="o1")
    await room.click(first, "Draw")
    assert "The pool is empty: play or pass" in text(room.board)
    await room.click(second, "Pass")
    assert "one more pass ends the game" in text(room.board)
    await room.slash(first, "draw")
    assert f"**{first.name}** wins with the lowest rack" in text(room.board)
    assert f"**{first.name}** +9 · rating 1053? (+53)\n-# k1 k2 o1 (worth 4)\n" in text(room.board)
    assert f"**{second.name}** −9 · rating 947? (−53)\n-# r13" in text(room.board)


async def test_final_scores_stay_when_the_next_game_starts(room):
    await room.start()
    room.arrange("r1-3", "j")
    assert "Rummikub! You win: +30" in text(await room.slash(room.on_turn, "meld", move="r1-3"))
    scores = room.board
    await room.start()
    await room.slash(room.on_turn, "draw")
    assert room.public == [scores, room.board]


async def test_one_player_in_a_channel_and_a_thread_at_once(room):
    await room.start()
    channel, rack = room.channel, line(await room.slash(room.ann, "rack"), "Rack")
    await room.env.bot.get_channel(channel.id).create_thread(
        name="second table", type=discord.ChannelType.public_thread
    )
    await room.env.settle()
    (room.channel,) = channel.threads
    await room.start(room.ann, room.cat)
    await room.click(room.on_turn, "Draw")
    assert line(await room.slash(room.ann, "rack"), "Rack") != rack
    room.channel = channel
    assert line(await room.slash(room.ann, "rack"), "Rack") == rack
    assert "drew" not in text(room.board)
