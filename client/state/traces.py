"""The store of traces."""

import time
from collections.abc import AsyncIterator
from dataclasses import dataclass
from datetime import datetime

from ..events import Gate, Outcome
from ..settings import Settings
from ..trace import Trace
from .database import Database, Statement, Value
from .redaction import Redactor
from .writer import Writer

DAY = 86_400
PAGE_SIZE = 200


@dataclass(frozen=True)
class TraceFilter:
    id_prefix: str | None = None
    user: str | None = None
    conversation: str | None = None
    gate: Gate | None = None
    skill: str | None = None
    outcome: Outcome | None = None
    text: str | None = None
    since: datetime | None = None
    slower_than_ms: float | None = None

    def conditions(self) -> dict[str, Value]:
        """Each condition in force, with `?` where its value goes."""
        conditions: dict[str, Value] = {
            "id LIKE ? ESCAPE '!'": self.id_prefix and f"{_literal(self.id_prefix)}%",
            "username = ?": self.user,
            "conversation = ?": self.conversation,
            "gate = ?": self.gate,
            "skill = ?": self.skill,
            "outcome = ?": self.outcome,
            "message LIKE ? ESCAPE '!'": self.text and f"%{_literal(self.text.casefold())}%",
            "created >= ?": self.since.timestamp() if self.since else None,
            "ms > ?": self.slower_than_ms,
        }
        return {sql: value for sql, value in conditions.items() if value not in (None, "")}


class Traces:
    def __init__(self, database: Database, writer: Writer, settings: Settings, redactor: Redactor) -> None:
        self._database = database
        self._writer = writer
        self._redact = redactor.redact
        self._lifetime = settings.trace_days * DAY
        # Only a lifetime that someone chose may cut short the traces that another process meant to keep.
        self._max_age = self._lifetime if "trace_days" in settings.model_fields_set else float("inf")

    def save(self, trace: Trace) -> None:
        """Returns at once; the trace is written in the background."""
        created, finished = trace.created.timestamp(), trace.finished
        values = (
            *(trace.id, created, created + self._lifetime, trace.user, trace.conversation),
            *(finished.gate, finished.skill, finished.outcome, self._redact(finished.exchange.message).casefold()),
            *(finished.at_ms, self._redact(trace.model_dump_json())),
        )
        sql = "INSERT INTO usher_traces VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) ON CONFLICT DO NOTHING"
        self._writer.submit(Statement(sql, values))

    async def get(self, trace_id: str) -> Trace | None:
        found = await self._page({"id = ?": trace_id}, 1)
        return found[0] if found else None

    async def latest(self, only: TraceFilter, limit: int) -> list[Trace]:
        return await self._page(only.conditions(), limit)

    async def each(self, only: TraceFilter) -> AsyncIterator[Trace]:
        """Every match, newest first, without holding them all in memory."""
        last = None
        while page := await self._page(only.conditions(), PAGE_SIZE, before=last):
            for last in page:
                yield last

    def expire(self) -> None:
        now = time.time()
        sql = "DELETE FROM usher_traces WHERE expires <= $1 OR created <= $2"
        self._writer.submit(Statement(sql, (now, now - self._max_age)))

    async def _page(self, conditions: dict[str, Value], limit: int, before: Trace | None = None) -> list[Trace]:
        now = time.time()
        # The `+ 0` keeps SQLite on the index that gives the order.
        conditions = conditions | {"expires + 0 > ?": now, "created > ?": now - self._max_age}
        where = " AND ".join(sql.replace("?", f"${number}") for number, sql in enumerate(conditions, 1))
        values = list(conditions.values())
        if before:
            where += f" AND (created, id) < (${len(values) + 1}, ${len(values) + 2})"
            values += [before.created.timestamp(), before.id]
        await self._writer.flush()
        sql = f"SELECT body FROM usher_traces WHERE {where} ORDER BY created DESC, id DESC LIMIT {limit:d}"
        return [Trace.model_validate_json(str(body)) for (body,) in await self._database.fetch(sql, *values)]


def _literal(text: str) -> str:
    return text.replace("!", "!!").replace("%", "!%").replace("_", "!_")
