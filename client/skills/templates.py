"""Runs a routing file's templates, which may come from any server, in Jinja's sandbox."""

import re
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from functools import cache
from urllib.parse import quote

from jinja2 import ChainableUndefined, Undefined
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic import JsonValue
from pydantic_core import to_jsonable_python

from ..errors import UsherError
from ..events import Download, JsonObject
from ..words import mentions
from .schema import DownloadTemplate

MAX_OUTPUT_CHARS = 200_000

Values = Mapping[str, object]

_ONE_EXPRESSION = re.compile(r"\s*\{\{((?:(?!\}\}).)*)\}\}\s*", re.DOTALL)
_MARKDOWN = re.compile(r"[\\`*\[\]<|~]|(?<!\w)_|_(?!\w)|&(?=#?\w+;)|^[#>+-](?=[\s#>-])")


class TemplateFailed(UsherError):
    pass


class Markdown(str):
    """Text that is already Markdown, and so is not escaped again."""


def escape(text: str) -> str:
    """Make text from a listing, a user or a model stay text, on one line, inside Markdown."""
    return _MARKDOWN.sub(r"\\\g<0>", re.sub(r"\s+", " ", text))


class Templates:
    def __init__(self, macros: str) -> None:
        self._macros = macros
        self._markdown = _Sandbox(lambda value: value if isinstance(value, Markdown) else escape(_as_text(value)))
        self._plain = _Sandbox(_as_text)

    def markdown(self, source: str, values: Values) -> Markdown:
        """Render for people: every value is escaped."""
        return Markdown(self._markdown.render(self._macros + source, values))

    def plain(self, source: str, values: Values) -> str:
        """Render for a model, a card or a file."""
        return self._plain.render(self._macros + source, values)

    def holds(self, condition: str | None, values: Values) -> bool:
        return condition is None or bool(self._plain.evaluate(condition, values))

    def arguments(self, templates: JsonObject, values: Values) -> JsonObject:
        """Fill in a call's arguments. A lone `{{ expression }}` keeps its type, and an empty one is left out."""
        filled = {name: self._value(template, values) for name, template in templates.items()}
        return {name: value for name, value in filled.items() if value not in (None, "")}

    def download(self, template: DownloadTemplate, values: Values) -> Download:
        filename = re.sub(r"[^\w.-]+", "-", self.plain(template.filename, values)).strip("-.")
        content = self._value(template.content, values)
        return Download(label=template.label, filename=filename, media_type=template.media_type, content=str(content))

    def _value(self, template: JsonValue, values: Values) -> JsonValue:
        if not isinstance(template, str):
            return template
        if expression := _ONE_EXPRESSION.fullmatch(template):
            return self._plain.evaluate(expression[1], values)
        return self.plain(template, values)


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**"})

    def __init__(self, finalize: Callable[[object], str]) -> None:
        super().__init__(finalize=finalize, undefined=ChainableUndefined, trim_blocks=True, lstrip_blocks=True)
        self.filters |= {"cite": cite, "link": _link, "utc": _utc}
        self.tests["mentioning"] = mentions
        self.tests["mentioned_in"] = _mentioned_in
        self._template = cache(self.from_string)
        self._expression = cache(self.compile_expression)

    def render(self, source: str, values: Values) -> str:
        pieces, size = [], 0
        try:
            for piece in self._template(source).generate(values):
                pieces.append(piece)
                if (size := size + len(piece)) > MAX_OUTPUT_CHARS:
                    raise SecurityError(f"its output passed {MAX_OUTPUT_CHARS:,} characters")
        except Exception as error:
            raise TemplateFailed(f"A template in a routing file failed: {error}.") from error
        return re.sub(r"\n{3,}", "\n\n", "".join(pieces)).strip()

    def evaluate(self, expression: str, values: Values) -> JsonValue:
        try:
            value: JsonValue = to_jsonable_python(self._expression(expression)(values), fallback=lambda _: None)
        except Exception as error:
            raise TemplateFailed(f"The expression {expression.strip()!r} failed: {error}.") from error
        return value

    def getattr(self, obj: object, attribute: str) -> object:
        # Data comes first: `result.items` is a field, not the method of a dict.
        if isinstance(obj, dict) and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)

    def call(self, context: Context, function: object, /, *args: object, **kwargs: object) -> object:
        value = super().call(context, function, *args, **kwargs)
        return Markdown(value) if isinstance(function, Macro) else value  # A macro has escaped its own values.

    def call_binop(self, context: Context, operator: str, left: object, right: object) -> object:
        if operator == "**" or not (isinstance(left, int | float) and isinstance(right, int | float)):
            raise SecurityError(f"{operator} may only multiply numbers")
        return left * right


def _as_text(value: object) -> str:
    return "" if value is None or isinstance(value, Undefined) else str(value)


def cite(source_id: object) -> Markdown:
    return Markdown("[#" + re.sub(r"[\[\]<>\n]", "", _as_text(source_id)) + "]")


def _link(label: object, url: object) -> Markdown:
    """A Markdown link, or only its label unless the address is http(s)."""
    text, address = escape(_as_text(label)), web_address(_as_text(url))
    return Markdown(f"[{text}]({address})" if address else text)


def web_address(url: str) -> str | None:
    if not url.lower().startswith(("http://", "https://")):
        return None
    return quote(url, safe="%/:?#@!$&'*+,;=")


def _mentioned_in(phrases: object, text: str) -> bool:
    return mentions(text, *map(_as_text, phrases if isinstance(phrases, list) else [phrases]))


def _utc(moment: str, form: str) -> str:
    return datetime.fromisoformat(moment).astimezone(UTC).strftime(form)
