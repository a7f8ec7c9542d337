"""Answers that need no model."""

from ..events import Failed
from ..skills.schema import Shortcut
from ..skills.templates import TemplateFailed
from .context import Turn
from .enrich import load_skill, run_planned
from .report import report_without_model
from .views import for_people

MAX_RESULTS_SHOWN = 3


async def answer_shortcut(turn: Turn, shortcut: Shortcut) -> bool:
    """False if it has nothing to say, as when its call is not open to this user."""
    turn.first = await run_planned(turn, "skill", shortcut.call, hurried=False) if shortcut.call else None
    if turn.first and turn.first.result.is_error:
        return False
    view = for_people(turn, turn.first) if turn.first else ""
    turn.speaker.say(reply := turn.library.templates.markdown(shortcut.reply, turn.values(view=view)))
    return bool(reply)


def answer_by_template(turn: Turn) -> bool:
    """Answer from the first call, if it understood the whole message and the message means the same on its own."""
    skill, first = turn.skill, turn.first
    if not (turn.settings.template_answers and skill and skill.answer and first) or first.result.is_error:
        return False
    templates = turn.library.templates
    try:
        values = turn.values()
        leans_on_talk = values["follow_up"] and not templates.holds(skill.answers_follow_up, values)
        if leans_on_talk or (turn.page and values["points"]) or not templates.holds(skill.complete, values):
            return False
        answer = templates.markdown(skill.answer, values | {"view": for_people(turn, first)})
    except TemplateFailed as error:
        turn.emit(Failed(stage="template", message=str(error)))
        return False
    turn.speaker.say(answer)
    return bool(answer)


def add_facts(turn: Turn) -> None:
    """Follow the model's words with what the skill wants said from the data: small models leave facts out."""
    if turn.skill and turn.skill.after_model and turn.first and turn.evidence[-1] is turn.first:
        speaker = turn.speaker
        named = [source.data for source in speaker.shown.values()]
        values = turn.values(said=speaker.answer, named=named, view=for_people(turn, turn.first))
        speaker.say(turn.library.templates.markdown(turn.skill.after_model, values))


async def answer_from_data(turn: Turn, why: str) -> None:
    """The model is missing or has failed: show what was found, and say so."""
    skills, default = turn.library.skills, turn.library.routing.default_skill
    if not turn.evidence and (skill := turn.skill or turn.guess or skills.get(default or "")):
        await load_skill(turn, skill)
        if answer_by_template(turn):
            return
    if await report_without_model(turn, why):
        return
    answers = [finding for finding in turn.evidence if finding not in turn.prefetched.values()]
    found = [finding for finding in answers if not finding.result.is_error]
    chosen = [finding for finding in found if finding.sources] or found or answers
    views = list(dict.fromkeys(for_people(turn, finding) for finding in chosen[-MAX_RESULTS_SHOWN:]))
    if not found and turn.skill and turn.skill.without_model:
        views.append(turn.library.templates.markdown(turn.skill.without_model, turn.values()))
    for view in views:
        turn.speaker.say(view)
    ending = "This is what the data shows, and it may not answer all of your question." if found else ""
    turn.notes.append(f"{why} {ending}".strip())
