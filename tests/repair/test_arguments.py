import json

import pytest

from support.workshop import REPAIRER, TEXT, TOOLS, WHOLE, record
from usher.client.repair import Call, Correction, Repairer, ToolSpec

OSLO = {"city": "Oslo"}
SEARCH, SHIP, SAVE = "searchOrders", "shipOrder", "save_document"
REPAIRED = [
    # Strings
    (SEARCH, json.dumps(json.dumps(json.dumps(OSLO))), OSLO),
    (SEARCH, "{city: 'Oslo', /* all */ paid: undefined, // rest\n}", {"city": "Oslo", "paid": None}),
    (SEARCH, '{"city": "Oslo" "limit": 2}', {"city": "Oslo", "limit": 2}),
    (SEARCH, "{‘city’: ‘Oslo’}", OSLO),
    (SEARCH, "{“query”: “Ann’s “big” order”}", {"query": "Ann’s “big” order"}),
    (SEARCH, '{\\"city\\": \\"Oslo\\"}', OSLO),
    (SEARCH, '{{"city": "Oslo"}}', OSLO),
    (SEARCH, '{}{"city": "Oslo"}', OSLO),
    (SEARCH, 'Arguments: {"city": "Oslo"}</tool_call>', OSLO),
    (SEARCH, "city='Oslo', ids=(1, 2)", {"city": "Oslo", "ids": [1, 2]}),
    (SEARCH, '{"query": "\\ud83d\\ude00"}', {"query": "😀"}),
    (SEARCH, "red chairs", {"query": "red chairs"}),
    (SEARCH, "null", {}),
    (SEARCH, None, {}),
    (SEARCH, [OSLO], OSLO),
    ("getOrderDetails", "42", {"orderId": 42}),
    ("open_document", r'{"path": "C:\Users\new\a.txt"}', {"path": r"C:\Users\new\a.txt"}),
    ("open_document", r'{"path": "C:\temp\notes.txt"}', {"path": r"C:\temp\notes.txt"}),
    ("open_document", r'{"path": "C:\\temp\\notes.txt"}', {"path": r"C:\temp\notes.txt"}),
    (SEARCH, r'{"query": "\b\d+\.\w"}', {"query": r"\b\d+\.\w"}),
    (SAVE, "{'path': 'a', 'body': 'it\\'s {None}\\n'}", {"path": "a", "body": "it's {None}\n"}),
    # Wrappers
    (SEARCH, {"params": {"arguments": OSLO}}, OSLO),
    (SEARCH, {"name": SEARCH, "arguments": OSLO}, OSLO),
    (SEARCH, {SEARCH: OSLO}, OSLO),
    (SEARCH, {"query": "a", "filters": OSLO}, {"query": "a", "city": "Oslo"}),
    (SEARCH, {"city": {"type": "string", "description": "A city.", "value": "Oslo"}}, OSLO),
    ("getUserOrders", {"type": "object", "properties": {}}, {}),
    ("list_warehouses", {"arguments": {"region_code": "n"}}, {"region_code": "n"}),
    ("clear_queue", "```json\n{}\n```", {}),
    # Keys
    (SEARCH, {"cityName": "Oslo", "max_results": 2, "q": "a"}, {"city": "Oslo", "limit": 2, "query": "a"}),
    (SEARCH, {' "City": ': "Oslo", "qeury": "a"}, {"city": "Oslo", "query": "a"}),
    (SEARCH, {"maxPrice": 5, "max_price": 5}, {"maxPrice": 5}),
    (SEARCH, {"city": "Oslo", "colour": None}, OSLO),
    ("list_warehouses", {"regionCode": "n"}, {"region_code": "n"}),
    ("get_plan", {"plan": "gold"}, {"slug": "gold"}),
    ("getOrderDetails", {"order_number": 7}, {"orderId": 7}),
    ("open_document", {"filename": "a"}, {"path": "a"}),
    (SHIP, {"id": 7}, {"orderId": 7}),
    (SHIP, {"orderId": 7, "street": "A", "address_floor": "2"}, {"orderId": 7, "address": {"street": "A", "floor": 2}}),
    (SHIP, {"orderId": 7, "address[street]": "A"}, {"orderId": 7, "address": {"street": "A"}}),
    # Values
    (SEARCH, {"city": " N/A ", "since": "null", "limit": "", "sizes": "None", "paid": "none"}, {}),
    (SEARCH, {"state": "None"}, {"state": "none"}),
    (SEARCH, {"state": "On-Hold", "sizes": "[s, xl]"}, {"state": "on_hold", "sizes": ["S", "XL"]}),
    (SEARCH, {"sizes": ["s, m"]}, {"sizes": ["S", "M"]}),
    (SEARCH, {"maxPrice": " 12.50", "paid": "No", "limit": ["3"]}, {"maxPrice": 12.5, "paid": False, "limit": 3}),
    (SEARCH, {"paid": 1, "query": 2031, "ids": "4, 5"}, {"paid": True, "query": "2031", "ids": [4, 5]}),
    (SEARCH, {"ids": {"item": ["4"]}}, {"ids": [4]}),
    *(
        (SEARCH, {"since": day}, {"since": "2031-03-25"})
        for day in (
            "25/03/2031",
            "3/25/2031",
            "Tuesday, March 25th, 2031",
            "2031-3-25",
            20310325,
            "2031-03-25T00:00:00Z",
        )
    ),
    (SHIP, {"orderId": 7, "at": "2031/03/25 2:30 pm +0100"}, {"orderId": 7, "at": "2031-03-25T14:30:00+01:00"}),
    (SHIP, {"orderId": 7, "express": None}, {"orderId": 7}),
    (SHIP, {"orderId": 7, "parcels": {"Grams": "20"}}, {"orderId": 7, "parcels": [{"grams": 20}]}),
    (SHIP, {"orderId": 7, "parcels": "{'grams': 20}"}, {"orderId": 7, "parcels": [{"grams": 20}]}),
    (
        SHIP,
        {"orderId": 7, "address": "{street: 'A', floor: '2'}"},
        {"orderId": 7, "address": {"street": "A", "floor": 2}},
    ),
]
UNTOUCHED = [
    (SEARCH, {"city": "NA", "query": "none of these", "state": "none", "since": None}),
    ("get_plan", {"slug": "null"}),
    ("list_warehouses", {"colour": "red", "options": {"deep": True}}),
    (SHIP, {"orderId": 7, "notes": ["None", "", "a, b"], "at": "2031-03-25t10:00:00.5z"}),
    ("clear_queue", {"queue": "None"}),
    ("clear_queue", {}),
]
CORRECTED = [  # With what the correction has to say.
    (SEARCH, '{"city": "Oslo", "limit": 1', "cut off"),
    (SEARCH, '{"city": "Oslo",', "cut off"),
    (SEARCH, '```json\n{"city": "Os', "cut off"),
    (SEARCH, '{"city": "Oslo"}{"city": "Be', "cut off"),
    (SEARCH, "city='Oslo', ids=[1, 2", "JSON object"),
    (SEARCH, {"arguments": '{"city": "Os'}, "cut off"),
    (SEARCH, '{"city": "Oslo"}, "limit": 2}', "one valid JSON object"),
    (SEARCH, '{"city": "Oslo", "city": "Bergen"}', "one valid JSON object"),
    (SEARCH, '{"city": town}', "one valid JSON object"),
    (SEARCH, '{"maxPrice": NaN}', "one valid JSON object"),
    (SEARCH, '{"ids": [1, 2, ...]}', "one valid JSON object"),
    (SAVE, '{"path": "a", "body": "say "hi" now"}', "one valid JSON object"),
    (SAVE, r'{"path": "a", "body": "x\n\d"}', "one valid JSON object"),
    (SEARCH, [OSLO, OSLO | {"limit": 2}], "JSON object"),
    (SEARCH, {"limit": 50}, "limit must be a whole number (at least 1, at most 20), not 50"),
    (SEARCH, {"limit": True}, "whole number"),
    (SEARCH, {"maxPrice": "1,500"}, "a number"),
    (SEARCH, {"maxPrice": "$5"}, "a number"),
    (SEARCH, {"maxPrice": float("inf")}, "finite"),
    (SEARCH, {"ids": "1,500"}, "list"),
    (SEARCH, {"ids": "[1, 2"}, "list"),
    (SEARCH, {"paid": "maybe"}, "true or false"),
    (SEARCH, {"state": "closed"}, 'one of "open", "on_hold", "none"'),
    (SEARCH, {"city": ["Oslo", "Bergen"]}, "a string"),
    (SEARCH, {"colour": "red"}, 'unknown: "colour". Its parameters are: query, city'),
    (SEARCH, {"minPrice": 5}, "minPrice"),
    (SEARCH, {"excludeCity": "Oslo"}, "excludeCity"),
    (SEARCH, {"exclude": OSLO}, "exclude"),
    (SEARCH, {"maxPrice": 5, "max_price": 6}, "max_price"),
    (SEARCH, {"city": "Bergen", "arguments": OSLO}, "once"),
    (SEARCH, {"name": SHIP, "arguments": OSLO}, "another tool"),
    (SEARCH, {"city": {"type": "string"}}, "a string"),
    *(
        (SEARCH, {"since": day}, "YYYY-MM-DD")
        for day in (
            "03/04/2031",
            "2031-02-30",
            "March 2031",
            "25/03/31",
            "tomorrow",
            "2031-03-25T18:00:00Z",
            "Mon 25 March 2031",
        )
    ),
    ("getOrderDetails", {"userId": 7}, "missing: orderId"),
    ("getOrderDetails", {"orderId": None}, "whole number"),
    (SHIP, {"orderId": 7, "at": "2031-03-25"}, "offset"),
    (SHIP, {"orderId": 7, "at": "2031-03-25T10:00:00"}, "offset"),
    (SHIP, {"orderId": 7, "express": "None"}, "true or false"),
    (SHIP, {"orderId": 7, "notes": "ring, then wait"}, "list"),
    (SHIP, {"orderId": 7, "address": {"street": "A", "floor": "top"}}, "address.floor must be a whole number"),
    (SHIP, {"orderId": 7, "parcels": [{}]}, "missing in parcels.0: grams"),
    (SHIP, {"query": 7}, "missing: orderId"),
    (SHIP, "7", "JSON object"),
    (SAVE, {"path": "a", "body": 1.10}, "a string"),
    (SAVE, {"path": "a", "body": {"a": 1}}, "a string"),
    ("clear_queue", "", "no arguments"),
    ("clear_queue", {"queue": None}, "no arguments"),
    ("clear_queue", {"name": "mail"}, "unknown"),
]


