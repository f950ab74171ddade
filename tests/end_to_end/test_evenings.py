"""A model test: after every random deed, the table has behaved as the players' pages in docs say.

Set EVENINGS to a number to run that many seeds.
"""

import os
import re
from collections import Counter, defaultdict
from dataclasses import replace
from random import Random
from typing import NamedTuple

import pytest

from rummikub_bot.model.match import Match
from rummikub_engine.history import turns
from tests.stored import load, log, open_in, rows

from .friends import DAY, HOUR, MINUTE, Deed, Friends
from .room import labels, text

pytestmark = pytest.mark.slow

DEEDS = 200
SEEDS = (2, 3, 5, 12)  # between them, these reach takebacks and most of the rare ways to leave and close


class Step(NamedTuple):
    deed: Deed
    before: Match
    after: Match
    started: float
    now: float
    shown: int | None  # the seconds on the board's countdown, at the start
    given_back: float  # the seconds for which the bot takes itself to have been down

    @property
    def ran_out(self):
        return self.deed.kind == "wait" and self.shown is not None and self.now >= self.started + self.shown

    @property
    def gone(self):
        return people(self.before) - people(self.after)


def people(match):
    return {match.seats[seat].user_id for seat in match.people}


def waiting_on(match):
    """Changes with each new turn or wait for Ready, and with nothing else."""
    if game := match.live_game:
        return match.game_number, game.turn, game.step - len(game.leavers)
    return match.game_number if match.game and not match.closure else None


def clock(match):
    """For whoever is awaited."""
    return 0 if match.live_game and match.seats[match.game.turn].is_helped else match.clock


def is_voting(match):
    """To remove the player on turn."""
    return any(vote.motion == "remove" and vote.seat in match.people for vote in match.votes)


def awaited(match):
    if match.live_game:
        return {match.seats[match.game.turn].user_id}
    return {match.seats[seat].user_id for seat in match.people if waiting_on(match) and not match.seats[seat].ready}


class LastTurn:
    """The test's own account of the turn that could be taken back."""

    def __init__(self):
        self.by, self.game, self.agreed, self.is_over = None, None, set(), True
        self.retaking = self.was_used = False

    def check(self, step):
        """Returns whom this step should ping."""
        deed, before, after = step.deed, step.before, step.after
        if before.game_number != after.game_number:
            self.__init__()
        is_heard = not self.is_over and deed.step == self.game.step and deed.by in people(before)
        is_heard = is_heard and (self.agreed or (deed.by == self.by and deed.kind == "take_back"))
        asks = bool(is_heard and not self.agreed)
        if is_heard:
            self.agreed.add(deed.by)
            self.is_over = deed.kind == "play_on"
        if is_heard and not self.is_over and self.agreed == people(before):
            assert (after.game.hands, after.game.turn) == (self.game.hands, self.game.turn)
            assert (after.game.table, sorted(after.game.pool)) == (self.game.table, sorted(self.game.pool))
            assert after.game.pool != self.game.pool
            self.is_over = self.retaking = self.was_used = True
            return ()
        if deed.kind in ("take_back", "play_on"):
            assert after.game == before.game
        elif before.live_game and after.game != before.game:
            drew = deed.kind == "draw" and bool(after.live_game)
            self.by, self.game, self.agreed, self.is_over = deed.by, before.game, set(), self.retaking or not drew
            self.retaking &= waiting_on(before) == waiting_on(after)
        self.is_over |= bool(after.closure)
        return people(after) - {deed.by} if asks else ()

    @property
    def is_asked(self):
        return bool(self.agreed) and not self.is_over


