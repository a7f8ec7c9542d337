import copy
import json

from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from support.workshop import REPAIRER, TOOLS
from usher.client.repair import Call, Correction

seeded = settings(derandomize=True, max_examples=300, deadline=None)
SLIPS = [
    "None",
    "",
    "7",
    "7.0",
    "true",
    "s, m",
    "On Hold",
    "2031/03/25",
    "[1]",
    '{"street": "A"}',
    "{'city': 1",
    "a, b",
]
KEYS = ["arguments", "value", "type", "properties", "id", "order_id", "City", "street", "grams", "address.floor", "q"]
keys = st.sampled_from(KEYS + sorted({key for tool in TOOLS for key in tool.schema["properties"]}))
scalars = st.sampled_from(SLIPS) | st.none() | st.booleans() | st.integers(-1, 30) | st.floats() | st.text(max_size=8)
values = st.recursive(
    scalars, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(keys, inner, max_size=2), max_leaves=4
)


@st.composite
def attempts(draw):
    tool = draw(st.sampled_from(TOOLS))
    own = st.sampled_from([*tool.schema["properties"], "arguments"])
    arguments = draw(st.dictionaries(own | keys, values, max_size=2))
    arguments = dict.fromkeys(tool.schema["required"], "7") | arguments
    return tool, draw(st.sampled_from([arguments, json.dumps(arguments), repr(arguments)]))


shipments = st.fixed_dictionaries(
    {"orderId": st.integers()},
    optional={
        "at": st.datetimes().map(lambda moment: moment.isoformat() + "Z"),
        "address": st.none() | st.fixed_dictionaries({"street": st.text() | st.sampled_from(SLIPS)}),
        "parcels": st.lists(st.fixed_dictionaries({"grams": st.integers()}), max_size=2),
        "notes": st.lists(st.text() | st.sampled_from(SLIPS), max_size=3),
    },
)


@seeded
@given(shipments)
def test_a_valid_call_is_unchanged(arguments):
    assert REPAIRER.repair("shipOrder", arguments) == [Call("shipOrder", arguments)]


@seeded
@given(shipments, st.data())
def test_encoded_arguments_run_whole_or_not_at_all(arguments, data):
    text = json.dumps(arguments)
    assert REPAIRER.repair("shipOrder", text)[0].arguments == arguments
    assert isinstance(REPAIRER.repair("shipOrder", text[: data.draw(st.integers(0, len(text) - 1))]), Correction)


@seeded
@given(attempts())
def test_what_runs_is_valid_and_needs_no_second_repair(attempt):
    tool, sent = attempt
    original = copy.deepcopy(sent)
    outcome = REPAIRER.repair(tool.name, sent)
    assert repr(sent) == repr(original)
    if not isinstance(outcome, Correction):
        [call] = outcome
        Draft202012Validator(tool.schema).validate(call.arguments)
        assert REPAIRER.repair(call.name, call.arguments) == [Call(tool.name, call.arguments)]
        assert call.repairs or call.arguments == sent
