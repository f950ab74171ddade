import compileall
import gc
import gzip
import os
import shutil
import signal
from functools import cache
from types import SimpleNamespace

import pytest
from hypothesis import settings

from rummikub_bot.store import schema
from rummikub_bot.web import files

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=300)
settings.load_profile("seeded")

# A run that was started with `&` ignores Ctrl+C, and so would every program that the tests stop with it.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    schema.upgrade(path := tmp_path_factory.mktemp("empty") / "games.db")
    return path


@pytest.fixture
def new_database(empty_database, tmp_path):
    """The path of one that is already migrated, which is ten times quicker to open."""
    return shutil.copy(empty_database, tmp_path / "games.db")


@pytest.fixture(scope="session", autouse=True)
def page_zipped_once():
    """Every table's server would compress the same files again."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(files, "gzip", SimpleNamespace(compress=cache(gzip.compress)))
        yield


def pytest_configure(config):
    """Where PYTHONDONTWRITEBYTECODE is set, each of a hundred processes would compile the source again."""
    for package in ("bot", "engine", "images"):
        compileall.compile_dir(config.rootpath / package, quiet=1)


def pytest_xdist_auto_num_workers(config):
    """Two more than there are cores, since the slow tests spend much time waiting for other processes."""
    return (os.cpu_count() or 1) + (0 if config.getoption("markexpr") == "not slow" else 2)


def pytest_collection_finish():
    """Python would otherwise search everything imported for cycles, over and over."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Whole games and the slow folders start first, so that no worker is left alone with a long file at the end."""
    for item in items:
        if item.path.parent.name == "wire" or "chromium" in item.fixturenames:
            item.add_marker(pytest.mark.slow)
    items.sort(key=lambda item: (item.path.parent.name not in ("web", "wire"), "whole_game" not in item.path.name))
