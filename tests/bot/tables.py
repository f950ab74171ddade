from rummikub_bot.model.options import Options
from rummikub_bot.service.lobbies import Person, Place

PEOPLE = [Person(number, f"player {number}") for number in range(8)]
HERE = Place(1, 2)


async def on_the_clock(service, place=HERE, people=PEOPLE[:2], options=None):
    match = await service.lobbies.open(place, people[0], options or Options())
    await service.lobbies.join(match.id, people[1])
    match = (await service.lobbies.start(match.id, people[0].id)).match
    await service.clocks.mark_announced(match)
    return match
