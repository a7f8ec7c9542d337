"""The stores, over one database and one background writer."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Self

import anyio

from ..settings import Settings
from .confirmations import Confirmations
from .conversations import Conversations
from .redaction import Redactor
from .schema import READ_VERSION
from .spending import Spending
from .traces import Traces
from .urls import find_database
from .writer import Writer

EXPIRY_INTERVAL_SECONDS = 600


class State:
    def __init__(self, settings: Settings) -> None:
        self._database = find_database(settings)
        self._writer = Writer(self._database)
        self.redactor = Redactor()
        self.redactor.learn(settings)
        self.traces = Traces(self._database, self._writer, settings, self.redactor)
        self.conversations = Conversations(self._database, self._writer)
        self.confirmations = Confirmations(self._database, self._writer)
        self.spending = Spending(self._database, self._writer)

    @classmethod
    @asynccontextmanager
    async def open(cls, settings: Settings) -> AsyncIterator[Self]:
        """Connects in the background, so a database that is slow or down holds nothing up. Leaving stores the rest."""
        state = cls(settings)
        expiry = asyncio.create_task(state._keep_expiring())
        try:
            yield state
        finally:
            expiry.cancel()
            with anyio.CancelScope(shield=True):
                await state._writer.close()
                await state._database.close()

    async def flush(self) -> None:
        """Wait until other processes can see what was saved."""
        await self._writer.flush()

    async def check(self) -> None:
        """Raises `StateUnavailable` unless the database answers."""
        await self._database.fetch(READ_VERSION)

    async def _keep_expiring(self) -> None:
        while True:
            self.traces.expire()
            self.conversations.expire()
            await asyncio.sleep(EXPIRY_INTERVAL_SECONDS)
