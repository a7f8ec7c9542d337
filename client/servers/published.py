"""Fetches the skills that a server publishes."""

import asyncio
from contextlib import suppress

from mcp import Client, MCPError
from mcp.extensions.skills.client import SkillsClientExtension
from mcp.extensions.skills.types import Skill
from mcp.types import TextResourceContents

from ..skills.files import EXAMPLES, ROUTING, SKILL


async def fetch_skill_files(client: Client) -> dict[str, str]:
    """The files that the router reads, by their path in a skills folder."""
    if SkillsClientExtension.identifier not in (client.server_capabilities.extensions or {}):
        return {}
    api = client.extension(SkillsClientExtension)
    files: dict[str, str] = {}

    async def fetch(skill: Skill, name: str) -> None:
        uri = skill.uri.removesuffix(SKILL) + name
        if name == SKILL or (isinstance(skill.resources, list) and any(file.uri == uri for file in skill.resources)):
            files[uri.removeprefix("skill://")] = (await api.read_file(skill, name, allow_dynamic=True)).text

    skills = (await api.list_skills()).skills
    await asyncio.gather(*(fetch(skill, name) for skill in skills for name in (SKILL, EXAMPLES, ROUTING)))
    with suppress(MCPError):  # The server-wide file is optional.
        for content in (await client.read_resource(f"skill://{ROUTING}")).contents:
            if isinstance(content, TextResourceContents):
                files[ROUTING] = content.text
    return files
