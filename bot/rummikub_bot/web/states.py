"""What a page is told, built from one seat's view or one exercise. `page/types.js` describes each field."""

from __future__ import annotations

from rummikub_engine import Position, Rules
from rummikub_engine.dragging.spread import Spread
from rummikub_engine.events import Happening, Played, TookBack, numbered
from rummikub_engine.judge import table_is_closed
from rummikub_engine.table import Table
from rummikub_engine.tiles import Rack, Tile

from ..model.allowed import Act
from ..model.draft import Draft
from ..model.exercise import Exercise, ExerciseLink, LessonKey, PuzzleKey
from ..model.guests import is_guest
from ..model.holder import Holder
from ..model.lessons import BASICS
from ..model.views import MatchView, PlayerView, onlooker_view
from ..service import Service
from ..service.dragging import SeenOnPage
from ..service.hints import HintStage
from ..service.lobbies import Person
from ..wording import rules
from ..wording.lessons import BETTER_PLAY
from ..wording.pieces import sentences
from .cards import exercises as exercise_cards
from .cards import menus, standings
from .messages import Verb
from .rows import before_and_after, names, row_json, within
from .text import exercises, matches, results, tiles
from .visit import Current, Json

_SECONDS_A_LINK_OFFERS_REMATCH = 60 * 60  # or an old one could open tables in its player's name for ever
_FEW_TILES = 2
_ACTS = {
    Verb.LAY: Act.DRAFT,
    Verb.END: Act.MOVE,
    Verb.DRAW: Act.MOVE,
    Verb.HINT: Act.HINT,
    Verb.START: Act.START,
    Verb.READY: Act.READY,
    Verb.RESUME: Act.RESUME,
}


async def of_seat(service: Service, holder: Holder, view: PlayerView) -> Current:
    match, now = view.match, service.clock()
    is_offered, is_member = offers_rematch(holder, view, now), not is_guest(holder.user_id)
    rematch = await service.directory.rematch_of(match) if is_offered else None
    has_place = bool(rematch and rematch.concerns(holder.user_id))
    if not (is_member or has_place):
        rematch = None  # a guest is told only of their own tables
    state = await _seat_state(service, view, now)
    if has_place or (is_offered and is_member and not (rematch and rematch.game)):
        state["can"].append(Verb.REMATCH)
    state |= {"menu": menus.of_table(view, now), "prompt": menus.prompt(view, now), "offer": menus.take_back(view)}
    if result := state["result"]:
        result["buttons"] = menus.under_result(holder, view, rematch)
        onward = results.IF_A_REMATCH() if is_offered and not is_member else ""
        if match.tournament and match.closure:
            tournament = await service.tournaments.to_show(match.tournament.tournament_id)
            onward = standings.what_next(holder, tournament)
            state["deadline"] = tournament.wake_at if tournament.stage == "break" else None
        result["note"] = sentences(result["note"], results.rematch(rematch) if rematch else onward)
    moments = [*view.may.values(), service.company.moving_until(match) or 0, menus.time_is_short_from(view) or 0]
    return Current(state, view.arrangement, min((each for each in moments if each > now), default=None))


async def of_onlooker(service: Service, match: MatchView) -> Json:
    """What the channel sees. That leaves out who has the table open."""
    state = await _seat_state(service, onlooker_view(match), service.clock())
    players = [each | {"here": False} for each in state["players"]]
    result = state["result"] and state["result"] | {"buttons": []}
    only_looking = {"watching": True, "moving": "", "can": [], "menu": [menus.of_onlooker()], "prompt": None}
    return state | only_looking | {"players": players, "result": result}


def offers_rematch(holder: Holder, view: PlayerView, now: float) -> bool:
    is_in_time = bool(holder.browser) or now < view.match.changed_at + _SECONDS_A_LINK_OFFERS_REMATCH
    return Act.REMATCH in view.may and is_in_time


def offers_first_game(exercise: Exercise, link: ExerciseLink) -> bool:
    return bool(exercise.solution and link.channel_id) and exercise.key == LessonKey(BASICS[-1])


async def _seat_state(service: Service, view: PlayerView, now: float) -> Json:
    match, game, can = view.match, view.match.game, _can(view, now)
    hand = view.hand if match.on_turn else None
    position = hand.position if hand else Position(game.table if game else Table(), Rack(), True, match.rules)
    draft = view.draft if hand else Draft()
    spread = await service.dragging.spread_of(position, draft, view.arrangement)
    recent = game.recent if game else ()
    step = game.step if game else 0
    has_countdown = match.turn_clock or match.reminded or not (match.rated if match.on_turn else match.solo)
    since = game.table_seen_by(view.seat) if game else position.table
    return {
        "seen": SeenOnPage(match.game_number, step, match.revision)._asdict(),
        "title": matches.title(view),
        "status": matches.status(view),
        "news": matches.news(view),
        "warning": matches.warning(view),
        "rules": _rules(match.rules, *rules.of_this_table(match)),
        "task": "",
        "players": [
            {
                "name": matches.player(match, seat),
                "detail": matches.standing(match, seat),
                "about": matches.about(match, seat),
                "you": seat == view.seat,
                "left": each.has_left,
                "few": bool(game and match.on_turn and 0 < game.hands[seat].tiles <= _FEW_TILES),
                "here": seat != view.seat and service.company.is_looking(match, seat),
            }
            for seat, each in enumerate(match.players)
        ],
        "turn": game.turn if game and match.on_turn else None,
        "moving": matches.moving(view) if service.company.moving_until(match) else "",
        "pool": game.pool if game and match.on_turn else None,
        "deadline": match.deadline if has_countdown and not service.timekeeper.owes_time else None,
        "paused": match.paused,
        "turns": [_turn(view, action, at) for at, action in numbered(recent, step)],
        "play": _play(position, draft, spread, since, hand.drawn if hand else (), may_end=view.on_turn),
        "hint": HintStage.after(view.hint_step),
        "can": can,
        "result": None if match.on_turn else results.result(view, may_start=Verb.START in can),
    }


