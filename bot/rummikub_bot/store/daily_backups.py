"""The backups that the bot makes by itself, one for each day.

Their folder may hold anything else, even other backups, so each is named after its database and its bot.
"""

from __future__ import annotations

import re
import shutil
from contextlib import suppress
from datetime import date
from pathlib import Path
from threading import Event
from typing import NamedTuple

from . import files, inspection
from .files import StorageError

DAYS_KEPT = 7
_BYTES_LEFT_FREE = 200_000_000


class DailyBackups(NamedTuple):
    """Each method blocks, and raises StorageError."""

    database: Path
    folder: Path
    bot_id: int

    def made(self) -> dict[date, Path]:
        """The oldest first. A file counts only if it has a backup's name and is one of this program's databases."""
        found = {}
        with files.storage_errors():
            for path in self._named(""):
                with suppress(StorageError, ValueError), inspection.opened(path):
                    found[date.fromisoformat(path.name.removeprefix(f"{self.database.stem}-")[:10])] = path
        return found

    def unreadable(self) -> list[Path]:
        """Files with a backup's name that do not count as one, and so are never replaced or deleted."""
        with files.storage_errors():
            return sorted({*self._named("")} - {*self.made().values()})

    def catch_up(self, today: date, stopping: Event) -> Path | None:
        """Makes today's, unless it is there, and only then deletes the oldest. Returns it if it is new."""
        made = self.made()
        with files.storage_errors():
            for unfinished in self._named(files.UNFINISHED):  # from a crash
                files.remove(unfinished)
            new = None if today in made else self._back_up(today, stopping)
            # One from the future is left out of the count, or a clock that was wrong would displace the real ones.
            for day in [each for each in made if each < today][: 1 - DAYS_KEPT]:
                made[day].unlink(missing_ok=True)
        return new

    def require_room(self) -> None:
        """Games must still have space to be saved afterwards."""
        with files.storage_errors():
            parts = (files.beside(self.database, ending) for ending in ("", "-wal"))
            size = sum(each.stat().st_size for each in parts if each.exists())
            free = shutil.disk_usage(next(each for each in (self.folder, *self.folder.parents) if each.exists())).free
        if free < (needed := size + max(size, _BYTES_LEFT_FREE)):
            raise StorageError(f"its disk has {free // 10**6} MB free, and a backup waits for {needed // 10**6 + 1} MB")

    def _back_up(self, today: date, stopping: Event) -> Path:
        def give_way() -> None:
            if stopping.is_set():
                raise StorageError("the bot is stopping")

        def verify(copy: Path) -> None:
            with inspection.opened(copy) as sql:
                sql.set_progress_handler(stopping.is_set, 100_000)
                inspection.verify(sql, copy)

        target = self.folder / f"{self.database.stem}-{today}-bot{self.bot_id}.db"
        if target.exists() or target.is_symlink():
            raise StorageError(f"{target.name} is in the way, and is not a backup that can be read")
        self.require_room()
        self.folder.mkdir(0o700, parents=True, exist_ok=True)
        with inspection.opened(self.database) as sql:
            files.copy(sql, target, between_steps=give_way, check=verify)
        return target

    def _named(self, ending: str) -> list[Path]:
        start, end = map(re.escape, (f"{self.database.stem}-", f"-bot{self.bot_id}.db{ending}"))
        name = re.compile(rf"{start}\d{{4}}-\d\d-\d\d{end}")
        there = self.folder.iterdir() if self.folder.is_dir() else ()
        return sorted(each for each in there if name.fullmatch(each.name) and not each.is_symlink())
