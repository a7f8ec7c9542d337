"""The chat backend and its page."""
