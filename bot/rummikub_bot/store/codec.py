"""Values as JSON. Every key is written out, so that renaming a field cannot change what is stored.

Stored data must open for ever. A key that is left out while it has its usual value can simply be added. Any other
change needs a migration. Raise `FORMAT` if an earlier version would misread what is now written.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from rummikub_engine import Position, Rules
from rummikub_engine.events import Dealt, Drew, Event, FirstDraw, Happening, Left, Passed, Played, TookBack
from rummikub_engine.game import Game, Hand
from rummikub_engine.scoring import Result
from rummikub_engine.sets import TileSet, group, run
from rummikub_engine.sheet import Row
from rummikub_engine.table import Table
from rummikub_engine.tapping.layout import Layout
from rummikub_engine.tapping.moving import Pick
from rummikub_engine.tiles import BY_NAME, Rack, Tile, spell

from ..model.arrangement import UNARRANGED, Arrangement, PlacedRow
from ..model.draft import Draft
from ..model.match import Vote
from ..model.options import LiveLeaderboard, Options, ServerSettings
from ..model.tournament_slot import TournamentSlot

FORMAT = 1

_MOST_CACHED = 256  # a match is read again for each drag and each open page, with little changed
_Json = dict[str, Any]


def dump_rules(rules: Rules) -> str:
    return _dump(_from_rules(rules))


def load_rules(text: str) -> Rules:
    return _rules(_load(text))


def dump_options(options: Options) -> str:
    return _dump(_from_options(options))


def load_options(text: str) -> Options:
    return _options(_load(text))


def dump_tournament_slot(at: TournamentSlot) -> str:
    place = {"round": at.round, "number": at.number, "is_final": at.is_final}
    return _dump({"id": at.tournament_id, "channel_id": at.channel_id, **place})


def load_tournament_slot(text: str) -> TournamentSlot:
    data = _load(text)
    return TournamentSlot(data["id"], data["channel_id"], data["round"], data["number"], data["is_final"])


def dump_settings(settings: ServerSettings) -> str:
    live = settings.leaderboard
    return _dump(
        {
            "defaults": _from_options(settings.defaults),
            "timezone": settings.timezone,
            "channels": settings.channels,
            **({"leaderboard": {"channel_id": live.channel_id, "since": live.since}} if live else {}),
            **({"language": settings.language} if settings.language != ServerSettings.language else {}),
        }
    )


def load_settings(text: str) -> ServerSettings:
    data = _load(text)
    live = data.get("leaderboard")
    return ServerSettings(
        defaults=_options(data["defaults"]),
        timezone=data["timezone"],
        channels=tuple(data["channels"]),
        leaderboard=live and LiveLeaderboard(channel_id=live["channel_id"], since=live["since"]),
        language=data.get("language", ServerSettings.language),
    )


def dump_draft(draft: Draft) -> str:
    return _dump(
        {
            "text": draft.text,
            **({"layout": _from_move(draft.move)} if isinstance(draft.move, Layout) else {}),
            "earlier": [_from_move(each) for each in draft.earlier],
            "picks": [(pick.source, pick.place, str(pick.tile)) for pick in draft.picks],
            "rearranging": draft.rearranging,
            "revision": draft.revision,
            **({"mistyped": draft.mistyped} if draft.mistyped else {}),
        }
    )


@lru_cache(maxsize=_MOST_CACHED)
def load_draft(text: str) -> Draft:
    data = _load(text)
    return Draft(
        move=_move(data.get("layout") or data["text"]),
        earlier=tuple(map(_move, data["earlier"])),
        picks=tuple(Pick(source=s, place=p, tile=BY_NAME[tile]) for s, p, tile in data["picks"]),
        rearranging=data["rearranging"],
        revision=data["revision"],
        mistyped=data.get("mistyped", ""),
    )


def dump_arrangement(arrangement: Arrangement) -> str | None:
    if arrangement == UNARRANGED:
        return None
    rows = [(row.x, row.y, spell(row.tiles)) for row in arrangement.rows]
    return _dump({"columns": arrangement.columns, "rows": rows, "rack": [t and str(t) for t in arrangement.rack]})


@lru_cache(maxsize=_MOST_CACHED)
def load_arrangement(text: str | None) -> Arrangement:
    if not text:
        return UNARRANGED
    data = _load(text)
    rows = tuple(PlacedRow(x=x, y=y, tiles=_tiles(tiles)) for x, y, tiles in data["rows"])
    return Arrangement(columns=data["columns"], rows=rows, rack=tuple(name and BY_NAME[name] for name in data["rack"]))


def dump_sheet(sheet: Sequence[Row]) -> str:
    return json.dumps([(row.scores, row.winners, *([row.absent] if row.absent else [])) for row in sheet])


def load_sheet(text: str) -> tuple[Row, ...]:
    return tuple(
        Row(scores=tuple(scores), winners=tuple(winners), absent=tuple(*absent))
        for scores, winners, *absent in json.loads(text)
    )


def dump_votes(votes: Sequence[Vote]) -> str:
    return json.dumps([(vote.motion, vote.seat, vote.step) for vote in votes])


def load_votes(text: str) -> tuple[Vote, ...]:
    return tuple(Vote(motion=motion, seat=seat, step=step) for motion, seat, step in json.loads(text))


def dump_position(position: Position) -> str:
    table, rack = _from_table(position.table), str(position.rack)
    return _dump({"table": table, "rack": rack, "opened": position.opened, "rules": _from_rules(position.rules)})


def load_position(text: str) -> Position:
    data = _load(text)
    return Position(_table(data["table"]), Rack(_tiles(data["rack"])), data["opened"], _rules(data["rules"]))


def dump_game(game: Game) -> str:
    result = game.result
    return _dump(
        {
            "rules": _from_rules(game.rules),
            "first_draw": _from_first_draw(game.first_draw),
            "hands": [{"rack": str(h.rack), "opened": h.opened, "drawn": spell(h.drawn)} for h in game.hands],
            "pool": spell(game.pool),
            "turn": game.turn,
            "table": _from_table(game.table),
            "step": game.step,
            "passes": game.passes,
            "leavers": game.leavers,
            "recent": [_from_action(action) for action in game.recent],
            "result": result and {"ending": result.ending, "scores": result.scores, "places": result.places},
            **({"had_takeback": True} if game.had_takeback else {}),
        }
    )


@lru_cache(maxsize=_MOST_CACHED)
def load_game(text: str) -> Game:
    data = _load(text)
    hands = tuple(Hand(Rack(_tiles(h["rack"])), h["opened"], _tiles(h["drawn"])) for h in data["hands"])
    racks, result = tuple(hand.rack for hand in hands), data["result"]
    return Game(
        rules=_rules(data["rules"]),
        first_draw=_first_draw(data["first_draw"]),
        hands=hands,
        pool=_tiles(data["pool"]),
        turn=data["turn"],
        table=_table(data["table"]),
        step=data["step"],
        passes=data["passes"],
        leavers=tuple(data["leavers"]),
        recent=tuple(map(_action, data["recent"])),
        result=result and Result(result["ending"], racks, tuple(result["scores"]), tuple(result["places"])),
        had_takeback=data.get("had_takeback", False),
    )


def dump_event(event: Event) -> str:
    if not isinstance(event, Dealt):
        return _dump(_from_action(event))
    return _dump(
        {
            "kind": "dealt",
            "first_draw": _from_first_draw(event.first_draw),
            "first": event.first,
            "racks": [str(rack) for rack in event.racks],
            "pool": spell(event.pool),
        }
    )


def load_event(text: str) -> Event:
    data = _load(text)
    if data["kind"] != "dealt":
        return _action(data)
    racks = tuple(Rack(_tiles(rack)) for rack in data["racks"])
    return Dealt(_first_draw(data["first_draw"]), data["first"], racks, _tiles(data["pool"]))


def _dump(data: _Json) -> str:
    return json.dumps({"format": FORMAT, **data}, separators=(",", ":"))


def _load(text: str) -> _Json:
    data: _Json = json.loads(text)
    if (found := data.pop("format")) > FORMAT:
        raise ValueError(f"unknown format {found!r}")
    return data


def _from_rules(rules: Rules) -> _Json:
    return {
        "name": rules.name,
        "players": rules.players,
        "opening_points": rules.opening_points,
        "table_play_in_opening": rules.table_play_in_opening,
        "joker_penalty": rules.joker_penalty,
        "timeout_draw": rules.timeout_draw,
    }


def _rules(data: _Json) -> Rules:
    return Rules(
        name=data["name"],
        players=data["players"],
        opening_points=data["opening_points"],
        table_play_in_opening=data["table_play_in_opening"],
        joker_penalty=data["joker_penalty"],
        timeout_draw=data["timeout_draw"],
    )


def _from_options(options: Options) -> _Json:
    return {
        "rules": _from_rules(options.rules),
        "games": options.games,
        "clock": options.clock,
        "clock_when_alone": options.clock_when_alone,
        "level": options.level,
        "assist": options.assist,
        "rated": options.rated,
    }


def _options(data: _Json) -> Options:
    return Options(
        rules=_rules(data["rules"]),
        games=data["games"],
        clock=data["clock"],
        clock_when_alone=data["clock_when_alone"],
        level=data["level"],
        assist=data["assist"],
        rated=data["rated"],
    )


def _from_move(move: str | Layout) -> str | _Json:
    if isinstance(move, str):
        return move
    sets = {"removed": _from_table(move.removed), "added": _from_table(move.added)}
    rows = {"rows": list(map(spell, move.rows))} if move.rows else {}
    return {**sets, "tray": spell(move.tray), "played": spell(move.played), "highest": move.highest, **rows}


def _move(data: str | _Json) -> str | Layout:
    if isinstance(data, str):
        return data
    tiles = _tiles(data["tray"]), _tiles(data["played"])
    rows = tuple(map(_tiles, data.get("rows", ())))
    return Layout(_table(data["removed"]), _table(data["added"]), *tiles, highest=data["highest"], rows=rows)


def _from_action(action: Happening) -> _Json:
    match action:
        case Played(seat, tiles, removed, added, opening):
            sets = {"removed": _from_table(removed), "added": _from_table(added)}
            return {"kind": "played", "seat": seat, "tiles": spell(tiles), "opening": opening, **sets}
        case Drew(seat, _, tiles, timed_out):
            return {"kind": "drew", "seat": seat, "tiles": spell(tiles), "timed_out": timed_out}
        case Passed(seat, timed_out):
            return {"kind": "passed", "seat": seat, "timed_out": timed_out}
        case Left(seat, pool, why):
            return {"kind": "left", "seat": seat, "pool": spell(pool), "why": why}
        case TookBack(seat, step, pool):
            return {"kind": "took_back", "seat": seat, "step": step, "pool": spell(pool)}


def _action(data: _Json) -> Happening:
    seat = data["seat"]
    match data["kind"]:
        case "played":
            return Played(seat, _tiles(data["tiles"]), _table(data["removed"]), _table(data["added"]), data["opening"])
        case "drew":
            tiles = _tiles(data["tiles"])
            return Drew(seat, len(tiles), tiles, data["timed_out"])
        case "passed":
            return Passed(seat, data["timed_out"])
        case "left":
            return Left(seat, _tiles(data["pool"]), data["why"])
        case "took_back":
            return TookBack(seat, data["step"], _tiles(data["pool"]))
    raise ValueError(f"unknown event {data['kind']!r}")


def _tiles(text: str) -> tuple[Tile, ...]:
    return tuple(BY_NAME[name] for name in text.split())


def _from_table(table: Table) -> list[tuple[int, str, str]]:
    return [(n, "run" if each.is_run else "group", spell(each.tiles)) for n, each in table.numbered().items()]


def _table(sets: list[tuple[int, str, str]]) -> Table:
    return Table({number: _set(kind, tiles) for number, kind, tiles in sets})


@lru_cache(maxsize=4096)
def _set(kind: str, tiles: str) -> TileSet:
    return run(_tiles(tiles)) if kind == "run" else group(_tiles(tiles))


def _from_first_draw(rounds: FirstDraw) -> list[list[tuple[int, str]]]:
    return [[(seat, str(tile)) for seat, tile in shown] for shown in rounds]


def _first_draw(rounds: list[list[tuple[int, str]]]) -> FirstDraw:
    return tuple(tuple((seat, BY_NAME[name]) for seat, name in shown) for shown in rounds)
