"""Which legal moves are sure enough to be played without being shown first."""

from random import Random

import pytest

from rummikub_engine import Position, Rules, best_play
from rummikub_engine.reading.resolve import propose

from .turns import random_position

NOW = Position.parse("r4-6, kbo7, b3 j b5, k2 b2 j", "r2 r7-10 k8 k9 b4 b6 k11 r11 b11 o11")


@pytest.mark.parametrize(
    "text",
    [
        *("r7", "7r", "R7", "rbk11", "11rbk", "rby11", "r7-10", "r7-r9", "7-9r", "r7r8r9", "r7 r8 r9; kro11 | b6"),
        *("r7 to 2", "r7 to set 2", "r7>2", "r7 > 2", "R7 To 2.", "r7\nb6", "r7/b6", "r7–9", "ｒ７", "r7\u00a0 r8"),
        *("`r7`", "“r7”.", ",r7,,", "/meld r7", "/meld move: r7", "r7 r8 r9 r6 from 1 r5<1 r4 from set 1"),
        *("b4, k8 k9 j", "b4, k8 k9 j from 3", "b4, j=k7 k8 k9", "b4, j to 1", "b3 b4 b5 j", "k2 r2 b2 j"),
    ],
)
def test_short_notation_is_sure(text):
    proposal = propose(NOW, text)
    assert (proposal.refusal, proposal.is_sure) == (None, True)


@pytest.mark.parametrize(
    "text",
    [
        *("red 7", "red7", "r 7", "add r7", "r7 please", "r7 on 2", "r7 set 2", "r7 and r8", "r7 8", "r789", "r7-8-9"),
        *("🟥7", "r7️⃣", "r🔟 r9 r8", "r7 #2", "r7 # at last", "2: r7", "r7 -> 2", "[r7 r8 r9]", "r7..9", "r7 - 9"),
        *("r7. b6", "b4, k8 k9 j10", "b4, k8 k9 joker", "11 11 11 11"),
        *("b4", "b4 to 3", "r2 to 4", "b3-5, j", "b3-5"),  # the bot would place the joker that these free
    ],
)
def test_anything_else_is_not(text):
    proposal = propose(NOW, text)
    assert (proposal.refusal, proposal.is_sure) == (None, False)


@pytest.mark.parametrize("name", ["classic", "modern"])
@pytest.mark.slow
def test_the_best_play_is_sure(name):
    random = Random(name)
    positions = [random_position(random, Rules.named(name), random.randint(2, 9), 12) for _ in range(60)]
    proposals = [propose(position, str(play)) for position in positions if (play := best_play(position))]
    assert len(proposals) > 40
    assert {(each.refusal, each.is_sure) for each in proposals} == {(None, True)}
