"""Talking to the host."""

from __future__ import annotations

import os
import select
import shutil
import sys
import textwrap
from collections.abc import Callable, Sequence
from io import StringIO
from typing import TypeVar

import segno

from .text import setup as words

_Answer = TypeVar("_Answer")

_WIDEST = 100


def is_present() -> bool:
    """Whether someone can both see a question and answer it."""
    return all(each and each.isatty() for each in (sys.stdin, sys.stdout))


def wrapped(text: str, indent: str = "") -> str:
    """To fit a terminal, if there is one. An indented line is never broken, so that a command on it can be copied."""
    if not sys.stdout.isatty():
        return text
    width = min(_WIDEST, shutil.get_terminal_size().columns - 1)
    wrapper = textwrap.TextWrapper(width, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False)
    return "\n".join(line if line.startswith(" ") else wrapper.fill(line) for line in text.split("\n"))


def say(text: str) -> None:
    """As a paragraph."""
    print(f"\n{wrapped(text)}", flush=True)


def ask(prompt: str, usual: str, read: Callable[[str], _Answer | None], complaint: str) -> _Answer:
    """Until `read` makes something of the answer. Enter alone gives the usual one, which the prompt shows."""
    while (answer := read(input(words.prompt(prompt, usual)).strip() or usual)) is None:
        print(complaint)
    return answer


def choose(question: str, choices: Sequence[str], usual: int | None = 0) -> int:
    say(words.menu(question, choices))
    numbers = {str(index + 1): index for index in range(len(choices))}
    shown = "" if usual is None else str(usual + 1)
    return ask(words.NUMBER, shown, lambda text: numbers.get(text.rstrip(".)")), words.not_a_choice(choices))


def enter_was_pressed() -> bool:
    """Never waits."""
    if sys.platform == "win32":
        import msvcrt

        return msvcrt.kbhit() and msvcrt.getwch() == "\r"
    if is_waiting := bool(select.select([sys.stdin], [], [], 0)[0]):
        os.read(sys.stdin.fileno(), 4096)
    return is_waiting


def show_qr_code(text: str) -> None:
    """It needs a dark background. Windows has one already, and its older console would print the colour codes."""
    segno.make_qr(text, error="L").terminal(drawn := StringIO(), border=2, compact=True)
    start, end = ("", "") if sys.platform == "win32" else ("\x1b[97;40m", "\x1b[0m")
    print(*(f"  {start}{line}{end}" for line in drawn.getvalue().splitlines()), sep="\n", flush=True)
