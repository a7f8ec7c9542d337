"""An open database, for reading."""

from dataclasses import dataclass
from datetime import date
from typing import Self

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncEngine

from ..refusal import Refusal
from .engine import explaining_failures, reading_engine
from .schema import Owner, is_current, owner_of, writing
from .tables import Demo
from .urls import describe


@dataclass(eq=False)
class Database:
    url: str
    engine: AsyncEngine
    own: bool = False  # Usher made it, so it has the import columns and the search indexes.
    demo_day: date | None = None  # The day that its fiction is dated around.
    demo_events: int | None = None

    @classmethod
    async def open(cls, url: str) -> Self:
        database = cls(url, reading_engine(url))
        try:
            with explaining_failures(url):
                await database._inspect()
        except BaseException:
            await database.close()
            raise
        return database

    async def close(self) -> None:
        await self.engine.dispose()

    async def _inspect(self) -> None:
        async with self.engine.connect() as connection:
            owner = await connection.run_sync(owner_of)
            if owner is Owner.NOBODY:
                raise Refusal(
                    f"The database {describe(self.url)} is empty: fill it with `usher-server import` or `usher-server demo`."
                )
            self.own = owner is Owner.USHER
            if not self.own:
                return
            if not await connection.run_sync(is_current):
                async with writing(self.url):
                    pass
            if demo := (await connection.execute(select(Demo))).first():
                self.demo_day, self.demo_events = demo
