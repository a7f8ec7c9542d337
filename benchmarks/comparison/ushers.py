"""Systems C and D: Usher, with and without template answers."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from usher.client import events
from usher.client.api import Usher
from usher.client.question import Question as Message

from .answer_key import USER, AnswerKey, Question
from .scoring import Answer
from .setting import Converse, Setting, Turns


@asynccontextmanager
async def usher(setting: Setting, _key: AnswerKey, *, template_answers: bool = True) -> AsyncIterator[Converse]:
    settings = setting.settings.model_copy(update={"template_answers": template_answers})
    async with Usher([setting.server], settings=settings) as client:
        await client.warm_up()

        async def converse(conversation: Sequence[Question]) -> Turns:
            history: list[events.Exchange] = []
            return [await _take_turn(client, question, history) for question in conversation]

        yield converse


async def _take_turn(
    client: Usher, question: Question, history: list[events.Exchange]
) -> tuple[Answer, list[events.Event]]:
    answer, trace = Answer(), []
    async for event in client.stream(Message(question.text, USER, page=question.page, history=[*history])):
        match event:
            case events.SourcesFound():
                answer.held.append((event.at_ms, [source.id for source in event.sources]))
            case events.ModelCalled():
                answer.usage.append(event.usage)
            case events.Failed(stage="model") if not answer.usage[-1].total:
                raise SystemExit(f"{event.message} Run the same command again to go on.")  # An outage is no result.
            case events.Finished():
                answer.text, answer.outcome, answer.ms = event.answer, event.outcome, event.at_ms
                history.append(event.exchange)
        if not isinstance(event, events.Text | events.Progress | events.SourcesFound | events.Finished):
            trace.append(event)
    return answer, trace
