"""How long reading a move takes, from a solver's own wording to a whole rack typed as loose tiles."""

import time

from solver import CASES, position

from rummikub_engine import best_play
from rummikub_engine.reading.resolve import propose
from rummikub_engine.refusals import Reason

positions = [position(case, "classic") for case in CASES]
moves = {
    "the best play, as the solver words it": [(each, str(play)) for each in positions if (play := best_play(each))],
    "three rack tiles, loose": [(each, ",".join(map(str, each.rack[:3]))) for each in positions],
    "the whole rack, loose": [(each, ",".join(map(str, each.rack))) for each in positions],
}
for name, typed in moves.items():
    times, too_hard = [], 0
    for each, move in typed:
        start = time.process_time()
        refusal = propose(each, move).refusal
        times.append(1000 * (time.process_time() - start))
        too_hard += bool(refusal and refusal.reason in (Reason.NAME_THE_SETS, Reason.SAY_FROM))
    p50, p99, worst = (sorted(times)[round(share * (len(times) - 1))] for share in (0.5, 0.99, 1))
    print(f"{name}: p50 {p50:.1f}, p99 {p99:.0f}, worst {worst:.0f} ms; {too_hard} of {len(times)} refused for effort")
