"""Rows on their way into the database, by the fastest path that each engine has."""

from collections import Counter
from itertools import chain

from sqlalchemy import Table
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

# executemany would open a statement journal for each row. This many stay under SQLite's 32,766 parameters.
_ROWS_A_STATEMENT = 1000


class Batch:
    def __init__(self) -> None:
        self._pending: dict[Table, list[dict[str, object]]] = {}  # In order of first use, so parents come first.
        self._written: Counter[Table] = Counter()

    def add(self, table: Table, /, **row: object) -> None:
        """Every row of a table must name the same columns in the same order."""
        self._pending.setdefault(table, []).append(row)

    def count(self, table: Table) -> int:
        return self._written[table] + len(self._pending.get(table, ()))

    async def flush(self, connection: AsyncConnection) -> None:
        for table, rows in self._pending.items():
            if rows:
                await _insert(connection, table, rows)
                self._written[table] += len(rows)
                rows.clear()


async def _insert(connection: AsyncConnection, table: Table, rows: list[dict[str, object]]) -> None:
    dialect, names = connection.dialect, list(rows[0])
    columns = list(zip(*(row.values() for row in rows), strict=True))
    for position, name in enumerate(names):
        if convert := table.c[name].type.dialect_impl(dialect).bind_processor(dialect):
            columns[position] = tuple(map(convert, columns[position]))
    records = list(zip(*columns, strict=True))
    if dialect.name == "postgresql":
        driver = (await connection.get_raw_connection()).driver_connection
        assert driver is not None
        try:
            await driver.copy_records_to_table(table.name, columns=names, records=records)
        except Exception as error:  # The driver's own errors, which SQLAlchemy has had no chance to wrap.
            raise DBAPIError(f"COPY {table.name}", None, error) from error
    else:
        marks = f"({', '.join('?' * len(names))})"
        for first in range(0, len(records), _ROWS_A_STATEMENT):
            chunk = records[first : first + _ROWS_A_STATEMENT]
            statement = f'INSERT INTO "{table.name}" ({", ".join(names)}) VALUES {", ".join([marks] * len(chunk))}'
            await connection.exec_driver_sql(statement, tuple(chain.from_iterable(chunk)))
