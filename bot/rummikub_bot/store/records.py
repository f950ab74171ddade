"""Results, kept as running totals so that leaderboards never add up the games."""

from __future__ import annotations

import json
import sqlite3
from dataclasses import fields, replace
from itertools import permutations

from ..model.match import Match
from ..model.names import told_apart
from ..model.ratings import PROVISIONAL_GAMES, RATED, Finish, Outcome, RatingChange, Skill, rate
from ..model.records import PAGE, Leaderboard, Measure, RankedRecord, RatingHistory, Record, Rival, Stats, month_of
from . import people, servers, tournaments
from .database import Sql, first_row, only_row
from .people import PERSON

_NAMED = "CROSS JOIN people USING (person) CROSS JOIN names USING (name_id)"
# A month's row keeps the name of its time, so names come from the all-time row, which every rated game renews.
_OVERALL = f"""CROSS JOIN records AS overall
ON (overall.guild_id, overall.kind, overall.person) = (records.guild_id, '{RATED}', records.person)
CROSS JOIN people ON people.person = records.person CROSS JOIN names ON names.name_id = overall.name_id"""
_OVERALL_COLUMNS = "user_id, name, overall.games AS all_games"
_LISTED = f"records WHERE guild_id = ? AND kind = ? AND {servers.NOT_HIDDEN}"
_MOST_RIVALS = 5
_MOST_RATINGS = 120
_FIELDS = [field.name for field in fields(Record)]
_COLUMNS: dict[Measure, str] = {"rating": "rating", "wins": "wins", "points": "points"}


async def add(sql: Sql, match: Match, outcome: Outcome) -> tuple[RatingChange, ...]:
    """Ratings are read here, inside the transaction, since one person can finish two games at once."""
    guild_id, finishes = match.guild_id, outcome.finishes
    counted = [each for each in finishes if each.counts and each.user_id is not None]
    if outcome.record != RATED:
        for finish in counted:
            await _count(sql, guild_id, outcome.record, finish)
            await _save_result(sql, match, finish.seat)
        return ()
    changes = []
    month = month_of(match.changed_at, (await servers.settings(sql, guild_id)).timezone)
    former = await _take_former_skills(sql, match.id)
    skills = [await _skill(sql, guild_id, each.user_id) or former.get(each.seat, Skill()) for each in finishes]
    for finish, old, new in zip(finishes, skills, rate(skills, finishes), strict=True):
        if finish in counted:
            record = await _count(sql, guild_id, RATED, finish, skill=new)
            await _count(sql, guild_id, month, finish, gained=new.rating - old.rating)
            await _save_result(sql, match, finish.seat, old.rating, new.rating, record.provisional)
            await sql.execute(
                f"REPLACE INTO rating_history VALUES ({PERSON}, ?, ?, ?, ?)",
                (finish.user_id, guild_id, record.games, match.changed_at, new.rating),
            )
            changes.append(RatingChange(finish.seat, old.rating, new.rating, record.provisional))
    await sql.executemany(
        f"""INSERT INTO rivals VALUES (?, {PERSON}, {PERSON}, ?, ?) ON CONFLICT (guild_id, person, rival)
        DO UPDATE SET ahead = ahead + excluded.ahead, behind = behind + excluded.behind""",
        [(guild_id, a.user_id, b.user_id, a.place < b.place, a.place > b.place) for a, b in permutations(counted, 2)],
    )
    return tuple(sorted(changes))


async def keep_skill(sql: Sql, match: Match, seat: int) -> None:
    """Before its player is erased, so that `add` rates the others as if they had only left."""
    if skill := await _skill(sql, match.guild_id, match.seats[seat].user_id):
        await sql.execute("REPLACE INTO former_skills VALUES (?, ?, ?, ?)", (match.id, seat, *skill))


