"""Writes in the background: whatever arrives during one transaction goes into the next."""

import asyncio
import logging
from contextlib import suppress

from .database import Database, Statement, StateUnavailable

MAX_BACKLOG = 20_000
RETRY_SECONDS = 1

logger = logging.getLogger("usher")


class Writer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._backlog: list[Statement] = []
        self._arrived = asyncio.Event()
        self._turn = asyncio.Lock()
        self._submitted = self._written = 0
        self._failure: StateUnavailable | None = None
        self._task = asyncio.create_task(self._run())

    def submit(self, *statements: Statement) -> None:
        """Queue statements, in order. While the database is down they are kept, and tried again."""
        if len(self._backlog) >= MAX_BACKLOG:
            logger.error("A record was dropped: %d are already waiting for the state database.", MAX_BACKLOG)
            return
        self._backlog += statements
        self._submitted += len(statements)
        self._arrived.set()

    async def flush(self) -> None:
        """Wait until all that was submitted is stored. Fails at once if the database is known to be down."""
        if self._failure:
            raise self._failure.with_traceback(None)
        if self._backlog:
            await asyncio.shield(self._write(self._submitted))

    async def close(self) -> None:
        async with self._turn:
            self._task.cancel()
        with suppress(StateUnavailable):
            await self._write(self._submitted)

    async def _run(self) -> None:
        while await self._arrived.wait():
            self._arrived.clear()
            try:
                await self._write(self._submitted)
            except StateUnavailable:
                await asyncio.sleep(RETRY_SECONDS)
                self._arrived.set()

    async def _write(self, up_to: int) -> None:
        async with self._turn:
            if self._written >= up_to:
                return
            batch = self._backlog.copy()
            try:
                await self._database.write(batch)
            except StateUnavailable as failure:
                if not self._failure:
                    logger.warning("%s", failure)
                self._failure = failure
                raise
            self._failure = None
            self._written += len(batch)
            del self._backlog[: len(batch)]
