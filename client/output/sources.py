"""The ids that tools returned, and how a model may have copied them."""

from bisect import bisect_left
from collections.abc import Collection

import regex

_HYPHEN = regex.compile(r"[\p{Pd}−]")
_INVISIBLE = regex.compile(r"[\p{Cf}\\]")
_NUMBERED = regex.compile(r"([a-z][a-z_-]{0,11})[0-9]{1,5}")
_HASH = regex.compile(r"(?=.*[0-9])(?=.*[a-z])[a-z0-9_-]{8,}")


class Sources:
    def __init__(self, ids: Collection[str]) -> None:
        self._exact = set(ids)
        self._by_plain = {_plain(source): source for source in sorted(ids)}
        self._sorted = sorted(self._by_plain)
        self._shapes = set(filter(None, map(_shape, self._sorted)))

    def find(self, written: str) -> str | None:
        return written if written in self._exact else self._by_plain.get(_plain(written).strip(" \"'"))

    def begins_one(self, written: str) -> bool:
        plain = _plain(written)
        index = bisect_left(self._sorted, plain)
        return index < len(self._sorted) and self._sorted[index].startswith(plain)

    def resembles(self, written: str) -> bool:
        """Whether a word is made like the real ids, as an invented one is: e999 beside e417."""
        return _shape(_plain(written)) in self._shapes


def _plain(written: str) -> str:
    return regex.sub(r"\s", " ", _HYPHEN.sub("-", _INVISIBLE.sub("", written))).casefold()


def _shape(plain: str) -> str | int | None:
    if numbered := _NUMBERED.fullmatch(plain):
        return numbered[1]
    return len(plain) if _HASH.fullmatch(plain) else None
