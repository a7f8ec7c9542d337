"""Make a list of a value that should have been one."""

import regex
from pydantic import JsonValue

from .literals import literal_in
from .schemas import Schema
from .words import is_null_like

_BREAK = regex.compile(r"[,;\n]")
_THOUSANDS = regex.compile(r"[0-9]{1,2}(?:,[0-9]{3})+")


def convert_to_list(value: JsonValue, item: Schema) -> JsonValue:
    """Return the list meant, or the value as it came if its commas could be read two ways."""
    if not isinstance(value, str):
        return [value]
    text = value.strip()
    parsed = literal_in(text)
    if isinstance(parsed, list):
        return parsed
    if is_null_like(text) or _THOUSANDS.fullmatch(text):
        return value
    if not all(map(_holds_no_comma, item.branches)):
        doubtful = not isinstance(parsed, dict) and (_BREAK.search(text) or text.startswith(("[", "{")))
        return value if doubtful else [value]
    if item.accepts(value):
        return [value]
    if text.startswith("["):
        if not text.endswith("]"):
            return value
        text = text[1:-1]
    return [part.strip() for part in _BREAK.split(text)]


def _holds_no_comma(item: Schema) -> bool:
    return (
        bool(item.choices)
        or item.kind in ("integer", "number", "boolean")
        or item.keywords.get("format") in ("date", "date-time", "uuid", "email")
    )
