"""Kills the bot at random moments while games are played, then checks that nothing was lost or doubled."""

import asyncio
import re
from collections import Counter
from random import Random

from rummikub_bot.model.takebacks import takeback
from rummikub_engine import best_play
from rummikub_engine.events import Played
from rummikub_engine.history import Rewind, timeline, turns
from rummikub_engine.rules import all_tiles
from tests.stored import load, log, rows

from .guest import Guest
from .host import answer, labels, line, stamp, until

TOOK_BACK = "json_extract(event, '$.kind') = 'took_back'"


class Crashes:
    def __init__(self, host, seed, tables):
        self.host, self.random = host, Random(seed)
        self.tables = [host.table(players=4 - number % 3) for number in range(tables)]
        self.guest = Guest(host.serve_table())  # at the first table
        self.asked = {}  # (match, step): the tiles played, or () for a draw
        self.takebacks = set()  # (match, step) of the turns that someone asked to take back
        self.answered = []  # (match, step, interaction)
        self.undone = []  # the same, for presses that ask for a takeback or allow one
        self.kills_while_starting = 0
        self.spare_lobbies = 0  # answers to `new` that landed as the bot died, which no nonce covers

    async def run(self, kills, longest_life):
        """Returns the turns played and the games finished."""
        await self.host.launch()
        for _ in range(kills):
            await self._play_while(asyncio.sleep(self.random.uniform(0.05, longest_life)), then=self.host.discord.crash)
            if self.random.random() < 0.1:  # once more, in the middle of starting
                self.kills_while_starting += 1
                await self.host.discord.start_again(wait=False)
                await asyncio.sleep(self.random.uniform(0.5, 1.3))
                await self.host.discord.crash()
            await self.host.discord.start_again()
        await self._play_while(
            until(lambda: self.guest.answered and self._rows("SELECT 1 FROM results"), 90), then=self.host.discord.crash
        )
        await self.host.discord.start_again()
        # Play this fast leaves no requests spare, so old boards pile up, and a start deletes only ten a second.
        await until(lambda: not self._owed(), 20 + len(self._rows("SELECT 1 FROM old_boards")) / 5)
        return self._check()

    async def _play_while(self, waiting, then):
        playing = [asyncio.create_task(self._play(table)) for table in self.tables]
        try:
            await waiting
            await then()
        finally:
            for task in playing:
                task.cancel()
        for outcome in await asyncio.gather(*playing, return_exceptions=True):
            if isinstance(outcome, Exception):
                raise outcome

    async def _play(self, table):
        while True:
            if not (match := table.match):
                await table.slash(table.people[0], "rummikub new", clock=0)
            elif len(match.seats) < len(table.people):
                await table.slash(table.people[len(match.seats)], "rummikub join")
            elif table is self.tables[0] and len(match.seats) == len(table.people):
                await self.guest.join(table)
            elif not match.game:
                await table.slash(table.people[0], "rummikub start")
            elif (last := takeback(match)) and self._is_regretted(table, match, last):
                await self._agree_to_take_back(table, match, last)
            else:
                await self._take_turn(table, match)

    def _is_regretted(self, table, match, last):
        """One turn in seven, at the tables that have no guest."""
        return table is not self.tables[0] and last.step % 7 == 3

    async def _agree_to_take_back(self, table, match, last):
        seat = self.random.choice(last.awaited) if last.is_asked else last.seat
        person, control = table.discord.users[match.seats[seat].user_id], f"rk:rewind:{match.id}:1:{last.step}"
        self.takebacks.add((match.id, last.step))
        panel = answer(await table.slash(person, "rack"))
        presses = [table.discord.press(person, panel, control) for _ in range(self.random.choice([1, 2]))]
        self.undone += [(match.id, last.step, each) for each in await asyncio.gather(*presses)]

    async def _take_turn(self, table, match):
        game, person = match.game, table.discord.users.get(match.seats[match.game.turn].user_id)
        play = best_play(game.position(game.turn))
        self.asked[match.id, game.step] = play.tiles if play else ()
        if not person:
            await self.guest.take_turn(match, play)
            return
        if play:
            requests = [table.slash(person, "meld", move=play.move)]
        elif table.board and "History" in labels(table.board) and stamp(table.board) == match.revision:
            draw = table.board.controls[1]["custom_id"]
            requests = [table.discord.press(person, table.board, draw) for _ in range(self.random.choice([1, 2]))]
        else:
            requests = [table.slash(person, "draw")]
        self.answered += [(match.id, game.step, each) for each in await asyncio.gather(*requests)]

    def _rows(self, query):
        return rows(self.host.database, query)

    def _owed(self):
        behind = """SELECT 1 FROM matches LEFT JOIN boards ON match_id = id
            WHERE coalesce(boards.revision, 0) < matches.revision"""
        return self._rows(behind) or self.host.boards_to_delete()

    def _check(self):
        assert self._rows("PRAGMA integrity_check") == [("ok",)]
        matches = {match_id: load(self.host.database, match_id) for (match_id,) in self._rows("SELECT id FROM matches")}
        seen, games, points = set(), Counter(), Counter()
        for match in filter(lambda each: each.game, matches.values()):
            seen |= self._check_log(match)
            scores = match.game.result.scores if match.game.result and match.rated else ()
            for seat, score in zip(match.seats, scores, strict=False):
                games[seat.user_id] += 1
                points[seat.user_id] += score
        records = self._rows(
            "SELECT user_id, games, points FROM records JOIN people USING (person) WHERE kind = 'rated'"
        )
        assert sorted(records) == sorted((person, games[person], points[person]) for person in games)

        for match_id, step, interaction in self.answered:
            if (panel := answer(interaction)) and ("Waiting for" in panel.text or "Game over" in panel.text):
                assert matches[match_id].game.step > step, "a move that its player was shown is gone"
        logged = {
            (match_id, step)
            for match_id, step in self._rows(
                f"SELECT match_id, json_extract(event, '$.step') FROM events WHERE {TOOK_BACK}"
            )
        }
        assert 0 < len(logged) == len(self._rows(f"SELECT 1 FROM events WHERE {TOOK_BACK}")), "a doubled takeback"
        for match_id, step, interaction in self.undone:
            if (panel := answer(interaction)) and "took back a turn" in panel.text:
                assert (match_id, step) in logged, "a takeback that a player was shown is gone"
        assert self.guest.answered
        assert all(matches[match_id].game.step > step for match_id, step in self.guest.answered)
        assert self._rows("SELECT count(*) FROM guests") == [(1,)]
        for message in self.host.discord.messages.values():
            if not message.to and (pool := re.search(r"Pool: (\d+)", message.text)):
                assert (message.channel.id, line(message, "Table"), int(pool[1])) in seen, "a board's move is gone"
        for table in self.tables:
            self._check_channel(table, [each for each in matches.values() if each.channel_id == table.channel.id])
        assert " ERROR " not in self.host.log.read_text()
        return sum(each.game.step for each in matches.values() if each.game), sum(
            bool(m.closure) for m in matches.values()
        )

    def _check_log(self, match):
        rules, events = log(self.host.database, match.id)
        stood = timeline(rules, events)
        assert not stood or stood[-1].after == match.game
        played = [timeline(rules, events[: each.before.step + 1])[-1] for each in stood if isinstance(each, Rewind)]
        assert all((match.id, turn.before.step) in self.takebacks for turn in played), "an unasked takeback"
        played += turns(rules, events)
        states = [match.game, *(turn.before for turn in played), *(turn.after for turn in played)]
        for turn in played:
            tiles = turn.action.tiles if isinstance(turn.action, Played) else ()
            assert self.asked.get((match.id, turn.before.step)) == tiles, "a move that nobody asked for"
        for game in states:
            held = [tile for tiles in (*(h.rack for h in game.hands), *(s.tiles for s in game.table)) for tile in tiles]
            assert sorted([*held, *game.pool]) == all_tiles(rules)
        return {(match.channel_id, str(game.table), len(game.pool)) for game in states}

    def _check_channel(self, table, matches):
        scores = [message for message in table.public if "Rematch" in labels(message)]
        assert len(scores) == sum(bool(each.closure) for each in matches)
        boards = [message for message in table.public if "History" in labels(message)]
        assert [stamp(each) for each in boards] == [each.revision for each in matches if each.live_game]
        lobbies = [message for message in table.public if "Join" in labels(message)]
        self.spare_lobbies += len(lobbies) - sum(not each.game for each in matches)
        assert len(lobbies) >= sum(not each.game for each in matches)
