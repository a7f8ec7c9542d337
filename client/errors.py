"""The one kind of error that is meant for people."""

from pydantic import ValidationError


class UsherError(Exception):
    """Something the user can put right. Its text is one sentence that says what, and is shown as it is."""


def first_problem(error: ValidationError) -> str:
    """Where the first fault is and what it is, without the value, which may be a secret."""
    problem = error.errors()[0]
    place = ".".join(map(str, problem["loc"]))
    message = problem["msg"].removeprefix("Value error, ")
    return f"{place}: {message}" if place else message
