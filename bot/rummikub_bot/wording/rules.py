"""A table's rules in full, a paragraph at a time. `**` marks what is bold."""

from __future__ import annotations

from rummikub_engine import Rules

from ..language import Phrase, _, ngettext
from ..model.options import DAY, LONG_CLOCKS
from ..model.schedule import IDLE_DAYS, MINUTES_BEFORE_REMOVAL
from ..model.views import MatchView

NAMES = {"classic": Phrase("Classic rules"), "modern": Phrase("Modern rules")}
HELPING_HAND = Phrase(
    "A player with a helping hand gets hints and has no clock. In Discord, the bot also rearranges the table to fit "
    "their tiles. The table is then unrated."
)


def of_play(rules: Rules) -> list[str]:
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
    return [
        _(
            "**Sets.** A run is 3 or more numbers in a row in one colour; 1 is low only. "
            "A group is 3 or 4 of one number in different colours."
        ),
        _(
            "**A turn.** Draw one tile, or play at least one from your rack. "
            "You may rearrange the table, so long as every tile ends in a set."
        ),
        " ".join([_("**Opening.**"), opening(rules), table]),
        " ".join(
            [_("**Jokers.** A joker stands for any tile."), jokers, _("A freed joker must be played that same turn.")]
        ),
        _(
            "**Scores.** Each loser pays the winner the value of their rack, with a joker at {points}.",
            points=rules.joker_penalty,
        ),
        _("**An empty pool.** Play or pass. If everyone passes in a row, the lowest rack wins the differences."),
    ]


def of_table(rules: Rules, games: int, seconds: int, *, rated: bool) -> list[str]:
    winner = (
        _("It goes to most games won, then most points.") if rules.name == "modern" else _("It goes to most points.")
    )
    match = ngettext("**The match.** {count} game.", "**The match.** {count} games.", games)
    return [
        _with_a_clock(seconds, rules) if seconds else _without_a_clock(rated=rated),
        *[f"{match} {winner}"] * (games > 1),
        _("**Leaving.** You come last and pay your whole rack."),
    ]


def of_this_table(match: MatchView) -> list[str]:
    away = _("If they stay away, the others can vote to play on without them.")
    paragraphs = of_table(match.rules, match.options.games, match.clock, rated=match.rated)
    return paragraphs + [f"🤝 {HELPING_HAND()} {away}"] * bool(match.helped)


def clock(seconds: int) -> str:
    if not seconds:
        return _("no clock")
    if seconds in LONG_CLOCKS:
        return _("24 hours a turn") if seconds == DAY else _("{days} days a turn", days=seconds // DAY)
    return ngettext("{count} minute a turn", "{count} minutes a turn", seconds // 60)


def _with_a_clock(seconds: int, rules: Rules) -> str:
    # Translators: {clock} is like "5 minutes a turn".
    draws = ngettext(
        "**The clock.** You have {clock}, and then you draw {count} tile.",
        "**The clock.** You have {clock}, and then you draw {count} tiles.",
        rules.timeout_draw,
        clock=clock(seconds),
    )
    return " ".join([draws, _("Miss three turns in a row and you are out.")])


def _without_a_clock(*, rated: bool) -> str:
    if rated:
        return _("**No clock.** Leave a turn untaken for {days} days and you are out.", days=IDLE_DAYS)
    return _(
        "**No clock.** Once a turn has taken {minutes} minutes, the others can vote its player out "
        "with `/rummikub kick`.",
        minutes=MINUTES_BEFORE_REMOVAL,
    )


def opening(rules: Rules) -> str:
    if not rules.opening_points:
        return _("Open with any set from your own rack.")
    return _("Open with sets worth {points} or more from your own rack.", points=rules.opening_points)
