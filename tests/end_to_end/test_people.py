import pytest

from tests.stored import rows

from .room import labels, text

pytestmark = pytest.mark.slow


@pytest.fixture
def mod(room):
    return room.member("mod", manage_messages=True)


async def record(room, player):
    return text(await room.slash(player, "rummikub stats"))


async def test_leaving_asks_first_and_leaves_the_turn_where_it_was(room):
    await room.start(room.ann, room.bob, room.cat, rated=False)
    while room.on_turn is not room.cat:
        await room.slash(room.on_turn, "draw")
    pool = len(room.stored().game.pool) + len(room.stored().game.hands[0].rack)
    question = await room.slash(room.ann, "rummikub leave")
    assert "left" not in text(room.board)
    await room.click(room.ann, "Leave and lose", question)
    assert ("ann · left" in text(room.board), room.on_turn) == (True, room.cat)
    assert f"Pool: {pool} tiles" in text(room.board)
    assert "not playing" in text(await room.slash(room.ann, "rack"))
    await room.slash(room.bob, "rummikub end")
    assert "The host ended" in text(room.board)


async def test_a_host_kicks_in_the_lobby_and_the_kicked_cannot_rejoin(room):
    await room.open(room.ann, room.bob, room.cat)
    assert "Only a moderator" in text(await room.slash(room.bob, "rummikub kick", player=room.cat))
    assert "not playing at this" in text(await room.slash(room.ann, "rummikub kick", player=room.eve))
    await room.slash(room.ann, "rummikub kick", player=room.cat)
    await room.restart()
    assert "can't rejoin" in text(await room.click(room.cat, "Join"))
    await room.click(room.ann, "Start")
    refusal = text(await room.slash(room.ann, "rummikub kick", player=room.bob))
    assert ("can't remove anyone" in refusal, "another" in refusal) == (True, False)


async def test_a_moderator_who_is_not_seated_kicks_an_absent_host_or_ends_at_any_time(room, mod):
    await room.open(room.ann, room.bob, room.cat, room.dan)
    await room.slash(mod, "rummikub kick", player=room.ann)
    await room.click(room.bob, "Start")
    await room.slash(mod, "rummikub kick", player=room.cat)
    assert "**cat** was removed by a moderator" in text(room.board)
    assert "Only the host" in text(await room.slash(room.eve, "rummikub end"))
    await room.slash(mod, "rummikub end")
    assert (labels(room.board), "A moderator ended" in text(room.board)) == ([], True)


async def test_nobody_seated_ends_a_rated_game_alone(room, mod):
    await room.start(mod, room.bob, room.cat)
    assert "Ask another moderator" in text(await room.slash(mod, "rummikub kick", player=room.bob))
    assert "1 of 3 votes" in text(await room.slash(mod, "rummikub end"))
    await room.click(room.bob, "Agree to end")
    assert room.on_turn
    await room.click(room.cat, "Agree to end")
    assert "agreed to end" in text(room.board)
    assert "No rated games" in await record(room, mod)


async def test_leaving_is_a_loss_even_if_the_game_is_then_stopped(room, mod):
    await room.start(mod, room.bob, room.cat)
    room.arrange("k9", "k9", "b9")
    await room.leave(mod)
    assert "not playing" in text(await room.slash(mod, "rummikub end"))
    for player in (room.bob, room.cat):
        await room.slash(player, "rummikub end")
    assert "1 game · 0 wins · −9 points" in await record(room, mod)
    assert "Rating **9" in await record(room, mod)
    assert "No rated games" in await record(room, room.bob)


@pytest.mark.parametrize(("turns", "earns"), [(0, False), (9, False), (10, True)])
async def test_a_win_by_forfeit_within_five_rounds_earns_nothing(room, turns, earns):
    await room.start()
    for _ in range(turns):
        await room.slash(room.on_turn, "draw")
    await room.leave(room.bob)
    assert ("earns nothing" in text(room.board)) != earns
    assert ("1 game · 1 win" in await record(room, room.ann)) == earns
    assert "Rating **947?**" in await record(room, room.bob)


async def test_one_person_hosts_three_live_tables_and_ten_slow_ones_at_most(room):
    for number in range(4):
        room.channel = room.guild.create_text_channel(f"table{number}")
        answer = await room.slash(room.ann, "rummikub new")
    assert "already host 3" in text(answer)
    for number in range(11):
        room.channel = room.guild.create_text_channel(f"slow{number}")
        answer = await room.slash(room.ann, "rummikub new", clock=number % 2 * 24 * 60 * 60)
        assert ("already host 10" in text(answer)) == (number == 10)
    await room.open(room.bob, room.ann)
    assert "**ann**" in text(room.board)


@pytest.mark.parametrize("while_down", [False, True])
@pytest.mark.parametrize("gone", ["channel", "server"])
async def test_a_deleted_channel_or_removal_closes_the_game(room, gone, while_down):
    await room.start()
    backend = room.env.backend

    def delete():
        backend.delete_channel(room.channel.id) if gone == "channel" else backend.remove_guild(room.guild.id)

    if while_down:
        await room.down_for(60, delete)
    else:
        delete()
        await room.env.settle()
    assert rows(room.database, "SELECT closure FROM matches") == [("channel_gone",)]


async def test_departures_push_no_play_off_the_board(room):
    await room.start(room.ann, room.bob, room.cat, room.dan)
    while room.on_turn is not room.ann:
        await room.slash(room.on_turn, "draw")
    room.arrange("r1-3 k5", pool="o1-9")
    await room.slash(room.ann, "meld", move="r1-3")
    await room.slash(room.bob, "draw")
    await room.slash(room.cat, "draw")
    for player in (room.bob, room.cat):
        await room.leave(player)
    assert ("**ann** played r1 r2 r3" in text(room.board), "Gold" in text(room.board)) == (True, True)
    for player in (room.dan, room.ann, room.dan):
        await room.slash(player, "draw")
    assert "\n**ann** drew a tile\n**dan** drew a tile\n" in text(room.board)
    assert (text(room.board).count("drew"), "left the game" in text(room.board)) == (2, False)


async def test_someone_left_alone_with_a_computer_is_still_pinged(room):
    await room.open(clock=60)
    for label in ("Add computer", "Start"):
        await room.click(room.ann, label)
    while room.on_turn is not room.bob:
        await room.slash(room.on_turn, "draw")
    await room.leave(room.bob)
    for _ in range(2):
        board = room.board
        assert [user.id for user in board.mentions] == [room.ann.id]
        await room.wait(minutes=1)
        assert room.board.id != board.id
