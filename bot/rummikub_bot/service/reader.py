"""Reads and writes typed moves without holding up other games."""

from __future__ import annotations

from dataclasses import replace

from cachetools import TTLCache

from rummikub_engine import Position
from rummikub_engine.bags import bag_of
from rummikub_engine.notation.vocabulary import Vocabulary
from rummikub_engine.reading.resolve import Proposal, propose, propose_quickly
from rummikub_engine.solver.assist import assisted_play, might_help, still_refused
from rummikub_engine.tapping.ending import outcome
from rummikub_engine.tapping.layout import Layout
from rummikub_engine.tapping.wording import quick_wording, wording

from ..language.vocabulary import spoken_vocabulary
from .errors import Cost
from .limits import Limits
from .searcher import Searcher
from .tasks import steady_time


class MoveReader:
    """Reads in the languages being spoken. An `asker` is charged against their limit for using the worker."""

    def __init__(self, searcher: Searcher, limits: Limits) -> None:
        self._searcher, self._limits = searcher, limits
        self._slow: TTLCache[tuple[Position, str, Vocabulary], Proposal] = TTLCache(200, 600, steady_time)

    async def read(self, position: Position, text: str, asker: int | None = None) -> Proposal:
        """Nearly every move is read on the spot. The few that would hold up other games go to the worker."""
        move = position, text, spoken_vocabulary()
        if proposal := self._slow.get(move) or propose_quickly(*move):
            return proposal
        if asker:
            self._limits.spend(Cost.SEARCH, asker)
        proposal = self._slow[move] = await self._searcher.run(propose, *move)
        return proposal

    async def read_with_help(self, position: Position, text: str, asker: int | None, assisted: bool) -> Proposal:
        """At an assisted table the bot rearranges to make a refused move work. That may raise MoveError."""
        proposal = await self.read(position, text, asker)
        if not (assisted and proposal.refusal and might_help(proposal.refusal, text, spoken_vocabulary())):
            return proposal
        if asker:
            self._limits.spend(Cost.SEARCH, asker)
        if not (play := await self._searcher.run(assisted_play, position, text, spoken_vocabulary())):
            return replace(proposal, refusal=still_refused(proposal.refusal))
        moves_a_joker = any(each.jokers for each in position.table.unlike(play.table))
        return replace(outcome(position, Layout.after(position, play)), is_sure=proposal.is_sure and not moves_a_joker)

    async def in_short(self, position: Position, proposal: Proposal) -> str:
        layout = Layout.of(position, proposal.table.numbered(), 0, bag_of(proposal.played))
        return quick_wording(position, layout) or await self._searcher.run(wording, position, layout)
