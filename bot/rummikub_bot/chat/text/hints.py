"""The three steps of a hint."""

from __future__ import annotations

from rummikub_engine.tiles import spell

from ...service.hints import Hint, HintStage
from .markup import counted


def words(hint: Hint) -> str:
    if not hint.play:
        cannot = "Nothing on your rack plays" if hint.position.opened else "You can't open yet"
        return f"💡 {cannot}, so {'draw' if hint.view.match.game and hint.view.match.game.pool else 'pass'}."
    if hint.stage is HintStage.WHETHER:
        return f"💡 You can {'play' if hint.position.opened else 'open'} this turn."
    tiles = f"💡 You can play {counted(len(hint.play.tiles), 'tile')}: **{spell(hint.play.tiles)}**"
    return tiles if hint.stage is HintStage.TILES else f"{tiles}\n`{hint.play}`"


def table_after(table: object) -> str:
    return f"After this move, {table}"
