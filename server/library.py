"""Which database answers a request: USHER_DATABASE_URL, else the user's imports, else today's demo."""

import asyncio
import logging
import os
import zlib
from contextlib import suppress
from datetime import date
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import select

from .database.engine import explaining_failures
from .database.reader import Database, EmptyDatabase
from .database.tables import Source
from .refusal import Refusal
from .settings import Settings

_ANY_SOURCE = select(Source.c.id).limit(1)
# A scaled demo takes minutes to write and spans up to a year, so it is moved less often.
_SCALED_DEMO_DAYS = 28


class Library:
    """Asked on every request, so a running server notices a first import and the turn of the day."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._open: dict[str, Database] = {}
        self._moved_on: date | None = None
        self._lock = asyncio.Lock()

    async def current(self) -> Database:
        async with self._lock:
            if self._settings.database_url:
                return await self._named(self._settings.database_url)
            return await self._imports() or await self._daily_demo()

    async def aclose(self) -> None:
        while self._open:
            await self._open.popitem()[1].close()

    async def _database(self, role: str, url: str) -> Database:
        if role in self._open and self._open[role].url != url:
            await self._open.pop(role).close()
        if role not in self._open:
            self._open[role] = await Database.open(url)
        return self._open[role]

    async def _named(self, url: str) -> Database:
        database, today = await self._database("named", url), self._settings.clock().date()
        if _is_stale(database, today) and self._moved_on != today:
            self._moved_on = today
            await _move_demo(database, today)
        return database

    async def _imports(self) -> Database | None:
        if not self._settings.imports_path.exists():
            return None
        try:
            database = await self._database("imports", self._settings.writable_url)
        except EmptyDatabase:  # The first import is still running, or it failed.
            return None
        with explaining_failures(database.url):
            async with database.engine.connect() as connection:
                return database if await connection.scalar(_ANY_SOURCE) else None

    async def _daily_demo(self) -> Database:
        today = self._settings.clock().date()
        path = self._settings.home / "demo" / f"{today}-{_demo_edition()}.db"
        if not path.exists():
            with explaining_failures(f"sqlite:///{path}"):
                await _write_demo_file(path, today)
        return await self._database("demo", f"sqlite:///{path}")


def _is_stale(database: Database, today: date) -> bool:
    if database.demo_day is None:
        return False
    scaled = (database.demo_events or 0) > 10_000
    return abs((today - database.demo_day).days) > (_SCALED_DEMO_DAYS if scaled else 0)


async def _move_demo(database: Database, today: date) -> None:
    from .demo.writer import write_demo

    await database.inspect()  # Another process may have moved it already.
    if _is_stale(database, today):
        try:
            await write_demo(database.url, today, database.demo_events)
        except Refusal as refusal:  # It is read-only, or someone has added to it.
            logging.getLogger(__name__).warning("The demo keeps its old dates. %s", refusal)
        await database.inspect()


async def _write_demo_file(path: Path, day: date) -> None:
    """Processes that start together each write their own copy, and the first to finish is kept."""
    from .demo.writer import write_demo

    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch, path.name)
        await write_demo(f"sqlite:///{draft}", day)
        with suppress(FileExistsError):
            os.link(draft, path)
    for old in sorted(path.parent.glob("*.db"), key=_modified)[:-3]:
        for part in path.parent.glob(f"{old.name}*"):
            with suppress(OSError):  # Still open on Windows, or removed by another process.
                part.unlink()


def _modified(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except FileNotFoundError:
        return 0


@cache
def _demo_edition() -> str:
    """Changes with the demo's code, so that an upgrade does not serve a file that the old code wrote."""
    files = sorted(path for path in Path(__file__).with_name("demo").iterdir() if path.is_file())
    return f"{zlib.crc32(b''.join(path.read_bytes() for path in files)):08x}"
