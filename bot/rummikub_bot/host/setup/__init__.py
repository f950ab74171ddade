"""`rummikub setup`: asks for the token and who will play, saves the answers, and tries them with a phone."""

from __future__ import annotations

import asyncio

from ...store.files import in_use_since
from .. import terminal
from ..config import SetupError, load_database_path
from ..text import setup as words
from .audience import choose_table
from .phone import try_with_a_phone
from .token import choose_token


def set_up() -> None:
    """Needs a terminal. Each answer is saved once it is complete, so Ctrl+C loses only the one being given.

    Raises SetupError for a fault that no answer can mend, and KeyboardInterrupt if the host stops.
    """
    if not terminal.is_present():
        raise SetupError(words.NEEDS_A_TERMINAL)
    is_running = bool(in_use_since(load_database_path()))
    try:
        terminal.say(words.WELCOME)
        is_first = choose_token()
        if (web := choose_table(is_first=is_first, is_running=is_running)) and not is_running:
            asyncio.run(try_with_a_phone(web))
    except (KeyboardInterrupt, EOFError):
        terminal.say(words.stopped())
        raise KeyboardInterrupt from None


def say_what_next() -> None:
    terminal.say(words.restart_it() if in_use_since(load_database_path()) else words.start_it())
