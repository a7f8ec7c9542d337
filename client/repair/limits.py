"""Sizes past which a call is corrected without being read. All are far above what a model writes."""

import math

from pydantic import JsonValue

from .calls import Refusal

MAX_CHARACTERS = 1_000_000  # Of a reply, or of any one string.
MAX_VALUES = 20_000  # In one call's arguments.
MAX_DEPTH = 32
MAX_CALLS = 64  # In one reply or wrapper.
MAX_NAME = 256  # Of a tool or parameter.


def check_size(arguments: JsonValue) -> None:
    level, count = [arguments], 0
    for _ in range(MAX_DEPTH + 1):
        count += len(level)
        if count > MAX_VALUES or any(isinstance(value, str) and len(value) > MAX_CHARACTERS for value in level):
            raise Refusal("the arguments are too large. Send less in one call")
        if any(isinstance(value, float) and not math.isfinite(value) for value in level):
            raise Refusal("a number is not finite. Send an ordinary number")
        level = [
            child
            for value in level
            if isinstance(value, dict | list)
            for child in (value.values() if isinstance(value, dict) else value)
        ]
        if not level:
            return
    raise Refusal(f"the arguments are nested more than {MAX_DEPTH} deep. Send them flatter")
