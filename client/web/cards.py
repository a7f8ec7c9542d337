"""Sources as the JSON of their cards."""

from collections.abc import Callable
from functools import lru_cache

from pydantic import JsonValue

from ..events import Card, Download, JsonObject, Source

CACHED_CARDS = 2_000
MAX_CACHED_CHARS = 10_000


class Cards:
    """Filling in ten cards costs nearly as much as the rest of a turn, and the same sources keep coming back.

    The key is a source's whole content, so a card is never stale and never shows what only another user may see.
    """

    def __init__(self, fill_in: Callable[[Source], Card]) -> None:
        self._fill_in = fill_in
        self._cached = lru_cache(CACHED_CARDS)(lambda content: self._make(Source.model_validate_json(content)))

    def of(self, source: Source) -> JsonObject:
        content = source.model_dump_json()
        return self._cached(content) if len(content) <= MAX_CACHED_CHARS else self._make(source)

    def _make(self, source: Source) -> JsonObject:
        card = self._fill_in(source)
        face: JsonObject = {"id": card.id, "title": card.title, "lines": list(card.lines), "link": card.link}
        return face | {"downloads": downloads_of(card.downloads)}


def downloads_of(files: list[Download]) -> list[JsonValue]:
    return [
        {"label": file.label, "filename": file.filename, "mediaType": file.media_type, "content": file.content}
        for file in files
    ]
