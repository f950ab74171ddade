"""Makes a chosen turn with buttons and menus alone, and counts the taps."""

from collections import Counter

from rummikub_bot.chat.ids import pack_pick, unpack_picks
from rummikub_bot.chat.text.drafts import placing_label, tile_name
from rummikub_engine import best_play
from rummikub_engine.notation.layout import parse_table
from rummikub_engine.reading.resolve import propose
from rummikub_engine.table import Table
from rummikub_engine.tapping import Placing
from tests.engine.turns import next_set_to_make

from .room import labels, menus, position_in, text


def tile_menus(panel):
    return [menu for menu in menus(panel) if menu["placeholder"].startswith("Pick")]


def offered(panel):
    return unpack_picks([option["value"] for menu in tile_menus(panel) for option in menu["options"]])


def table_shown(panel, position):
    """The sets that the menus offer, as the draft has laid them out."""
    there = {pick.source for pick in offered(panel)}
    made = text(panel).partition("Your draft makes ")[2].partition("\n")[0]
    closed = {} if position.opened else position.table.numbered()
    kept = {number: each for number, each in position.table.numbered().items() if number in there}
    return Table(closed | kept | parse_table(made).numbered())


async def tick(room, player, panel, picks):
    wanted, taps = {pack_pick(pick) for pick in picks}, 0
    for menu in tile_menus(panel):
        if values := [option["value"] for option in menu["options"] if option["value"] in wanted]:
            await room.select(player, panel, values, menu)
            taps += 1 + len(values) + 1  # open it, tick each, confirm
    return taps


async def make_turn(room, player, panel, position, play):
    """Returns the kind of turn that it was, and its taps."""
    loose = propose(position, " ".join(map(str, play.tiles)))
    if not loose.refusal:
        taps = await room.pick(player, panel, *map(tile_name, play.tiles))
        await room.click(player, "Play", panel)
        return "addition", taps + 1
    return "rearrangement", await rearrange(room, player, panel, position, position.play(play.move).table)


async def rearrange(room, player, panel, position, after):
    taps = 0
    while True:
        if "Rearrange" in labels(panel):
            await room.click(player, "Rearrange", panel)
            taps += 1
        if not (step := next_set_to_make(after, shown := table_shown(panel, position), offered(panel))):
            assert Counter(shown) == Counter(after)
            await room.click(player, "End turn", panel)
            return taps + 1
        target, picks = step
        if onto := _set_to_extend(shown, target, picks):
            picks = [pick for pick in picks if pick.source != onto]
        taps += await tick(room, player, panel, picks)
        if onto or (target.jokers and menus(panel)[-1] not in tile_menus(panel)):
            await room.choose(player, panel, placing_label(Placing(onto, target)))
            taps += 2
        else:
            await room.click(player, "Make set", panel)
            taps += 1


def _set_to_extend(shown, target, picks):
    taken = Counter(pick.source for pick in picks)
    whole = (number for number, each in shown.numbered().items() if taken[number] == len(each) < len(target))
    return None if target.jokers else next(whole, None)


async def play_game(room, people, rules):
    """Everyone makes the solver's play. Returns each turn's kind, tiles played, tiles held and taps from the panel."""
    await room.start(*people, rules=rules.name)
    turns = []
    while "Rematch" not in labels(room.board):
        player, board = room.on_turn, room.board
        panel = await room.click(player, "Play")
        position = position_in(panel, rules)
        if play := best_play(position):
            kind, taps = await make_turn(room, player, panel, position, play)
            turns.append((kind, len(play.tiles), len(position.rack), taps))
            assert f"**{player.name}** " in text(room.board)
            assert "Typed, that move is `/meld " in text(panel)
        else:
            await room.click(player, labels(board)[1], panel)
            turns.append(("draw", 0, len(position.rack), 1))
        assert room.board.id != board.id
    return turns
