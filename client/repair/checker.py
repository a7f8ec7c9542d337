"""The last word on a call: it validates against its tool's schema, or it does not run."""

from collections.abc import Mapping

import regex
from jsonschema.exceptions import UnknownType
from pydantic import JsonValue
from referencing.exceptions import Unresolvable

from .arguments import Fitter
from .calls import Call, Refusal, ToolSpec
from .corrections import explain_arguments, list_parameters, quote
from .schemas import Schema
from .words import fold

# How jsonschema fails on a schema that is itself wrong, endless or held elsewhere.
_SCHEMA_FAULTS = (Unresolvable, UnknownType, RecursionError, TimeoutError, regex.error)


class Checker:
    def __init__(self, tool: ToolSpec, aliases: Mapping[str, str]) -> None:
        self._tool = tool
        self._aliases = {fold(alias): name for alias, name in aliases.items()}
        self._schema = Schema({"type": "object", **tool.schema})

    def check(self, sent: JsonValue, name_is_certain: bool) -> Call:
        try:
            parameters = list_parameters(self._schema)
            return self._fit(sent, name_is_certain)
        except Refusal as refusal:
            reason = f"{refusal}. {parameters}"
        except Exception as error:
            if not isinstance(error, _SCHEMA_FAULTS) and self._schema.is_well_formed():
                raise
            reason = "its schema cannot be checked. Use another tool."
        raise Refusal(f"{self._tool.name} did not run: {reason}")

    def _fit(self, sent: JsonValue, name_is_certain: bool) -> Call:
        schema = self._schema
        fitter = Fitter(self._tool, self._aliases, may_guess=name_is_certain)
        arguments = fitter.fit_arguments(sent, schema)
        if mistakes := explain_arguments(schema.errors(arguments), schema):
            raise Refusal(mistakes)
        assert isinstance(arguments, dict)
        if not name_is_certain and (unknown := [key for key in arguments if key not in schema.properties]):
            raise Refusal(f"unknown: {quote(unknown[0])}")  # The arguments were meant for some other tool.
        if not arguments and schema.properties and not self._tool.read_only and not _says_no_arguments(sent):
            # With no arguments a tool may act on everything, so that has to be asked for in so many words.
            raise Refusal("no arguments arrived. Send them again, or {} if you mean none")
        return Call(self._tool.name, arguments, tuple(fitter.notes))


def _says_no_arguments(sent: JsonValue) -> bool:
    return sent == {} or (isinstance(sent, str) and bool(regex.match(r"[^{]*\{\s*\}[^{]*$", sent)))
