"""The lesson in `/rummikub help`. Its pictures come from really playing each example."""

from __future__ import annotations

from typing import NamedTuple


class Example(NamedTuple):
    words: str  # with {move} where the move goes
    table: str
    rack: str
    move: str


INTRO = (
    "### How to play a move\n"
    "Press **Play**, pick tiles from the menu, and press **Play** again. Tiles that need a rearrangement land on "
    "a tray, and you make their sets with buttons. **Learn** has five short exercises."
)
TYPING = (
    "Or type with `/meld`. A tile is a colour and a number: "
    "`k7` black, `r7` red, `b7` blue, `o7` orange. `j` is a joker."
)
EXAMPLES = (
    Example("**Lay sets:** `{move}`", "", "k10-12 rbo4", "k10-12, rbo4"),
    Example("**Add a tile:** `r7`, or `{move}`", "r4-6, kbo7", "r7", "r7 to 2"),
    Example("**Borrow** r4 from r4-7: `{move}`", "r4-7", "k4 b4", "k4 r4 b4"),
    Example("**Free a joker:** `{move}`", "r3 j r5", "r4 k8 k9", "r4, k8 k9 j"),
)
PICTURE = "Before the move, {before}. After it, {after}."
OUTRO = (
    "To rearrange, name only the new sets: I tidy up the rest. `j from 2` says which set gives a tile, "
    "and `j=r9` what a joker is. A refused move costs nothing.\n"
    "-# `/rummikub new` starts a game; add `computers:1` to play alone. `/rummikub rules` has the rules, "
    "and `/rummikub puzzle` the daily puzzle. "
    "Not affiliated with the makers of Rummikub."
)
