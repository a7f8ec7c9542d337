class Refusal(Exception):
    """Something that was asked and cannot be done. Its text is one sentence that says what to do instead."""
