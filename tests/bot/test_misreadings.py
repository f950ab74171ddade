"""Sentences that could be taken for another move are read right or refused. The outcomes are model-labelled."""

import json
from pathlib import Path

import pytest

from rummikub_bot.language import LANGUAGES
from rummikub_bot.language.vocabulary import vocabulary_of
from rummikub_engine import Position, Rules
from rummikub_engine.reading.resolve import propose
from rummikub_engine.refusals import Reason

CASES = (Path(__file__).parents[1] / "engine/cases/misreadings.jsonl").read_text("utf-8").splitlines()

# A rack on which nearly any wrong reading would be legal.
NOW = Position.parse("r2-4, r4-6, kbo7, o5-7, b10-12, kbo4", "r1 r2 r5 r7 r7 r8 r10-12 b3-5 b8 b9 o8 k9-11 j j")


def read(code, move, position=NOW, server=None):
    return propose(position, move, vocabulary_of(LANGUAGES[code], LANGUAGES[server or code]))


@pytest.mark.parametrize("name", ["classic", "modern"])
@pytest.mark.parametrize("case", [json.loads(line) for line in CASES], ids=lambda case: case["id"])
def test_case(case, name):
    now = Position.parse(", ".join(case["table"]), case["rack"], case["opened"], Rules.named(name))
    found = read(case.get("language", "en"), case["move"], now)
    if found.refusal:
        assert not case["legal"] or case.get("or_refused"), found.refusal
        assert found.refusal.reason in (Reason.UNCLEAR, Reason.UNKNOWN_WORD, Reason.TWO_MEANINGS)
    else:
        assert case["legal"]
        assert sorted(map(str, found.played)) == sorted(case["played"].split())
        assert "after" not in case or sorted(map(str, found.table)) == sorted(case["after"])


@pytest.mark.parametrize(
    ("code", "move", "word"),
    [
        *(("en", "two red 7", "two"), ("en", "2 red 7", "2"), ("en", "2 r7", "2"), ("en", "b9 and one joker", "one")),
        *(("en", "blue 9 two red 7", "two"), ("en", "red 10 11 2 joker", "2"), ("en", "three red 10 11 12", "three")),
        *(("fr", "deux 7 rouges", "deux"), ("fr", "deux sept rouges", "deux"), ("es", "dos 7 rojos", "dos")),
        *(("de", "zwei rote Siebener", "zwei"), ("nl", "twee rode 7", "twee"), ("es", "dos sietes rojos", "sietes")),
        *(("en", "red 7 on the run", "on"), ("en", "red 7 to the group", "to"), ("en", "7 in the red set", "set")),
        *(("en", "r7 run", "run"), ("en", "group of red 10 11 12", "group"), ("en", "group of k9 j j", "group")),
        *(("en", "red 7 on the 4 5 6", "4"), ("en", "red 7 to the red 6", "to"), ("en", "red 7 to 10", 10)),
        *(("de", "Reihe 5 rote 7 8", "5"), ("en", "blue 9, to set 2 red 7", "2"), ("nl", "rij 2: rode serie", "rode")),
        *(("en", "r7 or 8", "or"), ("en", "ok 9 10 11", "ok"), ("en", "r7 by 2", "by"), ("en", "took 7", "took")),
        *(("es", "7 rojo o 8", "o"), ("nl", "rode 7 of 8", "of"), ("fr", "7 rouge ou 8", "ou"), ("en", "r7 08", "08")),
        *(("en", "j'pose r7", "j'pose"), ("fr", "j'envoie le 7 rouge", "j'envoie"), ("ko", "노랑 빼고 7", "빼고")),
        *(("de", "Joker vorn an 2", "vorn"), ("de", "rote 4 vom Tisch", "tisch"), ("es", "7 rojo y otro", "otro")),
        *(("fr", "Trois 12", "trois"), ("de", "Drei Zwölfer", "drei"), ("de", "drei 12er", "drei")),
        *(("en", "Three 12s", "12s"), ("en", "red 7 to the 7s", "7s"), ("de", "rote 7 zu den 7ern", "7ern")),
        *(("en", "red 7 for 8", "for"), ("en", "r7 j (r8) r10", "("), ("en", "take the joker from the run", "from")),
    ],
)
def test_a_word_that_could_change_the_meaning_is_refused_by_name(code, move, word):
    refusal = read(code, move).refusal
    assert refusal.reason in (Reason.UNCLEAR, Reason.UNKNOWN_WORD)
    assert refusal.facts["word"] == word


