"""What the bot calls something in another language."""

import re

from rummikub_bot.language import LANGUAGES, Phrase, speaking
from rummikub_bot.language.update import TEMPLATE

CONTEXTS = sorted({"", *re.findall('^msgctxt "(.*)"', TEMPLATE.read_text("utf-8"), re.MULTILINE)})


def said(code, english, context=""):
    with speaking(LANGUAGES[code]):
        return Phrase(english, context)()
