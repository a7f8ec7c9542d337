"""The store of conversations. Every query names the person, so an id alone opens nothing."""

import time
from dataclasses import dataclass

from pydantic import TypeAdapter

from ..events import Exchange, JsonObject
from .database import Database, Statement
from .writer import Writer

_PARTS = TypeAdapter(list[JsonObject])
_OWN = "person = $1 AND conversation = $2"


@dataclass(frozen=True)
class StoredTurn:
    question_id: str
    answer_id: str
    exchange: Exchange
    parts: list[JsonObject]  # The answer as it was shown.


@dataclass(frozen=True)
class Heading:
    id: str
    title: str
    updated: float


class Conversations:
    def __init__(self, database: Database, writer: Writer) -> None:
        self._database = database
        self._writer = writer

    def append(self, person: str, conversation: str, turn: StoredTurn, lifetime: float | None = None) -> None:
        """Returns at once. With a lifetime, in seconds, the turn is forgotten after it."""
        now = time.time()
        values = (
            *(turn.answer_id, person, conversation, turn.question_id, now, lifetime and now + lifetime),
            *(turn.exchange.message, turn.exchange.model_dump_json(), _PARTS.dump_json(turn.parts).decode()),
        )
        sql = "INSERT INTO usher_turns VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING"
        self._writer.submit(Statement(sql, values))

    async def history(self, person: str, conversation: str, limit: int) -> list[Exchange]:
        """The latest exchanges, oldest first."""
        rows = await self._latest("exchange", person, conversation, limit)
        return [Exchange.model_validate_json(exchange) for (exchange,) in rows]

    async def turns(self, person: str, conversation: str, limit: int) -> list[StoredTurn]:
        """The latest turns as they were shown, oldest first."""
        rows = await self._latest("question_id, answer_id, exchange, parts", person, conversation, limit)
        return [
            StoredTurn(question_id, answer_id, Exchange.model_validate_json(exchange), _PARTS.validate_json(parts))
            for question_id, answer_id, exchange, parts in rows
        ]

    async def headings(self, person: str, limit: int) -> list[Heading]:
        """A person's conversations, each named by its first message, the latest first."""
        await self._writer.flush()
        sql = """
            SELECT conversation, (
                SELECT message FROM usher_turns AS opening
                WHERE person = $1 AND opening.conversation = recent.conversation ORDER BY created LIMIT 1
            ), updated
            FROM (
                SELECT conversation, MAX(created) AS updated FROM usher_turns
                WHERE person = $1 GROUP BY conversation ORDER BY updated DESC LIMIT $2
            ) AS recent ORDER BY updated DESC"""
        rows = await self._database.fetch(sql, person, limit)
        return [Heading(str(id), str(title), float(updated or 0)) for id, title, updated in rows]

    async def person_given(self, conversation: str, answer_id: str) -> str | None:
        """Who was given this answer."""
        await self._writer.flush()
        sql = "SELECT person FROM usher_turns WHERE answer_id = $1 AND conversation = $2"
        rows = await self._database.fetch(sql, answer_id, conversation)
        return str(rows[0][0]) if rows else None

    def rewind(self, person: str, conversation: str, question_id: str) -> None:
        """Forget a question and all that followed it, because it is being asked again."""
        since = f"SELECT MAX(created) FROM usher_turns WHERE {_OWN} AND question_id = $3"
        sql = f"DELETE FROM usher_turns WHERE {_OWN} AND created >= ({since})"
        self._writer.submit(Statement(sql, (person, conversation, question_id)))

    def delete(self, person: str, conversation: str) -> None:
        self._writer.submit(Statement(f"DELETE FROM usher_turns WHERE {_OWN}", (person, conversation)))

    def expire(self) -> None:
        self._writer.submit(Statement("DELETE FROM usher_turns WHERE expires <= $1", (time.time(),)))

    async def _latest(self, columns: str, person: str, conversation: str, limit: int) -> list[list[str]]:
        await self._writer.flush()
        sql = f"SELECT {columns} FROM usher_turns WHERE {_OWN} ORDER BY created DESC LIMIT $3"
        rows = await self._database.fetch(sql, person, conversation, limit)
        return [[str(text) for text in row] for row in reversed(rows)]
