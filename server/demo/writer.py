"""Writing a demo catalogue into a database."""

from collections.abc import Callable
from datetime import UTC, date, datetime, time

from sqlalchemy.ext.asyncio import AsyncConnection

from ..database.batch import Batch
from ..database.engine import explaining_failures, writing_engine
from ..database.schema import migrate, writing
from ..database.tables import Demo
from ..database.urls import describe
from ..refusal import Refusal
from .edits import holds_real_data, watch_for_edits
from .events import EventMaker
from .people import Population
from .programme import DEFAULT_EVENTS, bookings, cities_for

_BATCH = 5000
_DROP_AND_RESTORE = {
    "sqlite": "SELECT 'DROP INDEX ' || name remove, sql restore FROM sqlite_master WHERE type = 'index' AND sql > ''",
    "postgresql": """
        WITH bulk AS (SELECT unnest(ARRAY['"Event"', '"EventCategory"', '"TicketTier"', '"Rsvp"']::regclass[]))
        SELECT 'DROP INDEX ' || indexrelid::regclass AS remove, pg_get_indexdef(indexrelid) AS restore
        FROM pg_index WHERE indrelid IN (TABLE bulk) AND NOT indisunique
        UNION ALL
        SELECT 'ALTER TABLE ' || conrelid::regclass || ' DROP CONSTRAINT ' || quote_ident(conname),
               'ALTER TABLE ' || conrelid::regclass || ' ADD ' || pg_get_constraintdef(oid)
        FROM pg_constraint WHERE conrelid IN (TABLE bulk) AND contype = 'f'
    """,
}


async def write_demo(
    url: str, day: date, events: int | None = None, progress: Callable[[int], object] = lambda _written: None
) -> int:
    """Fill an empty database, or replace an unedited demo, in one transaction. Returns the number of events."""
    size = events or DEFAULT_EVENTS
    # Indexes are built several times faster after the rows than with them.
    async with writing(url, revision="0001") as connection:
        await _clear(connection, url)
        restore = await _suspend_indexes(connection) if size > _BATCH else []
        anchor, batch = datetime.combine(day, time(), UTC), Batch()
        maker = EventMaker(Population(cities_for(size), size, anchor, batch), size, anchor, batch)
        for booking in bookings(size, day):
            maker.add(booking)
            if booking.number % _BATCH == 0 or booking.number == size:
                await batch.flush(connection)
                progress(booking.number)
        for statement in restore:
            await connection.exec_driver_sql(statement)
        await connection.execute(Demo.insert().values(day=day, events=events))
        await connection.run_sync(migrate)
        await watch_for_edits(connection)
        await connection.exec_driver_sql("ANALYZE")
    if connection.dialect.name == "postgresql" and size > _BATCH:
        with explaining_failures(url):  # Until it is vacuumed, an index alone cannot answer a query.
            async with writing_engine(url).execution_options(isolation_level="AUTOCOMMIT").connect() as connection:
                await connection.exec_driver_sql("VACUUM")
    return size


async def _clear(connection: AsyncConnection, url: str) -> None:
    if await holds_real_data(connection):
        raise Refusal(f"The database {describe(url)} holds real data: point USHER_DATABASE_URL at an empty one.")
    await connection.run_sync(migrate, "base", down=True)
    await connection.run_sync(migrate, "0001")


async def _suspend_indexes(connection: AsyncConnection) -> list[str]:
    """Drop what would slow the load, and return the statements that restore it."""
    pairs = (await connection.exec_driver_sql(_DROP_AND_RESTORE[connection.dialect.name])).mappings().all()
    for pair in pairs:
        await connection.exec_driver_sql(pair["remove"])
    return [pair["restore"] for pair in pairs]
