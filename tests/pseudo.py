"""Made-up languages, which are English in other letters. A Latin word in one has bypassed the catalogue."""

import re
from io import BytesIO
from string import ascii_letters

from babel.messages.pofile import read_po

from rummikub_bot.language import Language
from rummikub_bot.language.update import TEMPLATE, as_text

# Placeholders, and what is typed the same in every language.
_KEPT = re.compile(r"(\{.*?\}|`.*?`|/rummikub [a-z-]+|/[a-z]+)")
_NOT_WORDS = re.compile(r"`.*?`|/rummikub [a-z-]+|/[a-z]+|<[t@#].*?>|https?://\S+|\b[krboj]+(?=\d|\b)")


class Pseudo:
    def __init__(self, code, locale, first_letter):
        """`locale` gives its lists and dates, and so must not use Latin letters."""
        self.code, self.locale = code, locale
        self.letters = "".join(chr(first_letter + at) for at in range(len(ascii_letters)))

    def language(self, folder):
        catalogue, table = read_po(BytesIO(TEMPLATE.read_bytes())), str.maketrans(ascii_letters, self.letters)

        def translated(english):
            return "".join(part if at % 2 else part.translate(table) for at, part in enumerate(_KEPT.split(english)))

        for each in catalogue:
            if each.id and each.context != "typing":
                each.string = tuple(map(translated, each.id)) if each.pluralizable else translated(each.id)
        (path := folder / f"{self.code}.po").write_bytes(as_text(catalogue))
        return Language(self.code, self.locale, path)

    def is_in(self, text):
        return not set(self.letters).isdisjoint(text)


# simcord says that everyone's Discord is in American English.
PERSONAL, PUBLIC = Pseudo("en-US", "el", 0x1401), Pseudo("en-GB", "ru", 0xA000)


def latin_words(text):
    return set(re.findall("[A-Za-z]{2,}", _NOT_WORDS.sub(" ", text)))
