"""Numbers in digits or in words."""

_UNITS = "one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_FIRST_NINE = "first second third fourth fifth sixth seventh eighth ninth"
_NEXT_ELEVEN = (
    "tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)

_VALUES = {
    **{word: value for value, word in enumerate(f"{_UNITS} {_TEENS}".split(), 1)},
    **{word: value for value, word in enumerate(f"{_FIRST_NINE} {_NEXT_ELEVEN}".split(), 1)},
    **{word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)},
    "thirtieth": 30,
    "couple": 2,
    "few": 3,
    "hundred": 100,
}


def _any_of(words: str) -> str:
    return f"(?:{words.replace(' ', '|')})"


NUMBER_WORD = rf"(?:(?:a |one )?hundred|{_any_of(_TENS)}(?:[- ]{_any_of(_UNITS)})?|{_any_of(f'{_TEENS} {_UNITS}')})"
COUNT = rf"(?:\d{{1,3}}|{NUMBER_WORD}|(?:a )?couple(?: of)?|(?:a )?few|an?)"
ORDINAL_WORD = rf"(?:(?:twenty[- ]|thirty[- ])?{_any_of(_FIRST_NINE)}|{_any_of(_NEXT_ELEVEN)}|thirtieth)"


def number_in(text: str) -> int:
    """The value of a COUNT or an ordinal: "21st", "twenty-first", "a couple of"."""
    if digits := "".join(filter(str.isdecimal, text)):
        return int(digits)
    return min(100, sum(_VALUES.get(word, 0) for word in text.replace("-", " ").split())) or 1
