"""Takes the calls in a model's reply through repair, the guard and grounding, and runs those that pass."""

import asyncio
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ..events import Corrected, CorrectionKind, Progress, SentCall
from ..models.request import Reply
from ..repair import Call, Correction, Repairer, ToolSpec
from ..router.scope import SHORTLIST, Scope, choose_scope
from ..skills import own_tools
from ..tool import Tool
from ..words import continues_the_talk
from .context import Turn
from .enrich import load_skill
from .from_data import answer_by_template
from .grounding import ground
from .guard import is_confirmed, out_of_scope
from .prompt import quote_result
from .report import submit
from .views import for_model

if TYPE_CHECKING:
    from anthropic.types import ContentBlockParam

MAX_CALLS_A_STEP = 12
TRUNCATED = "Your reply was cut off, so none of its calls ran. Send them again, shorter."
REPEATED = "You already had this result. Do not call again: go on from it."


class Stuck(Exception):
    """The model will not get to an answer. The text says why."""


@dataclass(eq=False)
class _Item:
    """One call of a batch, and what the model will hear of it."""

    block_id: str | None  # None for a call that was written as text.
    sent: SentCall
    call: Call | None = None
    response: str = ""
    is_error: bool = False


@dataclass(eq=False)
class Batch:
    responses: list["ContentBlockParam"] = field(default_factory=list)
    corrections: list[str] = field(default_factory=list)
    sent: list[SentCall] = field(default_factory=list)
    useful: bool = False  # Whether any call brought something new.
    tools_changed: bool = False
    answered: bool = False


