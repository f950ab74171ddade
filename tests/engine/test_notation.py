import pytest

from rummikub_engine import MoveError, Position, Rules
from rummikub_engine.notation.parts import parse_parts
from rummikub_engine.refusals import Reason
from rummikub_engine.tiles import spell

SPELLINGS = {
    "r7": [
        "r7",
        "7r",
        "R7",
        "7R",
        "red7",
        "red 7",
        "7 red",
        "r 7",
        "ｒ７",
        "r7.",
        "“r7”",
        "`r7`.",
        "r\u200b7",
    ],
    "o7": ["y7", "yellow 7", "orange7", "7y", "```\no7\n```"],
    "j": ["j", "J", "joker", "'Joker.'", "j # r7, r8\nr9"],
    "r3 r4 r5": [
        *("r3-5", "r3-r5", "r3–5", "r3—5", "r3 - 5", "r3--5", "red 3-5", "red 3 - red 5", "r3-4-5", "r3−5"),
        *(
            "r3 4 5",
            "r3r4r5",
            "3r4r5r",
            "3r 4r 5r",
            "3-5r",
            "3-5 red",
            "3r-5r",
            "3 4 5 red",
            "3 red 4 red 5 red",
        ),
        *("r3\u00a0r4\u3000 r5", "r3.4.5", "r3 4r 5r", "red3red4red5", "r3-4 5"),
    ],
    "r7 b7 k7": ["rbk7", "7rbk", "red blue black 7", "r7 7b k7", "r7b7k7"],
    "k7 b7": ["kb7"],
    "b5 o5 r5 k5": ["bork5"],
    "r3 j r5": ["r3 j 5", "r3jr5", "r3 joker r5", "3r j 5r"],
    "r3 r4 r5 k7 b7": ["r3 4 5 k7 b7", "r3-5k7b7", "r3 4 5 black 7 blue 7", "3-5r 7k 7b", "r3-5 7k 7b"],
    "r1 r2 r3 r7 r8 r9": ["r1-3 7-9", "r1-3 r7-9"],
    "r9 j j": ["r9 jj"],
}


@pytest.mark.parametrize(("text", "tiles"), [(text, tiles) for tiles, texts in SPELLINGS.items() for text in texts])
def test_spellings(text, tiles):
    assert [spell(part.tiles) for part in parse_parts(text)] == [tiles]


@pytest.mark.parametrize(
    "text", ["r1,r2", "r1;r2", "r1/r2", "r1|r2", "r1\nr2", "r1\r\nr2", ",r1，, r2,", "r1、r2。", "r1. R2."]
)
def test_separators(text):
    assert [spell(part.tiles) for part in parse_parts(text)] == ["r1", "r2"]


@pytest.mark.parametrize("text", ["j from 2 to 3", "j<2>3", "j to 3 from 2", "joker from set 2 to set 3", "j from2to3"])
def test_from_and_to(text):
    (part,) = parse_parts(text)
    assert (part.items[0].source, part.target) == (2, 3)


@pytest.mark.parametrize(
    ("text", "reason", "mentions"),
    [
        ("bl7", Reason.BLUE_OR_BLACK, "`kb7`"),
        ("blk 12", Reason.BLUE_OR_BLACK, "`k12`"),
        ("r3 bk4", Reason.BLUE_OR_BLACK, "`k4`"),
        ("9bk 3r", Reason.BLUE_OR_BLACK, "`k9`"),
        ("green7", Reason.UNKNOWN_WORD, "`green`"),
        ("r3 * r5", Reason.UNKNOWN_WORD, "`*`"),
        ("r3\x00", Reason.UNKNOWN_WORD, "U+0000"),
        ("@everyone", Reason.UNKNOWN_WORD, "`@`"),
        ("r0", Reason.NO_SUCH_NUMBER, "1 to 13"),
        ("r357", Reason.NO_SUCH_NUMBER, "spaces"),
        ("r" + "9" * 1900, Reason.NO_SUCH_NUMBER, "1 to 13"),
        ("r", Reason.NEEDS_NUMBER, "`r7`"),
        ("red", Reason.UNCLEAR, "`red`"),
        ("r07", Reason.UNKNOWN_WORD, "`07`"),
        ("3 4 5", Reason.NEEDS_COLOUR, "`r3`"),
        ("r3-b5", Reason.BAD_RANGE, "one colour"),
        ("r3-", Reason.BAD_RANGE, "r3-7"),
        ("r12-1", Reason.BACKWARD_RANGE, "13 to 1"),
        ("r7=j", Reason.BAD_PIN, "j=r7"),
        ("j=rb7", Reason.BAD_PIN, "one tile"),
        ("r3 to r4 r5 r6", Reason.BAD_TO, "r3-5"),
        ("to 3", Reason.BAD_TO, "r7 to 3"),
        ("j from rack", Reason.UNKNOWN_WORD, "rack"),
        ("j from", Reason.BAD_FROM, "j from 2"),
        ("r1 " * 700, Reason.TOO_LONG, "2,000"),
    ],
)
def test_unreadable_text_says_why(text, reason, mentions):
    with pytest.raises(MoveError) as refusal:
        parse_parts(text)
    assert refusal.value.reason is reason
    assert mentions in str(refusal.value)


@pytest.mark.parametrize(
    ("typed", "printed", "points"),
    [
        ("j r9 r10", "j r9 r10", 27),
        ("r9 r10 j", "r9 r10 j", 30),
        ("r10 r9 j", "r9 r10 j", 30),
        ("r9 j j", "r9 j j", 30),
        ("j r9 j", "j r9 j", 27),
        ("j j r11", "r11 j=b11 j", 33),
        ("r12 j j", "r12 j j", 36),
        ("j r1 j", "r1 j=b1 j", 3),
        ("r12 r13 j", "j r12 r13", 36),
        ("r11 j=r9 j", "j=r9 j r11", 30),
        ("r9 r10 j=r8", "j r9 r10", 27),
        ("o9 j j=r9", "o9 j=k9 j", 27),
    ],
)
def test_what_a_joker_stands_for(typed, printed, points):
    (read,) = Position.parse(table=typed).table
    assert (str(read), read.points) == (printed, points)


@pytest.mark.parametrize(
    ("position", "mentions"),
    [
        ({"table": "r4 r5"}, "r4 r5 is not a run or a group"),
        ({"table": "j j j", "rules": Rules(players=6)}, "j j j is not"),
        ({"table": "r4 r5 j=r9"}, "is not a run or a group"),
        ({"table": "r4 r5 r6", "rack": "r4 r4"}, "r4 3 times"),
        ({"rack": "j " * 20}, "j 20 times"),
        ({"table": "2: r4-6, 2: k1-3"}, "its own number"),
        ({"rack": "r7 to 2"}, "only tiles"),
    ],
)
def test_impossible_positions_are_refused(position, mentions):
    with pytest.raises(MoveError, match=mentions):
        Position.parse(**position)


def test_five_players_have_a_third_copy_and_four_jokers():
    assert len(Position.parse(rack="r4 r4 r4 j j j j", rules=Rules.named("modern", players=5)).rack) == 7


@pytest.mark.parametrize("wrong", [{"name": "speed"}, {"players": 1}, {"players": 7}, {"joker_penalty": 40}])
def test_unknown_rules_name_the_choices(wrong):
    with pytest.raises(ValueError, match=f"{next(iter(wrong))} must be one of"):
        Rules(**wrong)
