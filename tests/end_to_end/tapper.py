"""Makes a chosen turn with buttons and menus alone, and counts the taps."""

import re
from collections import Counter

from rummikub_bot.chat.ids import pack_pick
from rummikub_bot.chat.text.drafts import placing_label
from rummikub_bot.wording.pieces import tile_name
from rummikub_engine import best_play
from rummikub_engine.notation.layout import parse_rack, parse_table
from rummikub_engine.reading.resolve import propose
from rummikub_engine.tapping.moving import Placing
from tests.engine.planner import Sight, steps

from .room import components, labels, menus, nodes, position_in, text, tile_menus


def offers(panel):
    """Each label, with the menu that it is in, or None for a button."""
    found = {}
    for node in nodes(components(panel)):
        if node.get("custom_id", "").startswith("rk:offer:"):
            found |= {each["label"]: node for each in node["options"]} if "options" in node else {node["label"]: None}
    return found


def _after(panel, start):
    found = re.search(f"^{start} (.*)", text(panel), re.MULTILINE)
    return found[1] if found else ""


def sight(panel, is_open):
    """From the pictures' alt text, the offers' labels and the verdict."""
    sets = parse_table(_after(panel, "Table:")).numbered() if is_open else {}
    for number in re.findall(r"\d+", _after(panel, "Your draft takes apart")):
        del sets[int(number)]
    sets |= parse_table(_after(panel, "Your draft makes")).numbered()
    offered = [parse_table(label)[0] for label in offers(panel)]
    return Sight(sets, tuple(parse_rack(_after(panel, "Tray:"))), offered, "**✓" in text(panel))


async def tick(room, player, panel, picks):
    wanted, taps = {pack_pick(pick) for pick in picks}, 0
    if "Lift" in labels(panel):
        await room.click(player, "Lift", panel)
        taps += 1
    for menu in tile_menus(panel):
        values = [option["value"] for option in menu["options"] if option["value"] in wanted]
        if values or any(option.get("default") for option in menu["options"]):
            await room.select(player, panel, values, menu)
            taps += 1 + len(values) + 1  # open it, tick each, confirm
    return taps


async def take_offer(room, player, panel, wanted):
    label, menu = next(each for each in offers(panel).items() if parse_table(each[0])[0] == wanted)
    if not menu:
        await room.click(player, label, panel)
        return 1
    await room.select(player, panel, [each["value"] for each in menu["options"] if each["label"] == label], menu)
    return 2


async def make_turn(room, player, panel, position, play):
    """Returns the kind of turn that it was, and its taps."""
    loose = propose(position, " ".join(map(str, play.tiles)))
    taps = await room.pick(player, panel, *map(tile_name, play.tiles)) + 1
    await room.click(player, "Play", panel)
    if "End turn" not in labels(panel):
        return "rearrangement" if loose.refusal else "addition", taps
    after = position.play(play.move).table if loose.refusal else loose.table
    taps += await rearrange(room, player, panel, position, after)
    return "rearrangement" if loose.refusal else "freed joker", taps


async def rearrange(room, player, panel, position, after):
    """Once the rack tiles are on the tray."""
    goal, taps = list(after if position.opened else (Counter(after) - Counter(position.table)).elements()), 0
    for action, *details in steps(goal, lambda: sight(panel, position.opened)):
        if action == "offer":
            taps += await take_offer(room, player, panel, *details)
            continue
        taps += await tick(room, player, panel, details[-1]) if details else 0
        if action == "make" and menus(panel)[-1] not in tile_menus(panel):
            await room.choose(player, panel, placing_label(Placing(None, details[0])))
            taps += 2
        else:
            await room.click(player, {"undo": "Undo", "lift": "To tray", "make": "Make set"}[action], panel)
            taps += 1
    await room.click(player, "End turn", panel)
    return taps + 1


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
