from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from rummikub_engine import MoveError, Rules
from rummikub_engine.computers import additions
from rummikub_engine.deal import deal
from rummikub_engine.events import TookBack, numbered
from rummikub_engine.game import Game
from rummikub_engine.history import Rewind, timeline, turns
from rummikub_engine.views import public_view


def moved(game):
    play = additions(game.position(game.turn))
    return game.play(game.turn, play.move) if play else game.draw(game.turn)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_a_takeback_restores_everything_but_the_pools_order_and_the_log_replays_it(seed):
    random, rules = Random(seed), Rules(players=2 + seed % 3)
    dealt = deal(rules, random)
    log = [dealt := replace(dealt, pool=dealt.pool[:30])]  # so that it gets to passing
    game, stood, shuffled = Game.start(rules, dealt), [], Counter()
    while not game.result:
        earlier, actions, after = game, [], game
        for _ in range(random.randint(1, rules.players)):
            actions.append(moved(after))
            if (after := after.after(actions[-1])).result:
                break
        log, game = [*log, *actions], after
        if game.result or public_view(earlier).was_just_taken_back or random.random() < 0.5:
            stood += actions
            continue
        log.append(event := game.take_back(earlier, random))
        game, drew = game.rewound(earlier, event), len(earlier.pool) > len(after.pool)
        changed = {name for name, value in vars(game).items() if value != getattr(earlier, name)}
        assert changed <= {"step", "recent", "had_takeback", *["pool"] * drew}
        assert (sorted(game.pool), game.step) == (sorted(earlier.pool), len(log) - 1)
        shuffled[game.pool != earlier.pool] += drew and len(game.pool) > 8
        assert [log[step] for step, _ in numbered(game.recent, game.step)] == list(game.recent)
        seen, before = public_view(game), public_view(earlier)
        assert seen.recent[-1] == TookBack(earlier.turn, earlier.step)
        assert all(seen.table_seen_by(seat) == before.table_seen_by(seat) for seat in game.seats_in_play)
    replayed = turns(rules, log)
    assert ([turn.action for turn in replayed], replayed[-1].after) == (stood, game)
    assert [turn.round for turn in replayed] == [1 + at // rules.players for at in range(len(stood))]
    rewinds = [each.action for each in timeline(rules, log) if isinstance(each, Rewind)]
    assert rewinds == [each for each in log if isinstance(each, TookBack)]
    assert (shuffled[True] > 0, shuffled[False]) == (True, 0)
    with pytest.raises(MoveError):
        game.take_back(earlier, random)
