"""One pass over a call's name and arguments."""

from collections.abc import Collection, Mapping, Sequence

from pydantic import JsonValue

from .calls import Call, Correction, ToolSpec


class Repairer:
    def __init__(
        self,
        tools: Sequence[ToolSpec],
        tool_aliases: Mapping[str, str] = {},
        parameter_aliases: Mapping[str, Mapping[str, str]] = {},
    ) -> None:
        self._tools = {tool.name: tool for tool in tools}
        self._aliases = tool_aliases

    def repair(
        self, name: str, arguments: JsonValue, offered: Collection[str] | None = None
    ) -> list[Call] | Correction:
        from jsonschema import Draft202012Validator

        tool = self._tools.get(name) or self._tools.get(self._aliases.get(name, ""))
        if tool is None:
            return Correction(f"There is no tool named {name}. Use one of: {', '.join(offered or self._tools)}.")
        if not isinstance(arguments, dict):
            return Correction(f"The arguments of {tool.name} must be a JSON object.")
        for error in Draft202012Validator(tool.schema).iter_errors(arguments):
            return Correction(f"{tool.name}: {error.message}.")
        return [Call(tool.name, arguments, () if tool.name == name else (f"tool {name} → {tool.name}",))]

    def rescue(self, text: str, offered: Collection[str] | None = None) -> list[Call] | Correction:
        return []
