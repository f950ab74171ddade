"""Reads and writes `.env` files, in whatever shape Notepad or a word processor left them."""

from __future__ import annotations

import codecs
import locale
import os
import re
import tempfile
from collections.abc import Collection
from io import StringIO
from pathlib import Path

from dotenv.parser import parse_stream

_QUOTES = "\"'“”„‘’"
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\x00\x1a"))
_QUOTED = re.compile(
    rf"^([^=#\n]+=)[^\S\n]*[{_QUOTES}](.*?)[{_QUOTES}][^\S\n]*(?:#.*)?$",
    re.MULTILINE,
)
_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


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
    text = _decode(path.read_bytes()).translate(_INVISIBLE)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    for mark, encoding in _BOMS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    if b"\x00" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", "replace")
    for encoding in ("utf-8", locale.getencoding()):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return data.decode("cp1252", "replace")  # Notepad's "ANSI", carried to another system


def _literally_quoted(setting: re.Match[str]) -> str:
    """Straight quotes, and no escapes, so that "C:\\new" keeps its backslash."""
    return '{}"{}"'.format(setting[1], setting[2].replace("\\", "\\\\").replace('"', '\\"'))