@pytest.mark.parametrize("name, sent, expected", REPAIRED)
def test_repairs_what_has_one_meaning(name, sent, expected):
    [call] = REPAIRER.repair(name, sent)
    assert json.dumps(call.arguments, sort_keys=True) == json.dumps(expected, sort_keys=True)
    assert call.repairs


@pytest.mark.parametrize("name, sent", UNTOUCHED)
def test_leaves_a_valid_call_alone(name, sent):
    assert REPAIRER.repair(name, sent) == [Call(name, sent)]


@pytest.mark.parametrize("name, sent, advice", CORRECTED)
def test_corrects_what_is_doubtful(name, sent, advice):
    assert advice in REPAIRER.repair(name, sent).message


def test_says_what_it_changed():
    [call] = REPAIRER.repair("find_orders", {"max_price": "5", "city": "None"})
    assert set(call.repairs) == {
        'tool "find_orders" → searchOrders',
        "max_price → maxPrice",
        'maxPrice: "5" → 5',
        'dropped city: "None"',
    }


def test_a_parameter_alias_needs_its_target_and_yields_to_a_real_parameter():
    repairer = Repairer(
        TOOLS, {}, {"*": {"where": "city", "query": "slug"}, "list_warehouses": {"where": "region_code"}}
    )
    assert repairer.repair(SEARCH, {"Where": "Oslo", "query": "a"})[0].arguments == {"city": "Oslo", "query": "a"}
    assert repairer.repair("list_warehouses", {"where": "n"})[0].arguments == {"region_code": "n"}
    assert isinstance(repairer.repair(SEARCH, {"where": "Oslo", "city": "Bergen"}), Correction)


