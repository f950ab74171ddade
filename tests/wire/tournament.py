"""Plays a tournament to its end in the real process, with kills, no-shows and a deleted thread, and then audits it."""

import asyncio
import re
from collections import Counter
from contextlib import suppress
from random import Random

from rummikub_bot.store import codec, tournaments
from rummikub_bot.tournaments.standings import standings
from tests.stored import arranged, call, connected, load, rows

from .host import labels, until
from .stand_in.model import USUAL

MANAGE_EVENTS = 1 << 33
# The bot is killed just after Discord has done each of these, and before it hears so.
MOMENTS = (
    r"/messages .*Round 1 · Table 2:",
    r"/threads .*Round 1 · Table 4",
    r"/messages .*this is your table",
    r"/messages .*Round 1 is over",
    r"/threads .*Round 2 · Table 1",
    r"/messages .*(Rummikub!|Game over)",
    r"/messages .*(wins|share) the tournament!",
)


async def sign_up(host, players, **options):
    """Returns the organiser and the players."""
    discord = host.discord
    organiser = discord.add_user("organiser", permissions=USUAL | MANAGE_EVENTS)
    people = [discord.add_user(f"player{number}") for number in range(players)]
    await discord.slash(organiser, "rummikub tournament", **options)
    for person in people:
        await discord.slash(person, "rummikub join")
    return organiser, people


def stored_tournament(host):
    with connected(host.database) as sql:
        sql.execute("BEGIN")
        return call(sql, tournaments.load, sql.execute("SELECT id FROM tournaments").fetchone()[0])