class Dispatcher:
    def __init__(self, turn: Turn, *, can_escalate: bool) -> None:
        self._turn = turn
        self._can_escalate = can_escalate
        self._scope = Scope([], [], frozenset())
        self._found: list[str] = []
        self._offered: list[str] = []
        self._batch = Batch()
        # The whole catalogue, with the tools that this user lacks: a call to one must not be bent into another.
        library = turn.library
        own = [own_tools.use_skill(library.skills.values())] if library.skills else []
        own += [
            own_tools.find_tools,
            own_tools.ask_for_help,
            *filter(None, map(own_tools.submit_tool, library.skills.values())),
        ]
        specs = {name: ToolSpec(name, {"type": "object"}, True) for name in library.allowed_tools}
        specs |= {tool.name: ToolSpec(tool.name, tool.schema, tool.read_only) for tool in turn.toolbox.tools.values()}
        specs |= {tool.name: ToolSpec(tool.name, tool.schema, True) for tool in own}
        self._repairer = Repairer(
            list(specs.values()), library.routing.aliases.tools, library.routing.aliases.parameters
        )
        self.known_names = frozenset(specs)

    async def offer(self) -> list[Tool]:
        """The tools to show the model now."""
        turn, message = self._turn, self._turn.question.message
        if turn.history and continues_the_talk(message):
            message = f"{turn.history[-1].message} {message}"
        self._scope = scope = await choose_scope(message, turn.skill, turn.toolbox.tools, turn.library, turn.local)
        tools: list[Tool] = [*scope.shown, *(tool for tool in scope.searchable if tool.name in self._found)]
        if submit_tool := own_tools.submit_tool(turn.skill):
            tools.append(submit_tool)
        if turn.library.skills:
            tools.append(own_tools.use_skill(turn.library.skills.values()))
        if scope.searchable:
            tools.append(own_tools.find_tools)
        if self._can_escalate:
            tools.append(own_tools.ask_for_help)
        self._offered = [tool.name for tool in tools]
        return tools

    async def dispatch(self, reply: Reply) -> Batch | None:
        """None if the reply holds no call."""
        self._batch = batch = Batch()
        items = self._repair(reply)
        if not items:
            return None
        submit_tool = own_tools.submit_tool(self._turn.skill)
        switches = [item for item in items if item.call and item.call.name == own_tools.USE_SKILL]
        submissions = [item for item in items if item.call and submit_tool and item.call.name == submit_tool.name]
        work = [item for item in items if item.call and item not in switches + submissions]

        # A switch of skill goes first and a submission last, whatever order the model wrote them in.
        for item in switches:
            await self._switch_skill(item, alone=not work)
        if all(self._only_reads(item) for item in work):
            await asyncio.gather(*map(self._run, work))
        else:
            for item in work:
                await self._run(item)
        for item in submissions[-1:]:
            await self._run(item)

        batch.responses, batch.sent = _responses(items), [item.sent for item in items]
        return batch

    def _repair(self, reply: Reply) -> list[_Item]:
        written: list[tuple[str | None, SentCall, list[Call] | Correction]] = [
            (block_id, sent, self._repairer.repair(sent.name, sent.arguments, self._offered))
            for block_id, sent in reply.calls.items()
        ]
        if not written and (rescued := self._repairer.rescue(reply.text, self._offered)):
            written = [(None, SentCall(name="(text)", arguments=reply.text), rescued)]

        items: list[_Item] = []
        for block_id, sent, repaired in written:
            if reply.stop_reason not in (("tool_use",) if block_id else ("end_turn", "stop_sequence")):
                items.append(self._correct(_Item(block_id, sent), "truncated", TRUNCATED))
            elif isinstance(repaired, Correction):
                items.append(self._correct(_Item(block_id, sent), "invalid", repaired.message))
            else:
                items += [_Item(block_id, sent, call) for call in repaired]

        seen: list[tuple[str, object]] = []
        for item in items:
            if item.call and (item.call.name, item.call.arguments) in seen:
                self._correct(item, "repeat", "This is the same as an earlier call in this reply.")
            elif item.call and len(seen) >= MAX_CALLS_A_STEP:
                self._correct(item, "invalid", f"Not run: make at most {MAX_CALLS_A_STEP} calls at once.")
            elif item.call:
                seen.append((item.call.name, item.call.arguments))
        return items

    async def _switch_skill(self, item: _Item, *, alone: bool) -> None:
        turn = self._turn
        skill = turn.library.skills[str(item.call and item.call.arguments["name"])]
        if skill is turn.skill:
            self._correct(item, "repeat", f"The {skill.name} skill is already loaded. Go on with the question.")
            return
        await load_skill(turn, skill, make_first_call=alone)
        await self.offer()
        item.response = f"Loaded the {skill.name} skill."
        self._batch.useful = self._batch.tools_changed = True
        self._batch.answered = self._batch.answered or answer_by_template(turn)

    async def _run(self, item: _Item) -> None:
        turn, call, batch = self._turn, item.call, self._batch
        assert call
        if call.name == own_tools.ASK_FOR_HELP and call.name in self._offered:
            raise Stuck(f"The model asked for help: {str(call.arguments['reason'])[:200]}")
        if call.name == own_tools.FIND_TOOLS and call.name in self._offered:
            return await self._find_tools(item, str(call.arguments["query"]))

        skill = turn.skill
        submission = skill.submit if skill and skill.submit and skill.submit.name == call.name else None
        if not submission and (refusal := out_of_scope(turn, call.name, self._scope, self._offered)):
            self._correct(item, "scope" if skill else "guard", refusal)
            return None

        grounded = ground(turn, call, submission.parameters if submission else turn.toolbox.tools[call.name].schema)
        if isinstance(grounded, Correction):
            self._correct(item, "ungrounded", grounded.message)
        elif submission:
            if problem := await submit(turn, submission, grounded.call, item.sent):
                self._correct(item, "submission", problem)
            batch.answered = not problem
        else:
            await self._call_tool(item, grounded.call, grounded.dropped)
        return None

    async def _call_tool(self, item: _Item, call: Call, dropped: str) -> None:
        turn = self._turn
        tool = turn.toolbox.tools[call.name]
        if dropped:
            turn.emit(Corrected(kind="ungrounded", message=f"Left out {dropped}.", sent=item.sent))
            turn.notes.append(f"Left out {dropped}, which you did not ask for.")
            item.response = f"Left out {dropped}, which the user did not ask for.\n"

        if (earlier := turn.recall(call.name, call.arguments)) and earlier in (*turn.evidence, turn.page, turn.profile):
            turn.emit(Corrected(kind="repeat", message=REPEATED, sent=item.sent))
            item.response += f"{for_model(turn, earlier)}\n\n{REPEATED}"
        elif not await is_confirmed(turn, tool, call.arguments):
            turn.notes.append(f"{call.name} was not run, because it may change something and was not confirmed.")
            self._correct(item, "declined", f"{call.name} did not run: the user has not allowed it. Do not try again.")
        else:
            turn.emit(Progress(phase="calling", status=f"Calling {call.name}", percent=0))
            finding = await turn.run("model", tool, call.arguments, sent=item.sent, repairs=call.repairs)
            item.response += for_model(turn, finding)
            item.is_error = finding.result.is_error
            self._batch.useful |= not item.is_error

    async def _find_tools(self, item: _Item, query: str) -> None:
        unseen = [tool for tool in self._scope.searchable if tool.name not in self._found]
        names = await self._turn.local.rank(query, unseen, SHORTLIST // 2 + 1)
        self._found += names
        item.response = f"You now also have: {', '.join(names)}." if names else "There are no more tools."
        if names:
            self._batch.corrections.append(item.response)
            self._batch.useful = self._batch.tools_changed = True

    def _only_reads(self, item: _Item) -> bool:
        tool = self._turn.toolbox.tools.get(item.call.name) if item.call else None
        return not tool or tool.read_only

    def _correct(self, item: _Item, kind: CorrectionKind, message: str) -> _Item:
        self._turn.emit(Corrected(kind=kind, message=message, sent=item.sent))
        self._batch.corrections.append(message)
        item.call, item.response, item.is_error = None, message, True
        return item


def _responses(items: list[_Item]) -> list["ContentBlockParam"]:
    """One result for each tool_use block, which repair may have split into several calls; text for the rest."""
    blocks: list[ContentBlockParam] = []
    for block_id in dict.fromkeys(item.block_id for item in items):
        group = [item for item in items if item.block_id == block_id]
        if block_id:
            text, failed = "\n\n".join(item.response for item in group), all(item.is_error for item in group)
            blocks.append({"type": "tool_result", "tool_use_id": block_id, "content": text, "is_error": failed})
        else:
            quoted = (quote_result(item.call.name if item.call else "error", item.response) for item in group)
            blocks.append({"type": "text", "text": "\n".join(quoted)})
    return blocks