def repair_with(schema, arguments):
    return Repairer([ToolSpec("probe", schema, True)]).repair("probe", arguments)


@pytest.mark.parametrize(
    "schema, sent, expected",
    [
        ({"anyOf": [WHOLE, {"type": "boolean"}, {"type": "array"}]}, "1", 1),
        ({"enum": ["A", "A-", "A+"]}, "a-", "A-"),
        ({"enum": [1, 2]}, "2", 2),
        ({"type": "string", "pattern": r"^\p{Lu}+$"}, "ÅB", "ÅB"),
        ({"type": "object", "additionalProperties": WHOLE}, {"input": "1"}, {"input": 1}),
        ({"type": "array", "prefixItems": [TEXT, WHOLE]}, [1, "2"], ["1", 2]),
        ({"oneOf": [record(["a"], a=WHOLE), record(["b"], b=WHOLE)]}, {"b": "1"}, {"b": 1}),
        ({"anyOf": [WHOLE, {"$ref": "#"}]}, {"x": {"x": "1"}}, {"x": {"x": 1}}),
    ],
)
def test_reads_each_kind_of_schema(schema, sent, expected):
    assert repr(repair_with(record(x=schema), {"x": sent})[0].arguments) == repr({"x": expected})


@pytest.mark.parametrize(
    "schema",
    [{"$ref": "elsewhere.json"}, {"$ref": "#/properties/x"}, {"type": "text"}, {"minLength": "2"}, {"pattern": "("}],
)
def test_a_schema_that_cannot_be_checked_runs_nothing(schema):
    assert "cannot be checked" in repair_with(record(x=schema), {"x": "a"}).message


def test_a_list_of_lists_without_end_is_not_built():
    assert isinstance(
        repair_with(record(x={"type": "array", "items": {"$ref": "#/properties/x"}}), {"x": 1}), Correction
    )


@pytest.mark.parametrize(
    "sent",
    ["[" * 100_000, {"ids": [1] * 20_001}, {"query": "a" * 1_000_001}, json.loads('{"a":' * 40 + "1" + "}" * 40)],
    ids=["brackets", "values", "characters", "depth"],
)
def test_refuses_past_its_limits_in_a_short_sentence(sent):
    assert len(REPAIRER.repair(SEARCH, sent).message) < 300
