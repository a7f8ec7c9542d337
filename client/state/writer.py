"""Writes in the background: whatever arrives during one transaction goes into the next."""

import asyncio
import logging

from .database import Database, Statement, StateUnavailable

MAX_BACKLOG = 20_000
RETRY_SECONDS = 1

logger = logging.getLogger("usher")


class Writer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._backlog: list[Statement] = []
        self._written = 0
        self._failure: StateUnavailable | None = None
        self._arrived = asyncio.Event()
        self._attempted = asyncio.Event()
        self._writing = asyncio.Lock()
        self._task = asyncio.create_task(self._run())

    def submit(self, statement: Statement) -> None:
        """Statements run in order. While the database is down they are kept, and tried again."""
        if len(self._backlog) >= MAX_BACKLOG:
            logger.error("A record was dropped: %d are already waiting for the state database.", MAX_BACKLOG)
            return
        self._backlog.append(statement)
        self._arrived.set()

    async def flush(self) -> None:
        """Wait until all that was submitted is stored. Fails at once if the database is known to be down."""
        submitted = self._written + len(self._backlog)
        while self._written < submitted:
            if self._failure:
                raise self._failure.with_traceback(None)
            await self._attempted.wait()

    async def close(self) -> None:
        async with self._writing:
            self._task.cancel()
        if self._backlog:
            await self._attempt()

    async def _run(self) -> None:
        while await self._arrived.wait():
            async with self._writing:
                self._arrived.clear()
                await self._attempt()
            if self._failure:
                await asyncio.sleep(RETRY_SECONDS)
                self._arrived.set()

    async def _attempt(self) -> None:
        batch = self._backlog.copy()
        try:
            await self._database.write(batch)
        except Exception as error:  # Whatever it is, turns are waiting on this task, so it must live.
            failure = error if isinstance(error, StateUnavailable) else StateUnavailable(error)
            if not self._failure:
                logger.warning("%s", failure)
            self._failure = failure
        else:
            self._failure = None
            self._written += len(batch)
            del self._backlog[: len(batch)]
        self._attempted.set()
        self._attempted.clear()
