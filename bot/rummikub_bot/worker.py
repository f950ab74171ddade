"""The worker process: it answers pickled calls on standard input until that closes, as it does if the bot dies.

Searches run here because a busy thread in the bot would slow every other game. It imports only what its calls need.
"""

from __future__ import annotations

import os
import pickle
import signal
import struct
import sys
import traceback

from rummikub_engine import MoveError

LENGTH = struct.Struct("!I")
YIELDING = "--yielding"


def framed(value: object) -> bytes:
    data = pickle.dumps(value)
    return LENGTH.pack(len(data)) + data


def main() -> None:
    """Answers each pickled call on standard input with its result or its failure, until the input closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the bot, which then stops us
    if YIELDING in sys.argv and hasattr(os, "nice"):
        os.nice(10)
    while header := sys.stdin.buffer.read(LENGTH.size):
        function, arguments = pickle.loads(sys.stdin.buffer.read(*LENGTH.unpack(header)))
        answer: tuple[object, MoveError | str | None]
        try:
            answer = function(*arguments), None
        except MoveError as refusal:
            answer = None, refusal
        except Exception as error:
            # Where it failed, but not its message, which could quote a rack.
            answer = None, "".join([f"{type(error).__name__}\n", *traceback.format_tb(error.__traceback__)])
        sys.stdout.buffer.write(framed(answer))
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
