"""Decides which of a plan's items the user already has. When in doubt, the item stays on the shopping list."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from .amounts import show_number
from .inventory import Owned
from .submission import Item

_WORD = re.compile(r"\d+(?:(?:[./x]|[ -](?=\d+/))\d+)*|[^\W\d_]+")  # A size such as 2x4 or 1-1/2 is one word.
_PLURAL = re.compile(r"(?<=x)es$|(?<=[cs]h)es$|(?<=[^s])s$")  # "Glasses" must not become "glass".
_QUALIFIERS = re.compile(r"[(,]| - | (?:for|with|w/) ")
_PACKAGING = re.compile(r"^(?:an? )?(?:set|pair|box|pack|roll|bag|tube|can)s? of | set$")
_SAYS_NOTHING = {"a", "an", "the", "cordless", "corded", "each", "ea", "pc", "piece", "count", "unit"}
_SAME = {"feet": "ft", "foot": "ft", "inch": "in", "gauge": "awg", "pound": "lb", "gallon": "gal"}
_MEASURES = {*_SAME.values(), "v", "amp", "mm", "oz"}
_OTHER_NAMES = {"power drill": "drill", "electric drill": "drill", "drill/driver": "drill", "drill driver": "drill"}
_OTHER_NAMES |= {"measuring tape": "tape measure", "screw driver": "screwdriver", "studfinder": "stud finder"}
_OTHER_NAME = re.compile("|".join(_OTHER_NAMES))


class _Name(NamedTuple):
    head: str  # The word that says what the thing is: "bit" in "drill bits (masonry)".
    words: frozenset[str]


@dataclass
class _Shelf:
    owned: Owned
    name: _Name
    left: Decimal | None


class Stock:
    """An inventory that a plan draws on. A material is used up; a tool is not."""

    def __init__(self, inventory: Iterable[Owned]) -> None:
        self._shelves: dict[str, list[_Shelf]] = defaultdict(list)
        for owned in inventory:
            name = _parse(owned.name)
            self._shelves[name.head].append(_Shelf(owned, name, owned.quantity))

    def take(self, item: Item, *, is_tool: bool) -> tuple[Decimal, str]:
        """How much of the item is owned, and a remark that says which rows that rests on."""
        needed, unit = _parse(item.name), _words(item.unit)
        taken, remarks = Decimal(0), []
        for shelf in self._shelves.get(needed.head, ()):
            if taken == item.quantity or shelf.left == 0 or not _covers(shelf.name, needed, is_tool=is_tool):
                continue
            owned = shelf.owned
            if shelf.left is None:
                taken = item.quantity
                remarks.append(owned.name)
                continue
            remark = f"{owned.name} × {show_number(shelf.left)} {owned.unit}".strip()
            if not is_tool and owned.unit and _words(owned.unit) != unit:
                remarks.append(f"{remark}, not deducted because its unit differs")
                continue
            share = min(shelf.left, item.quantity - taken)
            taken += share
            shelf.left -= 0 if is_tool else share
            remarks.append(remark)
        return taken, "; ".join(remarks)


def _covers(owned: _Name, needed: _Name, *, is_tool: bool) -> bool:
    """A claw hammer is a hammer, but a saw is no miter saw, and spray paint is not what "paint" means."""
    if not needed.words:
        return False
    return needed.words <= owned.words if is_tool or len(needed.words) > 1 else needed.words == owned.words


def _parse(name: str) -> _Name:
    name = _OTHER_NAME.sub(lambda match: _OTHER_NAMES[match[0]], _PACKAGING.sub("", name.casefold()))
    name = re.sub(r"(?<=\d) ?[x×] ?(?=\d)", "x", name)
    nouns = [word for word in _words(_QUALIFIERS.split(name)[0]) if word.isalpha() and word not in _MEASURES]
    return _Name(nouns[-1] if nouns else "", frozenset(_words(name)))


def _words(text: str) -> list[str]:
    singular = (_PLURAL.sub("", re.sub("ies$", "y", word)) for word in _WORD.findall(text.casefold()))
    return [_SAME.get(word, word) for word in singular if word not in _SAYS_NOTHING]