class Manual:
    """Keeps its own account of votes, waits and results, and checks each step against it."""

    def __init__(self, room, moderator):
        self.room, self.moderator = room, moderator
        self.this_wait, self.this_game = defaultdict(set), defaultdict(set)  # voters by motion
        self.waiting_since, self.was_warned = 0, False
        self.games, self.wins = Counter(), Counter()
        self.last_turn, self.extra_minutes = LastTurn(), 0

    def check(self, step, calls, notices):
        asked = self.last_turn.check(step)
        assert ("Allow it" in labels(self.room.board)) == self.last_turn.is_asked
        self.check_votes(step)
        self.check_departures(step)
        self.check_closure(step)
        self.check_results(step)
        self.check_deadline(step)
        self.check_calls(step, calls)
        self.check_notices(step, notices, asked)
        self.waiting_since += step.given_back
        if waiting_on(step.before) != waiting_on(step.after):
            self.this_wait.clear()
            self.waiting_since, self.was_warned, self.extra_minutes = step.after.changed_at, False, 0
        if step.deed.kind == "resume" and step.before.paused is not None and step.after.paused is None:
            self.waiting_since = step.now
        if not step.after.game or step.before.game_number != step.after.game_number:
            self.this_game.clear()

    def check_votes(self, step):
        deed, before, after = step.deed, step.before, step.after
        if before.game and deed.by in people(before) and self.may_vote(step):
            self.this_wait[deed.kind].add(deed.by)
            self.this_game[deed.kind].add(deed.by)
        seated = people(after)
        if waiting_on(before) == waiting_on(after) is not None:
            votes = {motion: len(self.this_wait[motion] & seated) for motion in ("end", "pause", "kick")}
            assert votes["end"] < len(seated)
            assert votes["kick"] <= (len(seated) - 1) / 2
            assert votes["pause"] <= len(seated) / 2 or after.paused is not None
        if before.paused is None and after.paused is not None:
            assert len(self.this_game["pause"] & seated) > len(seated) / 2
            self.this_wait["pause"].clear()
            self.this_wait["kick"].clear()
        if before.paused is not None and after.paused is None and not after.closure:
            assert deed.kind == "resume" or (after.live_game and not after.clock)
        assert all(int(has) < int(needs) for has, needs in re.findall(r"(\d) of (\d) votes", text(self.room.board)))

    def may_vote(self, step):
        deed, match = step.deed, step.before
        if deed.kind == "pause":
            return match.paused is None and (match.clock or not match.live_game)
        if deed.kind == "kick":
            has_waited = step.now - self.waiting_since >= max(10 * MINUTE, match.clock)
            is_slow = awaited(match) == {deed.target} != {deed.by} and has_waited
            return match.live_game and is_slow and not match.rated and not clock(match) and match.paused is None
        return deed.kind == "end"

    def check_departures(self, step):
        for user_id in step.gone:
            assert self.may_go(step, user_id)
        if step.deed.kind == "forget":
            assert step.deed.by not in people(step.after) | step.after.reserved

    def may_go(self, step, user_id):
        deed, match = step.deed, step.before
        if deed.by == user_id and deed.kind == "confirm":
            return deed.asked_in[0] == match.id and (not match.live_game or deed.asked_in[1] == match.game_number)
        if deed.by == user_id and (deed.kind == "forget" or (deed.kind == "leave" and not match.game)):
            return True
        is_lobby_host = not match.game and match.seat_of(deed.by) == match.host
        if deed.kind == "kick" and deed.target == user_id and (deed.by == self.moderator or is_lobby_host):
            return True
        if user_id not in awaited(match):
            return False
        if step.ran_out:
            return not (match.live_game and clock(match)) or match.seats[match.game.turn].missed == 2
        return len(self.this_wait["kick"] & people(step.after)) > len(people(step.after)) / 2

    def check_closure(self, step):
        deed, before, after = step.deed, step.before, step.after
        idle = step.now - before.changed_at
        match after.closure:
            case "ended_by_all":
                assert people(after) <= self.this_game["end"]
            case "ended_by_moderator":
                assert deed.by == self.moderator
            case "ended_by_host":
                assert before.seat_of(deed.by) == before.host and not (before.game and before.rated)
            case "dropped":
                assert step.ran_out and before.seats[before.game.turn].missed == 2
            case "expired" if before.paused is not None:
                assert before.warned and idle >= DAY
            case "expired" if before.live_game:
                assert (before.rated, clock(before), idle >= 3 * DAY) == (False, 0, True)
            case "expired":
                assert step.ran_out or (idle >= HOUR / 2 and (before.is_solo or not before.game))
            case "deserted":
                assert not after.people
            case "finished":
                assert len(after.sheet) == after.options.games or len(after.players) < 2 or not after.people

    def check_results(self, step):
        before, after = step.before, step.after
        if before.live_game and not after.live_game:
            game = after.game
            others_count = game.result and (game.result.ending != "last_left" or self.rounds(after) > 5)
            is_void = self.last_turn.was_used and any(seat.computer for seat in after.seats)
            others_count = others_count and not is_void
            for seat in [] if is_void and after.is_solo else game.seats_dealt:
                if (user_id := after.seats[seat].user_id) and (others_count or seat in game.leavers):
                    self.games[user_id] += 1
                    self.wins[user_id] += seat not in game.leavers and seat in game.result.winners
        if step.deed.kind == "forget":
            self.games[step.deed.by] = self.wins[step.deed.by] = 0
        query = """SELECT user_id, sum(games), sum(wins) FROM records JOIN people USING (person)
        WHERE kind NOT LIKE '____-__' GROUP BY user_id"""
        assert set(rows(self.room.database, query)) == {(who, n, self.wins[who]) for who, n in self.games.items() if n}
        assert not (rows(self.room.database, "SELECT * FROM former_skills") and not after.live_game)

    def rounds(self, match):
        *_, last = turns(*log(self.room.database, match.id, match.game_number))
        return last.round

    def check_deadline(self, step):
        before, after, left = step.before, step.after, self.room.seconds_left
        is_same_wait = waiting_on(before) == waiting_on(after)
        if step.deed.kind in ("wait", "crash", "down") and before.game and after.closure != "expired":
            assert is_same_wait != step.ran_out
        if step.ran_out:
            assert after.changed_at == pytest.approx(step.started + step.shown, abs=1)
        is_waiting = step.deed.by in people(before) - awaited(before) and before.paused is None
        gives = step.deed.kind == "more_time" and is_waiting and 0 < clock(before) < DAY and self.extra_minutes < 10
        self.extra_minutes += gives
        if left is None:
            assert not (waiting_on(after) and clock(after) and after.paused is None and not after.is_solo)
            return
        assert left >= 0
        if is_same_wait and step.shown is None and is_voting(after):
            assert left == pytest.approx(10 * MINUTE, abs=2)
        elif is_same_wait and step.shown is not None:
            assert left == pytest.approx(
                step.shown - (step.now - step.started) + step.given_back + MINUTE * gives, abs=2
            )
        elif not is_same_wait:
            gathering = {DAY: DAY, 3 * DAY: 3 * DAY, 0: 3 * DAY}.get(after.clock, HOUR / 2)
            whole = clock(after) if after.live_game else gathering
            assert left == pytest.approx(whole - (step.now - after.changed_at), abs=2)

    def check_calls(self, step, calls):
        before, after = step.before, step.after
        is_new = waiting_on(before) != waiting_on(after)
        warnings = {10 * MINUTE: 2 * MINUTE * bool(after.live_game), DAY: 6 * HOUR, 3 * DAY: DAY, 0: DAY}
        warning = warnings.get(clock(after), 0) * (not is_voting(after))
        is_warned = not is_new and not self.was_warned and after.deadline and after.deadline - step.now <= warning
        self.was_warned |= bool(is_warned)
        is_resumed = step.deed.kind == "resume" and before.paused is not None and after.paused is None
        is_called = (is_new or is_warned or is_resumed) and not after.is_solo
        assert sorted(calls) == sorted(awaited(after) if is_called else ())

    def check_notices(self, step, notices, asked):
        deed, before, after = step.deed, step.before, step.after
        expected = list(step.gone - {deed.by if deed.kind in ("leave", "confirm", "forget") else None})
        expected += asked
        if deed.kind == "wait" and after.paused is not None and not before.warned:
            expected += people(after) if step.now - before.changed_at >= 6 * DAY else ()
        if is_voting(after) and not is_voting(before):
            expected += people(after) - {deed.by}
        if not after.closure:
            old_host, host = (each.seats[each.host].user_id for each in (before, after))
            expected += [*(after.reserved - before.reserved), *([host] if host != old_host else [])]
        assert sorted(notices) == sorted(expected)


