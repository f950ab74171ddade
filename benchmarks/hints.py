"""How long one table's Play takes while 60 other tables ask for hints, or people practise, with the real workers."""

import asyncio
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from self_play import play_out

from rummikub_bot.model.options import Options
from rummikub_bot.service import Service
from rummikub_bot.service.drafting import Picked
from rummikub_bot.service.lobbies import Person, Place
from rummikub_bot.service.previews import SeenOnPanel
from rummikub_bot.service.searcher import WorkerSearcher
from rummikub_bot.store.database import Database
from rummikub_engine import best_play
from rummikub_engine.game import Game
from rummikub_engine.puzzles import GRADES

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.stored import arranged, rewrite_game

HINTS, PUZZLES = 60, 20


def dearest_games():
    """The two-player positions that take the solver longest."""
    timed = []
    for script in map(play_out, range(0, 60, 3)):
        game = Game.start(script.rules, script.log[0])
        for event in script.log[1:]:
            start = time.perf_counter()
            best_play(game.position(game.turn))
            timed.append((time.perf_counter() - start, game))
            game = game.after(event)
    return [game for _, game in sorted(timed, key=lambda each: each[0])[-HINTS:]]


async def seated(service, path, number, game):
    people = [Person(2 * number + seat, "someone") for seat in (1, 2)]
    match = await service.lobbies.open(Place(1, number), people[0], Options(assist=True))
    await service.lobbies.join(match.id, people[1])
    rewrite_game(path, (await service.lobbies.start(match.id, people[0].id)).match, game)
    return match.id, people[game.turn].id


async def tapped_play(service, match_id, user_id):
    view, position = await service.turns.position(match_id, user_id)
    preview = await service.drafting.preview(position, view.draft)
    picks = frozenset(preview.pickable[:3])
    view = await service.turns.edit(match_id, user_id, Picked(picks), SeenOnPanel())
    start = time.perf_counter()
    await service.turns.finish(match_id, user_id, SeenOnPanel(view.draft.revision, picks, preview.checksum))
    return 1000 * (time.perf_counter() - start)


async def main(path, games):
    database, searcher, background = await Database.open(path), WorkerSearcher(), WorkerSearcher(background=True)
    service = Service(database, searcher, background, time.time, Random(1))
    easy = arranged(games[0], "k1-3 o13")
    warm_up, alone, behind, beside, *askers = [
        await seated(service, path, number, game) for number, game in enumerate([easy] * 4 + games)
    ]
    await tapped_play(service, *warm_up)
    print(f"Play alone: {await tapped_play(service, *alone):.0f} ms")
    start = time.perf_counter()
    hints = asyncio.gather(*(service.hints.give(*each) for each in askers))
    await service.turns.position(*askers[-1])  # returns once the last hint has been asked for
    print(f"Play behind {HINTS} hints: {await tapped_play(service, *behind):.0f} ms")
    await hints
    print(f"The hints: {1000 * (time.perf_counter() - start):.0f} ms in all")
    start = time.perf_counter()
    puzzles = asyncio.gather(*(service.practice.begin(10_000 + number, max(GRADES)) for number in range(PUZZLES)))
    await asyncio.sleep(1)
    print(f"Play while {PUZZLES} hard puzzles are made: {await tapped_play(service, *beside):.0f} ms")
    assert not puzzles.done()
    await puzzles
    print(f"The puzzles: {time.perf_counter() - start:.1f} s in all")
    await service.close()
    await database.close()
    await searcher.close()
    await background.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder) / "games.db", dearest_games()))
