"""How the computer players do against each other, on seeded and mirrored deals. Exits 1 on a missed target.

Give a number as the argument to play fewer than 1,000 games a pairing.
"""

import math
import statistics
import sys
from multiprocessing import Pool
from random import Random

from rummikub_engine import Rules, best_play
from rummikub_engine.computers import additions, choose
from rummikub_engine.deal import deal
from rummikub_engine.game import Game
from rummikub_engine.views import public_view

FIRST_SEED = 2_000_000  # tuning uses only seeds below this
MOST_HELD = 22

# The challenger, their opponents, and the share of wins to beat.
# The beginner is a model: it makes every plain addition, and never rearranges.
PAIRINGS = [
    ("hard", ["normal"], 0.7),
    ("normal", ["easy"], 0.5),
    ("hard", ["easy"], 0.5),
    ("beginner", ["easy"], 0.5),
    ("hard", ["normal"] * 3, 0.25),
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


def main(games: int) -> int:
    met = True
    with Pool() as pool:
        for challenger, others, target in PAIRINGS:
            seeds = range(FIRST_SEED, FIRST_SEED + games // (len(others) + 1))
            deals = pool.starmap(play_deal, [(seed, challenger, others) for seed in seeds])
            # Games on one deal are not independent, so the interval is over deals.
            shares = [statistics.mean(game[0] for game in each) for each in deals]
            wins, margin = statistics.mean(shares), 1.96 * statistics.stdev(shares) / math.sqrt(len(shares))
            _, turns, plays, declined = map(sum, zip(*(game for each in deals for game in each), strict=True))
            print(
                f"{challenger} against {', '.join(others)}: wins {wins:.1%} ± {margin:.1%} of {sum(map(len, deals))} "
                f"games, plays on {plays / turns:.0%} of turns, declined {declined} plays above {MOST_HELD} tiles",
                flush=True,
            )
            met &= wins - margin > target and not declined
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 1000))
