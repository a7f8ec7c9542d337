"""Rewrite one value as the type that its schema asks for, when nothing is lost."""

import json
from decimal import Decimal

import regex
from pydantic import JsonValue

from .dates import DATE_FORMATS
from .schemas import Schema

_NUMBER = regex.compile(r"[+-]?(?:[0-9]{1,100}(?:\.[0-9]{0,100})?|\.[0-9]{1,100})(?:[eE][+-]?[0-9]{1,2})?")
_BOOLEANS = {"true": True, "yes": True, "on": True, "1": True, "false": False, "no": False, "off": False, "0": False}
# Separators count only between words: "A-" is not "A", and "1-2" is not "12".
_WORD_BREAK = regex.compile(r"(?<=\p{L})[\s_\p{Pd}]+(?=[\p{L}\d])|(?<=\d)[\s_\p{Pd}]+(?=\p{L})")


def convert_scalar(value: str | float, schema: Schema, read_only: bool) -> JsonValue:
    """Return the value in the schema's type, or as it came."""
    text = _as_text(value)
    if schema.choices:
        same = [choice for choice in schema.choices if _plain(_as_text(choice)) == _plain(text)]
        if len(same) == 1:
            return same[0]
    match schema.kind, value:
        case "boolean", _:
            return _BOOLEANS.get(text.lower(), value)
        case (("integer" | "number"), str()) if _NUMBER.fullmatch(text := text.replace("−", "-")):
            number = Decimal(text)
            if number == int(number):
                return int(number)
            return float(number) if Decimal(repr(float(number))) == number else value
        case "null", str() if text.lower() in ("null", "none") and read_only:
            return None
        case "string", _ if rewrite := DATE_FORMATS.get(str(schema.keywords.get("format"))):
            return rewrite(text) or value
        case "string", float() if not read_only:
            return value  # 1.10 has already become 1.1.
        case "string", _:
            return text
    return value


def _as_text(value: JsonValue) -> str:
    return value.strip() if isinstance(value, str) else json.dumps(value)


def _plain(text: str) -> str:
    return _WORD_BREAK.sub("", text.strip("\"'`")).casefold()
