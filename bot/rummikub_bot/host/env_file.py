"""Reads and writes `.env` files, in whatever shape Notepad or a word processor left them."""

from __future__ import annotations

import errno
import locale
import logging
import re
from collections.abc import Mapping
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

from charset_normalizer import CharsetMatch, from_bytes
from dotenv import dotenv_values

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
    own = [(number, line) for number, line in lines if _sets(name, line)]
    if not own:
        return ""
    number, line = own[-1]
    found = dotenv_values(stream=StringIO(_QUOTED.sub(_literally_quoted, line)), interpolate=False)
    if (value := next((value for key, value in found.items() if key.upper() == name), None)) is None:
        raise BadLineError(number)
    return value.strip()


def write_settings(path: Path, settings: Mapping[str, str | None]) -> bool:
    """Sets each name, or removes it, all at once. True if that changed the file, which then only its owner can read.

    Other lines stay as they are. Not dotenv's `set_key`, which passes over any line of ours that it cannot parse.
    """
    path = path.resolve()
    encoding = _decoded(path).encoding if path.is_file() else "utf_8"
    before = path.read_bytes().decode(encoding) if path.is_file() else ""
    kept = "".join(line for line in before.splitlines(True) if not any(_sets(name, line) for name in settings))
    newline = "\r\n" if "\r\n" in before else "\n"
    added = "".join(f"{name}={value}{newline}" for name, value in settings.items() if value is not None)
    after = kept + (newline if added and kept and kept[-1] not in "\r\n" else "") + added
    if after != before:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with TemporaryDirectory(dir=path.parent) as folder:
            (new := Path(folder, path.name)).touch(0o600)
            new.write_bytes(after.encode(encoding))
            new.replace(path)
    return after != before


def _sets(name: str, line: str) -> bool:
    return bool(re.match(rf"\s*(export\s+)?{name}\b", line.translate(_INVISIBLE), re.IGNORECASE))


def _decoded(path: Path) -> CharsetMatch:
    readings = from_bytes(path.read_bytes(), cp_isolation=[*_ENCODINGS, locale.getencoding()])
    if not readings:
        raise OSError(errno.EILSEQ, "its text encoding is not supported; save it as UTF-8")
    # Not `best()`: a token's random letters can make cp1252 outscore sound UTF-8.
    return min(readings, key=lambda each: each.encoding != "utf_8")


def _literally_quoted(setting: re.Match[str]) -> str:
    """Straight quotes, and no escapes, so that "C:\\new" keeps its backslash."""
    return '{}"{}"'.format(setting[1], setting[2].replace("\\", "\\\\").replace('"', '\\"'))
