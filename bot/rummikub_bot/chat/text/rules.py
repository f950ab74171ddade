"""A table's rules, in brief for the lobby and in full for `/rummikub rules`."""

from __future__ import annotations

from dataclasses import replace

from rummikub_engine import Rules
from rummikub_engine.rules import RACK_SIZE, all_tiles

from ...language import Phrase, _, ngettext
from ...model.options import LONG_CLOCK
from ...model.schedule import IDLE_DAYS, MINUTES_BEFORE_REMOVAL
from ...wording import counts
from .markup import bullets, dotted, lines, sentences, small

NAMES = {"classic": Phrase("Classic rules"), "modern": Phrase("Modern rules")}
ASSISTED = Phrase("**Assisted.** Hints are on, and I rearrange the table to fit any tiles you list. Never rated.")


def in_brief(rules: Rules) -> str:
    if rules.jokers_lock_sets:
        jokers = _("A set with a joker can be added to, but not broken up.")
    else:
        jokers = _("A set with a joker can be rearranged like any other.")
    usual = Rules()
    penalty, draw = rules.joker_penalty, rules.timeout_draw
    return sentences(
        f"**{NAMES[rules.name]()}.**",
        _opening(rules),
        jokers,
        _("You may use the table on your opening turn.") if rules.table_play_in_opening else None,
        _("A joker left on a rack costs {points}.", points=penalty) if penalty != usual.joker_penalty else None,
        ngettext("Running out of time draws {count} tile.", "Running out of time draws {count} tiles.", draw)
        if draw != usual.timeout_draw
        else None,
    )


def clock(seconds: int) -> str:
    if not seconds:
        return _("no clock")
    if seconds == LONG_CLOCK:
        return _("24 hours a turn")
    return ngettext("{count} minute a turn", "{count} minutes a turn", seconds // 60)


def terms(games: int, seconds: int, rated: bool) -> str:
    return dotted(counts.games(games), clock(seconds), rated_or_not(rated))


def rated_or_not(rated: bool) -> str:
    return _("rated") if rated else _("unrated")


def in_full(rules: Rules, games: int, seconds: int, *, at_a_table: bool, assisted: bool, rated: bool) -> str:
    if rules.jokers_lock_sets:
        jokers = _(
            "A set with a joker (🔒) can be added to, but not broken up. "
            "Free the joker by playing, from your rack, the tile it stands for."
        )
    else:
        jokers = _("A set with a joker can be rearranged like any other.")
    table = (
        _("You may use the table on that turn too.")
        if rules.table_play_in_opening
        else _("The table is closed to you until your next turn.")
    )
    winner = (
        _("It goes to most games won, then most points.") if rules.name == "modern" else _("It goes to most points.")
    )
    few, many = (len(all_tiles(replace(rules, players=players))) for players in (4, 6))
    tiles = _("{few}, or {many} with five or six players", few=few, many=many) if rules.players > 4 else str(few)
    return lines(
        f"### {NAMES[rules.name]()}",
        None
        if at_a_table
        else small(_("There is no game here, so these are the rules that a new one gets by default.")),
        _("Be first to play all your tiles. You start with {rack}, out of {tiles}.", rack=RACK_SIZE, tiles=tiles),
        bullets(
            _(
                "**Sets.** A run is 3 or more numbers in a row in one colour; 1 is low only. "
                "A group is 3 or 4 of one number in different colours."
            ),
            _(
                "**A turn.** Draw one tile, or play at least one from your rack. "
                "You may rearrange the table, so long as every tile ends in a set."
            ),
            sentences(_("**Opening.**"), _opening(rules), table),
            sentences(
                _("**Jokers.** A joker stands for any tile."), jokers, _("A freed joker must be played that same turn.")
            ),
            _(
                "**Scores.** Each loser pays the winner the value of their rack, with a joker at {points}.",
                points=rules.joker_penalty,
            ),
            _("**An empty pool.** Play or pass. If everyone passes in a row, the lowest rack wins the differences."),
            _with_a_clock(seconds, rules) if seconds else _without_a_clock(rated=rated),
            sentences(ngettext("**The match.** {count} game.", "**The match.** {count} games.", games), winner)
            if games > 1
            else None,
            _("**Leaving.** You come last and pay your whole rack."),
            ASSISTED() if assisted else None,
        ),
    )


def _with_a_clock(seconds: int, rules: Rules) -> str:
    # Translators: {clock} is like "5 minutes a turn".
    draws = ngettext(
        "**The clock.** You have {clock}, and then you draw {count} tile.",
        "**The clock.** You have {clock}, and then you draw {count} tiles.",
        rules.timeout_draw,
        clock=clock(seconds),
    )
    return sentences(draws, _("Miss three turns in a row and you are out."))


def _without_a_clock(*, rated: bool) -> str:
    if rated:
        return _("**No clock.** Leave a turn untaken for {days} days and you are out.", days=IDLE_DAYS)
    return _(
        "**No clock.** Once a turn has taken {minutes} minutes, the others can vote its player out "
        "with `/rummikub kick`.",
        minutes=MINUTES_BEFORE_REMOVAL,
    )


def _opening(rules: Rules) -> str:
    if not rules.opening_points:
        return _("Open with any set from your own rack.")
    return _("Open with sets worth {points} or more from your own rack.", points=rules.opening_points)
