"""The one kind of error that is meant for people."""


class UsherError(Exception):
    """Something the user can put right. Its text is one sentence that says what, and is shown as it is."""
