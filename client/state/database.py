"""What the stores need from a database.

They use the drivers directly, with SQL that both engines read: importing SQLAlchemy would slow every `usher ask`.
"""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from ..errors import UsherError

Value = str | float | None
Row = Sequence[Value]


class StateUnavailable(UsherError):
    def __init__(self, cause: object) -> None:
        reason = str(cause).partition("\n")[0].rstrip(".") or "it did not answer in time"
        super().__init__(f"Cannot use the database of conversations and traces: {reason}.")


class Statement(NamedTuple):
    sql: str  # With parameters written $1, $2, and so on.
    values: Sequence[Value] = ()


class Database(Protocol):
    """Connects, and makes its tables, on first use. Any failure is a `StateUnavailable`."""

    async def fetch(self, sql: str, *values: Value) -> Sequence[Row]: ...

    async def write(self, statements: Sequence[Statement]) -> None:
        """Run the statements in one transaction."""

    async def close(self) -> None: ...
