"""Publishes the skills folder: through the skills extension, and as resources and prompts for hosts without it."""

from functools import cache
from importlib.resources import files
from pathlib import Path

from mcp import MCPError, types
from mcp.extensions.skills.catalog import SkillCatalog

from .identity import Context

FOLDER = Path(str(files("usher.skills")))
ROUTING = types.Resource(
    uri="skill://routing.yaml",
    name="routing.yaml",
    description="Look-ups, cards and aliases that apply to every skill, for Usher's client.",
    mime_type="application/yaml",
)


@cache
def skill_catalog() -> SkillCatalog:
    # Some installers link a package's files into place.
    return SkillCatalog(*sorted(path.parent for path in FOLDER.glob("*/SKILL.md")), follow_symlinks=True)


def descriptions() -> dict[str, str]:
    return {skill.name: skill.description for skill in skill_catalog().skills.values()}


def instructions(name: str) -> str:
    """A skill's strategy, without its front matter."""
    return str(skill_catalog().files[f"{name}/SKILL.md"]).split("\n---", 1)[1].strip()


async def list_resources(_context: Context, _params: types.PaginatedRequestParams | None) -> types.ListResourcesResult:
    """The extension adds each skill's own files."""
    return types.ListResourcesResult(resources=[ROUTING])


async def read_resource(_context: Context, params: types.ReadResourceRequestParams) -> types.ReadResourceResult:
    if params.uri != ROUTING.uri:
        raise MCPError(types.INVALID_PARAMS, f"Unknown resource: {params.uri}", data={"uri": params.uri})
    text = (FOLDER / ROUTING.name).read_text(encoding="utf-8")
    return types.ReadResourceResult(
        contents=[types.TextResourceContents(uri=ROUTING.uri, mime_type=ROUTING.mime_type, text=text)]
    )


async def list_prompts(_context: Context, _params: types.PaginatedRequestParams | None) -> types.ListPromptsResult:
    question = types.PromptArgument(name="question", description="What to ask", required=False)
    return types.ListPromptsResult(
        prompts=[
            types.Prompt(name=name, description=text, arguments=[question]) for name, text in descriptions().items()
        ]
    )


async def get_prompt(_context: Context, params: types.GetPromptRequestParams) -> types.GetPromptResult:
    if params.name not in descriptions():
        raise MCPError(types.INVALID_PARAMS, f"There is no prompt {params.name!r}: use {', '.join(descriptions())}.")
    texts = [instructions(params.name), (params.arguments or {}).get("question")]
    return types.GetPromptResult(
        description=descriptions()[params.name],
        messages=[types.PromptMessage(role="user", content=types.TextContent(text=text)) for text in texts if text],
    )
