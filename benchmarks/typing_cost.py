"""Hunts for the text that holds the event loop longest. No text may hold it for over 30 ms."""

import gc
import sys
import time
from pathlib import Path
from random import Random

from solver import CASES, position

from rummikub_bot.model.timezones import timezones_like
from rummikub_engine.reading.resolve import propose_quickly
from rummikub_engine.solver.assist import might_help

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.engine.costly import FLOOD, mutated, plausible, repeated

TARGET_MS = 30
TEXTS, KEPT, MUTATIONS = 4000, 12, 150


def milliseconds(work, *arguments, tries=1):
    """The least of several tries is the text's own cost, without the machine's noise."""
    times = []
    for _ in range(tries):
        start = time.process_time()
        work(*arguments)
        times.append(1000 * (time.process_time() - start))
    return min(times)


def read(at, text):
    """All that the bot does with a move before it answers or hands it to the worker."""
    if (proposal := propose_quickly(at, text)) and proposal.refusal:
        str(proposal.refusal)
        might_help(proposal.refusal, text)


def climb(random, at, text):
    cost = milliseconds(read, at, text, tries=3)
    for _ in range(MUTATIONS):
        other = mutated(random, text)
        if milliseconds(read, at, other) > cost and (dearer := milliseconds(read, at, other, tries=2)) > cost:
            cost, text = dearer, other
    return milliseconds(read, at, text, tries=5), text


def main():
    random = Random(1)
    positions = [position(case, rules) for case in CASES for rules in ("classic", "modern")]
    gc.freeze()  # as the bot does
    worst = [milliseconds(read, positions[0], FLOOD, tries=5)]
    print(f"Shorthand for half a million tiles: {worst[0]:.1f} ms")
    for name, make in (("Repeated fragments", lambda random, _: repeated(random)), ("Real tiles", plausible)):
        texts = [(at, make(random, at)) for at in random.choices(positions, k=TEXTS)]
        timed = sorted(((milliseconds(read, *each), each) for each in texts), key=lambda each: -each[0])
        cost, text = max(climb(random, *each) for _, each in timed[:KEPT])
        worst.append(cost)
        print(f"{name}: median {timed[TEXTS // 2][0]:.1f} ms, worst {cost:.1f} ms, for {text[:60]!a}")
    worst.append(max(milliseconds(timezones_like, repeated(random) * 3, 1.8e9, tries=2) for _ in range(200)))
    print(f"A time zone: worst {worst[-1]:.1f} ms")
    return max(worst) <= TARGET_MS


if __name__ == "__main__":
    sys.exit(not main())
