"""Systems A and B, both on pydantic-ai, with its own MCP client, retries and prompt caching."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import Path

from fastmcp.client.transports import StdioTransport
from pydantic import TypeAdapter
from pydantic_ai import Agent, UsageLimits, capture_run_messages
from pydantic_ai.exceptions import UnexpectedModelBehavior, UsageLimitExceeded
from pydantic_ai.mcp import MCPToolset
from pydantic_ai.messages import (
    FunctionToolResultEvent,
    ModelMessage,
    ModelRequest,
    ModelResponse,
    TextPart,
    ToolReturnPart,
)
from pydantic_ai.models.anthropic import AnthropicModel, AnthropicModelSettings
from pydantic_ai.providers.anthropic import AnthropicProvider
from pydantic_ai.toolsets import AbstractToolset

from usher.client.evaluation.journal import Journal
from usher.client.events import Usage
from usher.client.models.tiers import takes_effort
from usher.client.skills.files import read_folder
from usher.client.skills.library import Library
from usher.client.words import normalise

from .answer_key import NOW, USER, AnswerKey, Question
from .scoring import STOPPED, Answer, ids_in
from .setting import MAX_STEPS, Converse, Setting, Turns

ROLE = """\
You are an assistant for an events catalogue. You know nothing about events yourself: for any question about events, \
call a tool first, then answer from its result only. Never invent events. Greetings and thanks need no tool."""
STRATEGY = """\
- To find or recommend events, call searchEvents with the user's own words as `query`. It reads dates, cities and \
prices. Set no other argument unless the user asked for it. In a follow-up, keep the earlier topic, city and day.
- For a question about a named event, call getEventDetails with its title as `eventId`. To compare, call it for each.
- For which friends are going, call getFriendsAttending."""
STYLE = """\
Once you have a tool's result, do not call that tool again: answer the user briefly, in plain sentences. Give each \
event's exact title, with its day, time and price. List at most five. If nothing matches, say so."""
CLASSIFIER = """\
Classify the user's message to an events assistant. Reply with one word, the name of the intent, and nothing else.

{menu}

Examples:
"salsa classes in Denver next week" -> search
"Is anything on in Boston on Tuesday?" -> search
"What should I do with my evening?" -> recommend
"When does Harbour Quiz Night begin?" -> detail
"Is Pottery Club better value than Sketch Club?" -> compare
"good morning!" -> general"""


@asynccontextmanager
async def all_tools(setting: Setting, key: AnswerKey) -> AsyncIterator[Converse]:
    """A: one agent with every tool."""
    async with connect(setting) as tools:
        agent = make_agent(setting, tools, STRATEGY, key.profile)

        async def converse(conversation: Sequence[Question]) -> Turns:
            history: list[ModelMessage] = []
            return [
                await stream_turn(agent, _prompt(question), history, patience=setting.patience)
                for question in conversation
            ]

        yield converse


@asynccontextmanager
async def classic_router(setting: Setting, key: AnswerKey) -> AsyncIterator[Converse]:
    """B: Usher's short-circuit map, else a model classifier with no deadline; then the skill's text and tools."""
    library = Library([read_folder(Path(str(files("usher.skills"))))])
    skills = {name: skill for name, skill in library.skills.items() if not skill.submit}  # A submit tool is Usher's.
    menu = "\n".join(f"- {name}: {skill.description}" for name, skill in skills.items())
    classified = await _classify_all(setting, key, menu, library)

    def route(question: Question) -> str:
        if shortcut := library.shortcuts.get(normalise(question.text)):
            return shortcut[0].name
        words = normalise(classified[question.id].text).split()
        return next((word for word in words if word in skills), library.routing.default_skill)

    async with connect(setting) as tools:
        agents = {
            name: make_agent(
                setting,
                tools.filtered(lambda _, tool, allowed=skill.allowed_tools: tool.name in allowed),
                skill.instructions,
                key.profile,
            )
            for name, skill in skills.items()
        }

        async def converse(conversation: Sequence[Question]) -> Turns:
            history: list[ModelMessage] = []
            turns = []
            for question in conversation:
                skill, routing = route(question), classified.get(question.id, Answer())
                answer, messages = await stream_turn(
                    agents[skill], _prompt(question), history, routing, setting.patience
                )
                turns.append((answer, {"classifier": routing.text, "skill": skill, "messages": messages}))
            return turns

        yield converse


async def _classify_all(setting: Setting, key: AnswerKey, menu: str, library: Library) -> dict[str, Answer]:
    """In one batch, as a second model would not evict the answering one's prompt cache. Each call still counts."""
    journal = Journal(setting.folder / "B" / "classifier.jsonl", TypeAdapter(tuple[str, Answer]))
    classifier = Agent(_model(setting), instructions=CLASSIFIER.format(menu=menu))
    for conversation in key.conversations:
        for turn, question in enumerate(conversation):
            if question.id not in journal.done and normalise(question.text) not in library.shortcuts:
                before = f'The message before it was "{conversation[turn - 1].text}".\n' if turn else ""
                answer, _ = await stream_turn(classifier, f'{before}"{_prompt(question)}" ->', [])
                journal.add(question.id, answer)
    return journal.done


