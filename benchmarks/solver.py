"""The solver beside `rummikub-solver` in one run, then its spread of times. Exits 1 on a missed target.

Needs the peer: pip install "rummikub-solver[glpk-mi]==1.0.0", here or in the Python given as the argument.
"""

import json
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from rummikub_engine import Position, Rules, best_play
from rummikub_engine.solver import groups, runs, sweep
from rummikub_engine.solver.most import most_tiles

HERE = Path(__file__).parent
CASES = [json.loads(line) for line in (HERE.parent / "tests/engine/cases/positions.jsonl").read_text().splitlines()]
ROUNDS = 3
MOST_TILES_TARGET, BEST_PLAY_TARGET, WORST_SECONDS = 1 / 3, 1.0, 1.0


def position(case: dict[str, Any], name: str) -> Position:
    return Position.parse(", ".join(case["table"]), case["rack"], case["opened"], Rules.named(name, case["players"]))


def empty_caches() -> None:
    """So that filling them is paid for."""
    for module in (groups, runs, sweep):
        for cached in vars(module).values():
            getattr(cached, "cache_clear", lambda: None)()


def seconds(solve: Callable[[Position], object], given: Position) -> float:
    start = time.process_time()
    solve(given)
    return time.process_time() - start


class Peer:
    def __init__(self, python: str) -> None:
        self._command = [python, str(HERE / "peer.py")]
        self._process: subprocess.Popen[str] | None = None

    def answer(self, case: dict[str, Any]) -> dict[str, Any] | None:
        """None if it aborted."""
        if not self._process:
            self._process = subprocess.Popen(self._command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        print(json.dumps(case), file=self._process.stdin, flush=True)
        for line in self._process.stdout or ():
            if line.startswith("answer "):
                return dict(json.loads(line.removeprefix("answer ")))
        if self._process.wait() == 1:  # Python's own failure, such as a missing package
            sys.exit(__doc__)
        self._process = None
        return None


def beside_peer(peer: Peer, solve: Callable[[Position], object], target: float) -> bool:
    """The two take turns, position by position, so that a busy moment slows both."""
    cases = [case for case in CASES if case["opened"] and case["players"] == 4]
    theirs = ours = 0.0
    aborted = differing = 0
    for _ in range(ROUNDS):
        empty_caches()
        for case in cases:
            if answer := peer.answer(case):
                theirs += answer["seconds"] / ROUNDS
                ours += seconds(solve, position(case, "modern")) / ROUNDS
                differing += answer["tiles"] != case["modern"]
            else:
                aborted += 1
    print(
        f"{solve.__name__}: {ours:.2f} s against the peer's {theirs:.2f} s, a ratio of {ours / theirs:.2f} "
        f"({len(cases)} positions; the peer aborted on {aborted / ROUNDS:g} and differed on {differing / ROUNDS:g})"
    )
    return ours / theirs <= target


def spread() -> bool:
    worst = 0.0
    for name in ("classic", "modern"):
        for players, tiles in ((4, 106), (6, 160)):
            positions = [position(case, name) for case in CASES if case["players"] == players]
            report = []
            for solve in (most_tiles, best_play):
                empty_caches()
                times = sorted(seconds(solve, each) for each in positions)
                p50, p99, top = (1000 * times[round(share * (len(times) - 1))] for share in (0.5, 0.99, 1))
                report.append(f"{solve.__name__} p50 {p50:.1f}, p99 {p99:.0f}, worst {top:.0f} ms")
                worst = max(worst, times[-1])
            print(f"{name}, {tiles} tiles, {len(positions)} positions: {'; '.join(report)}")
    return worst <= WORST_SECONDS


if __name__ == "__main__":
    other = Peer(sys.argv[1] if sys.argv[1:] else sys.executable)
    met = [beside_peer(other, most_tiles, MOST_TILES_TARGET), beside_peer(other, best_play, BEST_PLAY_TARGET), spread()]
    sys.exit(0 if all(met) else 1)
