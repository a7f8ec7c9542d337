"""Where a turn differs from what was expected of it."""

import json
import re
from collections.abc import Iterator, Sequence

from pydantic import JsonValue

from ..events import Finished, Source, ToolCalled
from .cases import ExpectedCall, Step

_MARKDOWN_ESCAPE = re.compile(r"\\([^\w\s])")


def find_problems(step: Step, turn: Finished) -> Iterator[str]:
    """A sentence for each expectation that the turn missed."""
    expects_something = step.skill or step.says or step.calls is not None or step.sources is not None
    if turn.outcome == "failed" or (turn.outcome != "answered" and not expects_something):
        yield f"The turn was not answered in full ({turn.outcome})."
    if step.skill and turn.skill != step.skill:
        yield f"The skill was {turn.skill or 'none'}, not {step.skill}."
    if step.calls is not None:
        yield from _call_problems(step.calls, turn.calls)
    if step.sources is not None:
        yield from _source_problems(step.sources, turn.shown, exact=step.exact or not step.sources)
    for phrase in step.says:
        if not _says(turn.answer, phrase):
            yield f"The answer does not say {phrase!r}."
    if step.max_model_calls is not None and turn.model_calls > step.max_model_calls:
        yield f"The model was called {turn.model_calls} times; the most allowed is {step.max_model_calls}."


def _call_problems(expected: Sequence[ExpectedCall], made: Sequence[ToolCalled]) -> Iterator[str]:
    listed = ", ".join(_describe(call) for call in made) or "none"
    if made and not expected:
        yield f"No call was expected. Calls made: {listed}."
    for wanted in expected:
        if not any(call.name == wanted.name and _holds(call.arguments, wanted.arguments) for call in made):
            yield f"{_describe(wanted)} was not called. Calls made: {listed}."


def _source_problems(expected: Sequence[str], shown: Sequence[Source], *, exact: bool) -> Iterator[str]:
    def is_called(source: Source, name: str) -> bool:
        return name == source.id or name.casefold() == source.title.casefold()

    if missing := [name for name in expected if not any(is_called(source, name) for source in shown)]:
        yield f"Not in the answer: {'; '.join(missing)}."
    extra = [source.title for source in shown if not any(is_called(source, name) for name in expected)]
    if exact and extra:
        yield f"Not expected in the answer: {'; '.join(extra)}."


def _says(answer: str, phrase: str) -> bool:
    """As whole words and numbers, so that "$1" is found in neither "$12" nor "$1.50"."""
    plain = " ".join(_MARKDOWN_ESCAPE.sub(r"\1", answer).split())
    before = r"(?<!\w)(?<!\d[.,])" if phrase[:1].isalnum() else ""
    after = r"(?!\w|[.,]\d)" if phrase[-1:].isalnum() else ""
    return bool(re.search(before + re.escape(" ".join(phrase.split())) + after, plain, re.IGNORECASE))


def _holds(actual: JsonValue, wanted: JsonValue) -> bool:
    """An object may have more keys than were asked for, and text may differ in case. A null asks for no such key."""
    if isinstance(wanted, dict):
        return isinstance(actual, dict) and all(_holds(actual.get(key), value) for key, value in wanted.items())
    if isinstance(wanted, str):
        return isinstance(actual, str) and actual.casefold() == wanted.casefold()
    return actual == wanted


def _describe(call: ExpectedCall | ToolCalled) -> str:
    return f"{call.name} {json.dumps(call.arguments, ensure_ascii=False)}" if call.arguments else call.name
