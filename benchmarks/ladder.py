"""How the computer players do against each other, on seeded and mirrored deals. Exits 1 on a missed target.

Give a number as the argument to play fewer than 1,000 games a pairing.
"""

import math
import statistics
import sys
from multiprocessing import Pool
from random import Random
from typing import NamedTuple

from rummikub_engine import Rules, best_play
from rummikub_engine.computers import additions, choose
from rummikub_engine.deal import deal
from rummikub_engine.game import Game
from rummikub_engine.views import public_view

FIRST_SEED = 5_000_000  # tuning uses only seeds below this
MOST_HELD = 22


class Pairing(NamedTuple):
    challenger: str
    others: list[str]
    floor: float  # which the whole interval of the challenger's wins must clear
    # Its targets, as shares of the games and of its turns.
    least_wins: float = 0
    most_wins: float = 1
    least_plays: float = 0


# The beginner is a model: it makes every plain addition, and never rearranges.
PAIRINGS = [
    Pairing("hard", ["normal"], 0.7, 0.75, least_plays=1 / 3),
    Pairing("hard", ["normal"] * 3, 0.25, 0.45, least_plays=1 / 3),
    Pairing("hard", ["easy"], 0.5),
    Pairing("casual", ["normal"], 0.15, most_wins=0.35),
    Pairing("casual", ["easy"], 0.75),
    Pairing("normal", ["easy"], 0.5),
    Pairing("beginner", ["easy"], 0.5),
    Pairing("beginner", ["casual"], 0, most_wins=0.5),
]


def play_game(seed: int, levels: list[str], seat: int) -> tuple[float, int, int, int]:
    """The seat's share of the win, its turns, its plays, and the plays it declined with a big rack."""
    rules = Rules(name=("classic", "modern")[seed % 2], players=len(levels))
    game = Game.start(rules, deal(rules, Random(seed)))
    turns = plays = declined = 0
    while not game.result:
        position, level = game.position(game.turn), levels[game.turn]
        play = additions(position) if level == "beginner" else choose(level, position, public_view(game))
        if game.turn == seat:
            turns, plays = turns + 1, plays + bool(play)
            declined += level == "hard" and not play and len(position.rack) > MOST_HELD and bool(best_play(position))
        game = game.after(game.play(game.turn, str(play)) if play else game.draw(game.turn))
    return (seat in game.result.winners) / len(game.result.winners), turns, plays, declined


def play_deal(seed: int, challenger: str, others: list[str]) -> list[tuple[float, int, int, int]]:
    """The same deal, with the challenger in each seat."""
    return [play_game(seed, [*others[:seat], challenger, *others[seat:]], seat) for seat in range(len(others) + 1)]


def interval(share: float, deals: int) -> tuple[float, float]:
    """Wilson's 95% interval. Games on one deal are not independent, so each deal counts once, which errs wide."""
    pull = 1.96**2 / deals
    spread = math.sqrt(pull * share * (1 - share) + pull**2 / 4)
    return (share + pull / 2 - spread) / (1 + pull), (share + pull / 2 + spread) / (1 + pull)


def main(games: int) -> int:
    met = True
    with Pool() as pool:
        for challenger, others, floor, least_wins, most_wins, least_plays in PAIRINGS:
            seeds = range(FIRST_SEED, FIRST_SEED + games // (len(others) + 1))
            deals = pool.starmap(play_deal, [(seed, challenger, others) for seed in seeds])
            wins = statistics.mean(game[0] for each in deals for game in each)
            low, high = interval(wins, len(deals))
            _, turns, plays, declined = map(sum, zip(*(game for each in deals for game in each), strict=True))
            print(
                f"{challenger} against {', '.join(others)}: wins {wins:.1%} ({low:.1%} to {high:.1%}) "
                f"of {sum(map(len, deals))} games, plays on {plays / turns:.0%} of turns, "
                f"declined {declined} plays above {MOST_HELD} tiles",
                flush=True,
            )
            met &= low > floor and not declined
            met &= least_wins <= wins <= most_wins and plays / turns >= least_plays
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 1000))
