"""Phrases that do not mean what their words do: "I'm free" is no price, and "nothing to do" negates nothing."""

from .sentence import Noise, Sentence, Unread, phrase

_NOT = r"(?:do(?:es)?n'?t|do(?:es)? not|not|won'?t)"
_COMPANY = (
    r"(?:friend|buddie|buddy|pal|mate|sister|brother|cousin|mom|mum|mother|dad|father|parent|wife|husband|partner"
    r"|girlfriend|boyfriend|fiancee?|roommate|colleague|coworker|relative|guest|client|visitor)s?"
)

_PERSONAL = [  # About the asker's own events, which a search does not know.
    rf"(?:{_COMPANY}|people|everyone) (?:are|is|will be|have|has) (?:going|attending|hosting|rsvp\w*|signed|interested)",
    r"(?:my|our) (?:own |upcoming |next |past )?(?:events?|calendar|agenda|tickets?|interests?|communit\w+|groups?|profile|taste)",
    r"(?:events?|things|ones|what|where) (?:that )?(?:am i|i am|i'?m|i'?ll be|i will be) (?:attending|hosting|going(?! to (?:do|like|enjoy)))",
    r"(?:do|did|have) i (?:have|got|attend|go|been)|events? (?:that )?i (?:have|'ve|attended|joined|hosted)",
    r"(?:what|which) (?:categories|cities|kinds of events|types of events)|what (?:can|do) you do|how (?:do|does|are|is)",
]
_EARLIER_TALK = [
    r"(?:this|that|the same) (?:event|one|show|thing)|the (?:event|one)(?! (?:on|in|at|for)\b)|the (?:first|second|third|last) one",
    r"like (?:this|that|it)(?! to\b)|about it|(?:where|when|what|what time) (?:is|does|was|will) (?:it|that|this)\b(?! (?:week|month|even|after|morn|\w+day))",
    r"^(?:is|does) (?:it(?! possible)|that|the)|how (?:much|long|far|big)",
]
_NOISE = [
    r"(?:i'?m|am|we'?re|we are|i'?ll be|(?:will|to|should|might) be|i get) (?:(?:all|totally|completely|also|finally|pretty) )?free",
    r"free (?:time|hours?|moment|schedule)|(?<=a )free (?:day|evening|night|weekend|afternoon|morning)(?! \w*(?:event|class|show))|feel free",
    r"(?<=day )free(?= *(?:[,.]|and\b|so\b))|time to (?:kill|spare)|(?:days?|time) off|off (?:of |from )?work|on my hands",
    r"(?:have|got|with|'ve) (?:absolutely )?(?:no (?:other )?plans|nothing(?: else| much| better)?(?: to do| planned| going on| on)?)",
    rf"{_NOT} have (?:any plans|plans|anything(?: else)?(?: to do| planned)?|much to do|a preference)|no (?:idea|clue|preference|plans)",
    rf"(?:{_NOT} (?:really )?(?:know|sure)|can'?t (?:decide|think of|find|seem to find|wait)|wouldn'?t mind|if you don'?t mind)",
    rf"{_NOT} (?:really )?(?:care|matter|picky|fussy)(?= *(?:[,.!?;]|$|what|when|where|which|about the (?:date|day|time)))|no matter",
    r"(?:haven'?t|have not|hasn'?t) (?:been|gone|done|had|gotten)(?: (?:out|anything|anywhere|fun|any fun))+",
    r"^(?:no|nope|nah)(?:,? (?:thanks|thank you|not (?:right )?now|not yet|not at the moment))*(?= ?[,.!])|why not|why don'?t (?:you|we)",
    r"(?:isn'?t|aren'?t) there|or not|or (?:something|anything|so|whatever)(?: like (?:that|it))?|and (?:stuff|such)",
    r"(?:something|anything) (?:new|different|special|unique)(?: and different)?|as well|first of all|by the way|at all|for a change",
    r"good (?:morning|afternoon|evening)(?= *(?:[,.!]|$|i\b|can\b|what))|how are you(?: doing)?(?: today)?|i'?d rather|right away|(?:a|the) hand",
    r"(?:help|assist) (?:me|you) today|^(?:today|now),(?= i (?:want|would|need|am look))|(?:my|our) (?:free|spare|leisure) time",
    r"(?:hi|hello|hey|out) there|(?:is|are|was|were|will|would|might|could)(?: be)? there(?= \w)|there(?= (?:is|are|any\w*|will|be|must|might)\b)",
    rf"(?:with|for|take|bring|treat|entertain|meet) (?:(?:(?:my|our|a|an|some|a few) )?(?:(?:old|best|good) )?{_COMPANY}|him|her)",
    r"(?:the|my) (?:house|apartment)(?= *(?:[,.!?]|$|and\b|this\b|to\w+))|(?:get|getting) out of the house|things? to see and do",
]
_SOMEWHERE = phrase(r"there|(?:that|the same) (?:area|city|town|place|location|venue)")
_SOMETIME = phrase(
    r"(?:that|the same|the following|those) (?:same )?(?:days?|dates?|night|evening|morning|afternoon|time|week|weekend)"
    r"|the (?:next day|day (?:before|after)(?! \w+day| tomorrow| christmas| thanksgiving)|day (?:i|we) \w+)"
    r"|(?<=[a-z] )(?<!and )(?<!ok )(?<!okay )then(?= *(?:[.?!]|$))"
)
_UNREAD = phrase("|".join(_PERSONAL + _EARLIER_TALK))
_IDLE = phrase("|".join(_NOISE))


class PlaceSaidEarlier:
    """ "There", which is unread unless the sentence itself names a place."""


class TimeSaidEarlier:
    """ "That day", likewise."""


def claim_idioms(sentence: Sentence) -> None:
    sentence.claim(_IDLE, Noise())
    sentence.claim(_UNREAD, Unread())
    sentence.claim(_SOMEWHERE, PlaceSaidEarlier())
    sentence.claim(_SOMETIME, TimeSaidEarlier())
