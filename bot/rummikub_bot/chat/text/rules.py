"""A table's rules, in brief for the lobby and in full for `/rummikub rules`."""

from __future__ import annotations

from dataclasses import replace

from rummikub_engine import Rules
from rummikub_engine.rules import RACK_SIZE, all_tiles

from ...language import Phrase, _, ngettext
from ...model.options import Options
from ...model.views import MatchView
from ...wording import counts
from ...wording.pieces import dotted, sentences
from ...wording.rules import NAMES, clock, of_play, of_table, of_this_table, opening
from .markup import bullets, lines, small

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
        opening(rules),
        jokers,
        _("You may use the table on your opening turn.") if rules.table_play_in_opening else None,
        _("A joker left on a rack costs {points}.", points=penalty) if penalty != usual.joker_penalty else None,
        ngettext("Running out of time draws {count} tile.", "Running out of time draws {count} tiles.", draw)
        if draw != usual.timeout_draw
        else None,
    )


def terms(games: int, seconds: int, rated: bool) -> str:
    return dotted(counts.games(games), clock(seconds), rated_or_not(rated))


def rated_or_not(rated: bool) -> str:
    return _("rated") if rated else _("unrated")


def of_match(match: MatchView) -> str:
    return _in_full(match.rules, *of_this_table(match), ASSISTED() if match.assisted else None)


def of_options(options: Options, *, is_default: bool) -> str:
    """Where there is no table."""
    note = _("There is no game here, so these are the rules that a new one gets by default.") if is_default else ""
    paragraphs = of_table(options.rules, options.games, options.clock, rated=options.rated)
    return _in_full(options.rules, *paragraphs, note=note)


def _in_full(rules: Rules, *paragraphs: str | None, note: str = "") -> str:
    few, many = (len(all_tiles(replace(rules, players=players))) for players in (4, 6))
    tiles = _("{few}, or {many} with five or six players", few=few, many=many) if rules.players > 4 else str(few)
    return lines(
        f"### {NAMES[rules.name]()}",
        small(note),
        _("Be first to play all your tiles. You start with {rack}, out of {tiles}.", rack=RACK_SIZE, tiles=tiles),
        bullets(*of_play(rules), *paragraphs),
    )