@pytest.mark.parametrize("seed", range(int(os.environ.get("EVENINGS", "0"))) or SEEDS)
async def test_an_evening_of_random_deeds(room, seed):
    friends = Friends(room, Random(seed))
    manual, match, running_since = Manual(room, friends.moderator.id), None, friends.now
    for _ in range(DEEDS):
        started, requests, shown = friends.now, len(room.env.http_requests), match and room.seconds_left
        deed = await friends.act(match)
        print(deed)  # shown if it fails
        if deed.kind == "new":
            if not open_in(room.database, room.channel.id):
                continue
            match = room.stored()
            before = replace(match, game=None, game_number=0, reserved=frozenset())
        else:
            before, match = match, load(room.database, match.id)
        notices = room.pings(
            requests, saying=r"^<@.*>, (a seat|you |your turn waited|this table is still|there is a vote|someone asked)"
        )
        calls = (Counter(room.pings(requests)) - Counter(notices)).elements()
        given_back = 0
        if deed.kind in ("down", "crash"):  # a crash is taken to have come at the last sign of life
            stopped = started if deed.kind == "down" else max(before.changed_at, running_since)
            given_back, running_since = friends.now - stopped, friends.now
        manual.check(Step(deed, before, match, started, friends.now, shown, given_back), calls, notices)
