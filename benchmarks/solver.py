"""The solver beside `rummikub-solver` in one run, then its spread of times. Exits 1 on a missed target.

Needs the peer: pip install "rummikub-solver[glpk-mi]==1.0.0", here or in the Python given as the argument.
"""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from rummikub_engine import Position, Rules, best_play
from rummikub_engine.solver import groups, runs
from rummikub_engine.solver.most import most_tiles

HERE = Path(__file__).parent
CASES = [json.loads(line) for line in (HERE.parent / "tests/engine/cases/positions.jsonl").read_text().splitlines()]
ROUNDS = 5
MOST_TILES_TARGET, BEST_PLAY_TARGET, WORST_SECONDS = 1 / 3, 1.0, 1.0


def position(case: dict[str, Any], name: str) -> Position:
    return Position.parse(", ".join(case["table"]), case["rack"], case["opened"], Rules.named(name, case["players"]))


def seconds_each(solve: Callable[[Position], object], positions: list[Position]) -> list[float]:
    """From cold caches, so that filling them is paid for."""
    for module in (groups, runs):
        for cached in vars(module).values():
            getattr(cached, "cache_clear", lambda: None)()
    times = []
    for each in positions:
        start = time.process_time()
        solve(each)
        times.append(time.process_time() - start)
    return times


def peer_answers(python: str, cases: list[dict[str, Any]]) -> list[dict[str, Any] | None]:
    """None for a position on which the peer aborted."""
    answers: list[dict[str, Any] | None] = []
    while len(answers) < len(cases):
        lines = "".join(json.dumps(case) + "\n" for case in cases[len(answers) :])
        done = subprocess.run([python, HERE / "peer.py"], input=lines, capture_output=True, text=True, check=False)
        if "ModuleNotFoundError" in done.stderr:
            sys.exit(__doc__)
        answers += [json.loads(line[7:]) for line in done.stdout.splitlines() if line.startswith("answer ")]
        answers += [None] * (len(answers) < len(cases))
    return answers


def beside_peer(python: str) -> bool:
    cases = [case for case in CASES if case["opened"] and case["players"] == 4]
    rounds = []
    for _ in range(ROUNDS):
        answered = [(case, answer) for case, answer in zip(cases, peer_answers(python, cases), strict=True) if answer]
        positions = [position(case, "modern") for case, _ in answered]
        ours = (sum(seconds_each(solve, positions)) for solve in (most_tiles, best_play))
        rounds.append((sum(answer["seconds"] for _, answer in answered), *ours))
    peer, most, best = map(statistics.median, zip(*rounds, strict=True))
    differing = sum(answer["tiles"] != case["modern"] for case, answer in answered)
    print(f"{len(answered)} of {len(cases)} positions; the peer's count differs from the known answer on {differing}")
    print(f"peer {peer:.2f} s; most tiles {most:.2f} s ({most / peer:.2f}); best_play {best:.2f} s ({best / peer:.2f})")
    return most / peer <= MOST_TILES_TARGET and best / peer <= BEST_PLAY_TARGET


def spread() -> bool:
    worst = 0.0
    for name in ("classic", "modern"):
        for players, tiles in ((4, 106), (6, 160)):
            positions = [position(case, name) for case in CASES if case["players"] == players]
            report = []
            for solve in (most_tiles, best_play):
                times = sorted(seconds_each(solve, positions))
                p50, p99, top = (1000 * times[round(share * (len(times) - 1))] for share in (0.5, 0.99, 1))
                report.append(f"{solve.__name__} p50 {p50:.1f}, p99 {p99:.0f}, worst {top:.0f} ms")
                worst = max(worst, times[-1])
            print(f"{name}, {tiles} tiles, {len(positions)} positions: {'; '.join(report)}")
    return worst <= WORST_SECONDS


if __name__ == "__main__":
    sys.exit(0 if beside_peer(sys.argv[1] if sys.argv[1:] else sys.executable) & spread() else 1)
