"""Find the tool that a name means."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

import regex

from .limits import MAX_NAME
from .tokens import ANY_TOKEN
from .words import fold, is_misspelling, singular, split_words

_NAMESPACE = regex.compile(r"__|[./:]+")
_MARKUP = regex.compile(
    rf"^.*\bto=|<(?:function|invoke)(?:=| name=)|<\|channel\|>(?:commentary|analysis|final)|<\|constrain\|>\w*"
    rf"|\[ARGS\]|{ANY_TOKEN.pattern}|</?\w+>|</\w*$|>$",
    regex.IGNORECASE,
)
_DECORATION = regex.compile(r"""^name=|[\\`'"*“”]|(?::\d+|\(\))$""")
# Words that a runtime puts around a name, and that say nothing about which tool it is.
_RUNTIME_WORDS = regex.compile(r"^(?:(?:functions?|tools?|default_api|mcp|call)(?:[_.:/ -]+))+|_?(?:tool)$", regex.I)
_CALL_PREFIXES = ("functions", "tools", "default_api", "mcp", "print")
_REPEATED = regex.compile(r"(.{3,}?)(?:[\W_]*\1)+")
_READING_VERBS = (
    {"search", "find", "query", "lookup", "grep"},
    {"get", "fetch", "read", "retrieve", "show", "view", "load", "lookup", "describe"},
    {"list", "browse", "show"},
)
_FILLER = {"all", "by", "id", "details", "detail", "info", "information", "for", "up"}


class ToolNames:
    """The whole catalogue's names, so that a tool out of scope is never mistaken for one in scope."""

    def __init__(self, names: Iterable[str], aliases: Mapping[str, str] = {}) -> None:
        self._names = dict.fromkeys(names)
        self._aliases = {fold(alias): [name] for alias, name in aliases.items() if name in self._names}
        self._by_whole: dict[str, list[str]] = defaultdict(list)
        self._by_ending: dict[str, list[str]] = defaultdict(list)
        for name in self._names:
            self._by_whole[fold(name)].append(name)
            for ending in _endings(name)[1:]:
                self._by_ending[fold(ending)].append(name)
        starts = {*self._by_whole, *self._by_ending, *map(str.casefold, self._names), *_CALL_PREFIXES}
        self._beginnings = {start[:length] for start in starts for length in (1, 2, 3)}

    def matches(self, sent: str) -> list[str]:
        """The tools that `sent` names in another notation. More than one means that it is ambiguous."""
        if sent in self._names:
            return [sent]
        if len(sent) > MAX_NAME:
            return []
        name = _undecorate(sent)
        forms = [name, _RUNTIME_WORDS.sub("", name)]
        if repeated := _REPEATED.fullmatch(name):
            forms.append(repeated[1])
        for form in filter(fold, forms):
            if found := self._named(form) or self._by_ending.get(fold(form)):
                return found
        if any(map(self._named, _NAMESPACE.split(name)[:-1])):
            return []  # Two tools' names, joined.
        # Only a tool's whole name may follow a strange prefix: another server's tool is another tool.
        return next(filter(None, map(self._named, _endings(name)[1:])), [])

    def is_tool(self, sent: str) -> bool:
        return bool(self.matches(sent))

    def may_begin(self, start: str) -> bool:
        """Whether a line that starts so, three characters at most, could go on to call a tool."""
        return start.casefold() in self._beginnings

    def guesses(self, sent: str) -> list[str]:
        """The tools that `sent` most resembles, by a verb of like meaning or by spelling."""
        if len(sent) > MAX_NAME:
            return []
        *prefix, base = _NAMESPACE.split(_RUNTIME_WORDS.sub("", _undecorate(sent)))
        scores = {}
        for name in self._names:
            *own_prefix, own_base = _NAMESPACE.split(name)
            if not prefix or not own_prefix or fold(prefix[-1]) == fold(own_prefix[-1]):
                scores[name] = max(_likeness(base, own_base), is_misspelling(base, own_base))
        best = max(scores.values(), default=0)
        return [name for name, score in scores.items() if score == best > 0]

    def _named(self, name: str) -> list[str]:
        if name in self._names:
            return [name]
        return self._by_whole.get(fold(name)) or self._aliases.get(fold(name), [])


def _undecorate(sent: str) -> str:
    return _DECORATION.sub("", _MARKUP.sub("", sent).strip()).strip()


def _endings(name: str) -> list[str]:
    """`a.b.c`, `b.c` and `c`."""
    return [name, *(name[separator.end() :] for separator in _NAMESPACE.finditer(name))]


def _likeness(sent: str, name: str) -> int:
    """Score two names that read the same things: a point for verbs of one sense, a point for the same number."""
    (sent_senses, sent_nouns), (senses, nouns) = _parse(sent), _parse(name)
    if not (sent_senses and senses and nouns) or list(map(singular, sent_nouns)) != list(map(singular, nouns)):
        return 0
    return bool(sent_senses & senses) + (sent_nouns == nouns)


def _parse(name: str) -> tuple[set[int], list[str]]:
    """Split a name into the senses of its reading verb, first or last, and its other words."""
    words = [word for word in split_words(regex.sub(r"(?i)look[_-]?up", "Lookup", name)) if word not in _FILLER]
    for verb, nouns in ((words[:1], words[1:]), (words[-1:], words[:-1])):
        if senses := {sense for sense, verbs in enumerate(_READING_VERBS) if verbs.intersection(verb)}:
            return senses, nouns
    return set(), words
