"""Make a model's streamed text fit to show."""

from .cleaner import Cleaner

__all__ = ["Cleaner"]
