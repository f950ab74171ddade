"""Words that a complete catalogue could still get wrong."""

import re

import pytest

from rummikub_bot.chat.text.drafts import menu_title
from rummikub_bot.chat.text.help import turns
from rummikub_bot.language import LANGUAGES, either, listed, speaking, spoken_in_public
from rummikub_engine import Rules
from rummikub_engine.notation.layout import parse_rack
from rummikub_engine.tapping.moving import RACK, TRAY, Pick
from tests.translated import said

from .test_catalogues import translations


@pytest.mark.parametrize(
    ("code", "english", "discords"),
    [
        ("de", "View Channel", "Kanal anzeigen"),
        ("es", "Send Messages in Threads", "Enviar mensajes en los hilos"),
        ("nl", "Send Messages in Threads", "Berichten sturen in threads"),
        ("nl", "Create Public Threads", "Openbare threads creëren"),
        ("ko", "Manage Events", "이벤트 관리"),
    ],
)
def test_a_permission_has_discords_name_wherever_it_is_mentioned(code, english, discords):
    mentions = [text for source, text, _ in translations(LANGUAGES[code]) if english in source]
    assert mentions
    assert [each for each in mentions if not re.search(rf"{discords}\b", each)] == []


def test_only_korean_lists_with_commas_alone_and_it_keeps_its_or():
    with speaking(LANGUAGES["ko"]):
        assert [listed("abc"[:count]) for count in range(4)] == ["", "a", "a, b", "a, b, c"]
        assert either("ab") == "a 또는 b"
    with speaking(LANGUAGES["de"]):
        assert listed("abc") == "a, b und c"


@pytest.mark.parametrize(
    ("code", "english", "label"),
    [
        ("nl", "Unsort table", "Tafel niet sorteren"),
        ("de", "Notify me", "DM, wenn ich dran bin"),
        ("de", "Stop notifying", "Keine DMs mehr"),
    ],
)
def test_a_label_says_what_its_button_does(code, english, label):
    assert said(code, english) == label


@pytest.mark.parametrize("points", [0, 30])
@pytest.mark.parametrize(
    ("code", "word"), [("de", "Erstauslage"), ("es", "abrir"), ("fr", "ouvrir"), ("ko", "등록"), ("nl", "uitkomen")]
)
def test_the_help_introduces_the_word_for_opening(code, word, points):
    with speaking(LANGUAGES[code]):
        assert word in turns(Rules(opening_points=points))


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize(
    ("sources", "ending"),
    [((RACK, RACK), "o13"), ((12, 12), "12"), ((12, 18), "12–18"), ((TRAY, 1), "1"), ((TRAY, 1, 7), "1–7")],
)
def test_a_menus_range_comes_before_a_phone_cuts_its_title(code, sources, ending):
    picks = [Pick(source, 0, tile) for source, tile in zip(sources, parse_rack("k10 o13 j"), strict=False)]
    with speaking(LANGUAGES[code]):
        assert ending in menu_title(picks, alone=False)[:20]


def test_a_message_for_another_server_does_not_inherit_this_ones_language():
    with speaking(LANGUAGES["de"], in_public=LANGUAGES["fr"]):
        with speaking(LANGUAGES["ko"]):
            assert spoken_in_public().code == "ko"
        assert spoken_in_public().code == "fr"
