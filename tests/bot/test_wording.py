"""Words that a complete catalogue could still get wrong."""

import re

import pytest

from rummikub_bot.language import LANGUAGES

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
