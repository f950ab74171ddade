"""Times `rummikub-solver` on the positions given as JSON lines on standard input, printing a line for each.

It runs in its own process because that package's backend can abort.
"""

import json
import sys
import time

from rummikub_solver import MILPSolver, RuleSet, SolverMode

rules = RuleSet(solver_backend=MILPSolver.GLPK_MI)
names = [f"{colour}{number}" for colour in "krbo" for number in range(1, 14)] + ["j"]
tiles = dict(zip(names, rules.tiles, strict=True))

for order, line in enumerate(sys.stdin):
    case = json.loads(line)
    game = rules.new_game()
    game.add_table(*(tiles[word.partition("=")[0]] for each in case["table"] for word in each.split()))
    game.add_rack(*(tiles[word] for word in case["rack"].split()))
    if order == 0:  # its first answer includes compiling the model, which is not charged to it
        rules.solve(game, SolverMode.TILE_COUNT)
    start = time.process_time()
    solution = rules.solve(game, SolverMode.TILE_COUNT)
    answer = {"seconds": time.process_time() - start, "tiles": len(solution.tiles) if solution else 0}
    print("answer", json.dumps(answer), flush=True)
