"""The models that the client may call."""

import asyncio
from typing import TYPE_CHECKING, Self

from ..settings import Settings
from .tiers import Tiers, choose_tiers

if TYPE_CHECKING:
    from .messages_api import MessagesApi


class Models:
    def __init__(self, settings: Settings, tiers: Tiers) -> None:
        self.tiers = tiers
        self._settings = settings
        self._loading: asyncio.Task[MessagesApi] | None = None

    @classmethod
    def configured(cls, settings: Settings) -> Self | None:
        tiers = choose_tiers(settings)
        return cls(settings, tiers) if tiers else None

    async def api(self) -> "MessagesApi":
        """The SDK is imported at first use, in a thread, so that turns without a model never wait for it."""
        self._loading = self._loading or asyncio.create_task(asyncio.to_thread(self._load))
        return await asyncio.shield(self._loading)

    async def close(self) -> None:
        if self._loading:
            await (await self._loading).close()

    def _load(self) -> "MessagesApi":
        from .messages_api import MessagesApi

        return MessagesApi(self._settings)
