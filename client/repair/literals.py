"""Read JSON as models write it, Python and JavaScript literals included.

The loose-JSON libraries complete text that was cut off, or drop backslashes, and the result would be run.
This reader changes only notation, and raises where it would have to guess.
"""

import json
import math

import regex
from pydantic import JsonValue

from ..events import JsonObject
from .cursor import Cursor, Malformed
from .limits import MAX_DEPTH

SPACE = regex.compile(r"(?:\s++|//[^\n]*+|/\*[^*]{0,400}+\*/)*+")
_COMMA = regex.compile(r",")
_COLON = regex.compile(r"[:=]")
_OPEN = regex.compile(r"[{\[(]")
_CLOSE = {"{": regex.compile(r"\}"), "[": regex.compile(r"\]"), "(": regex.compile(r"\)")}
_QUOTE = regex.compile(r"""\"\"\"|'''|["'“”‘]|<\|"\|>|<escape>""")
_STRING_REST = {
    quote: regex.compile(rf"((?:{character}|\\.)*+){closer}", regex.DOTALL)
    for quote, character, closer in (
        ('"', r'[^"\\]++', '"'),
        ("'", r"[^'\\]++", "'"),
        ("“", r"[^“”\\]++|“[^“”]*+”", "”"),
        ("”", r"[^”\\]++", "”"),
        ("‘", r"[^‘’\\]++", "’"),
    )
}
_WORD = regex.compile(r"[\w$+.-]{1,400}")
_NUMBER = regex.compile(r"-?(?:0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?")
_CONSTANTS = {"true": True, "false": False, "null": None, "none": None, "undefined": None}
_KEYWORD = regex.compile(r"([\w-]{1,256})\s*+[=:]")
_ESCAPE = regex.compile(r"\\(u[0-9a-fA-F]{4}|.)", regex.DOTALL)
_DRIVE = regex.compile(r"[A-Za-z]:\\[^\\]")
_PLAIN_PATH = regex.compile(r"[C-H]:(?:\\[\w.-]{2,})+")


def read_literal(cursor: Cursor, depth: int = 0, bare_words: bool = False) -> JsonValue:
    if depth > MAX_DEPTH:
        raise Malformed
    cursor.take(SPACE)
    if opener := cursor.take(_OPEN):
        return _read_object(cursor, depth) if opener[0] == "{" else _read_list(cursor, opener[0], depth)
    if quote := cursor.take(_QUOTE):
        return _read_string(cursor, quote[0])
    word = cursor.expect(_WORD)[0]
    if word.lower() in _CONSTANTS:
        return _CONSTANTS[word.lower()]
    if number := _NUMBER.fullmatch(word):
        if not any(number.groups()):
            return int(word)
        if math.isfinite(float(word)):
            return float(word)
    elif bare_words and word[0].isalpha() and word not in ("NaN", "Infinity"):
        return word
    raise Malformed


def parse_literal(text: str) -> JsonValue:
    """Read text that is one literal and nothing else."""
    cursor = Cursor(text)
    value = read_literal(cursor)
    if text[cursor.position :].strip():
        raise Malformed
    return value


def literal_in(text: str) -> JsonValue:
    """The value that a string spells out, or else the string."""
    try:
        return parse_literal(text)
    except Malformed:
        return text


def read_keywords(cursor: Cursor) -> JsonObject:
    """Read a Python call's arguments, from after its opening parenthesis."""
    members: JsonObject = {}
    while not _closes(cursor, "("):
        keyword = cursor.take(_KEYWORD)
        if members and not keyword:
            raise Malformed  # A schema gives its parameters no order.
        value = read_literal(cursor, 1)
        add_member(members, keyword[1] if keyword else "input", value)
        _separate(cursor, "(")
    return members


def _read_object(cursor: Cursor, depth: int) -> JsonObject:
    members: JsonObject = {}
    while not _closes(cursor, "{"):
        quote = cursor.take(_QUOTE)
        key = _read_string(cursor, quote[0]) if quote else cursor.expect(_WORD)[0]
        cursor.take(SPACE)
        cursor.expect(_COLON)
        # Beside a quoted key, an unquoted word is more likely a variable than a string.
        add_member(members, key, read_literal(cursor, depth + 1, bare_words=not quote))
        if not (cursor.expect(SPACE)[0] and cursor.peek(_QUOTE)):  # A forgotten comma is harmless before a key.
            _separate(cursor, "{")
    return members


def _read_list(cursor: Cursor, opener: str, depth: int) -> list[JsonValue]:
    items = []
    while not _closes(cursor, opener):
        items.append(read_literal(cursor, depth + 1))
        _separate(cursor, opener)
    return items


def _closes(cursor: Cursor, opener: str) -> bool:
    cursor.take(SPACE)
    return bool(cursor.take(_CLOSE[opener]))


def _separate(cursor: Cursor, opener: str) -> None:
    cursor.take(SPACE)
    if not cursor.peek(_CLOSE[opener]):
        cursor.expect(_COMMA)


def add_member(members: JsonObject, key: str, value: JsonValue) -> None:
    if members.setdefault(key, value) != value:
        raise Malformed


def _read_string(cursor: Cursor, quote: str) -> str:
    if quote in _STRING_REST:
        return _unescape(cursor.expect(_STRING_REST[quote])[1])
    body = cursor.take_until(regex.compile(regex.escape(quote)))
    return body if quote.startswith("<") else _unescape(body)  # Gemma's quote tokens hold raw text.


def _unescape(body: str) -> str:
    """Decode escapes, unless the backslashes were never escaped, as in a Windows path or a regular expression."""
    escapes = set(_ESCAPE.findall(body)) - {'"', "'"}
    unknown = {escape for escape in escapes if len(escape) == 1} - set("\\/bfnrt")
    if _PLAIN_PATH.fullmatch(body) or (unknown and (_DRIVE.match(body) or escapes - unknown <= set("bf/"))):
        return body.replace('\\"', '"')
    if unknown:
        raise Malformed  # With \d beside it, \n may be a new line or two characters.
    decoded = _ESCAPE.sub(lambda escape: "'" if escape[1] == "'" else json.loads(f'"{escape[0]}"'), body)
    try:
        return decoded.encode("utf-16", "surrogatepass").decode("utf-16")  # Joins the two halves of an emoji.
    except UnicodeDecodeError:
        raise Malformed from None
