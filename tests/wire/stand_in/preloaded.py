"""What is done once for all the forks."""

import gc

import rummikub_bot.host.cli  # noqa: F401
from rummikub_bot.language import LANGUAGES

_COMPILED = [language.translations for language in LANGUAGES.values()]
gc.freeze()  # or a fork's first collection would copy every page
