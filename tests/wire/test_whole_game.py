"""The main job: two people play whole games by taps, in the short notation and in sentences, on the real process."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from rummikub_engine import Rules, best_play
from rummikub_engine.deal import deal
from rummikub_engine.game import Game
from rummikub_engine.notation.layout import parse_table
from tests.end_to_end.room import Room, menus, position_in
from tests.end_to_end.tapper import make_turn
from tests.stored import rewrite_game

from .host import answer, labels, line, until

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


async def by_taps(table, player, panel, position, play):
    return (await make_turn(Fingers(table.discord), player, panel, position, play))[0]


async def in_short(table, player, panel, position, play):
    assert "End turn" not in labels(answer(await table.slash(player, "meld", move=play.move)))
    return "typed"


def sentence(move):
    """`r4-6, b9 to 2` as "Play red 4 through 6. Play blue 9 on set 2."."""
    colours = {"k": "black", "r": "red", "b": "blue", "o": "orange"}
    said = re.sub(r"([krbo]+)(\d+)", lambda tile: f"{' '.join(map(colours.get, tile[1]))} {tile[2]}", move)
    for short, long in (
        ("j", "a joker"),
        ("=", " as "),
        ("-", " through "),
        ("to (set )?", "on set "),
        ("from", "from set"),
    ):
        said = re.sub(short, long, said)
    return " ".join(f"Play {part}." for part in said.split(", "))


async def in_sentences(table, player, panel, position, play):
    board, shown = table.board, answer(await table.slash(player, "meld", move=sentence(play.move)))
    assert (table.board, f"✓ plays {' '.join(map(str, play.tiles))}" in shown.text) == (board, True), shown.text
    await table.discord.click(player, shown, "End turn")
    await until(lambda: table.board is not board)
    assert Counter(parse_table(line(table.board, "Table"))) == Counter(play.table)
    return "typed"


async def play_a_game(table, seed, make_play):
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
            kinds.append(await make_play(table, player, panel, position, play))
        else:
            kinds.append("draw")
            await discord.click(player, panel, labels(board)[1])
        await until(lambda: table.board is not board)
    return kinds


@pytest.mark.parametrize(
    ("make_play", "kinds"), [(by_taps, {"addition", "rearrangement"}), (in_short, {"typed"}), (in_sentences, {"typed"})]
)
async def test_a_whole_game(host, make_play, kinds):
    table = host.table()
    await host.launch()
    assert set(await play_a_game(table, 3, make_play)) >= {"draw", *kinds}
    await until(lambda: len(table.public) == 1)
    assert ("wins" in table.board.text, host.discord.problems) == (True, [])
    assert not [word for word in ("WARNING", "ERROR") if word in host.log.read_text()]
