import re

import pytest

from rummikub_bot.chat.text import refusals as in_chat
from rummikub_bot.language import LANGUAGES, speaking
from rummikub_bot.service.errors import Declined, DeclineReason
from rummikub_bot.web.text import refusals as on_the_page

NOW = 1.8e9


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_refusal_has_words_in_chat_and_plain_ones_on_the_page(code):
    with speaking(LANGUAGES[code]):
        for reason in DeclineReason:
            refusal = Declined(reason, "Ann", channels=[5], until=NOW + 120)
            assert re.fullmatch("[^{}]{8,}", in_chat.declined(refusal)), reason
            assert re.fullmatch("[^{}`*<>]{8,}", on_the_page.declined(refusal, NOW)), reason


def test_the_page_fills_in_names_as_they_are_and_times_in_words():
    refusal = Declined(DeclineReason.OUT_AT_THE_DEADLINE, "*A`n{n}*", until=NOW + 120)
    assert on_the_page.declined(refusal, NOW) == (
        "Players can't remove anyone here, but if \u2068*A`n{n}*\u2069 stays away, they are out in 2 minutes."
    )
