"""Text and figures, as every command shows them."""

import re

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str, mark: str = "") -> str:
    """Strangers and models wrote this text, so it must not steer the terminal."""
    return _CONTROLS.sub(mark, text)


def duration(ms: float) -> str:
    return f"{ms:.0f} ms" if ms < 1000 else f"{ms / 1000:,.1f} s"
