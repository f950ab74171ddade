import re

import pytest

from rummikub_bot.chat.text import refusals
from rummikub_bot.chat.text.markup import name
from rummikub_bot.service.errors import Cost, Declined, DeclineReason


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Zoë 李", "Zoë 李"),
        ("a_b_ ||c||", r"a\_b\_ \|\|c\|\|"),
        ("# big\n> quote", r"\# big \> quote"),
        ("1. first", r"1\. first"),
        ("https://x.example", r"https\://x\.example"),
        ("ends\\", "ends\\\\"),
        ("@here", "@\u200bhere"),
        ("\u202eflip", "flip"),
        ("שלום", "\u2068שלום\u2069"),
    ],
)
def test_names_stay_text(typed, shown):
    assert name(typed) == shown


@pytest.mark.parametrize("reason", DeclineReason)
def test_every_refusal_has_words_and_a_name_in_them_stays_text(reason):
    assert "<@1>" not in refusals.declined(Declined(reason, "<@1>"))


@pytest.mark.parametrize("cost", Cost)
def test_every_limit_is_named(cost):
    words = refusals.declined(Declined(DeclineReason.TOO_OFTEN, cost=cost))
    assert re.fullmatch(r"That is a lot of [a-z ]+\. Try again in 10 minutes\.", words)
