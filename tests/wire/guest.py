"""A guest's browser, which keeps what a real one does while the bot comes and goes."""

import asyncio
from contextlib import asynccontextmanager, suppress
from secrets import token_hex

import aiohttp

from rummikub_engine.tiles import spell
from tests.web.site import Client


class CutOffError(Exception):
    pass


class Guest:
    def __init__(self, url):
        self.url, self.link, self.offer, self.key = url, "", "", ""
        self.answered = []  # (match, step)

    async def join(self, table):
        """One more try at getting a seat."""
        if not self.link:
            self.link, self.offer = (await table.invitation()).partition("#")[2], token_hex(16)
        with suppress(CutOffError):
            async with self._page():
                pass

    async def take_turn(self, match, play):
        with suppress(CutOffError):
            async with self._page(match.id) as page:
                if page and page.state["seen"]["step"] == match.game.step:
                    laid = play and ", ".join(spell(each.tiles) for each in play.table)
                    assert "refusal" not in _whole(await page.ask("end" if play else "draw", laid))
                    self.answered.append((match.id, match.game.step))

    @asynccontextmanager
    async def _page(self, at=""):
        """None if this visit was needed for the invitation."""
        try:
            async with aiohttp.ClientSession() as session:
                page = await Client.connect(session, self.url, self.link, offer=self.offer, key=self.key, at=at)
                signed_in = _whole(page.welcome).get("signedIn") or _whole(await page.join_as("Gran"))["signedIn"]
                was_invited, self.key = (
                    bool(self.link),
                    self.offer if self.offer.startswith(signed_in["key"]) else self.key,
                )
                self.link = self.offer = ""
                yield None if was_invited else page
        except (aiohttp.ClientError, ConnectionError):
            await asyncio.sleep(0.05)
            raise CutOffError from None


def _whole(message):
    if message is None:
        raise ConnectionError
    assert isinstance(message, dict), f"the guest was turned away with {message}"
    return message
