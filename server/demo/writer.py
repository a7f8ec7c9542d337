"""Writing a demo catalogue into a database."""

from collections.abc import Callable
from datetime import UTC, date, datetime, time

from sqlalchemy import Connection, MetaData, Table, select
from sqlalchemy.ext.asyncio import AsyncConnection
from sqlalchemy.schema import AddConstraint, CreateIndex, DropConstraint, DropIndex, ExecutableDDLElement

from ..database.schema import migrate, writing
from ..database.tables import Demo, Event, Source, metadata
from ..database.urls import describe
from ..refusal import Refusal
from .batch import Batch
from .events import EventMaker
from .people import Population
from .programme import DEFAULT_EVENTS, bookings, cities_for

_BATCH = 5000


async def write_demo(
    url: str, day: date, events: int | None = None, progress: Callable[[int], object] = lambda _written: None
) -> int:
    """Fill an empty database, or replace an earlier demo, in one transaction. Returns the number of events."""
    size = events or DEFAULT_EVENTS
    # Indexes are built several times faster after the rows than with them.
    async with writing(url, revision="0001") as connection:
        await _clear(connection, url)
        restore = await connection.run_sync(_suspend_indexes) if size > _BATCH else []
        anchor, batch = datetime.combine(day, time(), UTC), Batch()
        maker = EventMaker(Population(cities_for(size), size, anchor, batch), size, anchor, batch)
        for booking in bookings(size, day):
            maker.add(booking)
            if booking.number % _BATCH == 0 or booking.number == size:
                await batch.flush(connection)
                progress(booking.number)
        for statement in restore:
            await connection.execute(statement)
        await connection.execute(Demo.insert().values(day=day, events=events))
        await connection.run_sync(migrate)
        await connection.exec_driver_sql("ANALYZE")
    return size


async def _clear(connection: AsyncConnection, url: str) -> None:
    async def holds(table: Table) -> bool:
        return await connection.scalar(select(1).select_from(table).limit(1)) is not None

    if await holds(Source) or (await holds(Event) and not await holds(Demo)):
        raise Refusal(f"The database {describe(url)} holds real events: point USHER_DATABASE_URL at an empty one.")
    await connection.run_sync(migrate, "base", down=True)
    await connection.run_sync(migrate, "0001")


def _suspend_indexes(connection: Connection) -> list[ExecutableDDLElement]:
    """Drop the secondary indexes, and the foreign keys where they can be added back. Returns what restores them."""
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name in metadata.tables)
    indexes = [index for table in found.tables.values() for index in table.indexes]
    keys = [key for table in found.tables.values() for key in table.foreign_key_constraints]
    if not connection.dialect.supports_alter:
        keys = []
    drops: list[ExecutableDDLElement] = [*map(DropConstraint, keys), *map(DropIndex, indexes)]
    for statement in drops:
        connection.execute(statement)
    return [*map(CreateIndex, indexes), *map(AddConstraint, keys)]
