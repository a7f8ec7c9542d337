"""What models have cost today, by the UTC calendar, across all processes."""

from collections import defaultdict
from contextlib import suppress
from datetime import UTC, datetime

from .database import Database, Statement, StateUnavailable
from .writer import Writer


class Spending:
    def __init__(self, database: Database, writer: Writer) -> None:
        self._database = database
        self._writer = writer
        self._known: defaultdict[str, float] = defaultdict(float)

    def add(self, dollars: float) -> None:
        sql = """INSERT INTO usher_spending VALUES ($1, $2)
                 ON CONFLICT (day) DO UPDATE SET dollars = usher_spending.dollars + $2"""
        self._writer.submit(Statement(sql, (_today(), dollars)))
        self._known[_today()] += dollars

    async def today(self) -> float:
        """While the database is down: the last total read, plus what this process has spent since."""
        day = _today()
        with suppress(StateUnavailable):
            await self._writer.flush()
            for (dollars,) in await self._database.fetch("SELECT dollars FROM usher_spending WHERE day = $1", day):
                self._known[day] = float(dollars or 0)
        return self._known[day]


def _today() -> str:
    return datetime.now(UTC).date().isoformat()