async def leaderboard(sql: Sql, guild_id: int, kind: str, measure: Measure, page: int, asker: int) -> Leaderboard:
    """A page past the end gives the last one. Equals share a place."""
    (count,) = await only_row(sql, f"SELECT count(*) FROM {_LISTED}", (guild_id, kind, guild_id))
    pages = max(1, -(-count // PAGE))
    page = min(page, pages - 1)
    order = f"ORDER BY records.{_COLUMNS[measure]} DESC, records.games DESC, records.person"
    rows = await sql.execute_fetchall(
        f"""SELECT records.*, {_OVERALL_COLUMNS}
        FROM (SELECT * FROM {_LISTED} {order} LIMIT ? OFFSET ?) AS records
        {_OVERALL} {order}""",
        (guild_id, kind, guild_id, PAGE, page * PAGE),
    )
    ranked: list[RankedRecord] = []
    for line, row in enumerate(rows, page * PAGE + 1):
        record = _record(row)
        if not ranked:
            place = await _place(sql, guild_id, kind, measure, record)
        elif getattr(record, measure) != getattr(ranked[-1].record, measure):
            place = line
        ranked.append(_ranked(place, row))
    is_hidden = await servers.is_hidden(sql, guild_id, asker)
    own = await first_row(
        sql,
        f"""SELECT records.*, {_OVERALL_COLUMNS} FROM records {_OVERALL}
        WHERE (records.guild_id, records.kind, records.person) = (?, ?, {PERSON})""",
        (guild_id, kind, asker),
    )
    own_place = (
        [_ranked(await _place(sql, guild_id, kind, measure, _record(own)), own)] if own and not is_hidden else []
    )
    names = await _told_apart(sql, guild_id, {each.record.user_id: each.record.name for each in ranked + own_place})
    named = [each._replace(record=replace(each.record, name=names[each.record.user_id])) for each in ranked + own_place]
    return Leaderboard(page, pages, named[: len(ranked)], named[-1] if own_place else None, is_hidden)


async def stats(sql: Sql, guild_id: int, user_id: int, asker: int) -> Stats:
    rows = await sql.execute_fetchall(
        f"""SELECT * FROM records INDEXED BY records_by_person {_NAMED}
        WHERE records.person = {PERSON} AND guild_id = ?""",
        (user_id, guild_id),
    )
    records = {row["kind"]: _record(row) for row in rows}
    rivals = await sql.execute_fetchall(
        f"""SELECT user_id, name, ahead, behind FROM rivals CROSS JOIN records
        ON (records.guild_id, kind, records.person) = (rivals.guild_id, ?, rival) CROSS JOIN names USING (name_id)
        CROSS JOIN people ON people.person = rival
        WHERE rivals.guild_id = ? AND rivals.person = {PERSON}
        ORDER BY rival IS {PERSON} DESC, ahead + behind DESC LIMIT ?""",
        (RATED, guild_id, user_id, asker, _MOST_RIVALS),
    )
    rated, is_hidden = records.get(RATED), await servers.is_hidden(sql, guild_id, user_id)
    place = await _place(sql, guild_id, RATED, "rating", rated) if rated and not is_hidden else None
    history = await _history(sql, guild_id, rated) if rated else None
    titles = await tournaments.titles(sql, guild_id, user_id)
    names = await _told_apart(sql, guild_id, {row["user_id"]: row["name"] for row in rivals})
    met = [Rival(names[user_id], ahead, behind) for user_id, _, ahead, behind in rivals]
    return Stats(records, place, met, history, is_hidden, titles)


async def _told_apart(sql: Sql, guild_id: int, names: dict[int, str]) -> dict[int, str]:
    """From their namesakes on other pages too."""
    namesakes = await sql.execute_fetchall(
        f"""SELECT user_id, name FROM names INDEXED BY namesakes CROSS JOIN records USING (person, name_id)
        CROSS JOIN people USING (person) WHERE name COLLATE NOCASE IN (SELECT value FROM json_each(?))
        AND guild_id = ? AND kind = ? AND {servers.NOT_HIDDEN}""",
        (json.dumps(list(names.values())), guild_id, RATED, guild_id),
    )
    return told_apart({row[0]: row[1] for row in namesakes} | names)


async def _history(sql: Sql, guild_id: int, record: Record) -> RatingHistory | None:
    rows = list(
        await sql.execute_fetchall(
            f"""SELECT at, rating FROM rating_history WHERE guild_id = ? AND person = {PERSON}
            AND (number % ? = 0 OR number IN (1, ?)) ORDER BY number""",
            (guild_id, record.user_id, -(-record.games // _MOST_RATINGS), record.games),
        )
    )
    return RatingHistory(rows[0][0], rows[-1][0], [Skill().rating, *(row[1] for row in rows)]) if rows else None


async def _place(sql: Sql, guild_id: int, kind: str, measure: Measure, record: Record) -> int:
    query = f"SELECT 1 + count(*) FROM {_LISTED} AND {_COLUMNS[measure]} > ?"
    return int((await only_row(sql, query, (guild_id, kind, guild_id, getattr(record, measure))))[0])


async def _row(sql: Sql, guild_id: int, kind: str, user_id: int | None) -> sqlite3.Row | None:
    query = f"SELECT * FROM records {_NAMED} WHERE guild_id = ? AND kind = ? AND records.person = {PERSON}"
    row: sqlite3.Row | None = await first_row(sql, query, (guild_id, kind, user_id))
    return row


async def _find(sql: Sql, guild_id: int, kind: str, user_id: int) -> Record | None:
    return _record(row) if (row := await _row(sql, guild_id, kind, user_id)) else None


def _record(row: sqlite3.Row) -> Record:
    return Record(*(row[name] for name in _FIELDS))


def _ranked(place: int, row: sqlite3.Row) -> RankedRecord:
    return RankedRecord(place, _record(row), row["all_games"] < PROVISIONAL_GAMES)


async def _skill(sql: Sql, guild_id: int, user_id: int | None) -> Skill | None:
    return Skill(row["mu"], row["sigma"]) if (row := await _row(sql, guild_id, RATED, user_id)) else None


async def _take_former_skills(sql: Sql, match_id: str) -> dict[int, Skill]:
    if rows := await sql.execute_fetchall("SELECT seat, mu, sigma FROM former_skills WHERE match_id = ?", (match_id,)):
        await sql.execute("DELETE FROM former_skills WHERE match_id = ?", (match_id,))
    return {seat: Skill(mu, sigma) for seat, mu, sigma in rows}


async def _count(
    sql: Sql, guild_id: int, kind: str, finish: Finish, skill: Skill | None = None, gained: int = 0
) -> Record:
    assert finish.user_id is not None
    old = await _find(sql, guild_id, kind, finish.user_id) or Record(finish.user_id, "")
    won = finish.place == 1
    streak = old.streak + 1 if won else 0
    new = replace(
        old,
        name=finish.name,
        games=old.games + 1,
        wins=old.wins + won,
        points=old.points + finish.score,
        rating=skill.rating if skill else old.rating + gained,
        streak=streak,
        best_streak=max(old.best_streak, streak),
        biggest_play=max(old.biggest_play, finish.biggest_play),
    )
    row = {"guild_id": guild_id, "kind": kind, **vars(new), **(skill._asdict() if skill else {})}
    row |= await people.numbers(sql, row.pop("user_id"), row.pop("name"))
    await sql.execute(f"REPLACE INTO records ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})", (*row.values(),))
    return new


async def _save_result(
    sql: Sql, match: Match, seat: int, before: int | None = None, after: int | None = None, provisional: bool = False
) -> None:
    row = match.id, match.game_number, seat, before, after, provisional
    await sql.execute("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?)", row)
