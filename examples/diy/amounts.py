"""Numbers as people and models write them, read exactly."""

import re
from decimal import ROUND_HALF_UP, Decimal

LARGEST = 10_000_000
HOURS_A_DAY = 6
HOURS_A_WEEKEND = 2 * HOURS_A_DAY
# Work is done at weekends, so a week holds one weekend's worth.
_MINUTES = {"mo": 4 * 60 * HOURS_A_WEEKEND, "m": 1, "h": 60, "d": 60 * HOURS_A_DAY, "w": 60 * HOURS_A_WEEKEND}
_WORDS = {"half a": "0.5", "half an": "0.5", "a": "1", "an": "1", "one": "1", "two": "2", "three": "3", "four": "4"}

_NUMBER = r"(?:\d+ )?\d{1,3}/[1-9]\d*|[1-9]\d{0,2}(?:[, ]\d{3})+(?:\.\d+)?(?!\d)|\d*[.,]?\d+"
_AMOUNT = re.compile(
    rf"(?:about |approx\w*\.? |[~$' ]|USD)*(?:(?:{_NUMBER}) ?(?:-|–|to) ?\$?)?({_NUMBER})(?![.,/]?\d|e[+-]?\d)(.*)",
    re.IGNORECASE,
)
_DURATION = rf"({_NUMBER})[ -]?(?:full )?(months?|minutes?|mins?|m|hours?|hrs?|h|days?|weekends?|weeks?)(?![a-z])"


def read_number(text: str) -> tuple[Decimal, str]:
    """Read "$1,200.50", "2,5 kg" or "1 1/2 lb" as a number and the words after it. A range gives its upper end."""
    if match := _AMOUNT.fullmatch(" ".join(text.split())):
        if fraction := re.fullmatch(r"(?:(\d+) )?(\d+)/(\d+)", match[1]):
            number = Decimal(fraction[1] or 0) + round(Decimal(fraction[2]) / Decimal(fraction[3]), 4)
        else:
            number = Decimal(re.sub(r"(?<!^0)[, ](?=\d{3}(?!\d))", "", match[1]).replace(",", "."))
        if number <= LARGEST:
            return number, match[2].strip()
    raise ValueError(f"{text[:40]!r} is not a number from 0 to {LARGEST:,}")


def read_minutes(text: str) -> int | None:
    """Read "1.5" (hours), "1 h 30 min" or "2-3 weekends" as minutes of work. None if it names no duration."""
    text = re.sub(rf"\b({'|'.join(_WORDS)})\b", lambda word: _WORDS[word[1]], text.lower().strip())
    if re.fullmatch(r"[\d./\s–-]+", text):
        text += " hours"
    # Only the first run of parts counts: "2 days (12 hours)" says one thing twice.
    run = re.search(rf"{_DURATION}(?: (?:and )?{_DURATION})*", text)
    parts = re.findall(_DURATION, run[0]) if run else []
    minutes = (read_number(count)[0] * _MINUTES.get(unit[:2], _MINUTES[unit[0]]) for count, unit in parts)
    return round(sum(minutes)) or None


def to_cents(amount: Decimal) -> Decimal:
    return amount.quantize(Decimal("0.01"), ROUND_HALF_UP)


def show_number(number: Decimal) -> str:
    return f"{number.normalize():,f}"


def show_dollars(amount: Decimal) -> str:
    """To the cent, or finer for a price such as $0.085 a screw."""
    return f"${amount:,.2f}" if amount == to_cents(amount) else f"${show_number(amount)}"


def show_minutes(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    return " ".join(f"{count} {unit}" for count, unit in ((hours, "h"), (rest, "min")) if count)
