"""Comparing wordings, and telling whether a message leans on its context."""

import re
import unicodedata

_WORD = re.compile(r"[^\W_]+")
_TIME = r"(?:week\w*|month|year|morning|afternoon|evening|night|coming|\w+day|spring|summer|fall|autumn|winter)"
_POINTS = re.compile(
    rf"\b(?:(?:this|these) (?!{_TIME}\b)|(?:this|these|that)$|that (?:one|day|night|time)"
    r"|(?:it|its|them|they|those|here|ones?)\b"
    r"|(?<!is )(?<!are )(?<!s )there\b(?! is| are| s\b| any)|the (?:first|second|third|last|other)\b)"
)
_CONTINUES = re.compile(
    r"^(?:and|but|or|so|then|now|ok|okay|no|nope|actually|make|try|in|on|at|for|near|around|under|with|without)\b"
    r"|\b(?:what about|how about|what if|instead|also|too|only|just|else|more|other|others|another|same|again|rather"
    r"|as well|either|both|cheaper|later|earlier|closer|sooner|similar(?! to)|previous|after that|next page)\b"
)


def normalise(text: str) -> str:
    """Lower-case words with single spaces: no accents, no punctuation."""
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    if not decomposed.isascii():
        decomposed = "".join(char for char in decomposed if not unicodedata.combining(char))
    return " ".join(_WORD.findall(decomposed))


def has_phrase(normalised_text: str, phrase: str) -> bool:
    return bool(words := normalise(phrase)) and f" {words} " in f" {normalised_text} "


def mentions(text: str, *phrases: str) -> bool:
    normalised = normalise(text)
    return any(has_phrase(normalised, phrase) for phrase in phrases)


def points_at_something(message: str) -> bool:
    """Whether it has a word like "this" or "them", which a page or an earlier answer gives meaning to."""
    return bool(_POINTS.search(normalise(message)))


def continues_the_talk(message: str) -> bool:
    return points_at_something(message) or bool(_CONTINUES.search(normalise(message)))
