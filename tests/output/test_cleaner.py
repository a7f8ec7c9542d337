import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.workshop import NAMES, PROSE, WRITTEN_CALLS
from usher.client.output import Cleaner
from usher.client.repair.names import ToolNames

UUID, CUID = "3f2b8c1e-9d4a-4c6b-8e7f-0a1b2c3d4e5f", "clx9k2m4p0000qw8r7t6y5u3i"
SOURCES = ["e1", "e2", "e417", "ev-12", UUID, CUID, "1", "2048", "Blue Note", "Jazz, Inc. (NY)"]
CITATIONS = [
    *(
        (f"See {written}.", "See [#e417].")
        for written in (
            *("[#e417]", "(#e417)", "[id: e417]", "(ID: e417)", "[e417]", "(e417)", "#e417", "【#e417】", "［＃e417］"),
            *("【e417†source】", "[[#e417]]", "([#e417])", "[^e417]", "[ #E417 ]", r"\[#e417\]", "[#e417: Jazz Night]"),
            *("[#e417, #e999]", "[#e417], [#e999]", "[#e999], [#e417]", "[#e999][#e417]", "[event id: e417]"),
        )
    ),
    ("Both [#e1, #e2] and [e1; e2]", "Both [#e1] [#e2] and [#e1] [#e2]"),
    ("[#e1], [#e2]", "[#e1], [#e2]"),
    ("A [#ev‑12] or #ev–12!", "A [#ev-12] or [#ev-12]!"),
    (f"A 【{UUID.replace('-', '‑')}】 #{CUID}", f"A [#{UUID}] [#{CUID}]"),
    ("At [Blue Note], #Blue Note or [#Jazz, Inc. (NY)]", "At [#Blue Note], [#Blue Note] or [#Jazz, Inc. (NY)]"),
    ("Row [#1], [2048] and #2048", "Row [#1], [#2048] and [#2048]"),
    ("A [#e999] b (#e998), c [e997]. D #e996", "A b, c. D"),
    ("[#nothing] A\n- b [#x y]\n- [#9] c", "A\n- b\n- c"),
    ("Free (see [#e999]) today", "Free (see) today"),
    ("It stops [#e4", "It stops"),
]
UNTOUCHED = [
    "[#e417](https://example.org/#e417) and [e999](x) and [top](#e417)",
    "Use `[#e999]` or\n```\n[e417] #e417 <|im_end|>\n```\n",
    "# Heading\n## e417\n#jazz is the #1 pick (#1 in town), C# too",
    "[sic] [1] [ ] row[2048] (2048) (Blue Note) 【注意】 [see below, e417]",
    "  Indented,  spaced , and trailing \n\n",
    "An open [bracket and a lone ` tick",
]
HIDDEN = [
    ("<tool_call>[]</tool_call>Hello.", "Hello."),
    ("<think>\nplan [#e1]\n</think>\n\nHello.<|im_end|>\n", "Hello."),
    ("<|channel|>analysis<|message|>Hm.<|end|><|start|>assistant<|channel|>final<|message|>Hi.<|return|>", "Hi."),
    ("Before.\n<tool_call>{broken</tool_call>\nAfter.", "Before.\nAfter."),
    ('Looking. <tool_call>{"name": "searchOrders", "argu', "Looking."),
    ("Action: None\nAction Input: None\n\nHello!", "Hello!"),
    ("Hello <think>never closed", "Hello"),
]


def clean(chunks):
    cleaner = Cleaner(SOURCES, ToolNames(NAMES))
    return "".join(map(cleaner.feed, chunks)) + cleaner.finish()


def shown(text):
    whole = clean([text])
    assert clean(text) == whole  # A character at a time.
    return whole


@pytest.mark.parametrize("text, expected", CITATIONS + HIDDEN)
def test_cleans(text, expected):
    assert shown(text) == expected


@pytest.mark.parametrize("text", [*UNTOUCHED, *PROSE.values()])
def test_leaves_everything_else_alone(text):
    assert shown(text) == text


@pytest.mark.parametrize("text", WRITTEN_CALLS.values(), ids=WRITTEN_CALLS)
def test_never_shows_a_call(text):
    assert shown(text) == ""
    assert shown(f"Let me look.\n{text}") == "Let me look."


@pytest.mark.parametrize(
    "text, at_once",
    [
        ("Two gigs tonight", "Two gigs tonight"),
        ("Try [#e4", "Try"),
        ("Try [#e417] t", "Try [#e417] t"),
        ("Try (it is fr", "Try (it is fr"),
        ("Try [the late sh", "Try [the late sh"),
        ("One.\nSomething", "One.\nSomething"),
        ("```python\nx = 1", "```python\nx = 1"),
    ],
)
def test_holds_back_only_what_is_still_forming(text, at_once):
    assert "".join(map(Cleaner(SOURCES, ToolNames(NAMES)).feed, text)) == at_once


WHOLE = [*WRITTEN_CALLS.values(), *PROSE.values(), *UNTOUCHED, *(text for text, _ in CITATIONS + HIDDEN)]
BITS = [
    *'[]()#`{}<>"\\,. \n【】a1',
    "e1",
    "e417",
    "e9",
    "id:",
    "```",
    "Blue",
    " Note",
    "<think>",
    "</think>",
    "<tool_call>",
]
parts = st.sampled_from(BITS) | st.builds(lambda text, end: text[:end], st.sampled_from(WHOLE), st.integers(1, 300))


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(parts, max_size=10).map("".join), st.integers(2, 9))
def test_the_result_is_the_same_however_the_stream_is_cut(text, size):
    assert clean([text]) == clean(text) == clean(text[i : i + size] for i in range(0, len(text), size))
