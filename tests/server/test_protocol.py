"""What a host sees: the tool list, identity over stdio, refusals, and the skills."""

import json
import os

import pytest
from mcp import Client, MCPError, StdioServerParameters
from mcp.extensions.skills.client import SkillsClientExtension

from support.catalogues import connect
from support.processes import SERVER_COMMAND
from usher.server.app import create_server
from usher.server.skills import FOLDER

PUBLIC = {
    "searchEvents",
    "searchCommunities",
    "getEventDetails",
    "getCategories",
    "getTrending",
    "getSimilarEvents",
    "use_skill",
}
PERSONAL = {"getUserProfile", "getUserRsvps", "getUserCommunities", "getFriendsAttending"}


async def listed(client, **options):
    return {tool.name for tool in (await client.list_tools(**options)).tools}


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_over_stdio_the_launcher_names_the_user_on_either_handshake(mode):
    command, *arguments = SERVER_COMMAND
    server = StdioServerParameters(command=command, args=[*arguments, "--user", "demo"], env=dict(os.environ))
    async with Client(server, mode=mode) as client:
        assert await listed(client) == PUBLIC | PERSONAL
        assert await listed(client, meta={"usher/user": ""}) == PUBLIC
        samples = client.server_capabilities.experimental["usher/user"]["samples"]
        profiles = [await client.call_tool("getUserProfile", meta={"usher/user": user}) for user in [*samples, "u1"]]
    names = [profile.structured_content["name"] for profile in profiles]
    assert names[0] == names[-1] == "Demo User" and len(set(names)) == len(samples)


@pytest.mark.parametrize("tool", sorted(PERSONAL))
async def test_user_tools_are_neither_listed_nor_callable_for_anyone_else(tool):
    async with connect() as usher:
        assert await listed(usher.client) == PUBLIC
        assert await usher.refusal(tool) == f"{tool} needs a signed-in user, and nobody is signed in."


async def test_an_unknown_user_is_an_error_and_not_anonymous():
    async with connect(user="nobody") as usher:
        assert "no user 'nobody'" in await usher.refusal("getTrending")
        with pytest.raises(MCPError, match="no user 'nobody'"):
            await usher.tools()


async def test_the_time_zone_travels_with_the_request():
    async with connect(now="2027-03-10T18:00Z") as usher:
        assert (await usher.call("getCategories"))["today"] == "2027-03-10"
        usher.meta["usher/timezone"] = "Asia/Tokyo"
        assert (await usher.call("getCategories"))["today"] == "2027-03-11"
        usher.meta["usher/timezone"] = "../Mars"
        assert "is not a time zone" in await usher.refusal("getCategories")


async def test_every_tool_is_read_only_typed_and_compact():
    async with connect(user="demo") as usher:
        tools = await usher.tools()
    for tool in tools.values():
        assert tool.annotations.read_only_hint and tool.description and tool.output_schema["properties"]
        assert tool.input_schema["additionalProperties"] is False and "title" not in tool.input_schema
        assert not any(noise in json.dumps(tool.input_schema) for noise in ("anyOf", "$ref", "null"))


@pytest.mark.parametrize(
    "tool, arguments, sentence",
    [
        ("getTrending", {"town": "Rome"}, 'getTrending has no argument "town": it takes city, limit.'),
        ("getTrending", {"town": None}, 'getTrending has no argument "town": it takes city, limit.'),
        ("getUserProfile", {"userId": "u2"}, 'getUserProfile has no argument "userId": it takes no arguments.'),
        ("getTrending", {"limit": 50}, "limit must be a whole number from 1 to 20, not 50."),
        ("getTrending", {"limit": "few"}, 'limit must be a whole number from 1 to 20, not "few".'),
        ("getTrending", {"limit": True}, 'limit must be a whole number from 1 to 20, not "true".'),
        ("getTrending", {"city": ["Rome"]}, 'city must be text, not ["Rome"].'),
        ("getTrending", {"city": "x" * 9000}, "city must be at most 2000 characters."),
        ("getTrending", {"city": "a\0b"}, "city must not contain a NUL character."),
        ("getEventDetails", {}, "getEventDetails needs eventId (text)."),
    ],
)
async def test_a_wrong_argument_gets_a_sentence(tool, arguments, sentence):
    async with connect(user="demo") as usher:
        assert await usher.refusal(tool, **arguments) == sentence


async def test_null_means_left_out():
    async with connect() as usher:
        assert len((await usher.call("getTrending", city=None, limit=None))["events"]) == 10


async def test_an_unknown_tool_or_skill_gets_the_choices():
    async with connect() as usher:
        assert "searchEvents" in await usher.refusal("findEvents")
        assert "compare" in await usher.refusal("use_skill", name="dance")


async def test_every_file_of_the_skills_is_published():
    files = {f"skill://{path.relative_to(FOLDER).as_posix()}": path for path in FOLDER.rglob("*.*")}
    files = {uri: path for uri, path in files.items() if path.suffix not in (".py", ".pyc")}
    async with Client(create_server(), extensions=[SkillsClientExtension()]) as client:
        assert {resource.uri for resource in (await client.list_resources()).resources} == files.keys()
        for uri, path in files.items():
            assert (await client.read_resource(uri)).contents[0].text == path.read_text()
        names = {skill.name for skill in (await client.extension(SkillsClientExtension).list_skills()).skills}
        assert names >= {"search", "recommend", "detail", "compare", "general"}
        assert {prompt.name for prompt in (await client.list_prompts()).prompts} == names

        strategy, question = (await client.get_prompt("compare", {"question": "A or B?"})).messages
        assert question.content.text == "A or B?"
        assert (FOLDER / "compare/SKILL.md").read_text().strip().endswith("---\n" + strategy.content.text)
        loaded = await client.call_tool("use_skill", {"name": "compare"})
        assert loaded.structured_content["instructions"] == strategy.content.text
