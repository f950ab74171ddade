"""Reads and writes `.env` files, in whatever shape Notepad or a word processor left them."""

from __future__ import annotations

import errno
import locale
import os
import re
import tempfile
from collections.abc import Collection
from io import StringIO
from pathlib import Path

from charset_normalizer import from_bytes
from dotenv.parser import parse_stream

_QUOTES = "\"'“”„‘’"
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\x00\x1a"))
_QUOTED = re.compile(
    rf"^([^=#\n]+=)[^\S\n]*[{_QUOTES}](.*?)[{_QUOTES}][^\S\n]*(?:#.*)?$",
    re.MULTILINE,
)
_ENCODINGS = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp1252")


class BadLineError(ValueError):
    def __init__(self, line: int) -> None:
        super().__init__(f"line {line}")
        self.line = line


def read_env(path: Path, names: Collection[str]) -> dict[str, str]:
    """Those of `names` that have a value. Other lines may be another program's, so their faults are ignored."""
    values = {}
    text = _QUOTED.sub(_literally_quoted, _text_of(path))
    for number, line in enumerate(text.split("\n"), 1):
        for binding in parse_stream(StringIO(line)):
            if (name := (binding.key or "").upper()) in names and binding.value is not None:
                values[name] = binding.value.strip()
            elif (first_word := re.match(r"\s*(\w+)", line)) and first_word[1].upper() in names:
                raise BadLineError(number)
    return {name: value for name, value in values.items() if value}


def write_env(path: Path, name: str, value: str | None) -> None:
    """Set one name, or remove it, keeping the other lines. Only the owner can read the new file."""
    own_line = re.compile(rf"\s*(export\s+)?{name}\s*=", re.IGNORECASE)
    lines = [line for line in _text_of(path).splitlines() if not own_line.match(line)]
    if value is not None:
        lines.append(f"{name}={value}")
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(dir=path.parent)  # private from the moment it exists
    with os.fdopen(handle, "w", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in lines)
    Path(draft).replace(path)


def _text_of(path: Path) -> str:
    if not path.is_file():  # a virtual environment is sometimes named .env
        return ""
    readings = from_bytes(path.read_bytes(), cp_isolation=[*_ENCODINGS, locale.getencoding()])
    if not readings:
        raise OSError(errno.EILSEQ, "its text encoding is not supported; save it as UTF-8")
    # A token's random letters can make cp1252 outscore sound UTF-8.
    text = str(min(readings, key=lambda each: each.encoding != "utf_8")).translate(_INVISIBLE)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _literally_quoted(setting: re.Match[str]) -> str:
    """Straight quotes, and no escapes, so that "C:\\new" keeps its backslash."""
    return '{}"{}"'.format(setting[1], setting[2].replace("\\", "\\\\").replace('"', '\\"'))
