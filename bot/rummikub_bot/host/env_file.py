"""Reads and writes `.env` files, in whatever shape Notepad or a word processor left them."""

from __future__ import annotations

import errno
import locale
import logging
import re
from io import StringIO
from pathlib import Path

from charset_normalizer import CharsetMatch, from_bytes
from dotenv import dotenv_values, set_key, unset_key

logging.getLogger("dotenv").setLevel(logging.ERROR)  # it warns of bad lines, which we name or which are not ours

_QUOTES = "\"'“”„‘’"
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\x00\x1a"))
_QUOTED = re.compile(rf"^([^=#]+=)\s*[{_QUOTES}](.*?)[{_QUOTES}]\s*(?:#.*)?$")
_ENCODINGS = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp1252")


class BadLineError(ValueError):
    def __init__(self, line: int) -> None:
        super().__init__(f"line {line}")
        self.line = line


def read_setting(path: Path, name: str) -> str:
    """Empty if it is not set. Only its last line is read, since the rest may be another program's, faults and all."""
    if not path.is_file():  # a virtual environment is sometimes named .env
        return ""
    lines = enumerate(str(_decoded(path)).translate(_INVISIBLE).splitlines(), 1)
    own = [(number, line) for number, line in lines if re.match(rf"\s*(export\s+)?{name}\b", line, re.IGNORECASE)]
    if not own:
        return ""
    number, line = own[-1]
    found = dotenv_values(stream=StringIO(_QUOTED.sub(_literally_quoted, line)), interpolate=False)
    if (value := next((value for key, value in found.items() if key.upper() == name), None)) is None:
        raise BadLineError(number)
    return value.strip()


def write_setting(path: Path, name: str, value: str | None) -> None:
    """Sets one name, or removes it, keeping the other lines. Only the owner can read the file."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    path.touch(0o600)
    path.chmod(0o600)
    encoding = _decoded(path).encoding
    for spelling in dotenv_values(path, interpolate=False, encoding=encoding):
        if spelling.upper() == name:
            unset_key(path, spelling, encoding=encoding)
    if value is not None:
        set_key(path, name, value, quote_mode="never", encoding=encoding)


def _decoded(path: Path) -> CharsetMatch:
    readings = from_bytes(path.read_bytes(), cp_isolation=[*_ENCODINGS, locale.getencoding()])
    if not readings:
        raise OSError(errno.EILSEQ, "its text encoding is not supported; save it as UTF-8")
    # Not `best()`: a token's random letters can make cp1252 outscore sound UTF-8.
    return min(readings, key=lambda each: each.encoding != "utf_8")


def _literally_quoted(setting: re.Match[str]) -> str:
    """Straight quotes, and no escapes, so that "C:\\new" keeps its backslash."""
    return '{}"{}"'.format(setting[1], setting[2].replace("\\", "\\\\").replace('"', '\\"'))
