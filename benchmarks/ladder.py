"""How the computer players do against each other, on seeded and mirrored deals. Exits 1 on a missed target."""

import argparse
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
    wins_over: float = 0
    most_wins: float = 1
    least_plays: float = 0
    points_floor: float = -math.inf  # which the whole interval of its mean score must clear


class Outcome(NamedTuple):
    """One game, for the challenger."""

    win: float  # its share, on a tie
    points: int
    turns: int
    plays: int
    declined: int  # plays, with a big rack


# The beginner is a model: it makes every plain addition, and never rearranges.
PAIRINGS = [
    Pairing("hard", ["normal"], 0.7, 0.8, least_plays=1 / 3),
    Pairing("hard", ["normal"] * 3, 0.25, 0.45, least_plays=1 / 3, points_floor=0),
    Pairing("hard", ["easy"], 0.5),
    Pairing("casual", ["normal"], 0.15, most_wins=0.35),
    Pairing("casual", ["easy"], 0.75),
    Pairing("normal", ["easy"], 0.5),
    Pairing("beginner", ["easy"], 0.5),
    Pairing("beginner", ["casual"], 0, most_wins=0.5),
]


def play_game(seed: int, levels: list[str], seat: int) -> Outcome:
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
    win = (seat in game.result.winners) / len(game.result.winners)
    return Outcome(win, game.result.scores[seat], turns, plays, declined)


def play_deal(seed: int, challenger: str, others: list[str]) -> list[Outcome]:
    """The same deal, with the challenger in each seat."""
    return [play_game(seed, [*others[:seat], challenger, *others[seat:]], seat) for seat in range(len(others) + 1)]


def interval(share: float, deals: int) -> tuple[float, float]:
    """Wilson's 95% interval. Games on one deal are not independent, so each deal counts once, which errs wide."""
    pull = 1.96**2 / deals
    spread = math.sqrt(pull * share * (1 - share) + pull**2 / 4)
    return (share + pull / 2 - spread) / (1 + pull), (share + pull / 2 + spread) / (1 + pull)


def mean_points(deals: list[list[Outcome]]) -> tuple[float, float]:
    """The mean score, and how far its 95% interval reaches each way. Here too each deal counts once."""
    means = [statistics.mean(game.points for game in each) for each in deals]
    return statistics.mean(means), 1.96 * statistics.stdev(means) / math.sqrt(len(means))


def report(pairing: Pairing, deals: list[list[Outcome]]) -> bool:
    """Prints the pairing's figures, and says whether they meet its targets."""
    games = [game for each in deals for game in each]
    wins = statistics.mean(game.win for game in games)
    low, high = interval(wins, len(deals))
    points, margin = mean_points(deals)
    plays = sum(game.plays for game in games) / sum(game.turns for game in games)
    declined = sum(game.declined for game in games)
    print(
        f"{pairing.challenger} against {', '.join(pairing.others)}: wins {wins:.1%} ({low:.1%} to {high:.1%}) "
        f"of {len(games)} games, scores {points:+.1f} ({points - margin:+.1f} to {points + margin:+.1f}), "
        f"plays on {plays:.0%} of turns, declined {declined} plays above {MOST_HELD} tiles",
        flush=True,
    )
    return (
        low > pairing.floor
        and pairing.wins_over < wins <= pairing.most_wins
        and points - margin > pairing.points_floor
        and plays >= pairing.least_plays
        and not declined
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="?", type=int, default=1000, help="for each pairing (default: 1000)")
    challengers = sorted({each.challenger for each in PAIRINGS})
    parser.add_argument("--only", nargs="+", choices=challengers, default=challengers, help="the challengers to play")
    parser.add_argument("--processes", type=int, help="default: one for each core")
    arguments = parser.parse_args()
    if arguments.games < 8:
        parser.error("an interval needs two deals, which is 8 games at four seats")
    met = True
    with Pool(arguments.processes) as pool:
        for pairing in PAIRINGS:
            if pairing.challenger in arguments.only:
                seeds = range(FIRST_SEED, FIRST_SEED + arguments.games // (len(pairing.others) + 1))
                deals = pool.starmap(play_deal, [(seed, pairing.challenger, pairing.others) for seed in seeds])
                met &= report(pairing, deals)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