class Evening:
    def __init__(self, host, seed, longest_life=None):
        """With a `longest_life`, the bot is also killed at random."""
        self.host, self.discord, self.random, self.longest_life = host, host.discord, Random(seed), longest_life
        self.moments, self.kills, self.deleted, self.wake = list(MOMENTS), 0, None, asyncio.Event()

    async def run(self):
        await self.host.launch()
        # No player can choose a clock so short, and the breaks are cut short too.
        self.organiser, people = await sign_up(self.host, 23, final=True, clock=2)
        self.no_shows = {each.id for each in self.random.sample(people, 2)}
        self.discord.before_answering = self._kill_at_a_moment
        while True:
            self.wake.clear()
            playing = asyncio.create_task(self._play())
            playing.add_done_callback(lambda task: task.cancelled() or self.wake.set())
            with suppress(TimeoutError):
                await asyncio.wait_for(
                    self.wake.wait(), self.longest_life and self.random.uniform(0, self.longest_life)
                )
            is_over = playing.done() and playing.result()
            playing.cancel()
            if is_over:
                return self._audit()
            await self.discord.crash()
            self.kills += 1
            if self._said(f"Round {stored_tournament(self.host).round} is over"):
                rows(self.host.database, "UPDATE tournaments SET wake_at = changed_at WHERE stage = 'break'")
            await self.discord.start_again()

    async def _kill_at_a_moment(self, method, path, body):
        if method == "POST" and self.moments and re.search(self.moments[0], f"{path} {body}"):
            del self.moments[0]
            await self.discord.kill()
            self.wake.set()

    async def _play(self):
        """True once the end has been shown, and False at a break."""
        while (tournament := stored_tournament(self.host)).is_open:
            if tournament.stage == "signing_up":
                await self.discord.slash(self.organiser, "rummikub start")
            elif tournament.stage == "break":
                await until(lambda: self._said(f"Round {tournament.round} is over"))
                if tournament.wake_at > tournament.changed_at + 60:
                    return False
            dealt = [table for table in tournament.live_tables if table.match_id]
            if tournament.round == 2 and dealt and not self.deleted:
                self.deleted = dealt.pop().thread_id
                thread = self.discord._channel(self.discord.channels.pop(self.deleted))
                await self.discord.dispatch("THREAD_DELETE", thread, self.discord.guild)
            await asyncio.gather(asyncio.sleep(0.1), *(self._take_turn(table) for table in dealt))
        await until(lambda: rows(self.host.database, "SELECT 1 FROM tournaments WHERE shown_revision = revision"))
        return True

    async def _take_turn(self, table):
        """Everyone draws until any no-show has been removed. Then whoever is on turn goes out."""
        match = load(self.host.database, table.match_id)
        game, thread = match.live_game, self.discord.channels.get(table.thread_id)
        if not game or not thread or (user_id := match.seats[game.turn].user_id) in self.no_shows:
            return
        if self.no_shows & {match.seats[seat].user_id for seat in match.people}:
            await self.discord.slash(self.discord.users[user_id], "draw", channel=thread)
        else:
            query = "UPDATE games SET state = ? WHERE match_id = ? AND state = ?"  # unless their time has just run out
            rows(self.host.database, query, codec.dump_game(arranged(game, "r1-3")), match.id, codec.dump_game(game))
            await self.discord.slash(self.discord.users[user_id], "meld", channel=thread, move="r1-3")

    def _said(self, words, channel_id=None):
        here = (m for m in self.discord.messages.values() if m.channel.id == (channel_id or self.discord.channel.id))
        return [message for message in here if words in message.text and not (message.to or message.deleted)]

    def _audit(self):
        tournament = stored_tournament(self.host)
        assert (tournament.stage, tournament.round, self.moments) == ("finished", 4, [])
        assert rows(self.host.database, "PRAGMA integrity_check") == [("ok",)]
        assert " ERROR " not in self.host.log.read_text()
        threads = [each.id for each in self.discord.channels.values() if each.parent] + [self.deleted]
        played_in = [channel_id for (channel_id,) in rows(self.host.database, "SELECT channel_id FROM matches")]
        assert sorted(threads) == sorted(played_in) == sorted(table.thread_id for table in tournament.tables)
        assert len(self._said(":** player")) == len(threads)
        assert [len(self._said(f"Round {number} is over")) for number in (1, 2, 3)] == [1, 1, 1]
        (live,) = (each for each in self._said("") if "Standings" in labels(each))
        (announcement,) = self._said("the tournament!")
        assert announcement.pinged == {tournament.entrants[each].user_id for each in tournament.winners} != set()
        assert f"🏆 {tournament.entrants[tournament.winners[0]].name}" in live.text
        self._audit_results(tournament)
        return tournament

    def _audit_results(self, tournament):
        """Against the games themselves."""
        seated, wins, points, rated = {number: [] for number in (1, 2, 3, 4)}, Counter(), Counter(), Counter()
        by_round = {number: {} for number in (1, 2, 3, 4)}
        for table in tournament.tables:
            match = load(self.host.database, table.match_id)
            people = [seat.user_id for seat in match.seats]
            seated[table.round] += people
            if table.thread_id != self.deleted:
                assert [each.pinged for each in self._said("this is your table", table.thread_id)] == [set(people)]
            rated.update(people[change.seat] for change in match.rating_changes)
            if (result := match.game.result) and table.round < 4:
                scores = dict(zip(people, result.scores, strict=True))
                (winner,) = (people[seat] for seat in result.winners)
                absent = [people[seat] for seat in match.sheet[0].absent]
                assert self.no_shows & set(people) <= set(absent)
                scores[winner] += sum(map(scores.pop, absent))
                wins[winner] += 1
                by_round[table.round] |= scores
            elif match.closure == "channel_gone":
                by_round[table.round] |= dict.fromkeys((people[seat] for seat in match.people), 0)
        for scores in list(by_round.values())[:3]:
            points.update(dict.fromkeys(seated[1], min(scores.values())) | scores)
        assert all(len(set(people)) == len(people) for people in seated.values())
        assert (len(seated[1]), len(seated[4])) == (23, 4)
        assert set(seated[2]) <= set(seated[1]) - self.no_shows
        scores = {tournament.entrants[each.entrant].user_id: each.score for each in standings(tournament)}
        assert scores == {person: (wins[person], points[person]) for person in seated[1]}
        query = "SELECT user_id, games FROM records JOIN people USING (person) WHERE kind = 'rated'"
        assert rated == dict(rows(self.host.database, query))
