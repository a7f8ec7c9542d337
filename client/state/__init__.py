"""What outlives a turn: traces, conversations, confirmations and spending, in SQLite or PostgreSQL."""

from .database import StateUnavailable
from .state import State

__all__ = ["State", "StateUnavailable"]
