"""Times reviews, and counts how often the loser's last play gave the way out. Exits 1 if one takes a second."""

import statistics
import sys
import time
from collections import Counter
from multiprocessing import get_context
from random import Random

from rummikub_engine import Rules, best_play
from rummikub_engine.computers import additions
from rummikub_engine.deal import deal
from rummikub_engine.game import Game
from rummikub_engine.review import review

GAMES, DUELS = 20, 200


def hoards(position):
    """Draws to a rack of 30, so that every turn has much to search."""
    return best_play(position) if len(position.rack) >= 30 else None


def only_draws(position):
    return None


# How the first seat plays, and how the others do.
STYLES = {
    "solver": (best_play, best_play),
    "beginner": (additions, additions),
    "hoarder": (hoards, additions),
    "hoarder against the solver": (hoards, best_play),
    "only draws": (only_draws, additions),
}


def play_out(seed, players, style):
    rules = Rules(name=("classic", "modern")[seed % 2], players=players, table_play_in_opening=seed % 4 > 1)
    game = Game.start(rules, (log := [deal(rules, Random(seed))])[0])
    while not game.result:
        play = STYLES[style][game.turn > 0](game.position(game.turn))
        log.append(game.play(game.turn, play.move) if play else game.draw(game.turn))
        game = game.after(log[-1])
    return rules, log, game.result


def timed(rules, log, seat):
    start = time.process_time()
    found = review(rules, log, seat)
    return time.process_time() - start, not all(part.is_thorough for part in (found, found.leftovers) if part)


def time_reviews():
    """For the first seat and the one before the winner. Each has a new process, whose caches are empty."""
    worst = 0
    with get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for style in STYLES:
            for players in (2, 4, 6):
                games = (play_out(seed, players, style) for seed in range(GAMES))
                jobs = [(rules, log, seat) for rules, log, end in games for seat in {0, (end.winners[0] - 1) % players}]
                times, cut = zip(*pool.starmap(timed, jobs, chunksize=1), strict=True)
                print(
                    f"{style}, {players} players: median {statistics.median(times):.2f} s, worst {max(times):.2f} s,",
                    f"{sum(cut)} of {len(jobs)} cut short",
                )
                worst = max(worst, *times)
    return worst


def count_ways_out():
    counts = Counter()
    for seed in range(DUELS):
        rules, log, end = play_out(seed, 2, "solver")
        counts["losses to going out"] += end.ending == "out"
        if found := review(rules, log, 1 - end.winners[0]).way_out:
            counts["the last play gave the way out"] += 1
            counts["a tile was needed"] += found.marked.were_needed
            counts["another play stops it" if found.other else "none does" if found.had_no_other else "unproved"] += 1
    print(f"{DUELS} two-player games:", ", ".join(f"{what} {number}" for what, number in counts.items()))


if __name__ == "__main__":
    count_ways_out()
    sys.exit(time_reviews() >= 1)
