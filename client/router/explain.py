"""Routes a message without answering it."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Self

from pydantic import AliasChoices, BaseModel, Field, TypeAdapter, ValidationError

from ..errors import UsherError, first_problem
from ..events import JsonObject
from ..models.caller import ModelCaller
from ..models.pool import Models
from ..settings import Settings
from ..skills.files import read_folder
from ..skills.library import Library
from ..tool import Tool
from .gates import Router
from .local import LocalModels
from .scope import choose_scope


class _ListedTool(BaseModel):
    name: str
    description: str | None = None
    parameters: JsonObject = Field(default={}, validation_alias=AliasChoices("inputSchema", "input_schema"))


class _ToolList(BaseModel):
    tools: list[_ListedTool]


class Explainer:
    def __init__(self, library: Library, local: LocalModels, models: Models | None, tools: Mapping[str, Tool]) -> None:
        self._library = library
        self._local = local
        self._router = Router(library, local)
        self._model = ModelCaller(models, emit=lambda _: None) if models else None
        self._tools = tools

    @classmethod
    @asynccontextmanager
    async def from_files(cls, skills: Path | None, tools: Path | None) -> AsyncIterator[Self]:
        settings = Settings()
        library = Library([read_folder(skills)] if skills else [])
        listed = _read_tools(tools) if tools else [Tool(name) for name in library.allowed_tools]
        models = Models.configured(settings)
        try:
            yield cls(library, LocalModels(library, settings), models, {tool.name: tool for tool in listed})
        finally:
            if models:
                await models.close()

    async def explain(self, message: str) -> dict[str, object]:
        await self._local.classifier()  # However long the training takes.
        local = await self._router.local_gate(message)
        route = self._router.shortcut_gate(message) or local
        if not route.skill:
            route = await self._router.model_gate(route, message, None, self._model)
        scope = await choose_scope(message, route.skill, self._tools, self._library, self._local, always_rank=True)
        return {
            "gate": route.gate,
            "skill": route.skill and route.skill.name,
            "guess": local.guess and local.guess.name,
            "tools": [tool.name for tool in scope.shown],
        }


def _read_tools(path: Path) -> list[Tool]:
    try:
        listed = TypeAdapter[list[_ListedTool] | _ToolList](list[_ListedTool] | _ToolList).validate_json(
            path.read_text("utf-8-sig")
        )
    except ValidationError as error:
        raise UsherError(f"{path} is not a JSON list of MCP tools: {first_problem(error)}.") from None
    except (OSError, UnicodeError) as error:
        raise UsherError(f"Cannot read {path}: {error}.") from None
    tools = listed.tools if isinstance(listed, _ToolList) else listed
    return [Tool(tool.name, tool.description or "", tool.parameters) for tool in tools]
