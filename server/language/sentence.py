"""A sentence that readers take apart: each claims the phrases it understands, and what remains is plain words."""

import re
import unicodedata
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import lru_cache

CLAIMED = "\0"
LONGEST_NAME = 8  # In words.

_WORD = r"[^\W_]+"
_TOKEN = re.compile(rf"{_WORD}(?:['.-]{_WORD})*[+#]*|[,.;!?:&/]")
_TIDYING = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in {
        r"(?<=[a-z])[\u0300-\u036f]+": "",
        r"[‘’`]": "'",
        r"[“”„]": '"',
        r"[–—−]": "-",
        r"\n": ". ",
        r"[\s\x00-\x1f]+": " ",
        r" ' ?(?=(?:s|t|m|d|ll|re|ve)\b)": "'",
        r" - (?=free\b|friendly\b)": "-",
        r"(?<=[a-z]{2})\.(?=i\b|can\b|[a-z]{4})": ". ",  # A full stop with no space after it, but not "node.js".
    }.items()
]


def tidy(text: str) -> str:
    """The text without accents on Latin letters, typographic punctuation or stray spaces."""
    text = unicodedata.normalize("NFD", text)
    for pattern, replacement in _TIDYING:
        text = pattern.sub(replacement, text)
    return unicodedata.normalize("NFC", text).strip()


def words_of(text: str) -> tuple[str, ...]:
    """The words as the full-text indexes split them."""
    return tuple(re.findall(r"[^\W_]{1,200}", (text if text.isascii() else tidy(text)).lower()))


@lru_cache(maxsize=4096)
def key_of(name: str) -> str:
    """One spelling for every way of typing a name."""
    return " ".join(words_of(name.replace("&", " and ").replace("'", "").replace("’", "").replace(".", "")))


def phrase(pattern: str) -> re.Pattern[str]:
    """A pattern that matches whole words only."""
    return re.compile(rf"(?<![\w'])(?:{pattern})(?!\w|'(?!s\b)\w)(?:'s\b)?")


@dataclass(frozen=True)
class Unread:
    """Words that narrow the question in a way that no filter can."""


@dataclass(frozen=True)
class Noise:
    """Words that ask for nothing."""


@dataclass
class Piece:
    start: int
    end: int
    text: str  # As typed.
    meaning: object = None  # None for a word that no reader claimed.
    negated: bool = False

    @property
    def word(self) -> str:
        """An unclaimed word, as the word lists spell it."""
        return "" if self.meaning else self.text.lower().replace("'", "")


class Sentence:
    def __init__(self, text: str) -> None:
        self.text = tidy(text)
        self.rest = self.text.lower()  # With CLAIMED over every claimed character.
        self._claimed: list[Piece] = []

    def claim(self, pattern: re.Pattern[str], meaning: object) -> None:
        """Take each match. A function gives each its own meaning, or None to leave it."""
        for match in pattern.finditer(self.rest):
            if found := meaning(match) if callable(meaning) else meaning:
                self.take(match.start(), match.end(), found)

    def take(self, start: int, end: int, meaning: object) -> None:
        """Give a stretch its meaning, in place of those of any pieces within it."""
        self._claimed = [piece for piece in self._claimed if not start <= piece.start < end]
        self._claimed.append(Piece(start, end, self.text[start:end], meaning))
        self.rest = self.rest[:start] + CLAIMED * (end - start) + self.rest[end:]

    def names(self, *known: Container[str]) -> Iterator[tuple[str, int, int]]:
        """The key, start and end of each known name in the unclaimed text, the longest where several start alike."""
        tokens = list(re.finditer(rf"{_WORD}(?:['.]{_WORD})*|&|[{CLAIMED};!?]+", self.rest))
        keys = [key_of(token[0]) or CLAIMED for token in tokens]
        first = 0
        while first < len(tokens):
            for last in reversed(range(first, min(first + LONGEST_NAME, len(tokens)))):
                key = " ".join(keys[first : last + 1])
                spellings = [key, key[:-1]] if tokens[last][0].endswith("'s") else [key]
                if found := [each for each in spellings for names in known if each in names]:
                    yield found[0], tokens[first].start(), tokens[last].end()
                    first = last
                    break
            first += 1

    def pieces(self) -> list[Piece]:
        """The claimed phrases, and the words and punctuation between them, in order."""
        tokens = _TOKEN.finditer(self.rest)
        words = [Piece(token.start(), token.end(), self.text[token.start() : token.end()]) for token in tokens]
        return sorted(self._claimed + words, key=lambda piece: piece.start)
