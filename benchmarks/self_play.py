"""Whole games in which everyone makes the solver's play, for the benchmarks that need real ones."""

from random import Random
from typing import NamedTuple

from rummikub_engine import Rules, best_play
from rummikub_engine.deal import deal
from rummikub_engine.game import Game
from rummikub_engine.tapping.laying import laid
from rummikub_engine.tapping.layout import Layout


class Script(NamedTuple):
    seed: int
    rules: Rules
    log: list
    moves: list  # for each turn, the text to type, or None to draw
    taps: list  # for each turn, the tiles to pick if picking them and pressing Play makes that same play


def play_out(seed):
    """Two, three or four players, by the seed."""
    rules = Rules(players=2 + seed % 3)
    log, moves, taps = [deal(rules, Random(seed))], [], []
    game = Game.start(rules, log[0])
    while not game.result:
        play = best_play(game.position(game.turn))
        moves.append(play and play.move)
        taps.append(play.tiles if play and goes_down_loose(game.position(game.turn), play) else None)
        log.append(game.play(game.turn, play.move) if play else game.draw(game.turn))
        game = game.after(log[-1])
    return Script(seed, rules, log, moves, taps)


def goes_down_loose(position, play):
    layout = laid(position, Layout(), sorted(play.tiles))
    return not layout.tray and layout.table(position) == position.play(play.move).table
