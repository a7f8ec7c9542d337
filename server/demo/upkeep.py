"""Keeping a demo dated around today. The writer is slow to import, so it loads only when needed."""

import logging
import os
import zlib
from contextlib import suppress
from datetime import date
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from ..database.engine import explaining_failures
from ..database.reader import Database
from ..refusal import Refusal

# A scaled demo takes minutes to write and spans up to a year, so it is moved less often.
_SCALED_DEMO_DAYS = 28


async def daily_file(folder: Path, day: date) -> Path:
    """The day's demo, written if it is not there yet."""
    path = folder / f"{day}-{_edition()}.db"
    if not path.exists():
        with explaining_failures(f"sqlite:///{path}"):
            await _write_file(path, day)
    return path


def is_stale(database: Database, today: date) -> bool:
    if database.demo_day is None:
        return False
    scaled = (database.demo_events or 0) > 10_000
    return abs((today - database.demo_day).days) > (_SCALED_DEMO_DAYS if scaled else 0)


async def move_demo(database: Database, today: date) -> None:
    from .writer import write_demo

    await database.inspect()  # Another process may have moved it already.
    if is_stale(database, today):
        try:
            await write_demo(database.url, today, database.demo_events)
        except Refusal as refusal:  # It is read-only, or someone has edited it.
            logging.getLogger(__name__).warning("The demo keeps its old dates. %s", refusal)
        await database.inspect()


async def _write_file(path: Path, day: date) -> None:
    """Processes that start together each write their own copy, and the first to finish is kept."""
    from .writer import write_demo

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
def _edition() -> str:
    """Changes with the demo's code, so that an upgrade does not serve a file that the old code wrote."""
    files = sorted(path for path in Path(__file__).parent.iterdir() if path.is_file())
    return f"{zlib.crc32(b''.join(path.read_bytes() for path in files)):08x}"
