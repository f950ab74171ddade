"""Moves as people say them in each language. The outcomes are model-labelled."""

import pytest

from rummikub_bot.language import ENGLISH, LANGUAGES, speaking
from rummikub_bot.language.formats import either, listed, number
from rummikub_bot.language.refusals import in_full
from rummikub_bot.language.vocabulary import vocabulary_of
from rummikub_engine import Position, Rules
from rummikub_engine.reading.resolve import propose
from rummikub_engine.refusals import Reason

RACK = "k1 k2 k3 k11 r7 r8 r9 r11 b4 b8 b11 o8 o9 o11 o12 o13"
POSITION = Position.parse("r4-6; kbo9; b3 j b5", RACK, True, Rules())

SAYINGS = {
    "r7 to 1": {
        "nl": ["rode 7 bij set 1", "ik leg de rode zeven aan", "7 rood op 1"],
        "de": ["rote 7 an Kombi 1", "leg die rote Sieben an", "den roten Siebener an 1 an!", "rot7"],
        "fr": ["7 rouge sur la 1", "j'ajoute le sept rouge à la combinaison 1", "j’ajoute le 7 rouge a la 1"],
        "es": ["el 7 rojo a la 1", "¡rojo 7!", "rojo7", "Siete roja en la combinacion 1"],
        "ko": ["빨강 7을 1번에", "1번 세트에 빨간 7", "빨7"],
    },
    "k1-3": {
        "nl": ["zwart 1 t/m 3", "zwarte 1, 2 en 3", "zwart van 1 tot en met 3"],
        "de": ["schwarz 1 bis 3", "lege schwarze 1, 2 und 3 aus", "schwarz von 1 bis 3"],
        "fr": ["du 1 au 3 noir", "1, 2 et 3 noirs"],
        "es": ["del 1 al 3 negro", "negro 1, 2 y 3", "negro 1,2y3"],
        "ko": ["검정 1부터 3까지", "검정1,2,3", "검은색 1에서 3까지"],
    },
    "k11 b11 o11": {
        "nl": ["11 zwart, blauw en geel"],
        "de": ["11 in schwarz, blau und gelb"],
        "fr": ["11 noir, bleu et jaune"],
        "es": ["11 negro, azul y naranja", "k11 b11 y11", "kby11"],
        "ko": ["검정 11과 파랑 11이랑 노랑 11"],
    },
    "j from 3 o12 o13, b4 to 3": {
        "nl": ["joker uit 3 oranje 12 13, blauwe 4 bij 3"],
        "de": ["Joker aus 3 gelb 12 13, blaue 4 an 3"],
        "fr": ["joker de la 3 avec 12 et 13 orange, 4 bleu sur la 3"],
        "es": ["comodín de la 3 con 12 y 13 naranja; azul 4 a la 3"],
        "ko": ["3번에서 조커 주황 12 13, 파랑 4를 3번에"],
    },
}


def read(code, move, position=POSITION):
    return propose(position, move, vocabulary_of(LANGUAGES[code]))


@pytest.mark.parametrize(
    ("code", "said", "clean"),
    [(code, said, clean) for clean, ways in SAYINGS.items() for code in ways for said in (*ways[code], clean)],
)
def test_a_move_in_words_is_the_clean_move(code, said, clean):
    found, expected = read(code, said), propose(POSITION, clean)
    assert (found.refusal, found.table) == (None, expected.table)
    assert expected.played


@pytest.mark.parametrize("code", [code for code in LANGUAGES if code != "es"])
@pytest.mark.parametrize("move", ["rojo 7", "7 rojo", "rojo7", "7rojo"])
def test_a_word_is_not_a_row_of_letters(code, move):
    refusal = read(code, move).refusal
    assert (refusal.reason, refusal.facts) == (Reason.UNKNOWN_WORD, {"word": move if move == "7rojo" else "rojo"})


@pytest.mark.parametrize(
    ("code", "move", "word"),
    [
        *((code, move, "ok") for code in LANGUAGES for move in ("ok red 11", "OK, r11", "ok play r11", "b11, ok")),
        ("en", "r7 or r8", "or"),
        ("en", "red 7 or red 8", "or"),
        ("en", "r7, by set 1", "by"),
        ("en", "rook 11", "rook"),
        ("en", "11 boy", "boy"),
        ("de", "ob rote 11", "ob"),
        ("es", "oro 8", "oro"),
        ("es", "robo", "robo"),
    ],
)
def test_a_word_spelt_only_with_colour_letters_plays_nothing_and_is_named(code, move, word):
    refusal = read(code, move).refusal
    assert (refusal.reason, refusal.facts) == (Reason.UNKNOWN_WORD, {"word": word})


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("move", ["rob11", "rob 11", "11 rob", "rob eleven", "ob11 r11", "r11 11ob", "r 11 b 11 11o"])
def test_colour_letters_beside_their_number_are_tiles(code, move):
    found = read(code, move)
    assert (found.refusal, sorted(map(str, found.played))) == (None, ["b11", "o11", "r11"])


@pytest.mark.parametrize("move", ["rook8", "8rook"])
def test_letters_may_name_a_colour_twice_where_they_cannot_be_a_word(move):
    found = read("en", move, Position.parse("r5-7; o5-7; k5-7; o9-11", "r8 o8 o8 k8 k1", True, Rules()))
    assert (found.refusal, sorted(map(str, found.played))) == (None, ["k8", "o8", "o8", "r8"])


def test_a_spanish_y_that_is_legal_as_and_and_as_yellow_is_asked_about():
    position = Position.parse("r4-6; o9-11", "r7 r8 o8 k1", True, Rules())
    asked = str(read("es", "r7 y8", position).refusal)
    assert ("r8" in asked, "o8" in asked) == (True, True)
    assert sorted(map(str, read("es", "r7 y 8", position).played)) == ["r7", "r8"]


@pytest.mark.parametrize(
    "move", ["purple 7", "r14", "k1 k2", "r7 to 99", "bl7", "r7 r7", "7", "r7 to", "j=5 r7", "k11"]
)
def test_a_refusal_in_english_is_the_engines_own_and_in_other_languages_is_not(move):
    refusal, said = propose(POSITION, move).refusal, {}
    for language in LANGUAGES.values():
        with speaking(language):
            said[language] = in_full(refusal)
    assert (said[ENGLISH], len(set(said.values()))) == (str(refusal), len(LANGUAGES))


def test_lists_and_numbers_are_the_languages_own():
    with speaking(LANGUAGES["de"]):
        assert (listed("abc"), either("ab"), number(1234)) == ("a, b und c", "a oder b", "1.234")
    assert (listed("abc"), number(1234)) == ("a, b and c", "1,234")
