"""A model test: after every random deed, the tournament has behaved as docs/tournaments.md says.

Set EVENINGS to a number to run that many seeds.
"""

import os
import re
from collections import Counter
from random import Random

import pytest

from rummikub_bot.store import tournaments
from rummikub_bot.store.codec import load_game
from rummikub_bot.tournaments.standings import standings
from rummikub_engine.events import Drew, Passed, Played
from tests.stored import call, connected, load, log, rows

from .crowd import Crowd
from .room import labels, text, words_in

pytestmark = pytest.mark.slow

DEEDS = 200
SEEDS = (1, 4, 35, 44)  # between them, these reach nearly every notice and question

PROMISES = r"I'll ping you (in a thread when|when|at your table)|will be seated|(are|'re) in the final"
KEEPS_A_PROMISE = r"this is your table|is cancelled|no more games|were removed|no longer in the final|the tournament!"
NAMES_A_BUTTON = r"(?:[Pp]ress(?:es|ed)?|under) \**([A-Z]\w+)|\b(Join|Ready|Resume|Rematch)\b"
NEEDS_JOIN = r"join again|can rejoin|can still join"


def stored_in(crowd):
    with connected(crowd.room.database) as sql:
        return call(sql, tournaments.load, call(sql, tournaments.latest_in, crowd.room.guild.id, crowd.hall.id))


def people(tournament, entrants):
    return {tournament.entrants[each].user_id for each in entrants}


def posts_since(room, since):
    """The words of each new or edited public message, and whom it pinged."""
    for request in room.env.http_requests[since:]:
        if re.fullmatch(r"/channels/\d+/messages(/\d+)?", request.path) and request.json:
            allowed = request.json.get("allowed_mentions", {}).get("users", ()) if request.method == "POST" else ()
            words = words_in(request.json)
            yield words, {int(each) for each in allowed if f"<@{each}>" in words}


class Manual:
    """Keeps its own account of who is waiting to hear from the bot, and checks each step against it."""

    def __init__(self, crowd):
        self.crowd, self.database = crowd, crowd.room.database
        self.waiting = set()

    def check(self, deed, before, after, posts):
        answer = text(deed.answer) if deed.answer else ""
        self.check_promises(deed, before, after, answer, posts)
        self.check_words(answer, after, labels(deed.answer) if deed.answer else [])
        for words, _ in posts:
            self.check_words(words, after, [])
        if "`/rummikub new`" in answer and after.is_open:
            assert deed.by not in people(after, after.active)
        self.check_start(deed, before, after, posts)
        self.check_standings(after)
        assert not before.is_open or None not in people(after, [each.entrant for each in standings(after)])

    def check_promises(self, deed, before, after, answer, posts):
        if re.search(PROMISES, answer):
            self.waiting.add(deed.by)
        if deed.kind == "forget" or re.search("You have left the|won't be seated again", answer):
            self.waiting.discard(deed.by)
        for words, pinged in posts:
            if re.search(f"{KEEPS_A_PROMISE}|won't be seated again", words):
                self.waiting -= pinged
            elif re.search(PROMISES, words):
                self.waiting |= pinged
        if after.round > before.round:
            assert not self.waiting
        if after.stage == "break" and after.round < after.rounds:
            self.waiting |= people(after, after.active)
        assert self.waiting <= (people(after, after.active) if after.rounds_left else set())

    def check_words(self, words, tournament, own_buttons):
        named = {either or other for either, other in re.findall(NAMES_A_BUTTON, words)}
        named |= {"Join"} if re.search(NEEDS_JOIN, words) else set()
        on_boards = ["Play"] if tournament.live_tables else []
        assert named <= {*own_buttons, *labels(self.crowd.message), *on_boards}, words
        assert tournament.has_final or not re.search("[Ff]inal", words)
        assert tournament.rounds_left or "another table" not in words

    def check_start(self, deed, before, after, posts):
        now = self.crowd.room.env.now().timestamp()
        if after.round and not before.round and (before.starts_at or 0) > now:
            assert "Deal everyone's tiles now" in deed.question
        if after.stage == "signing_up" and after.starts_at != before.starts_at:
            assert Counter(each for _, pinged in posts for each in pinged) == Counter(people(after, after.active))

    def check_standings(self, tournament):
        """Against the games' own results and logs."""
        wins, points = Counter(), Counter()
        for number in range(1, min(tournament.round, tournament.rounds) + 1):
            scores, excused = Counter(), set()
            for table in (each for each in tournament.tables if each.round == number):
                games = self.games_at(table)
                closure = table.match_id and load(self.database, table.match_id).closure
                if not closure or not (games or closure == "dropped"):
                    excused |= {each for seat, each in enumerate(table.entrants) if seat not in table.leavers}
                for seat in {seat for game, _ in games for seat in game}:
                    scores[table.entrants[seat]] = sum(game.get(seat, min(game.values())) for game, _ in games)
                    wins[table.entrants[seat]] += sum(seat in winners for _, winners in games)
            for entrant in tournament.entrants.keys() - (excused - scores.keys()):
                points[entrant] += scores.get(entrant, min([0, *scores.values()]))
        ranked = standings(tournament)
        assert all(each.score == (wins[each.entrant], points[each.entrant]) for each in ranked)

    def games_at(self, table):
        """Each finished game's winners, and the scores of those who took part."""
        query = "SELECT number, state FROM games WHERE match_id = ? AND finished_at NOT NULL ORDER BY number"
        games = []
        for number, state in rows(self.database, query, table.match_id):
            game, (_, events) = load_game(state), log(self.database, table.match_id, number)
            turns = [each for each in events if isinstance(each, Played | Drew | Passed)]
            moved = {each.seat for each in turns if not getattr(each, "timed_out", False)}
            absent = {*game.leavers, *(each.seat for each in turns)} - moved - set(game.result.winners)
            lost = {n: each for n, each in enumerate(game.result.scores) if n not in {*absent, *game.result.winners}}
            share, odd = divmod(-sum(lost.values()), len(game.result.winners))
            games.append(
                (lost | {n: share + (at < odd) for at, n in enumerate(game.result.winners)}, game.result.winners)
            )
        return games


def games_dealt(room):
    return rows(room.database, "SELECT count(*) FROM games")[0][0]


@pytest.mark.parametrize("seed", range(int(os.environ.get("EVENINGS", "0"))) or SEEDS)
async def test_a_night_of_random_deeds(room, seed):
    crowd = Crowd(room, Random(seed))
    manual, tournament = Manual(crowd), None
    for _ in range(DEEDS):
        requests, games = len(room.env.http_requests), games_dealt(room)
        deed = await crowd.act(tournament)
        print(deed.kind, deed.by, deed.answer and text(deed.answer))  # shown if it fails
        before, tournament = tournament, stored_in(crowd)
        if deed.kind != "new":
            manual.check(deed, before, tournament, list(posts_since(room, requests)))
            assert before.is_open or games_dealt(room) == games
