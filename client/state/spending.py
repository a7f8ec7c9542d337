"""What models have cost today, by the UTC calendar, across all processes."""

from datetime import UTC, datetime

from .database import Database, Statement
from .writer import Writer


class Spending:
    def __init__(self, database: Database, writer: Writer) -> None:
        self._database = database
        self._writer = writer

    def add(self, dollars: float) -> None:
        sql = """INSERT INTO usher_spending VALUES ($1, $2)
                 ON CONFLICT (day) DO UPDATE SET dollars = usher_spending.dollars + $2"""
        self._writer.submit(Statement(sql, (_today(), dollars)))

    async def today(self) -> float:
        await self._writer.flush()
        rows = await self._database.fetch("SELECT dollars FROM usher_spending WHERE day = $1", _today())
        return rows[0][0] if rows else 0.0


def _today() -> str:
    return datetime.now(UTC).date().isoformat()
