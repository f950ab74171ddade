import pytest

from rummikub_bot.chat.ids import Control, ControlKind
from tests.payloads import nodes
from tests.stored import redeal, rows

from .night import Night
from .room import components, labels, line, text

pytestmark = pytest.mark.slow

TAKE_BACK = "Take back turn"


async def deal(room, *people, **options):
    """Gives the players in their order of play."""
    await room.start(*people, **options)
    redeal(
        room.database, room.stored(), "r10-13 k1 k2", "b10-12 k5", *["k7 k9"] * (len(room.players) - 2), pool="o1-12"
    )
    first = room.players.index(room.on_turn)
    return [*room.players[first:], *room.players[:first]]


async def test_a_draw_goes_back_once_everyone_has_agreed(room):
    first, second, third = await deal(room, room.ann, room.bob, room.cat)
    pool, panel = room.stored().game.pool, await room.click(first, "Draw")
    assert TAKE_BACK not in labels(await room.slash(second, "rack"))
    await room.wait(minutes=2)
    since = len(room.env.http_requests)
    await room.click(first, TAKE_BACK, panel)
    assert (sorted(room.pings(since)), TAKE_BACK in labels(panel)) == (sorted([second.id, third.id]), False)
    assert room.seconds_left == pytest.approx(180, abs=2)
    assert "not playing" in text(await room.click(room.eve, "Allow it"))
    for _ in range(2):
        await room.click(second, "Allow it")
    assert (room.on_turn, f"Still to agree: **{third.name}**." in text(room.board)) == (second, True)
    await room.restart()
    await room.click(third, "Allow it", await room.slash(third, "rack"))
    assert (room.on_turn, room.seconds_left, "drew" in text(room.board)) == (first, 300, False)
    assert f"**{first.name}** took back a turn" in text(room.board)
    assert line(await room.slash(first, "rack"), "Rack") == "k1 k2 r10 r11 r12 r13"
    assert sorted(room.stored().game.pool) == sorted(pool) != list(room.stored().game.pool)


async def test_a_play_goes_back_and_only_history_remembers_it(room):
    first, second = await deal(room, games=2)
    panel = await room.slash(first, "meld", move="r10-13")
    await room.click(first, TAKE_BACK, panel)
    await room.click(second, "Allow it")
    assert (line(panel, "Table"), "Your turn" in text(panel), "open with" in text(panel)) == ("empty", True, True)
    assert "your turn is final" in text(panel)
    assert TAKE_BACK not in labels(await room.slash(first, "meld", move="r10-12"))
    assert "opened with 3 tiles" in text(await room.click(second, "See plays"))
    history = text(await room.click(second, "History"))
    assert ("` 1` **" in history, "took back a turn" in history, "r13" in history) == (True, True, False)
    await room.slash(second, "draw")
    assert TAKE_BACK in labels(await room.slash(first, "draw"))
    await room.go_out(second)
    assert [seat.biggest_play for seat in room.stored().seats] == [3, 3]
    assert rows(room.database, "SELECT games FROM records WHERE kind = 'rated'") == [(1,), (1,)]


async def test_planning_the_next_turn_does_not_hide_the_button(room):
    first, _ = await deal(room)
    panel = await room.slash(first, "draw")
    await room.pick(first, panel, "Red 10", "Red 11", "Red 12")
    assert TAKE_BACK in labels(await room.click(first, "Add to draft", panel))
    await room.pick(first, panel, "Black 1")
    await room.click(first, "Add to draft", panel)
    assert TAKE_BACK in labels(await room.click(first, "More", panel))


async def test_a_refusal_ends_the_question_for_that_turn(room):
    first, second = await deal(room)
    panel = await room.slash(first, "draw")
    ask = next(each["custom_id"] for each in nodes(components(panel)) if each.get("label") == TAKE_BACK)
    await room.click(first, TAKE_BACK, panel)
    spare = await room.slash(second, "table")
    await room.click(second, "Play on")
    assert (f"**{second.name}** would rather play on" in text(room.board), "Allow it" in labels(room.board)) == (
        True,
        False,
    )
    assert "can no longer be taken back" in text(await room.press(first, ask))
    assert "can no longer be taken back" in text(await room.click(second, "Allow it", spare))
    assert room.on_turn is second


@pytest.mark.parametrize("what", ["draws", "runs out of time", "leaves"])
async def test_so_does_whatever_the_next_person_does(room, what):
    first, second, third = await deal(room, room.ann, room.bob, room.cat)
    await room.click(first, TAKE_BACK, await room.slash(first, "draw"))
    await room.click(second, "Allow it")
    late = await room.slash(third, "table")
    if what == "runs out of time":
        await room.wait(minutes=5)
    else:
        await (room.slash(second, "draw") if what == "draws" else room.leave(second))
    assert "take back" not in text(room.board)
    assert "can no longer be taken back" in text(await room.click(third, "Allow it", late))
    assert (TAKE_BACK in labels(await room.slash(second, "table" if what == "leaves" else "rack"))) == (what == "draws")


async def test_alone_the_computers_turns_are_undone_too_and_the_game_leaves_the_record(room):
    await room.slash(room.ann, "rummikub new", computers=2)
    before = room.stored().game
    panel = await room.slash(room.ann, "draw")
    assert "not count toward the record against Normal" in text(await room.click(room.ann, TAKE_BACK, panel))
    assert room.stored().game.step == before.step + 3
    await room.click(room.ann, TAKE_BACK, panel)
    assert (room.stored().game.hands, "took back a turn" in text(panel)) == (before.hands, True)
    for _ in range(2):
        panel = await room.slash(room.ann, "draw")
    await room.click(room.ann, TAKE_BACK, panel)  # there is nothing more to lose, so it does not ask
    assert "took back a turn" in text(panel)
    await room.leave(room.ann)
    assert rows(room.database, "SELECT * FROM records") == []


async def test_a_takeback_does_not_erase_the_loss_of_someone_who_left(room):
    await room.open()
    await room.click(room.ann, "Add computer")
    await room.click(room.ann, "Start")
    await room.leave(room.bob)
    panel = await room.slash(room.ann, "draw")
    for _ in range(2):
        await room.click(room.ann, TAKE_BACK, panel)
    await room.go_out(room.ann)
    assert rows(room.database, "SELECT user_id, games FROM records JOIN people USING (person)") == [(room.bob.id, 1)]


async def test_the_move_that_ends_a_game_is_final(room):
    await room.start(games=2)
    assert TAKE_BACK not in labels(await room.go_out(room.ann))


async def test_a_tournament_has_no_takebacks(room):
    night = Night(room)
    await night.open(4, rounds=1)
    await night.press(night.organiser, "Start")
    room.channel, room.players = night.tables[0], night.players
    player, match = room.on_turn, room.stored()
    assert TAKE_BACK not in labels(await room.slash(player, "draw"))
    forged = Control(ControlKind.TAKE_BACK_TURN, match.id, 1, "0")
    assert "tournament" in text(await room.press(player, forged))
