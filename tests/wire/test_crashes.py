from .crashes import Crashes


async def test_nothing_is_lost_or_doubled_by_kills_at_random_moments(host):
    turns, finished = await Crashes(host.forked(False), seed=1, tables=3).run(kills=4, longest_life=1)
    assert turns > 20
    assert finished
