"""The real program in a pseudo-terminal, and someone at its keyboard."""

import os
import re
from contextlib import asynccontextmanager, suppress

from .host import PROGRAM, until
from .stand_in.forks import Fork

CTRL_C, CTRL_D = "\x03", "\x04"


class Terminal:
    def __init__(self, process, keyboard):
        self.process, self._keyboard, self._shown, self._read_to = process, keyboard, b"", 0

    @property
    def screen(self):
        with suppress(OSError):  # there is no more for now, or for good
            while more := os.read(self._keyboard, 65536):
                self._shown += more
        return self._shown.decode(errors="ignore")

    async def shows(self, words):
        """After whatever was last awaited, however its lines are broken."""
        pattern = re.compile(r"\s+".join(map(re.escape, words.split())))
        try:
            self._read_to = (await until(lambda: pattern.search(self.screen, self._read_to))).end()
        except TimeoutError:
            raise AssertionError(f"{words!r} was not shown after:\n{self.screen}") from None

    def press(self, keys):
        os.write(self._keyboard, keys.encode())

    async def answer(self, question, text):
        await self.shows(question)
        self.press(f"{text}\r")

    async def exit_code(self):
        await until(lambda: self.screen and self.process.returncode is not None)
        assert "Traceback" not in self.screen
        return self.process.returncode


@asynccontextmanager
async def in_a_terminal(host, *arguments):
    keyboard, tty = os.openpty()
    os.set_blocking(keyboard, False)
    env = host.discord.environment(host.settings)
    process = await Fork.start(PROGRAM, *arguments, env=env, cwd=host.folder, log=os.ttyname(tty))
    try:
        yield Terminal(process, keyboard)
    finally:
        if process.returncode is None:
            process.kill()
        os.close(tty)
        os.close(keyboard)
        await process.wait()
