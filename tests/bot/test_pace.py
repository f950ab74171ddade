import asyncio

from rummikub_bot.chat.delivery.pace import ROOM, Errand, Pace
from rummikub_bot.service.tasks import Tasks


async def test_errands_wait_for_boards_and_then_go_in_order_of_urgency():
    tasks, done, finished = Tasks(), [], asyncio.Event()
    pace = Pace(tasks)

    def errand(name):
        async def job():
            done.append(name)
            if len(done) == 3:
                finished.set()

        return job

    for _ in range(max(ROOM.values())):
        pace.count()
    for kind in (Errand.CATCH_UP, Errand.TIDY, Errand.TIDY, Errand.TELL):
        pace.when_free(kind, "same", errand(kind))
    for _ in range(5):
        await asyncio.sleep(0)
    assert done == []
    await finished.wait()
    assert done == list(Errand)
    await tasks.close()
