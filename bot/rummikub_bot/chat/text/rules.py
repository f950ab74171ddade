"""A table's rules, in brief for the lobby and in full for `/rummikub rules`."""

from __future__ import annotations

from dataclasses import replace

from rummikub_engine import Rules
from rummikub_engine.rules import RACK_SIZE, all_tiles

from ...model.options import LONG_CLOCK
from ...model.schedule import IDLE_DAYS, MINUTES_BEFORE_REMOVAL
from ...model.wording import counted
from .markup import dotted, lines, sentences

ASSISTED = "**Assisted.** Hints are on, and I rearrange the table to fit any tiles you list. Never rated."


def in_brief(rules: Rules) -> str:
    if rules.jokers_lock_sets:
        jokers = "A set with a joker can be added to, but not broken up."
    else:
        jokers = "A set with a joker can be rearranged like any other."
    usual = Rules()
    penalty, draw = rules.joker_penalty, rules.timeout_draw
    return sentences(
        f"**{rules.name.capitalize()} rules.**",
        _opening(rules),
        jokers,
        "You may use the table on your opening turn." if rules.table_play_in_opening else None,
        f"A joker left on a rack costs {penalty}." if penalty != usual.joker_penalty else None,
        f"Running out of time draws {draw} tiles." if draw != usual.timeout_draw else None,
    )


def clock(seconds: int) -> str:
    if not seconds:
        return "no clock"
    return f"{'24 hours' if seconds == LONG_CLOCK else counted(seconds // 60, 'minute')} a turn"


def terms(games: int, seconds: int, rated: bool) -> str:
    return dotted(counted(games, "game"), clock(seconds), "rated" if rated else "unrated")


def in_full(rules: Rules, games: int, seconds: int, *, at_a_table: bool, assisted: bool, rated: bool) -> str:
    if rules.jokers_lock_sets:
        jokers = (
            "A set with a joker (🔒) can be added to, but not broken up. "
            "Free the joker by playing, from your rack, the tile it stands for."
        )
    else:
        jokers = "A set with a joker can be rearranged like any other."
    table = (
        "You may use the table on that turn too."
        if rules.table_play_in_opening
        else ("The table is closed to you until your next turn.")
    )
    winner = "It goes to most games won, then most points." if rules.name == "modern" else "It goes to most points."
    few, many = (len(all_tiles(replace(rules, players=players))) for players in (4, 6))
    tiles = f"{few}, or {many} with five or six players" if rules.players > 4 else str(few)
    return lines(
        f"### {rules.name.capitalize()} rules",
        None if at_a_table else "-# There is no game here, so these are the rules that a new one gets by default.",
        f"Be first to play all your tiles. You start with {RACK_SIZE}, out of {tiles}.",
        "- **Sets.** A run is 3 or more numbers in a row in one colour; 1 is low only. "
        "A group is 3 or 4 of one number in different colours.",
        "- **A turn.** Draw one tile, or play at least one from your rack. "
        "You may rearrange the table, so long as every tile ends in a set.",
        f"- **Opening.** {_opening(rules)} {table}",
        f"- **Jokers.** A joker stands for any tile. {jokers} A freed joker must be played that same turn.",
        f"- **Scores.** Each loser pays the winner the value of their rack, with a joker at {rules.joker_penalty}.",
        "- **An empty pool.** Play or pass. If everyone passes in a row, the lowest rack wins the differences.",
        f"- **The clock.** You have {clock(seconds)}, and then you draw {counted(rules.timeout_draw, 'tile')}. "
        "Miss three turns in a row and you are out."
        if seconds
        else _without_a_clock(rated=rated),
        f"- **The match.** {games} games. {winner}" if games > 1 else None,
        "- **Leaving.** You come last and pay your whole rack.",
        f"- {ASSISTED}" if assisted else None,
    )


def _without_a_clock(*, rated: bool) -> str:
    if rated:
        return f"- **No clock.** Leave a turn untaken for {IDLE_DAYS} days and you are out."
    return (
        f"- **No clock.** Once a turn has taken {MINUTES_BEFORE_REMOVAL} minutes, the others can vote its player out "
        "with `/rummikub kick`."
    )


def _opening(rules: Rules) -> str:
    if not rules.opening_points:
        return "Open with any set from your own rack."
    return f"Open with sets worth {rules.opening_points} or more from your own rack."
