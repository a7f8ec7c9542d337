"""Find a meeting's link, which lets in whoever has it and so must never be published."""

import re
from functools import lru_cache

from .text import link

HOST = (
    r"(?:[\w-]+\.)*(?:zoom\.(?:us|com)|zoomgov\.com|teams\.(?:microsoft|live)\.com|webex\.com|whereby\.com"
    r"|gotomeeting\.com|gotomeet\.me|chime\.aws|join\.skype\.com)|meet(?:\.[\w-]+){2,}"
)
MEETING_LINK = re.compile(
    rf"""<?(?:(?<![=/])(https?://)|(?<![\w./@=-]))  # Not a part of another link.
    ((?:{HOST})(?::\d+)?/
    (?!(?:webinar|meeting|weblink)/register)  # A page for signing up is meant for everyone.
    [^\s<>"]*[^\s<>".,;:!?)\]])>?""",
    re.I | re.X,
)


@lru_cache(maxsize=256)  # A series repeats its words.
def split_meeting(text: str) -> tuple[str, str | None]:
    """The text without its links to meetings, and the first of those."""
    found = MEETING_LINK.search(text) if "/" in text else None
    if found is None:
        return text, None
    return MEETING_LINK.sub("", text).strip(), link((found[1] or "https://") + found[2])
