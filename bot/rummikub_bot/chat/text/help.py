"""What `/rummikub help` says. The typing page's pictures come from really playing each example."""

from __future__ import annotations

from typing import NamedTuple

from rummikub_engine import Rules

from ...language import Phrase, _, ngettext
from .markup import bullets


class Example(NamedTuple):
    words: Phrase  # with {move} where the move goes
    table: str
    rack: str
    move: str


AIM = Phrase(
    "### How to play\n"
    "You get {tiles} tiles, on a rack that only you see. **Be first to play them all, and you win.** "
    "Tiles go on the table in sets, which are runs or groups."
)
# Each kind of set, with an example.
SETS = (
    (Phrase("A **run** is 3 or more numbers in a row, in one colour."), "r6-9"),
    (Phrase("A **group** is 3 or 4 of one number, in different colours."), "krbo5"),
)
# Translators: {draw} and {play} are the board's buttons, and the last Play is the one under the reader's own tiles.
CONTROLS = Phrase(
    "### Playing here\n"
    "`/rummikub new` starts a game; add `computers:1` to play alone. "
    "On your turn press **{draw}**, or press **{play}**, pick your tiles and press **Play** under them. "
    "A refused move costs nothing. **Learn** lets you try it all first.\n"
    "-# `/rummikub tables` finds a game, and `/rummikub puzzle` has a daily puzzle. "
    "Not affiliated with the makers of Rummikub."
)
# Translators: write the last example in your own typing words, so that it is the same move.
TYPING = Phrase(
    "### Typing a move\n"
    "Type `/meld` and your move. A tile is a colour and a number: "
    "`k7` black, `r7` red, `b7` blue, `o7` orange. `j` is a joker. "
    "These letters are the same in every language, and words work too: `red 7 and joker to set 2`."
)
EXAMPLES = (
    Example(Phrase("**Lay sets:** `{move}`"), "", "k10-12 rbo4", "k10-12, rbo4"),
    Example(Phrase("**Add a tile:** `r7`, or `r7 to 2`"), "r4-6, kbo7", "r7", "r7 to 2"),
    Example(Phrase("**Borrow** r4 from r4-7: `{move}`"), "r4-7", "k4 b4", "k4 r4 b4"),
    Example(Phrase("**Free a joker:** `{move}`"), "r3 j r5", "r4 k8 k9", "r4, k8 k9 j"),
)
PICTURE = Phrase("Before the move, {before}. After it, {after}.")
FIRST_PICTURE = Phrase("Before the move, empty. After it, {after}.")
OUTRO = Phrase(
    "A move in words is shown to you first, and **End turn** plays it. "
    "To rearrange, name only the new sets: I tidy up the rest. `j from 2` says which set gives a tile, "
    "and `j=r9` what a joker is. A refused move costs nothing."
)


def turns(rules: Rules) -> str:
    opening = _("Your first play must be sets from your own rack.")
    if points := rules.opening_points:
        opening = ngettext(
            "Your first play must be sets from your own rack, whose numbers add up to **{count} point** or more.",
            "Your first play must be sets from your own rack, whose numbers add up to **{count} points** or more.",
            points,
        )
    return bullets(
        _("On each turn, **play or draw**: put down one tile or more, or take one from the pool."),
        opening,
        _("After that you may add to any set and rearrange the table, if every tile ends in a set."),
        _("A **joker** stands for any tile."),
    )
