"""One request's connection, viewer, moment and time zone."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import date, datetime, tzinfo

from sqlalchemy import Executable, RowMapping, Text, bindparam, or_, select
from sqlalchemy.ext.asyncio import AsyncConnection

from ..database.engine import explaining_failures
from ..database.reader import Database
from ..database.tables import Location, User
from ..settings import Settings
from .listing import events_by_id, to_event, zone_named
from .results import ListedEvent

_NAME = bindparam("name", type_=Text)
_USER = (
    select(User.c.id, User.c.locationId, Location.c.name, Location.c.timezone)
    .outerjoin(Location, Location.c.id == User.c.locationId)
    .where(or_(User.c.id == _NAME, User.c.username == _NAME))
    .order_by((User.c.id == _NAME).desc())
)


@dataclass(frozen=True)
class Viewer:
    id: str
    city_id: str | None
    city: str | None
    timezone: str | None


@dataclass(frozen=True)
class Catalogue:
    database: Database
    connection: AsyncConnection
    viewer: Viewer | None
    now: datetime  # In UTC.
    zone: tzinfo  # The viewer's.
    event_url: str | None

    @property
    def own(self) -> bool:
        """Whether this is Usher's own database, with the import columns and search indexes, or an app's."""
        return self.database.own

    @property
    def dialect(self) -> str:
        """Either "sqlite" or "postgresql"."""
        return self.database.engine.name

    @property
    def today(self) -> date:
        return self.now.astimezone(self.zone).date()

    async def rows(self, statement: Executable, **parameters: object) -> Sequence[RowMapping]:
        """Run a query as this viewer, at this moment."""
        asking = {"viewer": self.viewer and self.viewer.id, "now": self.now}
        return (await self.connection.execute(statement, asking | parameters)).mappings().all()

    async def events(self, ids: Sequence[str], *, series_once: bool = False) -> list[ListedEvent]:
        """These events in this order, less any that the viewer may not see."""
        if not ids:
            return []
        found = {row["id"]: row for row in await self.rows(events_by_id(self.own), ids=list(ids))}
        today = self.today
        return [to_event(found[id], today, self.event_url, series_once=series_once) for id in ids if id in found]


@asynccontextmanager
async def open_catalogue(
    database: Database, settings: Settings, user: str | None = None, zone: tzinfo | None = None
) -> AsyncIterator[Catalogue]:
    """`user` is an id or a username. One that the database does not have is anonymous."""
    with explaining_failures(database.url):
        async with database.engine.connect() as connection:
            row = (await connection.execute(_USER, {"name": user})).first() if user else None
            viewer = Viewer(*row) if row else None
            zone = zone or zone_named(viewer and viewer.timezone) or settings.default_zone
            yield Catalogue(database, connection, viewer, settings.clock(), zone, settings.event_url)
