"""The worker process: it answers pickled calls on standard input until that closes, as it does if the bot dies.

Searches run here because a busy thread in the bot would slow every other game. It imports only the engine.
"""

from __future__ import annotations

import pickle
import signal
import struct
import sys
import traceback

LENGTH = struct.Struct("!I")


def framed(value: object) -> bytes:
    data = pickle.dumps(value)
    return LENGTH.pack(len(data)) + data


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the bot, which then stops us
    while header := sys.stdin.buffer.read(LENGTH.size):
        function, arguments = pickle.loads(sys.stdin.buffer.read(*LENGTH.unpack(header)))
        answer: tuple[object, str | None]
        try:
            answer = function(*arguments), None
        except Exception as error:
            # Where it failed, but not its message, which could quote a rack.
            answer = None, "".join([f"{type(error).__name__}\n", *traceback.format_tb(error.__traceback__)])
        sys.stdout.buffer.write(framed(answer))
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
