"""One turn, from top to bottom: route, enrich, answer from the data if that is safe, else ask the model."""

import asyncio

from ..events import Failed, FollowUps, Outcome, Routed
from ..models.request import ModelUnavailable
from ..router.gates import Route, Router
from ..words import continues_the_talk
from .context import Turn
from .dispatch import Stuck
from .enrich import load_skill, look_up_page_and_profile
from .follow_ups import suggest_follow_ups
from .from_data import answer_by_template, answer_from_data, answer_shortcut
from .loop import converse

NO_MODEL = "No model is set up to read this question in full."
LIMITED = "The model is not available to you right now."


async def take_turn(turn: Turn, router: Router) -> Outcome:
    route, answered = await _answer_cheaply(turn, router)
    outcome: Outcome = "answered"
    if not answered and (trouble := await _answer_by_model(turn, route)):
        await answer_from_data(turn, trouble)
        outcome = "degraded"

    for note in dict.fromkeys(turn.notes):
        turn.speaker.note(note)
    values = turn.values(shown=[source.data for source in turn.speaker.shown.values()])
    if turn.speaker.shown or any(finding.sources for finding in turn.evidence):
        turn.speaker.say(turn.library.templates.markdown(turn.library.routing.footer, values))
    if questions := await suggest_follow_ups(turn, values, by_model=not answered and outcome == "answered"):
        turn.emit(FollowUps(questions=questions))
    return outcome


async def _answer_cheaply(turn: Turn, router: Router) -> tuple[Route, bool]:
    """Route the message and make its first call. Says whether that was enough to answer it."""
    message, history = turn.question.message, turn.history

    if (route := router.shortcut_gate(message)) and route.shortcut:
        turn.skill = route.skill
        if await answer_shortcut(turn, route.shortcut):
            return _routed(turn, route), True

    route, _ = await asyncio.gather(router.local_gate(message), look_up_page_and_profile(turn))

    turn.guess = route.guess
    if not route.skill or route.skill.claims:
        route = await _let_skills_claim(turn, route)
    if not route.skill:
        route = await router.model_gate(route, message, history[-1].message if history else None, turn.model)
    if not route.skill and history and (continues_the_talk(message) or len(message.split()) <= 3):
        route = Route("fallback", turn.library.skills.get(history[-1].skill or ""), route.guess)

    route = _routed(turn, _hand_over(turn, route))
    if route.skill:
        await load_skill(turn, route.skill)
    return route, answer_by_template(turn)


async def _let_skills_claim(turn: Turn, route: Route) -> Route:
    """The classifier sees only the wording. What a skill's first call finds can prove the message to be its own."""
    claimants = [skill for skill in turn.library.skills.values() if skill.claims]
    for skill in sorted(claimants, key=lambda skill: skill is not route.guess):
        await load_skill(turn, skill)
        if turn.holds(skill.claims, guessed=skill is route.guess):
            return Route("local", skill, route.guess)
    turn.skill, turn.first, turn.prefetched = None, None, {}
    return route


def _hand_over(turn: Turn, route: Route) -> Route:
    """A broad skill may pass a message on to a narrower one, for reasons that no gate sees, such as who is asking."""
    for name, condition in route.skill.hands_over.items() if route.skill else ():
        if (skill := turn.library.skills.get(name)) and turn.holds(condition, guessed=skill is route.guess):
            return Route(route.gate, skill, route.guess)
    return route


async def _answer_by_model(turn: Turn, route: Route) -> str | None:
    """None once the model has answered, else a sentence on why it has not."""
    model = turn.model
    if not model or not await model.allowed():
        return LIMITED if model else NO_MODEL
    try:
        async with asyncio.timeout_at(turn.ends_at) as turn.deadline:
            await converse(turn, model, route)
        return None
    except ModelUnavailable as error:
        failure = Failed(stage="model", message=str(error))
    except Stuck as stuck:
        failure = Failed(stage="steps", message=str(stuck))
    except TimeoutError:
        failure = Failed(stage="deadline", message=f"The model did not finish within {turn.settings.turn_timeout:g} s.")
    turn.emit(failure)
    return failure.message


def _routed(turn: Turn, route: Route) -> Route:
    turn.emit(Routed(gate=route.gate, skill=route.skill and route.skill.name, guess=route.guess and route.guess.name))
    return route
