"""A table's rules, in brief for the lobby and in full for `/rummikub rules`."""

from __future__ import annotations

from rummikub_engine import Rules
from rummikub_engine.rules import RACK_SIZE, all_tiles

from .markup import lines

ASSISTED = "**Assisted.** Hints are on, and I rearrange the table to fit any tiles you list. Never rated."


def in_brief(rules: Rules) -> str:
    if rules.jokers_lock_sets:
        jokers = "A set with a joker can be added to, but not broken up."
    else:
        jokers = "A set with a joker can be rearranged like any other."
    return f"**{rules.name.capitalize()} rules.** {_opening(rules)} {jokers}"


def in_full(rules: Rules, *, at_a_table: bool, assisted: bool) -> str:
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
    return lines(
        f"### {rules.name.capitalize()} rules",
        None if at_a_table else "-# There is no game here, so these are the rules that a new one gets by default.",
        f"Be first to play all your tiles. There are {len(all_tiles(rules))}, and you start with {RACK_SIZE}.",
        "- **Sets.** A run is 3 or more numbers in a row in one colour; 1 is low only. "
        "A group is 3 or 4 of one number in different colours.",
        "- **A turn.** Draw one tile, or play at least one from your rack. "
        "You may rearrange the table, so long as every tile ends in a set.",
        f"- **Opening.** {_opening(rules)} {table}",
        f"- **Jokers.** A joker stands for any tile. {jokers} A freed joker must be played that same turn.",
        f"- **Scores.** Each loser pays the winner the value of their rack, with a joker at {rules.joker_penalty}.",
        "- **An empty pool.** Play or pass. If everyone passes in a row, the lowest rack wins the differences.",
        "- **Leaving.** You come last and pay your whole rack.",
        f"- {ASSISTED}" if assisted else None,
    )


def _opening(rules: Rules) -> str:
    worth = f"sets worth {rules.opening_points} or more" if rules.opening_points else "any set"
    return f"Open with {worth} from your own rack."