def connect(setting: Setting) -> MCPToolset:
    """The ten event tools. `use_skill` is left out: the strategy is in the prompt, which saves a step."""
    server = setting.server
    transport = StdioTransport(server.command, [*server.args, "--user", USER], env=server.env, keep_alive=False)
    return MCPToolset(transport, init_timeout=60).filtered(lambda _, tool: tool.name != "use_skill")


def make_agent(setting: Setting, tools: AbstractToolset, strategy: str, profile: str) -> Agent:
    situation = f"Today is {NOW:%A %Y-%m-%d}. The user is {profile}."
    instructions = "\n\n".join([ROLE, situation, strategy.strip(), STYLE])
    return Agent(_model(setting), instructions=instructions, toolsets=[tools], retries=MAX_STEPS)


async def stream_turn(
    agent: Agent, prompt: str, history: list[ModelMessage], before: Answer | None = None, patience: float | None = None
) -> tuple[Answer, list[ModelMessage]]:
    """Stream one turn, and add it to the history. The time and tokens of `before` count as this turn's."""
    before, started, known = before or Answer(), time.perf_counter(), len(history)
    answer = Answer()

    def elapsed() -> float:
        return before.ms + (time.perf_counter() - started) * 1000

    limits = UsageLimits(request_limit=MAX_STEPS)
    with capture_run_messages() as messages:
        try:
            async with (
                asyncio.timeout(patience),
                agent.run_stream_events(prompt, message_history=[*history], usage_limits=limits) as events,
            ):
                async for event in events:
                    if isinstance(event, FunctionToolResultEvent) and isinstance(event.part, ToolReturnPart):
                        answer.held.append((elapsed(), ids_in(event.part.model_response_str())))
        except (UsageLimitExceeded, UnexpectedModelBehavior) as error:
            answer.outcome = f"failed: {error}"
        except TimeoutError:
            answer.outcome = STOPPED
    answer.ms = elapsed()

    new = messages[known:]
    replies = [message for message in new if isinstance(message, ModelResponse)]
    answer.text = "\n\n".join(reply.text for reply in replies if reply.text)
    answer.usage = [*before.usage, *map(_usage, replies)]
    # A turn that broke off may end in calls without results, which no later request may carry.
    apology = [ModelRequest.user_text_prompt(prompt), ModelResponse([TextPart("Sorry, that did not work.")])]
    history += new if answer.outcome == "answered" else apology
    return answer, new


def _model(setting: Setting) -> AnthropicModel:
    settings = setting.settings
    key = settings.api_key if settings.base_url else settings.anthropic_api_key
    provider = AnthropicProvider(
        api_key=key.get_secret_value() if key else "no-key",
        base_url=settings.base_url and settings.base_url.rstrip("/").removesuffix("/v1"),
    )
    options = AnthropicModelSettings(
        max_tokens=settings.max_tokens, anthropic_cache_instructions=True, anthropic_cache_tool_definitions=True
    )
    if takes_effort(setting.model):
        options["anthropic_effort"] = "low"  # As Usher asks.
    return AnthropicModel(setting.model, provider=provider, settings=options)


def _prompt(question: Question) -> str:
    if question.page:
        return f"(I am on the page of the event whose eventId is {question.page.split('/')[-1]}.) {question.text}"
    return question.text


def _usage(reply: ModelResponse) -> Usage:
    """pydantic-ai counts cached tokens as input too, where the Messages API counts them apart."""
    usage = reply.usage
    return Usage(
        input_tokens=usage.input_tokens - usage.cache_read_tokens - usage.cache_write_tokens,
        output_tokens=usage.output_tokens,
        cache_read_tokens=usage.cache_read_tokens,
        cache_write_tokens=usage.cache_write_tokens,
    )
