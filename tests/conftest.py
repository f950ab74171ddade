import gc
import os
import signal

from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=300)
settings.load_profile("seeded")

# A run that was started with `&` ignores Ctrl+C, and so would every program that the tests stop with it.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_xdist_auto_num_workers():
    """Two more than there are cores, since the tests that run a real process mostly wait for it."""
    return (os.cpu_count() or 1) + 2


def pytest_collection_finish():
    """Python would otherwise search everything imported for cycles, over and over."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_collection_modifyitems(items):
    """The slow folders start first, so that no worker is left alone with a long file at the end."""
    items.sort(key=lambda item: item.path.parent.name not in ("web", "wire"))
