"""Yes-or-no questions, asked by one process and answered through any."""

import asyncio
import secrets
import time

from .database import Database, Statement
from .writer import Writer

POLL_SECONDS = 0.2


class Confirmations:
    def __init__(self, database: Database, writer: Writer) -> None:
        self._database = database
        self._writer = writer

    async def ask(self, person: str, seconds: float) -> str:
        """Open a question that only this person can answer, for that long. Returns its id."""
        question = secrets.token_urlsafe(16)
        sql = "INSERT INTO usher_confirmations VALUES ($1, $2, $3, NULL)"
        await self._database.write([Statement(sql, (question, person, time.time() + seconds))])
        return question

    async def wait(self, question: str) -> bool:
        """The answer, once there is one. Silence is a no."""
        sql = "SELECT approved FROM usher_confirmations WHERE id = $1 AND (approved IS NOT NULL OR expires > $2)"
        try:
            while rows := await self._database.fetch(sql, question, time.time()):
                if (approved := rows[0][0]) is not None:
                    return bool(approved)
                await asyncio.sleep(POLL_SECONDS)
            return False
        finally:
            self._writer.submit(Statement("DELETE FROM usher_confirmations WHERE id = $1", (question,)))

    async def answer(self, person: str, question: str, approved: bool) -> bool:
        """False if this person has no such open question."""
        sql = """UPDATE usher_confirmations SET approved = $1
                 WHERE id = $2 AND person = $3 AND approved IS NULL AND expires > $4 RETURNING id"""
        return bool(await self._database.fetch(sql, int(approved), question, person, time.time()))