@pytest.mark.parametrize(
    ("code", "move", "short"),
    [
        ("en", "Red 7.Blue 9.", "r7, b9"),
        ("en", "blue 3,4,5 red 10,11,12", "b3-5, r10-12"),
        ("en", "r10,11,12 k9,10,11 b3,4,5", "r10-12, k9-11, b3-5"),
        ("en", "Make a run of red 10 11 12 and add blue 9", "r10-12, b9"),
        ("en", "put the blue 9 on the 10", "b9 to 5"),
        ("en", "I play red 7. I’ll also add blue 9.", "r7, b9"),
        ("en", "red 1 2 joker", "r1 r2 j"),
        ("en", "3 joker 5 blue", "b3 j b5"),
        ("en", "r7 #3 b9", "r7 to 3, b9"),
        ("de", "Rote 10, 11, 12. Blaue 3, 4, 5.", "r10-12, b3-5"),
        ("de", "rote 7 an Reihe Nr. 3", "r7 to 3"),
        ("de", "eine Reihe aus rot 10 11 12", "r10-12"),
        ("fr", "j'pose un 7 rouge", "r7"),
        ("fr", "j ajoute le 7 rouge", "r7"),
        ("fr", "10 11 rouge et un joker", "r10 r11 j"),
        ("es", "10, 11 y 12 rojo. 3, 4 y 5 azul.", "r10-12, b3-5"),
        ("ko", "빨강 7을 3번 그룹에", "r7 to 3"),
    ],
)
def test_its_neighbours_are_still_understood(code, move, short):
    found, expected = read(code, move), propose(NOW, short)
    assert (found.refusal, expected.refusal, found.table) == (None, None, expected.table)


def test_a_tile_for_the_joker_goes_nowhere_else():
    assert read("en", "red 7 for the joker").refusal.reason is Reason.FREES_NO_JOKER
    found = read("en", "red 7 for the joker", Position.parse("r4-6, k7 b7 j", "r7 k1"))
    assert str(found.table) == "1: r4 r5 r6; 2: k7 r7 b7 j"


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize(
    ("server", "move"),
    [
        *(("en", "r7 on set 3"), ("de", "r7 an Kombi 3"), ("es", "r7 en la combinación 3")),
        *(("fr", "r7 sur la combi 3"), ("ko", "3번 세트에 r7"), ("nl", "r7 bij set 3")),
    ],
)
def test_what_the_board_prints_in_the_servers_language_is_understood(code, server, move):
    assert read(code, move, server=server).table == NOW.play("r7 to 3").table


@pytest.mark.parametrize(
    ("code", "move"),
    [("en", "red 3 with the 3"), ("de", "rote 3 mit den 3"), ("es", "3 rojo con los 3"), ("fr", "3 rouge avec les 3")],
)
def test_with_the_threes_is_not_taken_for_set_3(code, move):
    assert read(code, move, Position.parse("kbo3, k9-11, r4-6", "r3 k13")).refusal.reason is Reason.TWO_MEANINGS
    for table in ("kbo3, k9-11", "kbo3, k9-11, b4-6"):
        assert str(read(code, move, Position.parse(table, "r3 k13")).table[0]) == "k3 r3 b3 o3"


def test_a_listed_tile_that_has_no_place_is_not_taken_for_a_neighbour():
    assert read("en", "blue 9 and 10", Position.parse("b10-12", "b9 b10 k1")).refusal