def _can(view: PlayerView, now: float) -> list[str]:
    verbs = [verb for verb, act in _ACTS.items() if act in view.may and view.may[act] <= now]
    return [*verbs, *["assisted"] * view.assisted]


async def of_exercise(service: Service, holder: Holder, exercise: Exercise, link: ExerciseLink) -> Current:
    key, position, is_solved = exercise.key, exercise.position, bool(exercise.solution)
    spread = await service.dragging.spread_of(position, exercise.draft, exercise.arrangement)
    solve = None
    if isinstance(key, PuzzleKey) and is_solved:
        solve = await service.puzzles.solve_of(key.day, Person(exercise.user_id, link.name))
    has_next = isinstance(key, LessonKey) and key.has_next
    onward = [Verb.NEXT] if has_next else [Verb.EASY] if offers_first_game(exercise, link) else []
    play = _play(position, exercise.draft, spread, position.table, (), may_end=True)
    if play["playable"] and exercise.wastes(spread.layout.played):
        play |= {"playable": False, "verdict": BETTER_PLAY()}
    elif play["playable"] and (short := exercise.goal - len(spread.layout.played)) > 0:
        play |= {"playable": False, "verdict": tiles.more_to_play(short)}
    result = None
    if is_solved:
        leads_on = bool(onward or exercise_cards.onward(holder, key))
        result = exercises.solved(key, solve, leads_on=leads_on, has_discord=not is_guest(holder.user_id))
        result["buttons"] = exercise_cards.once_solved(holder, key)
    state = {
        "seen": SeenOnPage.of(exercise)._asdict(),
        "title": exercises.title(key),
        "status": "",
        "news": "",
        "warning": "",
        "rules": _rules(position.rules),
        "task": exercises.task(exercise),
        "players": [],
        "turn": None,
        "moving": "",
        "pool": None,
        "deadline": None,
        "paused": False,
        "turns": [],
        "play": play,
        "hint": None,
        "can": onward if is_solved else [Verb.LAY, Verb.END],
        "result": result,
        "menu": exercise_cards.menu(holder, key),
        "offer": exercise_cards.show_answer(key),
        "prompt": None,
    }
    return Current(state, exercise.arrangement)


def _play(
    position: Position, draft: Draft, spread: Spread, since: Table, drawn: tuple[Tile, ...], *, may_end: bool
) -> Json:
    fresh = position.table.played_since(since)
    locks = position.rules.jokers_lock_sets
    closed = tiles.closed_table(position.rules) if table_is_closed(position) else ""
    start = {
        number: row_json(each, within(fresh, number), locks=locks, closed=closed)
        for number, each in position.table.numbered().items()
    }
    added = spread.layout.added.numbered()
    rows = [
        row_json(each, [], locks=locks and spread.keeps_lock(each)) if number in added else start[number]
        for number, each in spread.sets.numbered().items()
    ]
    rows += [{"tiles": names(row.tiles), "flaw": tiles.flaw(row)} for row in spread.unfinished]
    needed = 0 if position.opened else position.rules.opening_points
    return {
        "rows": rows,
        "start": list(start.values()),
        "rack": names(spread.layout.rack(position)),
        "held": names(position.rack),
        "drawn": names(drawn),
        "revision": draft.revision,
        "undos": len(draft.earlier),
        "begun": bool(spread.layout),
        "playable": not spread.outcome.refusal,
        "verdict": tiles.verdict(spread, may_end=may_end) if spread.layout else "",
        "opening": (spread.outcome.points, needed) if needed else None,
    }


def _rules(of_game: Rules, *of_table: str) -> Json:
    paragraphs = [each.replace("`", "") for each in (*rules.of_play(of_game), *of_table)]
    return {"name": rules.NAMES[of_game.name](), "paragraphs": paragraphs}


def _turn(view: PlayerView, action: Happening, step: int) -> Json:
    sets = before_and_after(action) if isinstance(action, Played) else {"removed": [], "added": []}
    undoes = {"undoes": True} if isinstance(action, TookBack) else {}
    return {"step": step, "seat": action.seat, "words": matches.move(view, action), **sets, **undoes}
