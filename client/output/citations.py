"""Find the citations in streaming prose, however the model wrote them."""

from collections.abc import Collection
from dataclasses import dataclass

import regex

from ..repair.cursor import Cursor, NeedMore
from .sources import Sources

_PLAIN = regex.compile(r"[^\[【［〔(（#＃\\]++|.", regex.DOTALL)
_OPENER = regex.compile(r"\\?\[|[【［〔(（]")
_CLOSER = regex.compile(r"\\?\]|[】］〕)）]")
_INSIDE = regex.compile(r"(?:[^\[\]【】［］〔〕()（）\n\\]|\([^()\[\]\n]{0,60}\)|\\_){0,400}")
_LABELS = ("id", "ids", "source", "sources", "ref", "cite")
_LABEL = regex.compile(
    rf"(?i)\s*(?:(?:(?:\w+ ?)?id|{'|'.join(_LABELS)})\s?[:=]\s*[#＃]?|id\s+[#＃]?(?=\S*\d)|[#＃])\s*"
)
_ITEM_BREAK = regex.compile(r"\s*[,;，、]\s*(?:and\s+)?|\s+(?:and\s+|&\s+)?(?=[#＃])")
_ONE_WORD = regex.compile(r"[\s^]*(?:\w+ )?(?i:id)?|[\s^]*\S*\s?")
_WORD = regex.compile(r"\w[\w\p{Pd}]{0,80}")
_HASH = regex.compile(r"[#＃]")
_COMMA = regex.compile(r"[,;] ?")


@dataclass(frozen=True)
class Citation:
    ids: tuple[str, ...]  # Those that a tool returned, so perhaps none.


class CitationReader:
    def __init__(self, source_ids: Collection[str]) -> None:
        self._sources = Sources(source_ids)
        self._held = ""
        self._previous = " "  # The character before the held text; empty after a citation.
        self._kept = False  # Whether the run of citations that ends here has one to show.

    def feed(self, text: str, final: bool) -> list[str | Citation]:
        cursor = Cursor(self._held + text, final=final)
        parts: list[str | Citation] = []
        while (start := cursor.position) < len(cursor.text):
            try:
                parts += self._read(cursor)
            except NeedMore:
                cursor.position = start
                break
        self._held = cursor.text[cursor.position :]
        if final:
            self._previous = " "
        return parts

    def _read(self, cursor: Cursor) -> list[str | Citation]:
        start = cursor.position
        comma = None if self._previous else cursor.take(_COMMA)
        citation = self._read_bracketed(cursor)
        if citation is None:
            cursor.position = comma.end() if comma else start
            citation = self._read_bare(cursor)
        if citation is None:
            cursor.position = start
            plain = cursor.skip(_PLAIN)
            self._previous, self._kept = plain[-1], False
            return [plain]
        # A comma between two citations goes when either of them does.
        joint = [comma[0] if self._kept else " "] if comma and citation.ids else []
        self._previous, self._kept = "", self._kept or bool(citation.ids)
        return [*joint, citation]

    def _read_bracketed(self, cursor: Cursor) -> Citation | None:
        opener = cursor.take(_OPENER)
        if not opener:
            return None
        round_ = opener[0] in "(（"
        if round_ and self._previous == "]":
            return None  # A link's target.
        doubled = cursor.take(_OPENER)
        start = cursor.position
        try:
            inside = cursor.expect(_INSIDE)[0]
        except NeedMore:
            if self._may_become_citation(cursor.text[start:]):
                raise
            return None
        if not self._may_become_citation(inside):
            return None
        if not cursor.take(_CLOSER):
            # A reply that stops in the middle of a citation.
            return Citation(()) if not round_ and inside.startswith("#") and not cursor.ahead(1) else None
        if doubled and not cursor.take(_CLOSER):
            return None
        citation = self._resolve(inside, round_ and not doubled)
        if citation and opener[0] == "[" and cursor.ahead(1) == "(" and cursor.ahead(2) != "(#":
            return None  # A link's text.
        return citation

    def _may_become_citation(self, inside: str) -> bool:
        """False as soon as the bracket is ordinary; once false, no further text makes it true."""
        first = _ITEM_BREAK.split(inside)[0]
        return bool(
            _ONE_WORD.fullmatch(inside, partial=True)
            or _LABEL.match(inside)
            or self._sources.begins_one(inside)
            or self._sources.find(first)
            or self._sources.resembles(first.strip())
        )

    def _resolve(self, inside: str, round_: bool) -> Citation | None:
        label = _LABEL.match(inside)
        body = inside[label.end() if label else 0 :].partition("†")[0].strip().removeprefix("^")
        items = [body] if self._sources.find(body) else [_strip_label(item) for item in _ITEM_BREAK.split(body)]
        found = [self._sources.find(item) for item in items]
        if label and not round_:
            # In "[#e1: Jazz Night]" the first word is the id.
            found = [
                source or self._sources.find(item.partition(" ")[0].rstrip(":"))
                for source, item in zip(found, items, strict=True)
            ]
        else:
            if not label and self._previous.isalnum() and body.isdigit():
                return None  # An index: row[12].
            for source, item in zip(found, items, strict=True):
                if not (
                    self._is_unmistakable(source, bool(label), round_) if source else self._sources.resembles(item)
                ):
                    return None
        return Citation(tuple(dict.fromkeys(filter(None, found))))

    @staticmethod
    def _is_unmistakable(source: str, labelled: bool, round_: bool) -> bool:
        """Without a label, "[1]" is a footnote, and "(2027)" and "(Blue Note)" are remarks."""
        if labelled:
            return True
        if round_:
            return not source.isdigit() and " " not in source and any(map(str.isdigit, source))
        return len(source) > 1

    def _read_bare(self, cursor: Cursor) -> Citation | None:
        """`#e417`, which is not a heading, a hashtag, "the #1 pick" or part of a link."""
        if regex.match(r"[\w/&=?#(\[.-]", self._previous) or not cursor.take(_HASH):
            return None
        start, best = cursor.position, None
        word = cursor.peek(_WORD)
        if not word:
            return None
        length = 1
        while len(text := cursor.ahead(length)) == length and self._sources.begins_one(text):
            source = self._sources.find(text)
            if source and length > 1 and not text[-1].isspace() and not cursor.ahead(length + 1)[length:].isalnum():
                best = (source, length)
            length += 1
        bare = word[0].rstrip("-–—_")
        if best and (best[1] >= len(bare) or not self._sources.resembles(bare)):
            cursor.position = start + best[1]
            return Citation((best[0],))
        cursor.position = start + len(bare)
        return Citation(()) if self._sources.resembles(bare) else None


def _strip_label(item: str) -> str:
    label = _LABEL.match(item)
    return item[label.end() if label else 0 :]
