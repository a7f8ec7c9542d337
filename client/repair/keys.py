"""Find the parameter that a key means."""

from collections.abc import Callable, Collection

import regex

from .schemas import Schema
from .words import fold, is_misspelling, singular, split_words

_MARKUP = regex.compile(r"^\s*<?parameter(?:=|\s+name=)|<[^<>]*>")
# Words that say what kind of value a key holds, and not what it is about.
_GENERIC = {"id", "name", "number", "num", "value", "string", "str", "text", "list", "filter", "term", "date"}
# Keys that stand for whatever a tool's one input is.
_PLACEHOLDERS = {"query", "q", "input", "value", "text", "arg", "argument", "param", "parameter", "key", "id"}
_SYNONYMS = (
    {"query", "q", "search", "keyword", "term", "searchterm", "searchtext", "text", "topic", "pattern", "regex"},
    {"limit", "count", "maxresult", "numresult", "maxitem", "pagesize", "topk", "max"},
    {"path", "file", "filename", "filepath", "directory", "dir", "folder"},
    {"day", "date"},
)


def restyled(key: str, schema: Schema) -> list[tuple[str, ...]]:
    """The parameters that `key` names in another notation, each as its path: `reminder.minutes` has two steps."""
    folded = fold(_MARKUP.sub("", key))
    if own := [(name,) for name in schema.properties if fold(name) == folded]:
        return list(own)
    return [(outer, inner) for outer, inner in _nested(schema) if fold(outer + inner) == folded]


def guessed(key: str, schema: Schema, missing: Collection[str], tool: str, read_only: bool) -> list[tuple[str, ...]]:
    """The parameters that `key` most resembles. For a tool that writes, only a blend of a required one."""
    sent, subject = _stems(key), _stems(tool)
    spare = _GENERIC | subject
    names = [name for name in schema.properties if read_only or name in missing]
    rules: list[Callable[[str], bool]] = [lambda name: _is_blend(sent, _stems(name), spare)]
    if read_only:
        rules += [
            lambda name: is_misspelling(key, name),
            lambda name: any({singular(fold(key)), singular(fold(name))} <= group for group in _SYNONYMS),
            lambda name: list(missing) == [name] and _stands_in(sent, _stems(name), subject),
        ]
    for rule in rules:
        if found := [(name,) for name in names if rule(name)]:
            return list(found)
    return [(outer, inner) for outer, inner in _nested(schema) if fold(inner) == fold(key)]


def _stems(name: str) -> set[str]:
    return set(map(singular, split_words(name)))


def _is_blend(sent: set[str], name: set[str], spare: set[str]) -> bool:
    """`filePath` for `path`, or `id` for `ticketId`; but not `userId` for `ticketId`, nor `userName` for `userId`."""
    return bool(sent) and (sent <= name or name <= sent) and sent ^ name <= spare


def _stands_in(sent: set[str], name: set[str], subject: set[str]) -> bool:
    """Whether a key names nothing but the tool's own subject or input: `page` or `query` for `get_page`."""
    return bool(sent) and sent <= subject | _PLACEHOLDERS | {"number" if name & {"id", "code"} else "name"}


def _nested(schema: Schema) -> list[tuple[str, str]]:
    paths = (
        (outer, inner)
        for outer, child in schema.properties.items()
        for branch in child.branches
        for inner in branch.properties
    )
    return list(dict.fromkeys(paths))
