"""Every catalogue is complete, current, and safe to put in a message."""

import ast
import re
from collections import Counter
from io import BytesIO
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from rummikub_bot.chat.text import drafts, labels, plays
from rummikub_bot.language import ENGLISH, LANGUAGES, Phrase, speaking
from rummikub_bot.language.update import TEMPLATE, template
from rummikub_bot.language.vocabulary import vocabulary_of
from rummikub_engine import MoveError
from rummikub_engine.notation import vocabulary
from rummikub_engine.notation.doubts import Doubts
from rummikub_engine.notation.parts import read_parts
from rummikub_engine.notation.words import split_words

UPDATE = "run `python -m rummikub_bot.language.update`"
every_catalogue = pytest.mark.parametrize(
    "language", [pytest.param(each, id=code) for code, each in LANGUAGES.items() if each is not ENGLISH]
)


def entries(path):
    return {(each.context, each.id): each for each in read_po(BytesIO(path.read_bytes())) if each.id}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def translations(language):
    """Each form of each message, with the English that it must agree with."""
    for entry in entries(language.catalogue).values():
        if entry.context != "typing":
            yield from ((forms(entry.id)[-1], each, entry) for each in forms(entry.string) if each)


def placeholders(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


def markup(text):
    starts = re.findall(r"(?m)^(?:#+|-#|-|>) ", text)
    return starts, Counter(re.findall(r"\*\*|`|\n|\]\(<|[✓✗💡🏆⚠⏰⏱🗳🔒]", text)), re.findall("^[, ]| $", text)


def commands(text):
    subcommands = "|".join(labels.COMMANDS)
    return sorted(re.findall(rf"(?<![\w/])/(?:rummikub (?:{subcommands})\b|{subcommands})|\b[a-z]+:\w+", text, re.A))


def meaning(typed, words):
    """Of text in backticks: the move, or else the words, or else the text itself."""
    typed = re.sub(r"\{(?:number)\}", "7", typed)
    try:
        found = split_words(typed, words)
    except MoveError:
        return typed
    try:
        parts = read_parts(found, Doubts())
    except MoveError:
        return [{"onto": "to"}.get(word.kind, word.kind).removesuffix("_after") for word in found]
    return [(part.tiles, part.pins, part.target or part.label, [each.source for each in part.items]) for part in parts]


def test_the_six_languages_are_found_under_their_own_names():
    names = {"en": "English", "nl": "Nederlands", "de": "Deutsch", "fr": "Français", "es": "Español", "ko": "한국어"}
    assert {code: LANGUAGES[code].name for code in names} == names


def test_the_template_is_what_the_source_gives():
    assert entries(TEMPLATE).keys() == {(each.context, each.id) for each in template() if each.id}, UPDATE


def test_nothing_is_translated_inside_an_f_string_where_babel_would_miss_it():
    marks = ("_", "Address", "Phrase", "ngettext", "pgettext")
    assert [
        f"{path.name}:{text.lineno}"
        for path in TEMPLATE.parents[2].rglob("*.py")
        for text in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(text, ast.JoinedStr) and any(getattr(node, "id", "") in marks for node in ast.walk(text))
    ] == []


@every_catalogue
def test_no_entry_is_missing_or_stale(language):
    found = entries(language.catalogue)
    assert found.keys() == entries(TEMPLATE).keys(), UPDATE
    assert [each.id for each in found.values() if each.fuzzy or not all(forms(each.string))] == []


@every_catalogue
def test_placeholders_are_those_of_the_english(language):
    def differs(english, text, entry):
        may_go = placeholders(english) - placeholders(forms(entry.id)[0]) if text != forms(entry.string)[-1] else set()
        return placeholders(text) | may_go != placeholders(english)

    assert [each[:2] for each in translations(language) if differs(*each)] == []


@every_catalogue
def test_markup_and_commands_are_those_of_the_english(language):
    assert [
        (english, text)
        for english, text, _ in translations(language)
        if (markup(text), commands(text)) != (markup(english), commands(english))
    ] == []


@every_catalogue
def test_what_a_player_is_told_to_type_means_what_it_does_in_english(language):
    def typed(text, words):
        return sorted(repr(meaning(each, words)) for each in re.findall("`(.+?)`", text))

    assert [
        (english, text)
        for english, text, _ in translations(language)
        if typed(text, vocabulary_of(language)) != typed(english, vocabulary.ENGLISH)
    ] == []


@every_catalogue
def test_english_words_keep_their_meaning(language):
    english = vocabulary.ENGLISH
    words = [*english.colours.values(), english.numbers, *(v for k, v in english.words.items() if k != "filler")]
    moves = [f"r7 {word} 2" for each in words for word in each.split()] + ["kbo7 y8 rby9 j", "bk7", "bl7"]
    assert [each for each in moves if meaning(each, vocabulary_of(language)) != meaning(each, english)] == []


@every_catalogue
def test_there_are_words_for_every_colour_and_for_all_the_numbers_or_none(language):
    own = vocabulary_of(language).own
    assert {value for _, kind, value in own if kind == "colours"} == set("krbo")
    assert {int(value) for _, kind, value in own if kind == "number"} in (set(), set(range(1, 14)))


@every_catalogue
def test_labels_fit_discords_limits(language):
    limits = {"FORM_TITLE": 45, "DRAFT_FORM_TITLE": 45, "FORM_MOVE": 45, "FORM_HELP": 100}
    too_long = []
    with speaking(language):
        for name, value in [*vars(labels).items(), ("MENU", drafts.PLACE_MENU), ("MENU", plays.MENU)]:
            is_listed = name.endswith(("OPTION", "OPTIONS", "MENU")) or name in ("COMMANDS", "RULE_SETS", "LEVELS")
            for each in value.values() if isinstance(value, dict) and name.isupper() else [value]:
                if isinstance(each, Phrase) and len(each()) > limits.get(name, 100 if is_listed else 34):
                    too_long.append((name, each()))
    assert too_long == []


@pytest.mark.parametrize("code", ["es", "fr"])
def test_the_form_for_millions_and_the_usual_plural_are_alike(code):
    """The usual plural is the last of the three, where it is easy to leave the singular."""
    plurals = [each.string for each in entries(LANGUAGES[code].catalogue).values() if each.pluralizable]
    assert [each for each in plurals if each[1] != each[2]] == []
