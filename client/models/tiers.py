"""Which model does what, and what it costs."""

import re
from dataclasses import dataclass

from ..errors import UsherError
from ..events import Usage
from ..settings import Settings

DEFAULT_MODEL = "claude-haiku-5-5"

# US dollars for a million tokens of input and of output, at list prices.
PRICES = {
    "claude-haiku-5-5": (0.10, 0.50),
    "claude-haiku-4-5": (1.00, 5.00),
    "claude-sonnet-5": (2.00, 10.00),
    "claude-sonnet-4": (3.00, 15.00),
    "claude-opus-5-6": (4.00, 20.00),
    "claude-opus-5-5": (4.00, 20.00),
    "claude-opus": (5.00, 25.00),
    "claude-": (10.00, 50.00),  # Any other counts as the dearest, so that a spending cap errs on the safe side.
}
CACHE_WRITE, CACHE_READ = 1.25, 0.1  # As shares of the input price.


@dataclass(frozen=True)
class Tiers:
    fast: str | None  # None when one local model serves every tier: side calls would evict its prompt cache.
    quality: str
    escalation: str | None


def choose_tiers(settings: Settings) -> Tiers | None:
    if settings.base_url:
        if not settings.model:
            raise UsherError("USHER_BASE_URL is set, so set USHER_MODEL to the name of a model that it serves.")
        fast = None if settings.fast_model == settings.model else settings.fast_model
        return Tiers(fast, settings.model, settings.escalation_model)
    if settings.anthropic_api_key:
        return Tiers(settings.fast_model or DEFAULT_MODEL, settings.model or DEFAULT_MODEL, settings.escalation_model)
    return None


def cost(model: str, usage: Usage) -> float:
    reading, writing = next((price for prefix, price in PRICES.items() if model.startswith(prefix)), (0, 0))
    read = usage.input_tokens + usage.cache_write_tokens * CACHE_WRITE + usage.cache_read_tokens * CACHE_READ
    return (read * reading + usage.output_tokens * writing) / 1e6


def takes_effort(model: str) -> bool:
    """Claude 5 models think unless told to go lightly. Older ones and other servers may refuse the setting."""
    return bool(re.match(r"claude-[a-z]+-5\b", model))
