"""State that several machines can share."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from itertools import groupby

import asyncpg  # type: ignore[import-untyped]

from .database import Row, Statement, StateUnavailable, Value
from .schema import CREATE_VERSION, READ_VERSION, upgrade_from

WAIT_SECONDS = 5
_SCHEMA_LOCK = int.from_bytes(b"usher-st")


class Postgres:
    def __init__(self, url: str, schema: str | None) -> None:
        self._pool = asyncpg.create_pool(
            url,
            min_size=0,
            max_size=8,
            timeout=WAIT_SECONDS,
            command_timeout=30,
            server_settings={"search_path": schema} if schema else None,
            init=_upgrade,
            reset=_keep_session,
        )

    async def fetch(self, sql: str, *values: Value) -> Sequence[Row]:
        async with self._connection() as connection:
            return list(await connection.fetch(sql, *_storable(values)))

    async def write(self, statements: Sequence[Statement]) -> None:
        async with self._connection() as connection, connection.transaction():
            for sql, run in groupby(statements, key=lambda statement: statement.sql):
                await connection.executemany(sql, [_storable(statement.values) for statement in run])

    async def close(self) -> None:
        with suppress(TimeoutError):  # The pool then drops its connections.
            await asyncio.wait_for((await self._pool).close(), WAIT_SECONDS)

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[asyncpg.Connection]:
        try:
            await self._pool
            async with self._pool.acquire(timeout=WAIT_SECONDS) as connection:
                yield connection
        except (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError) as error:
            raise StateUnavailable(error) from error


async def _upgrade(connection: asyncpg.Connection) -> None:
    async with connection.transaction():
        await connection.execute(f"SELECT pg_advisory_xact_lock({_SCHEMA_LOCK}); {CREATE_VERSION}")
        for statement in upgrade_from(await connection.fetchval(READ_VERSION)):
            await connection.execute(statement)


async def _keep_session(connection: asyncpg.Connection) -> None:
    """Nothing here changes a session, so the pool's usual round trip to reset it is saved."""


def _storable(values: Sequence[Value]) -> list[Value]:
    """PostgreSQL's text cannot hold a NUL."""
    return [value.replace("\0", "\ufffd") if isinstance(value, str) else value for value in values]
