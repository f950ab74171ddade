"""The three steps of a hint."""

from __future__ import annotations

from rummikub_engine.tiles import spell

from ...model.wording import counted
from ...service.hints import Hint, HintStage

AFTER = "After this move"


def words(hint: Hint) -> str:
    opened = hint.position.opened
    if not hint.play:
        game = hint.view.match.game
        if game and game.pool:
            return "💡 Nothing on your rack plays, so draw." if opened else "💡 You can't open yet, so draw."
        return "💡 Nothing on your rack plays, so pass." if opened else "💡 You can't open yet, so pass."
    if hint.stage is HintStage.WHETHER:
        return "💡 You can play this turn." if opened else "💡 You can open this turn."
    tiles = f"💡 You can play {counted(len(hint.play.tiles), 'tile')}: **{spell(hint.play.tiles)}**"
    return tiles if hint.stage is HintStage.TILES else f"{tiles}\n`{hint.play}`"


def table_after(table: object) -> str:
    return f"{AFTER}, {table}"
