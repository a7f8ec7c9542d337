"""Tell a call that a model is making from one that it is talking about, by the words around it."""

from enum import Enum, auto

import regex

from .tokens import ANY_TOKEN, INVENTED_RESULT

_ACT = r"(?:send|sent|call|run|ran|use|execut|invok|issu|writ|wrote|emit|mak|made)\w*"
_SIGNS_OF_SHOWING = (
    r"\b(?:for example|for instance|e\.g\b|such as|hypothetical|looks? (?:something )?like|like (?:this|so)\b)",
    r"\b(?:an?|the|this|one|some|just|only) (?:example|sample|illustration)s?\b",
    r"\b(?:example|sample|usage|template)(?: \w+)?:",
    r"\b(?:the|this|following|call) (?:format|syntax)\b",
    rf"\b(?:would|could|might|you can|you may|if I|if you)(?: \w+){{0,2}} {_ACT}|['’]d {_ACT}",
    rf"(?:\b(?:not|never|without|instead of|rather than)|n['’]t)(?: \w+){{0,2}} {_ACT}",
    r"\b(?:log|file|page|docs?|documentation|message|you) (?:say|said|show|contain|wrote|sent|pasted)",
    r"\b(?:contain(?:s|ed)|says|said|reads)(?: \w+){0,3}:",
    r"\b(?:(?:earlier|previously),? I|nothing (?:has been|was))\b",
    r"\b(?:(?:shall|should|may) I|want me to|(?:you|please) (?:confirm|approve))\b",
)
_SHOWING = regex.compile("|".join(_SIGNS_OF_SHOWING), regex.IGNORECASE)
_DOING = regex.compile(
    r"\b(?:let me|let['’]s|I['’]ll|I will|I['’]m going to|I am going to|I need to|one moment|tool call:)"
    r"|^\W*(?:I['’]m |I am |now )?\w{3,}ing\b|^(?:sure|ok|okay|on it|of course|certainly)\W*$",
    regex.IGNORECASE,
)
_SENTENCE_BREAK = regex.compile(r"(?<=[.!?])(?<!e\.g\.)\s+|\n+|, so ")
_QUOTED_LINE = regex.compile(r"""(?:^|\n) *>[^\n]*\Z|(?:^|\s)["'“‘]\Z""")
_MORE_MARKUP = regex.compile(rf"\s*(?:\.?\s*\Z|```|{ANY_TOKEN.pattern}|{INVENTED_RESULT.pattern})", regex.IGNORECASE)


class Intent(Enum):
    MADE = auto()
    LIKELY = auto()  # Enough for a read-only tool.
    QUOTED = auto()


def judge_marked(before: str, after: str) -> Intent:
    """A call in a model's own markup is made, unless it is part of a sentence that presents it."""
    sentence = _last_sentence(before)
    if _QUOTED_LINE.search(before):
        return Intent.QUOTED
    if not sentence or sentence.endswith((".", "!", "?")):
        return Intent.MADE
    if _SHOWING.search(sentence):
        return Intent.QUOTED
    if _DOING.search(sentence) or _MORE_MARKUP.match(after):
        return Intent.MADE
    return Intent.LIKELY if starts_line(before) else Intent.QUOTED


def judge_unmarked(before: str, after: str, fenced: bool) -> Intent:
    """Plain JSON, Python or a code block is a call if it stands alone, or if the model says that it is acting."""
    sentence = _last_sentence(before)
    last = bool(_MORE_MARKUP.match(after))
    if _QUOTED_LINE.search(before) or _SHOWING.search(sentence) or (not last and _SHOWING.search(after)):
        return Intent.QUOTED
    acting = _DOING.search(sentence)
    if last:
        if acting or not sentence:
            return Intent.MADE
        return Intent.LIKELY if starts_line(before) or sentence.endswith((":", ".", "!")) else Intent.QUOTED
    ends_line = not after.partition("\n")[0].strip()
    return Intent.LIKELY if ends_line and (acting or not (sentence or fenced)) else Intent.QUOTED


def starts_line(before: str) -> bool:
    return not before.rpartition("\n")[2].strip()


def _last_sentence(text: str) -> str:
    return _SENTENCE_BREAK.split(text.strip())[-1]
