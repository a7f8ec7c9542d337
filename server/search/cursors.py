"""Cursors that are short enough for a small model to copy: an offset, a moment, and a digest of the search."""

import re
from datetime import UTC, datetime
from hashlib import blake2s

from ..refusal import Refusal
from .arguments import Arguments

MAX_OFFSET = 10_000


def write_cursor(arguments: Arguments, offset: int, now: datetime) -> str | None:
    return f"{offset}-{int(now.timestamp()):x}-{_digest(arguments)}" if offset < MAX_OFFSET else None


def read_cursor(cursor: str, arguments: Arguments) -> tuple[int, datetime]:
    """The offset, and the moment of the first page."""
    parts = re.fullmatch(r"([0-9]{1,4})-([0-9a-f]{1,9})-([0-9a-f]{4})", cursor)
    if not parts:
        raise Refusal("cursor must be the nextCursor of an earlier result: leave it out for the first page.")
    if parts[3] != _digest(arguments):
        raise Refusal("This cursor is from another search: send it with the same arguments as that search.")
    return int(parts[1]), datetime.fromtimestamp(int(parts[2], 16), UTC)


def _digest(arguments: Arguments) -> str:
    return blake2s(ascii(arguments).encode(), digest_size=2).hexdigest()
