"""Checks a year of daily puzzles and some for practice, and weighs replays. Exits 1 on a missed target."""

import statistics
import sys
import time
from datetime import date, timedelta
from itertools import combinations
from multiprocessing import Pool
from random import Random

from self_play import play_out

from rummikub_engine import MoveError
from rummikub_engine.bags import bag_of, holds
from rummikub_engine.events import Played
from rummikub_engine.history import turns
from rummikub_engine.puzzles import GRADES, make_puzzle
from rummikub_engine.solver.most import attempt
from rummikub_engine.solver.problem import Task
from rummikub_images.replay import Frame, replay_gif

FIRST_DAY = date(2027, 1, 1)
GAMES, PRACTICE = 60, 40


def timed(job, *arguments):
    start = time.process_time()
    return job(*arguments), time.process_time() - start


def is_refused(position, move):
    try:
        return bool(position.play(move).rack)
    except MoveError:
        return True


def check(seed, grade):
    """Tries every choice of one set fewer, with none of the generator's short cuts."""
    puzzle, seconds = timed(make_puzzle, seed, grade)
    position = puzzle.position
    after, task = position.play(puzzle.answer), Task(tuple(position.table), bag_of(position.rack))
    broken = sum(not any(holds(new.bag, old.bag) for new in after.table) for old in position.table)
    easier = any(attempt(task, 0, some) for some in combinations(range(len(task.table)), grade - 1))
    loose = (gap.join(map(str, tiles)) for gap in (" ", ", ") for tiles in (position.rack, position.rack.by_number()))
    is_sound = not after.rack and broken <= grade and not easier and all(is_refused(position, each) for each in loose)
    return (frozenset(position.table), position.rack), is_sound, seconds


def replay_size(seed):
    script = play_out(seed)
    plays = (turn for turn in turns(script.rules, script.log) if isinstance(turn.action, Played))
    return len(replay_gif([Frame(t.after.table, (t.action.seat,), t.round, len(t.action.tiles)) for t in plays]))


def main():
    days, random = [FIRST_DAY + timedelta(n) for n in range(365)], Random(1)
    kinds = {"daily": [(str(day), GRADES[day.weekday()]) for day in days]}
    for grade in sorted(set(GRADES)):
        kinds[f"practice, grade {grade}"] = [(f"practice {random.getrandbits(128)}", grade) for _ in range(PRACTICE)]
    every_position, are_sound = [], True
    with Pool() as pool:
        for kind, orders in kinds.items():
            positions, sound, seconds = zip(*pool.starmap(check, orders), strict=True)
            every_position, are_sound = [*every_position, *positions], are_sound and all(sound)
            print(f"{kind}: {sum(sound)} of {len(sound)} solvable, in their grade and proof against loose tiles")
            print(f"  making one: median {statistics.median(seconds):.2f} s, worst {max(seconds):.1f} s", flush=True)
        sizes = pool.map(replay_size, range(GAMES))
    print(f"{len(set(every_position))} of {len(every_position)} are distinct")
    print(f"replay: median {statistics.median(sizes) / 1e6:.2f} MB, largest {max(sizes) / 1e6:.2f} MB")
    return are_sound and len(set(every_position)) == len(every_position) and statistics.median(sizes) < 2e6


if __name__ == "__main__":
    sys.exit(not main())
