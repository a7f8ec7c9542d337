"""One line of `usher repair`: JSON in, JSON out."""

from pydantic import BaseModel, Field, JsonValue, ValidationError

from ..errors import first_problem
from .calls import Correction, ToolSpec
from .repairer import Repairer


class _Annotations(BaseModel):
    read_only: bool | None = Field(None, alias="readOnlyHint")


class _Tool(BaseModel):
    name: str
    input_schema: dict[str, JsonValue] = Field({}, alias="inputSchema")
    annotations: _Annotations | None = None


class _SentCall(BaseModel):
    name: str
    arguments: JsonValue = None


class _Line(BaseModel):
    tools: list[_Tool]
    call: _SentCall | None = None
    text: str | None = None


def repair_line(line: str) -> dict[str, JsonValue]:
    """Answer `{tools, call}` or `{tools, text}` with `{calls}` or `{correction}`."""
    try:
        request = _Line.model_validate_json(line)
    except ValidationError as error:
        return _unreadable(first_problem(error))
    repairer = Repairer(
        [ToolSpec(t.name, t.input_schema, bool(t.annotations and t.annotations.read_only)) for t in request.tools]
    )
    if request.call is not None:
        outcome = repairer.repair(request.call.name, request.call.arguments)
    elif request.text is not None:
        outcome = repairer.rescue(request.text)
    else:
        return _unreadable("it has neither")
    if isinstance(outcome, Correction):
        return {"correction": outcome.message}
    return {"calls": [{"name": call.name, "arguments": call.arguments} for call in outcome]}


def _unreadable(reason: str) -> dict[str, JsonValue]:
    return {"correction": f"Send one JSON object a line, with tools and either call or text ({reason})."}
