"""No text is dear to read. Work is counted in calls; benchmarks/typing_cost.py has the times."""

import json
import sys
from pathlib import Path
from random import Random

import pytest

from rummikub_engine import MoveError, Position, Rules
from rummikub_engine.reading.resolve import propose, propose_quickly
from rummikub_engine.refusals import Reason

from .costly import FLOOD, mutated, plausible, repeated

MOST_CALLS = 45_000
CASES = [json.loads(line) for line in (Path(__file__).parent / "cases/positions.jsonl").read_text().splitlines()]


def position(case):
    return Position.parse(", ".join(case["table"]), case["rack"], case["opened"], Rules(players=case["players"]))


def calls_to_read(at, text):
    calls = 0

    def count(_frame, event, _argument):
        nonlocal calls
        calls += event == "call"

    sys.setprofile(count)
    try:
        propose_quickly(at, text)
    finally:
        sys.setprofile(None)
    return calls


@pytest.mark.parametrize("text", [FLOOD, "r1-13 " * 13, "j " * 161, "k" * 1000 + "7", "r1 " + "13j" * 660])
def test_more_tiles_than_a_game_holds_are_refused_while_parsing(text):
    at = Position.parse(rack="r1")
    assert "more than 160 tiles" in str(propose(at, text).refusal)
    assert calls_to_read(at, text) < MOST_CALLS
    with pytest.raises(MoveError, match="more than 160 tiles"):
        Position.parse(rack=text)


@pytest.mark.parametrize(
    "text",
    [
        "r1" + ",-13" * 150,
        "r1+" * 150,
        "1-" * 150 + "1",
        "r1-13+" * 12,
        "1, " * 150,
        "red, " * 150 + "7",
        "r1 " + "#1 r1 " * 150,
    ],
)
def test_a_long_list_is_not_read_again_at_each_step(text):
    assert calls_to_read(Position.parse(rack="r1"), text) < MOST_CALLS


def test_text_that_unfolds_past_the_length_limit_is_too_long():
    assert "36,000 characters" in str(propose(Position.parse(rack="r1"), "ﷺ" * 2000).refusal)


def test_every_tile_of_the_largest_game_is_not_too_many():
    every = "k1-13 r1-13 b1-13 o1-13 " * 3 + "j j j j"
    at = Position.parse(rack=every, rules=Rules(players=6))
    assert len(at.rack) == 160
    assert propose(at, f"{every} j").refusal.reason is Reason.TOO_MANY_TILES


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_no_text_takes_much_work_before_it_is_answered_or_handed_on(seed):
    random = Random(seed)
    for at in map(position, random.sample(CASES, 30)):
        for text in (repeated(random), mutated(random, plausible(random, at))):
            assert calls_to_read(at, text) < MOST_CALLS, text
