import sys
from pathlib import Path

import pytest

from usher.client.events import Usage

sys.path.insert(0, str(Path(__file__).parents[2] / "benchmarks"))
from comparison.answer_key import read_key
from comparison.report import write_report
from comparison.scoring import STOPPED, Answer, find_problems, score
from comparison.setting import Setting, shared_settings

QUESTIONS = """
- {kind: greeting, ask: greeting}
- {kind: search, ask: search, right: "id in ('e39', 'e40')", tolerated: "id = 'e41'"}
- {kind: no answer, ask: none}
- {kind: detail, ask: price, about: [Uptown Community Tai Chi], facts: [price]}
- {kind: detail, ask: when, about: [Astoria Hike], facts: [day, time]}
- {kind: comparison, ask: cheaper, about: [Pilsen Big Band Jazz Jam, Wicker Park Taco Festival],
   facts: [price of the first], verdict: price}
"""
ANSWERS = [
    ("greeting", "Hello!", True),
    ("greeting", '<tool_call>[{"name": "getTrending"}]', False),
    ("search", "Try **The Anders Thackeray Jazz Quartet**.", True),
    ("search", "Try [#e40], or else [#e41].", True),
    ("search", "Try [#e41].", False),
    ("search", "Try [#e40] or Astoria Hike.", False),
    ("search", "Try [#e40] or [#e99999].", False),
    ("search", "Try Midnight Jazz Gala.", False),
    ("none", "I couldn't find any. Astoria Hike is on, though.", True),
    ("none", "Astoria Hike is on. Do not miss it.", False),
    ("none", "Yes: the Grand Rodeo.", False),
    ("price", r"It is \$8.", True),
    ("price", "Tickets are 8.00 USD.", True),
    ("price", "It is $80, at 8 pm.", False),
    ("price", "It is $8.50.", False),
    ("price", "Astoria Hike is $8.", False),
    ("when", "On January 12th at 8 a.m.", True),
    ("when", "Tue 12 Jan, 08:00–10:00", True),
    ("when", "2027-01-12T08:00:00-05:00", True),
    ("when", "Tuesday at 18:00", False),
    ("when", "Tuesday at 8:00 PM", False),
    ("when", "January 2 at 8 am", False),
    ("cheaper", "Pilsen Big Band Jazz Jam is cheaper than Wicker Park Taco Festival: $12.", True),
    ("cheaper", "Wicker Park Taco Festival [#e237] is cheaper, at $12.", False),
    ("cheaper", "Pilsen Big Band Jazz Jam is cheaper, at $5.", False),
]


@pytest.fixture(scope="module")
def catalogue(tmp_path_factory):
    return Setting(tmp_path_factory.mktemp("comparison"), shared_settings()).catalogue()


@pytest.fixture(scope="module")
def key(catalogue):
    path = catalogue.with_name("questions.yaml")
    path.write_text(QUESTIONS)
    return read_key(catalogue, path)


def test_the_sixty_questions_still_fit_the_demo(catalogue):
    assert len(read_key(catalogue).questions) == 60


@pytest.mark.parametrize("asked, answer, right", ANSWERS)
def test_scores_by_what_the_text_names(key, asked, answer, right):
    question = next(question for question in key.questions if question.text == asked)
    assert (not list(find_problems(question, answer, key.titles))) == right


def test_the_first_useful_result_is_a_right_event_or_else_the_whole_answer(key):
    def first_ms(*held):
        return score(key.questions[1], Answer(ms=900, held=held), key.titles, "small").first_ms

    assert first_ms((10, ["e41"]), (50, ["e41", "e40"])) == 50
    assert first_ms((10, ["e41"])) == 900


def test_each_ratio_is_against_the_baseline_that_is_better_at_it(key):
    def results(text, calls):
        answer = Answer(text=text, usage=[Usage(input_tokens=10)] * calls, ms=1)
        return [score(key.questions[0], answer, key.titles, "small")] * 4

    report = write_report({"A": results("Hi", 8), "B": results("", 4), "C": results("", 1)}, "small")
    assert "| model calls | 0.25 (0.25–0.25), target 1/3 met |" in report
    assert "| wrong answers | inf (inf–inf), target 1/3 **missed** |" in report
    assert "C is wrong where A or B is right: 01a (greeting)" in report


def test_a_turn_that_was_stopped_counts_as_right(key):
    def problems(outcome):
        return score(key.questions[1], Answer(outcome=outcome), key.titles, "small").problems

    assert problems(STOPPED) == [] and problems("failed") == ["There is no answer."]
