"""Slips of the finger."""

import re
from collections.abc import Collection

from rapidfuzz import process
from rapidfuzz.distance import OSA

from .lexicon import word_set

_COMMON = sorted(word_set("often_misspelt"))
_REAL_WORDS = frozenset(
    {"frida", "toady", "vents", "event", "weekends", "mourning", "moring", "pleas", "pleased", "evens"}
)


def nearest(word: str, known: Collection[str]) -> str | None:
    """The known word that this one is a slip for, if any. The first of equals wins."""
    if len(word) < 3 or word in known or not word.replace(" ", "").isalpha():
        return None
    close = process.extract(word, list(known), scorer=OSA.distance, score_cutoff=1 if len(word) < 9 else 2, limit=None)
    fitting = [other for other, *_ in close if other[0] == word[0] and (len(word) > 4 or set(other) == set(word))]
    return next(iter(fitting), None)


def is_sure(word: str, correction: str) -> bool:
    """One wrong letter in a short word is as likely another word: "baking" and "biking", "Bolton" and "Boston"."""
    return len(word) >= 8 or len(word) != len(correction) or sorted(word) == sorted(correction)


def correct_common_words(text: str) -> str:
    """What is in quotation marks is meant as typed."""

    def correct(match: re.Match[str]) -> str:
        word = match[0].lower()
        found = None if word in _REAL_WORDS or word.removesuffix("s") in _COMMON else nearest(word, _COMMON)
        one_slip = found and (OSA.distance(word, found) == 1 or set(word) == set(found))
        return found if found and one_slip and is_sure(word, found) else match[0]

    return re.sub(r'["“„][^"“”]*["“”]|\b[A-Za-z]{5,}\b', correct, text)
