"""Reads which events a sentence refers to, and what it asks about them."""

import re
from collections.abc import Collection, Sequence
from typing import Literal

from .sentence import CLAIMED, phrase

Asks = Literal["details", "friends", "similar"]
Measure = Literal[
    "cheaper",
    "dearer",
    "earlier",
    "later",
    "earlier in the day",
    "later in the day",
    "shorter",
    "longer",
    "busier",
    "overlap",
]

LONGEST_TITLE = 20  # In words.
MAX_WORDS = 60


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
_COUNTS = {"two": 2, "three": 3, "four": 4}
_POSITION = phrase(
    rf"(?:first|top) (?P<count>{'|'.join(_COUNTS)})|(?P<word>{'|'.join(_ORDINALS)})|(?P<last>the last|last one)"
    r"|(?:number |no\.? ?|#)(?P<number>\d\d?)|(?P<nth>\d\d?)(?:st|nd|rd|th)(?= one| event)"
)
_ONE = phrase(r"this(?! (?:week\w*|month|\w+day|evening|morning|afternoon))|it|its|that (?:one|event)|that(?=\W*$)")
_SEVERAL = phrase(r"these|those|them|they|both|each|the two|which(?: one)?")
_FRIENDS = phrase(r"friends?|(?:who|anyone|anybody|people|someone) (?:do |that )?i know|mates")
_SIMILAR = phrase(
    r"similar|alternatives?|(?:events?|things?|anything|something|more|else|others?|stuff)(?: \w+){0,2} like"
)
_STARTS = r"(?:(?:start|begin|come|happen)s?|is|s)"
_IN_THE_DAY = r" in the (?:day|morning|afternoon|evening)"
_MEASURES: dict[Measure, re.Pattern[str]] = {
    "cheaper": phrase(r"cheape(?:r|st)|le(?:ss|ast) expensive|costs? (?:the )?le(?:ss|ast)|mo(?:re|st) affordable"),
    "dearer": phrase(r"(?:prici|costli|dear)e(?:r|st)|mo(?:re|st) expensive|costs? (?:the )?mo(?:re|st)"),
    "earlier": phrase(rf"{_STARTS} (?:first|before)|(?:earlie|soone)(?:r|st)(?!{_IN_THE_DAY})"),
    "later": phrase(rf"{_STARTS} (?:last|after)|later(?!{_IN_THE_DAY})"),
    "earlier in the day": phrase(rf"earlier{_IN_THE_DAY}"),
    "later in the day": phrase(rf"later{_IN_THE_DAY}"),
    "shorter": phrase(r"shorte(?:r|st)"),
    "longer": phrase(r"longe(?:r|st)"),
    "busier": phrase(r"(?:more|most) (?:popular|people|attendees)|busie(?:r|st)"),
    "overlap": phrase(r"overlaps?|clash(?:es)?|conflicts?|(?:make|go to|attend) both"),
}
_COMPARE = phrase(r"compared?|comparison|differences?|differ|between|versus|vs?|against|both|than")
_CHOOSES = phrase(r"which|more|or")
_ENDS = phrase(r"ends?|finish(?:es)?|over|runs?|go(?:es)? on|sold")

# A question made only of these is answered by an event's details.
_PLAIN = _set("""
    a about address admission again ahead all already an and any anything are at attend attending available be been
    begin begins being by called can canceled cancelled capacity coming cost costs could date day describe description
    detail details did do does end ends entry event events fee find finish finishes for free get give go going happen
    happening happens has have held hello hey hi host hosted hosting hosts how i id im in info information is kind
    know last left like link located location long look looking many me more much my need of off on one online or
    organiser organises organising organizer organizes organizing out over people person place places please price
    prices remain remaining run running runs s seats show sold some spots start starting starts still take takes
    taking tell thanks that the there ticket tickets tiers time times to type types up us venue want what whats when
    whens where wheres which who whos will with would you
""")
# These are no part of a title either, but the details do not settle them.
_JUDGING = _set("""
    against attendees best better between both bring busier but cheaper cheapest choose comes compare compared
    comparison costlier differ difference differences earlier expensive first from higher later less longer lower make
    most not overlap pick popular pricier shorter should sooner than v value versus vs worth else other
""")


