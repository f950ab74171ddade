"""Moves as people say them: each plays as its short form does, or gets a question."""

import re

import pytest

from rummikub_engine import MoveError, Position
from rummikub_engine.notation.vocabulary import Vocabulary
from rummikub_engine.notation.words import split_words
from rummikub_engine.refusals import Reason

NOW = Position.parse("b1-3, krb4, o4-6, kro11", "r7-10 k7 b7 o7 b4 o4 b11 k12 r12 b12 j k1-3")
SAID = {
    "r7-9": [
        *("red 7, 8 and 9", "Red 7, 8, and 9.", "7, 8 & 9 in red", "7-8-9 red", "7-9 red", "7 - 8 - 9 red", "r789"),
        *("789 red", "789r", "r987", "r9-8-7", "r7 - r8 - r9", "r7+r8+r9", "r7 + 8 + 9", "r7 and r8 and r9", "r7/8/9"),
        *("r7~9", "r7 ~ r9", "r7..9", "r7 .. 9", "r7…9", "r7.8.9", "red 7 through 9", "r7 to r9", "7 to 9 red"),
        *("[r7 r8 r9]", "(r7, 8, 9)", "<r7 r8 r9>", "「r7 r8 r9」", "[r7][r8][r9]", "red (7 8 9)", "(7, 8, 9) red"),
        *("🟥7-9", "🔴 7 8 9", "7🟥 8🟥 9🟥", "❤️7️⃣8️⃣9️⃣", "red seven eight nine", "red: 7 8 9", "- r7 r8 r9"),
        *("/meld r7-9", "/meld move: r7-9", "`/meld r7-9`", "play a run of red 7 8 9, please!", "new set: r7-9"),
        *("7 8 9", "7, 8, 9", "7-9", "789", "r7 r8 9", "5: r7-9"),
    ],
    "r7-10": ["r78910", "red 7, 8, 9 and 10", "r7 & r8 & r9 & r10", "r7 - 10", "r10-9-8-7", "🟥7-🔟"],
    "krb7": [
        *("7 red blue black", "7 red, blue and black", "7 in red, blue, and black", "red, blue and black 7"),
        *("r7-b7-k7", "r7 - b7 - k7", "7r-7b-7k", "⬛🟥🟦7", "7 ⚫🔴🔵", "red 7 and blue 7 and black 7", "r+b+k 7"),
    ],
    "krb12": ["12 12 12", "12, 12, 12", "12-12-12", "121212", "12 and 12 and 12"],
    "r7 j r9": [
        *("r7 j8 r9", "r7-j-r9", "r7-j-9", "r7 🃏 r9", "r7 joker as 8 r9", "r7 r9 joker as red 8"),
        *("red 7, joker, 9", "7, joker and 9 red", "7 j8 9 red", "r7, j8, 9", "r7 j=8 r9"),
    ],
    "j r8 r9": ["r8 r9 j7", "j7 r8 r9", "r8 r9 j=7", "red 8, 9 and a joker as 7"],
    "r8 r9 j": ["red 8, 9, joker", "r8 & r9 & 🃏", "r89j"],
    "k7 b7 j": ["k7 b7 j7", "j7 k7 b7", "k7 j=7 b7", "k7-b7-j"],
    "r7-9, k1-3": [
        *("r7-9 and k1-3", "r789 k123", "r7-9 - k1-3", "r7 r8 r9 - k1 k2 k3", "[r7 r8 r9][k1 k2 k3]", "r7-8-9-k1-2-3"),
        *("red 7, 8, 9 and black 1, 2, 3", "7, 8, 9 red, 1, 2, 3 black", "<r7-9> <k1-3>", "r7-9 then k1-3"),
        *("red 7, 8, 9 and 1, 2, 3 black", "7 8 9, 1 2 3", "7 8 9 red - 1 2 3 black", "r7&r8&r9&k1&k2&k3"),
    ],
    "krb7, krb12": ["7 red blue black 12 red blue black", "7 red, blue and black; 12 red, blue and black"],
    "o7 to 3": [
        *("add orange 7 to set 3", "put the 7 in orange on 3", "o7 onto 3", "o7 in set 3", "o7 -> 3", "o7→3"),
        *("o7 #3", "o7#3.", "o7 # 3", "o7 to #3", "o7 (set 3)", "3: o7", "set 3: o7", "#3: o7", "3: o4-7", "o7 3"),
        *("**3:** o4 o5 o6 o7", "[o7] to 3", "o7 #3 # at last", "o7 set 3", "7o 3", "o7 => 3", "3: [o7]"),
    ],
    "o7 to 3, b4 to 1": [
        *("o7 #3, b4 #1", "o7 #3 b4 #1", "o7 #3 and b4 #1", "o7 on 3 and b4 on 1", "3: o7 1: b4", "o7 3, b4 1"),
        *("o7 to 3 - b4 to 1", "1: b1 b2 b3 b4; 2: k4 r4 b4; 3: o4 o5 o6 o7", "o7 #3\nb4 #1"),
    ],
    "o7 j to 3": ["o7 and j to 3", "o7 j8 on 3"],
    "j=b4 to 1": ["j4 to 1", "joker as 4 on set 1"],
    "j to 4": ["j11"],
    "krb7, o7 to 3": ["krb7 and o7 to 3"],
}


