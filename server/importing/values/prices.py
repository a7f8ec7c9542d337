"""Read the cheapest price from a price field, or from what a title and description say."""

import re
import unicodedata
from functools import lru_cache

from ...money import MAX_CENTS
from ..record import Price

SYMBOLS = {
    "US$": "USD", "CA$": "CAD", "C$": "CAD", "AU$": "AUD", "A$": "AUD", "NZ$": "NZD", "HK$": "HKD", "S$": "SGD",
    "R$": "BRL", "$": "$", "€": "EUR", "£": "GBP", "¥": "JPY", "₹": "INR", "₩": "KRW", "₪": "ILS", "ZŁ": "PLN",
    "KČ": "CZK", "KR": None, "DOLLARS": "$", "EURO": "EUR", "EUROS": "EUR", "POUNDS": "GBP",
}  # fmt: skip
CODES = "USD|EUR|GBP|CAD|AUD|NZD|CHF|JPY|CNY|INR|SEK|NOK|DKK|PLN|CZK|HUF|BRL|MXN|ZAR|SGD|HKD|KRW|ILS|AED|THB"
CURRENCY = rf"(?:(?<![a-z])(?:{'|'.join(map(re.escape, SYMBOLS))}|{CODES})(?![a-z])|[$€£])"
NUMBER = r"(?<![\d.,])(?:\d{1,3}(?:[,.'’ ]\d{3}){1,3}(?!\d)|\d{1,9})(?:[.,]\d{1,2})?(?!\d)"
RANGE = rf"{NUMBER}(?:\s?(?:[-–—/]|to)\s?{NUMBER})?"
MONEY = rf"(?:{CURRENCY}\s?{NUMBER}|{RANGE}(?:,-)?\s?{CURRENCY})"

AMOUNT = re.compile(MONEY, re.I)
BARE_AMOUNT = re.compile(rf"(?:from\s)?({NUMBER})(?:[.,]-|\+|\s?(?:[-–—/]|to)\s?{NUMBER})?", re.I)
SURCHARGE = re.compile(rf"(?:\+|plus|incl\w*\.?)\s?{MONEY}|{MONEY}\s(?:\w+\s)?(?:fee|off|discount|parking)\b", re.I)
FREE_FIELD = re.compile(
    r"(?:free|gratis|gratuit[eo]?|kostenlos|(?:eintritt )?frei|no (?:charge|cost|cover|fee)|(?:admission|entry) free)\b"
    r"(?! (?:for(?! all| everyone)|with(?! rsvp| regist)|to members|parking|drinks?)\b)",
    re.I,
)

