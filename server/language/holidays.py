"""Holidays by name. Where countries differ, these are the dates of the United States."""

from collections.abc import Callable
from datetime import date, timedelta

from dateutil.easter import easter
from dateutil.relativedelta import MO, SU, TH, relativedelta, weekday

Rule = Callable[[int], date]


def _fixed(month: int, day: int) -> Rule:
    return lambda year: date(year, month, day)


def _on_or_after(month: int, day: int, wanted: weekday) -> Rule:
    return lambda year: date(year, month, day) + relativedelta(weekday=wanted)


def _from_easter(days: int) -> Rule:
    return lambda year: easter(year) + timedelta(days)


# A name comes before any name that it contains.
HOLIDAYS: dict[str, Rule] = {
    r"new year'?s?'? day": _fixed(1, 1),
    r"new year'?s?'? eve|nye|new year'?s": _fixed(12, 31),
    r"(?:mlk|martin luther king)(?: jr\.?)?(?: day|(?= weekend))": _on_or_after(1, 15, MO),
    r"(?:st\.? )?valentine'?s?(?: day)?": _fixed(2, 14),
    r"president'?s?'?(?: day|(?= weekend))": _on_or_after(2, 15, MO),
    r"mardi gras": _from_easter(-47),
    r"(?:st\.?|saint) (?:patrick|paddy|patty)'?s?(?: day)?": _fixed(3, 17),
    r"good friday": _from_easter(-2),
    r"easter monday": _from_easter(1),
    r"easter(?: sunday| day)?": _from_easter(0),
    r"earth day": _fixed(4, 22),
    r"cinco de mayo": _fixed(5, 5),
    r"mother'?s?'? day": _on_or_after(5, 8, SU),
    r"memorial(?: day|(?= weekend))": _on_or_after(5, 25, MO),
    r"father'?s?'? day": _on_or_after(6, 15, SU),
    r"juneteenth": _fixed(6, 19),
    r"canada day": _fixed(7, 1),
    r"independence day": _fixed(7, 4),
    r"labou?r day": _on_or_after(9, 1, MO),
    r"(?:columbus|indigenous people'?s?'?) day": _on_or_after(10, 8, MO),
    r"hallowe'?en": _fixed(10, 31),
    r"bonfire night": _fixed(11, 5),
    r"veteran'?s?'? day": _fixed(11, 11),
    r"thanksgiving(?: day)?": _on_or_after(11, 22, TH),
    r"black friday": _on_or_after(11, 23, weekday(4)),
    r"(?:christmas|xmas) eve": _fixed(12, 24),
    r"(?:christmas|xmas)(?: day)?": _fixed(12, 25),
    r"boxing day": _fixed(12, 26),
}
