"""Compare the names of tools and parameters by their words."""

import regex

_WORD = regex.compile(r"\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}]+|\d+")
_SEPARATORS = regex.compile(r"[\W_]+")
_NULL_WORDS = {"", "none", "null", "undefined", "n/a", "<none>", "<null>", "(none)", "not specified", "not provided"}


def fold(name: str) -> str:
    """Remove what differs between naming styles: case and separators."""
    return _SEPARATORS.sub("", name).casefold()


def split_words(name: str) -> list[str]:
    return [word.casefold() for word in _WORD.findall(name)]


def singular(word: str) -> str:
    if word.endswith("ies"):
        return word[:-3] + "y"
    if word.endswith(("sses", "ches", "shes", "xes")):
        return word[:-2]
    return word if word.endswith("ss") else word.removesuffix("s")


def is_null_like(value: object) -> bool:
    return value is None or (isinstance(value, str) and value.strip().casefold() in _NULL_WORDS)


def is_misspelling(sent: str, name: str) -> bool:
    """Whether `sent` is `name` with a slip of the keyboard in some of its words, and not a different name."""
    sent_words, words = split_words(sent), split_words(name)
    if len(sent_words) != len(words):
        sent_words, words = [fold(sent)], [fold(name)]
    return all(a == b or _is_slip(a, b) for a, b in zip(sent_words, words, strict=True))


def _is_slip(sent: str, word: str) -> bool:
    from rapidfuzz.distance import OSA  # Imported here because most calls never need it.

    if sent[:1] != word[:1] or not (sent + word).isalpha() or OSA.distance(sent, word, score_cutoff=1) > 1:
        return False
    # A new letter in a short word usually makes another word: page and pane, plan and plant.
    return len(word) > 5 or (len(word) > 2 and set(sent) <= set(word))
