"""The main job: two people play a whole game with buttons and menus alone, on the real process."""

from dataclasses import replace
from random import Random

from rummikub_engine import Rules, best_play
from rummikub_engine.deal import deal
from rummikub_engine.game import Game
from tests.end_to_end.room import Room, menus, position_in
from tests.end_to_end.tapper import make_turn
from tests.stored import rewrite_game

from .host import answer, labels, until

RULES = Rules(players=2)


class Fingers:
    """What `make_turn` needs of a room."""

    pick, choose = Room.pick, Room.choose

    def __init__(self, discord):
        self.click = lambda player, label, panel: discord.click(player, panel, label)
        self.select = lambda player, panel, values, menu=None: discord.select(
            player, panel, (menu or menus(panel)[-1])["custom_id"], values
        )


def redeal(table, seed):
    match, seeded = table.match, Game.start(RULES, deal(RULES, Random(seed), []))
    hands = seeded.hands if match.game.turn == seeded.turn else seeded.hands[::-1]
    rewrite_game(table.host.database, match, replace(match.game, hands=hands, pool=seeded.pool))


async def play_by_taps(table, seed):
    """Returns the kind of each turn."""
    discord, (host, guest), kinds = table.discord, table.people, []
    await table.slash(host, "rummikub new")
    await discord.click(guest, table.board, "Join")
    await discord.click(host, table.board, "Start")
    await table.caught_up()
    redeal(table, seed)
    while "Rematch" not in labels(board := table.board):
        (player,) = (discord.users[each] for each in board.pinged)
        panel = answer(await discord.click(player, board, "Play"))
        if play := best_play(position := position_in(panel, RULES)):
            kinds.append((await make_turn(Fingers(discord), player, panel, position, play))[0])
        else:
            kinds.append("draw")
            await discord.click(player, panel, labels(board)[1])
        await until(lambda: table.board is not board)
    return kinds


async def test_a_whole_game_by_taps(host):
    table = host.table()
    await host.launch()
    assert set(await play_by_taps(table, seed=3)) >= {"draw", "addition", "rearrangement"}
    await until(lambda: len(table.public) == 1)
    assert ("wins" in table.board.text, host.discord.problems) == (True, [])
    assert not [word for word in ("WARNING", "ERROR") if word in host.log.read_text()]
