"""Worked moves. The `sheet-` cases follow the publisher's rules; the other outcomes are model-labelled."""

import json
from pathlib import Path

import pytest

from rummikub_engine import MoveError, Position, Rules

CASES = [
    json.loads(line)
    for name in ("moves", "typing")
    for line in (Path(__file__).parent / f"cases/{name}.jsonl").read_text("utf-8").splitlines()
]


@pytest.mark.parametrize(
    ("case", "name"),
    [
        pytest.param(case, name, id=f"{case['id']}-{name}")
        for case in CASES
        for name in ("classic", "modern")
        if case["rules"] in (name, "both")
    ],
)
def test_case(case, name):
    now = Position.parse(", ".join(case["table"]), case["rack"], case["opened"], Rules.named(name))
    if case["legal"]:
        then = now.play(case["move"])
        assert sorted(map(str, then.table)) == sorted(case["after"])
        assert sorted(map(str, now.rack.without(then.rack))) == sorted(case["played"].split())
    else:
        with pytest.raises(MoveError) as refusal:
            now.play(case["move"])
        assert case.get("mentions", "") in str(refusal.value)