@pytest.mark.parametrize(("text", "short"), [(text, short) for short, texts in SAID.items() for text in texts])
def test_it_plays_as_its_short_form(text, short):
    assert NOW.play(text) == NOW.play(short)


@pytest.mark.parametrize(
    ("table", "rack", "text", "moves"),
    [
        ("", "r1-8", "r1 r2 r3 - r6 r7 r8", ["r1-8", "r1-3, r6-8"]),
        ("", "r1-6", "r1 r2 r3 - r4 r5 r6", ["r1-6", "r1-3, r4-6"]),
        ("r3-6, kbo7", "r7 r2", "r7 2", ["r7, r2", "r7 to 2"]),
        ("kbo10", "r7-10", "r7-9 and r10", ["r7-10", "r7-9, r10"]),
        ("", "krbo12", "12 12 12", ["k12 r12 b12", "k12 r12 o12", "k12 b12 o12", "r12 b12 o12"]),
        ("", "r9-11 b9-11", "9 10 11", ["r9 r10 r11", "b9 b10 b11"]),
    ],
)
def test_two_legal_meanings_are_both_shown_and_neither_is_played(table, rack, text, moves):
    now = Position.parse(table, rack)
    with pytest.raises(MoveError) as question:
        now.play(text)
    outcomes = [now.play(move) for move in re.findall("- `(.*?)`", str(question.value))]
    assert outcomes == [now.play(move) for move in moves]


@pytest.mark.parametrize(
    ("table", "rack", "text", "short"),
    [
        ("", "r1-3 r6-8", "r1 r2 r3 - r6 r7 r8", "r1-3, r6-8"),
        ("r4-6", "r3 r7 r4-6", "r3 - 7", "r3-7"),
        ("k3-5, k9-11", "k6-8 b1-3", "k6 - 8 b1 b2 b3", "k6-8, b1-3"),
        ("", "r6-8 kbo13", "6r - 8 13k 13b 13o", "r6-8, kbo13"),
        ("r4-6, kbo7", "r7 r2", "r7 2", "r7 to 2"),
        ("r3-6", "r7 r2", "r7 2", "r7, r2"),
        ("14: kbo7", "r7", "r7 14", "r7 to 14"),
        ("r4-6", "r4-7", "1: r4 r5 r6 r7", "r7"),
        ("r3 j r5", "r4 k8 k9", "1: r3 r4 r5, k8 k9 j", "r4, k8 k9 j"),
        ("r4-6", "r7-9", "1: r7 r8 r9", "r7-9 to 1"),
        ("", "r7-9 j", "r7 j 8 9", "r7 j r8 r9"),
    ],
)
def test_the_only_legal_meaning_is_played(table, rack, text, short):
    now = Position.parse(table, rack)
    assert now.play(text) == now.play(short)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("r7-9-12", Reason.NO_FIT),
        ("r7-j-r10", Reason.RUN_GAP),
        ("r7 j1 r9", Reason.PIN_UNMET),
        ("9 10 11", Reason.NEEDS_COLOUR),
        ("7 8 r9", Reason.NEEDS_COLOUR),
        ("7 to 2", Reason.NEEDS_COLOUR),
        ("o7 to 3 and 1", Reason.NEEDS_COLOUR),
        ("r9-7", Reason.BACKWARD_RANGE),
        ("r21", Reason.NO_SUCH_NUMBER),
        ("2: o7 to 3", Reason.BAD_TO),
        ("9: o7", Reason.NO_SUCH_SET),
        ("/meld", Reason.EMPTY),
        ("r7 1, b7 1, k7 1, o7 1, b4 1", Reason.TOO_MANY_MEANINGS),
    ],
)
def test_what_cannot_be_meant_is_refused(text, reason):
    with pytest.raises(MoveError) as refusal:
        NOW.play(text)
    assert refusal.value.reason is reason


def test_the_words_are_data():
    dutch = Vocabulary({"r": "rood rode"}, "een twee", {"onto": "op", "filler": "leg"})
    assert [word[:2] for word in split_words("leg rode 7 op twee", dutch)] == [
        *(("colours", "r"), ("number", "7"), ("onto", "op"), ("number", "2"))
    ]
