"""The page's files, ready to send.

Every file but the page itself has the version in its path, so it can be cached for good and no cache can mix two
versions.
"""

from __future__ import annotations

import base64
import gzip
import hashlib
import json
from functools import cache
from importlib.resources import files
from pathlib import PurePath
from string import Template
from typing import NamedTuple

from ..language import Language, speaking
from ..language.marked_html import translated
from .text.page import for_scripts

INDEX = "index.html"
_LOADER = "loader.js"

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


class File(NamedTuple):
    plain: bytes
    zipped: bytes
    content_type: str
    tag: str
    caching: str


class Files:
    """All but the index are under `version`, which changes whenever any of them does."""

    def __init__(self) -> None:
        sources = {each.name: each for each in files(__package__).joinpath("page").iterdir()}
        sources["tiles.ttf"] = files("rummikub_images") / "fonts" / "Nunito-ExtraBold.ttf"
        found = {name: sources[name].read_bytes() for name in sorted(sources) if PurePath(name).suffix in _TYPES}
        self.version = _digest(b"".join(found.values()))
        self._template = found.pop(INDEX).decode()
        self._loader = "\n".join(found.pop(_LOADER).decode().splitlines())  # a browser hashes it with Unix line ends
        self.loader_hash = base64.b64encode(hashlib.sha256(self._loader.encode()).digest()).decode()
        self._files = {f"{self.version}/{name}": _file(name, plain) for name, plain in found.items()}

    def get(self, name: str, language: Language) -> File | None:
        return _index(self._template, self._loader, self.version, language) if name == INDEX else self._files.get(name)


@cache
def _index(template: str, loader: str, version: str, language: Language) -> File:
    with speaking(language):
        words = json.dumps(for_scripts(), ensure_ascii=False).replace("<", "\\u003c")
        page = Template(translated(template)).safe_substitute(
            language=language.code, words=words, version=version, loader=f"<script>{loader}</script>"
        )
    return _file(INDEX, page.encode())


def _file(name: str, plain: bytes) -> File:
    caching = "no-cache" if name == INDEX else "public, max-age=31536000, immutable"
    return File(plain, gzip.compress(plain), _TYPES[PurePath(name).suffix], _digest(plain), caching)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
