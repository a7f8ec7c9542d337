import pytest

from support.workshop import REPAIRER, TOOLS
from usher.client.repair import Call, Correction, Repairer

ORDER, MAIL = {"orderId": 7}, {"to": "ann"}
FOUND = [
    ("SHIP_ORDER", ORDER, "shipOrder"),
    ("ship order", ORDER, "shipOrder"),
    ("default_api:shipOrder", ORDER, "shipOrder"),
    ("functions_shipOrder", ORDER, "shipOrder"),
    ("shop/shipOrder", ORDER, "shipOrder"),
    ("**shipOrder()**", ORDER, "shipOrder"),
    ("<tool_call>shipOrder", ORDER, "shipOrder"),
    ("shipOrder<|channel|>commentary<|constrain|>json", ORDER, "shipOrder"),
    ("assistant<|channel|>commentary to=functions.shipOrder", ORDER, "shipOrder"),
    ("shipOrder\n</function", ORDER, "shipOrder"),
    ("<function=shipOrder>", ORDER, "shipOrder"),
    ("[TOOL_CALLS]shipOrder", ORDER, "shipOrder"),
    ("shipOrdershipOrdershipOrder", ORDER, "shipOrder"),
    ("ShipOrder_tool", ORDER, "shipOrder"),
    ("send", MAIL, "mcp__mail__send"),
    ("mail.send", MAIL, "mcp__mail__send"),
    ("mcp_mail_send", MAIL, "mcp__mail__send"),
    ("functions.send", MAIL, "mcp__mail__send"),
    ("crm.search_contact", {"query": "ann"}, "mcp__crm__find_contact"),
    ("find_orders", {}, "searchOrders"),
    ("orders_search", {}, "searchOrders"),
    ("listOrders", {}, "searchOrders"),
    ("getOrder", ORDER, "getOrderDetails"),
    ("fetch_order_by_id", ORDER, "getOrderDetails"),
    ("get_all_warehouses", {}, "list_warehouses"),
    ("list_warehouse", {}, "list_warehouses"),
    ("serachOrders", {}, "searchOrders"),
    ("list_warehuses", {}, "list_warehouses"),
]
REFUSED = [
    ("shipOrdr", ORDER),
    ("shipOrders", ORDER),
    ("sendOrder", ORDER),
    ("unshipOrder", ORDER),
    ("cancelOrder", ORDER),
    ("set_plan", {"slug": "a"}),
    ("get_plant", {"slug": "a"}),
    ("get_play", {"slug": "a"}),
    ("get_plan_v2", {"slug": "a"}),
    ("list_plans", {"slug": "a"}),
    ("get_queue", {"queue": "a"}),
    ("read_document_history", {"path": "a"}),
    ("find_contact", {"query": "ann"}),
    ("mcp__crm__send", MAIL),
    ("mcp__chat__find_contact", {"query": "ann"}),
    ("shipOrdergetOrderDetails", ORDER),
    ("shipOrder<|channel|>getOrderDetails", ORDER),
    ("getOrderDetails/shipOrder", ORDER),
    ("get_warehouses", {"orderId": 7}),
    ("shipOrder(orderId=8)", ORDER),
    ("shipOrder<arg_key>orderId</arg_key><arg_value>8", {}),
    ("", {}),
    ("x" * 100_000, {}),
]


@pytest.mark.parametrize("sent, arguments, name", FOUND)
def test_finds_the_one_tool_meant(sent, arguments, name):
    [call] = REPAIRER.repair(sent, arguments)
    assert (call.name, call.arguments) == (name, arguments)
    assert call.repairs


@pytest.mark.parametrize("sent, arguments", REFUSED, ids=[sent[:40] for sent, _ in REFUSED])
def test_never_settles_for_another_tool(sent, arguments):
    assert isinstance(REPAIRER.repair(sent, arguments), Correction)


@pytest.mark.parametrize(
    "sent, arguments",
    [
        ("shipOrder(orderId=7)", {}),
        ('shipOrder{"orderId": 7}', ""),
        ('shipOrder {"orderId": 7}', ORDER),
        ("shipOrder\n<parameter=orderId>7</parameter>", None),
        ('{"name": "shipOrder", "arguments": {"orderId": 7}}', {}),
        ("tool_call", {"name": "shipOrder", "arguments": ORDER}),
        (
            "multi_tool_use.parallel",
            '{"tool_uses": [{"recipient_name": "functions.shipOrder", "parameters": {"orderId": "7"}}]}',
        ),
    ],
)
def test_takes_a_call_out_of_a_name_or_a_carrier(sent, arguments):
    [call] = REPAIRER.repair(sent, arguments)
    assert (call.name, call.arguments) == ("shipOrder", ORDER)


def test_the_arguments_choose_between_equally_near_read_only_tools():
    assert REPAIRER.repair("find_order", ORDER)[0].name == "getOrderDetails"
    assert REPAIRER.repair("find_order", {"city": "Oslo"})[0].name == "searchOrders"


def test_one_bad_call_in_a_wrapper_stops_them_all():
    uses = [{"recipient_name": name, "parameters": ORDER} for name in ("shipOrder", "burnOrder")]
    assert "burnOrder" in REPAIRER.repair("multi_tool_use.parallel", {"tool_uses": uses}).message


def test_a_tool_out_of_scope_stays_itself():
    assert REPAIRER.repair("getUserOrders", {}, offered=["searchOrders"]) == [Call("getUserOrders", {})]


def test_a_correction_lists_only_what_is_offered():
    message = REPAIRER.repair("shipOrdr", {}, offered=["searchOrders"]).message
    assert message == 'There is no tool named "shipOrdr". The tools are: searchOrders.'


def test_an_alias_may_name_any_tool_but_never_hides_one():
    repairer = Repairer(TOOLS, {"dispatch": "shipOrder", "get_plan": "searchOrders", "gone": "missing"})
    assert repairer.repair("functions.Dispatch", ORDER)[0].name == "shipOrder"
    assert repairer.repair("getPlan", {"slug": "a"})[0].name == "get_plan"
    assert isinstance(repairer.repair("gone", {}), Correction)