class Mentions:
    def __init__(self, text: str) -> None:
        self._rest = " ".join(text.replace("’", "'").split()[:MAX_WORDS]).lower()
        self._is_whole = len(text.split()) <= MAX_WORDS

    def spans(self) -> list[str]:
        """Every run of words that could be a title, with and without the mark that follows it."""
        text = self._rest
        words = list(re.finditer(r"\w+", text))
        runs = (
            (first.start(), last.end())
            for index, first in enumerate(words)
            for last in words[index : index + LONGEST_TITLE]
        )
        return list({text[start : end + mark].strip() for start, end in runs for mark in (0, 1)})

    def claim_titles(self, titles: Collection[str]) -> list[str]:
        """The titles that the sentence has, in its order. The longest wins where they overlap."""
        before = self._rest
        telling = (title for title in titles if not set(re.findall(r"\w+", title.lower())) <= _PLAIN | _JUDGING)
        claimed = [title for title in sorted(telling, key=len, reverse=True) if self.claim(title)]
        return sorted(claimed, key=lambda title: before.find(title.lower()))

    def claim(self, words: str) -> bool:
        self._rest, count = phrase(re.escape(words.lower())).subn(CLAIMED, self._rest)
        return count > 0

    def leftovers(self) -> list[str]:
        """The runs of words that are not part of a question's frame: perhaps parts of titles."""
        text = self._rest
        for pattern in (*_MEASURES.values(), _POSITION, _FRIENDS, _SIMILAR, _ONE, _SEVERAL):
            text = pattern.sub(CLAIMED, text)
        runs = []
        for part in re.split(rf"[{CLAIMED},;?]| (?:and|or|vs\.?|versus|than|with) ", text):
            telling = [word for word in re.finditer(r"\w+(?:'\w+)?", part) if _tells(word[0])]
            if telling:
                runs.append(part[telling[0].start() : telling[-1].end()])
        return runs

    def pointed_at(self, page: str | None, shown: Sequence[str], *, named: bool) -> list[str]:
        """The ids meant by "this", "those" or "the second one", or by naming no event at all."""
        picked: list[str] = []
        positions = [match for match in _POSITION.finditer(self._rest) if not self._is_adverb(match)]
        for match in positions:
            if match["count"]:
                picked += shown[: _COUNTS[match["count"]]]
            elif match["last"]:
                picked += shown[-1:]
            else:
                place = _ORDINALS.index(match["word"]) + 1 if match["word"] else int(match["number"] or match["nth"])
                picked += shown[place - 1 : place]
        alone = shown[0] if len(shown) == 1 else page
        if named:  # "Is it free to get into Taco Crawl?" is about one event; "this one or Taco Crawl?" is about two.
            return [*picked, alone] if alone and phrase("this|that one").search(self._rest) else picked
        if positions:  # "The third one" of two is none of them.
            return picked
        if len(shown) > 1 and (_SEVERAL.search(self._rest) and not page):
            return list(shown)
        return [alone] if alone and (_ONE.search(self._rest) or not self.leftovers()) else []

    def _is_adverb(self, position: re.Match[str]) -> bool:
        """As in "which starts first?"."""
        return bool(position["word"] and re.search(r"(?:s|come|start) $", self._rest[: position.start()]))

    @property
    def asks(self) -> Asks:
        return "friends" if _FRIENDS.search(self._rest) else "similar" if _SIMILAR.search(self._rest) else "details"

    @property
    def measures(self) -> list[Measure]:
        found = [measure for measure, pattern in _MEASURES.items() if pattern.search(self._rest)]
        about_the_end = _ENDS.search(self._rest)  # "Which ends later?" is not about the start.
        return [measure for measure in found if not (about_the_end and measure.startswith(("earlier", "later")))]

    def is_plain(self) -> bool:
        """Whether one event's details answer it."""
        return not self.measures and self._says_only(_POSITION)

    def is_plain_comparison(self) -> bool:
        """Whether the events' details and the measures answer it. "Which is better?" takes judgement."""
        measured = [_MEASURES[measure] for measure in self.measures]
        settled = bool(measured) or not _CHOOSES.search(self._rest)
        return settled and self.asks == "details" and self._says_only(*measured, _POSITION, _COMPARE)

    def _says_only(self, *understood: re.Pattern[str]) -> bool:
        rest = self._rest
        for pattern in understood:
            rest = pattern.sub("", rest)
        return self._is_whole and not self.leftovers() and _JUDGING.isdisjoint(re.findall(r"\w+", rest))


def _tells(word: str) -> bool:
    return word.replace("'", "") not in _PLAIN | _JUDGING