ENTRY = r"(?:tickets?|tix|admission|entry|entrance|cover|cost|price|fee|registration)"
EXTRAS = "".join(rf"(?<!{word}[\s-])" for word in ["parking", "drink", "raffle", "materials", "vendor", "late", "half"])
STATED_PRICE = re.compile(
    rf"""(?:
        {EXTRAS}\b{ENTRY}s?(?:[\s:=–-]+(?:is|are|only|just|from|start(?:s|ing)?|at|charge|of)\b){{0,3}}[\s:=–-]*{MONEY}
        | {MONEY}\s?(?:{ENTRY}|(?:at|@|on)\s?(?:the\s)?door|door|(?:in\s)?adv(?:ance)?|presale|per\sperson|/\s?person)\b
        | ^{MONEY}(?=\s?(?:$|[-–/]\s?{MONEY}$)) | \({MONEY}\)
    )(?!\s?(?:off|discount)\b)
    (?:[a-z ]{{0,16}}(?:[-–/,]|to|or)\s?{MONEY}(?=\s?(?:$|[.)]|(?:in\s)?adv|presale|online)))*""",
    re.I | re.X | re.M,
)
OCCASION = (
    r"(?:admission|entry|entrance|event|show|concert|class|workshop|screening|festival|performance|lecture|talk|tour"
    r"|webinar|meetup|jam|series|program(?:me)?|session|seminar|lesson|yoga|comedy|live\smusic|movie|trivia)(?:e?s)?"
)
KIND = (
    r"(?:all[\s-]ages|weekly|monthly|annual|public|community|outdoor|online|live|family(?:[\s-]friendly)?|music|comedy"
    r"|jazz|funk|yoga|film|movie|walking|guided|summer|night|\w+day)"
)
# "Free" is a price only where it opens a phrase: not in "gluten-free event" or "alcohol free show".
OPENS = r"(?:^|(?<=[.!:;,(|*~•])\s?|\s[-–—]\s|\b(?:a|an|our|this|the|is|are|and|with|always|offers?|its|it['’]s)\s)"
STATED_FREE = re.compile(
    rf"""(?:
        {OPENS}free,?\s(?:{KIND},?\s){{0,3}}{OCCASION}\b
        | {OPENS}free\s(?:to\s(?:attend|all|the\spublic)|of\scharge|(?:and|&)\sopen\sto)\b
        | {EXTRAS}\b(?:{OCCASION}|{ENTRY})(?:\s?[:–]\s?|\s-\s|\s(?:is|are)\s(?:always\s)?)
            free(?=\s?(?:$|[.,;!)(]|\b(?:and|but|for|to|with|though|thanks)\b|[&–—]|-\s))
        | \b(?:admission|entry)\sfree\b | (?<![\w-])free\s(?:admission|entry|entrance)\b
        | \bno\s(?:cover(?=\scharge|\s?(?:[.!,)]|$))|(?:admission|entry)\s(?:fee|charge))
        | [(\[]free[)\]] | (?:^|[.!|]\s|\s[-–—]\s)free(?=!|\.|$)
    )(?!,?\s(?:for\s(?!all\b|everyone)|with\s(?!rsvp|registration)|to\smembers|before\b|until\b|if\b))""",
    re.I | re.X | re.M,
)
# A sentence about some of the guests, or one that denies it, does not make the event free.
NOT_FOR_ALL = re.compile(
    r"(?:\b(?:not|win|you are|members?|kids|children|students|seniors|under \d+)\b|n['’]t)[^.!\n]*$", re.I
)
HAS_MONEY = re.compile(rf"[$€£¥₹₩₪]|{CODES}|[Ee]uros?|dollars|pounds|zł|Kč")


@lru_cache(maxsize=4096)
def read_price(field: str) -> Price | None:
    """Read "Free", "$12", "12,50 €" or "$10–$20". Anything else, such as "Donation", is an unknown price."""
    field = unicodedata.normalize("NFKC", field)
    if FREE_FIELD.match(field):
        return Price(0)
    if re.fullmatch(r"\d{1,7}\.\d{4,}|\d(?:\.\d+)?[eE][+-]?0?[0-6]", field):  # As a spreadsheet computed it.
        return Price(round(float(field) * 100))
    if re.fullmatch(r"\d+\.\d{3}", field):  # A thousand times apart, by country.
        return None
    if bare := BARE_AMOUNT.fullmatch(field):
        return _price(bare[1])
    return _cheapest(AMOUNT.findall(SURCHARGE.sub("", field)))


@lru_cache(maxsize=256)  # A series repeats its text.
def stated_price(text: str) -> Price | None:
    """The price of getting in, if the text states one. Drink offers and prizes are not it."""
    if HAS_MONEY.search(text):
        amounts = [amount for stated in STATED_PRICE.finditer(text) for amount in AMOUNT.findall(stated[0])]
        if amounts:
            return _cheapest(amounts)
    lowered = text.lower()
    if any(words in lowered for words in ("free", "no cover", "no admission", "no entry")):
        for stated in STATED_FREE.finditer(text):
            word = stated.start() + max(0, stated[0].lower().find("free"))
            if not NOT_FOR_ALL.search(text[max(0, word - 60) : word]):
                return Price(0)
    return None


def currency_in(text: str) -> str | None:
    """The currency named in an amount, or in a heading such as "Price (EUR)"."""
    found = re.search(CURRENCY, text, re.I)
    return SYMBOLS.get(found[0].upper(), found[0].upper()) if found else None


def _cheapest(amounts: list[str]) -> Price | None:
    return min(filter(None, map(_price, amounts)), key=lambda price: price.cents, default=None)


def _price(amount: str) -> Price | None:
    # Money has at most two decimals, so a mark before three digits groups thousands.
    whole, decimals = re.findall(r"(\d+(?:[,.'’ ]\d{3})*)(?:[.,](\d{1,2}))?", amount)[0]
    cents = int(re.sub(r"\D", "", whole) + decimals.ljust(2, "0"))
    return Price(cents, currency_in(amount)) if cents <= MAX_CENTS else None
