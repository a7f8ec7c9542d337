"""The file of questions, each with what is expected of its turn."""

import json
from pathlib import Path
from typing import Self

import yaml
from pydantic import BaseModel, Field, NonNegativeInt, ValidationError, field_validator, model_validator
from pydantic_core import to_jsonable_python

from ..errors import UsherError, first_problem
from ..events import JsonObject
from ..question import MAX_MESSAGE_CHARS


class _Strict(BaseModel, extra="forbid", coerce_numbers_to_str=True, str_strip_whitespace=True):
    """A misspelt key would be a check that never runs."""


class ExpectedCall(_Strict):
    name: str
    arguments: JsonObject = {}

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, call: object) -> object:
        return {"name": call} if isinstance(call, str) else call


class Step(_Strict):
    """One question. What is left out is not checked."""

    question: str = Field(min_length=1, max_length=MAX_MESSAGE_CHARS)
    kind: str | None = None
    page: str | None = None
    skill: str | None = None
    calls: list[ExpectedCall] | None = None
    sources: list[str] | None = None
    exact: bool = False
    says: list[str] = []
    max_model_calls: NonNegativeInt | None = None

    @field_validator("calls", "sources", "says", mode="before")
    @classmethod
    def _one_or_many(cls, value: object) -> object:
        return value if value is None or isinstance(value, list) else [value]

    @model_validator(mode="after")
    def _exact_has_sources(self) -> Self:
        if self.exact and self.sources is None:
            raise ValueError("`exact` needs `sources`")
        return self


class Case(Step):
    """A conversation: its first question, who asks, and what they ask next."""

    user: str | None = None
    timezone: str | None = None
    then: list[Step] = []

    @property
    def steps(self) -> list[Step]:
        return [self, *self.then]


def read_cases(path: Path) -> list[Case]:
    entries = _read_entries(path)
    if not isinstance(entries, list) or not entries:
        raise UsherError(f"{path} holds no list of questions. Start each one with `- question: ...`.")
    cases = []
    for number, entry in enumerate(entries, 1):
        try:
            cases.append(Case.model_validate(entry))
        except ValidationError as error:
            raise UsherError(f"Entry {number} of {path} is not valid: {first_problem(error)}.") from None
    return cases


def _read_entries(path: Path) -> object:
    try:
        text = path.read_text("utf-8-sig")
        if path.suffix == ".json":
            return json.loads(text)
        if path.suffix == ".jsonl":
            return [_read_line(path, number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
        return to_jsonable_python(yaml.safe_load(text))  # YAML reads 2027-01-02 as a date; a tool gets it as text.
    except (OSError, ValueError, RecursionError, yaml.YAMLError) as error:
        raise UsherError(f"Cannot read {path}: {' '.join(str(error).split())}.") from None


def _read_line(path: Path, number: int, line: str) -> object:
    try:
        return json.loads(line)
    except json.JSONDecodeError as error:
        raise UsherError(f"Line {number} of {path} is not JSON: {error.msg}.") from None
