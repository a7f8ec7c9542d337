"""Finds the citable objects in a result, and turns them into cards."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import cast

from pydantic import JsonValue

from ..events import Card, JsonObject, Source
from .library import Library
from .schema import CardTemplate
from .templates import web_address


def find_sources(data: JsonValue, library: Library) -> Iterator[Source]:
    fields = library.routing.sources
    if isinstance(data, dict):
        source_id, title = _first(data, fields.id), _first(data, fields.title)
        if source_id and title and library.templates.holds(fields.condition, {"source": data}):
            yield Source.model_construct(id=source_id, title=title, data=data)
    for child in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        if isinstance(child, dict | list):
            yield from find_sources(child, library)


def make_card(source: Source, library: Library) -> Card:
    templates, values = library.templates, {"source": source.data}
    card = next((card for card in library.routing.cards if templates.holds(card.condition, values)), CardTemplate())
    return Card(
        id=source.id,
        title=source.title,
        lines=[text for line in card.lines if (text := templates.plain(line, values))],
        link=web_address(templates.plain(card.link, values)),
        downloads=[templates.download(download, values) for download in card.downloads],
    )


def _first(data: JsonObject, names: Sequence[str]) -> str | None:
    values = (reduce(_step, name.split("."), cast(JsonValue, data)) for name in names)
    return next((str(value) for value in values if isinstance(value, str | int) and value != ""), None)


def _step(value: JsonValue, key: str) -> JsonValue:
    if isinstance(value, list):
        return value[int(key)] if key.isdecimal() and int(key) < len(value) else None
    return value.get(key) if isinstance(value, dict) else None
