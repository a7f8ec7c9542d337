"""The shopping list and its sums. Each line is rounded to the cent once, so the printed figures add up."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Annotated

from pydantic import BaseModel, PlainSerializer

from .amounts import show_dollars, show_number, to_cents
from .owning import Stock
from .submission import Item, Plan

CONTINGENCY = Decimal("0.10")

Dollars = Annotated[Decimal, PlainSerializer(show_dollars, return_type=str)]


class Line(BaseModel):
    name: str
    quantity: str
    unit_price: Dollars | None
    cost: Dollars | None
    saved: Dollars
    owned: bool
    remark: str


class Group(BaseModel):
    category: str
    lines: list[Line]
    subtotal: Dollars


class Costs(BaseModel):
    materials: list[Group]
    tools: list[Group]
    materials_subtotal: Dollars
    tools_subtotal: Dollars
    savings: Dollars
    to_buy: Dollars
    contingency: Dollars
    total: Dollars
    unpriced: list[str]


def add_up(plan: Plan, stock: Stock) -> Costs:
    materials, tools = _groups(plan.materials, stock, is_tool=False), _groups(plan.tools, stock, is_tool=True)
    lines = [line for group in materials + tools for line in group.lines]
    savings = _sum(line.saved for line in lines)
    to_buy = _sum(line.cost for line in lines) - savings
    contingency = to_cents(to_buy * CONTINGENCY)
    return Costs(
        materials=materials,
        tools=tools,
        materials_subtotal=_sum(group.subtotal for group in materials),
        tools_subtotal=_sum(group.subtotal for group in tools),
        savings=savings,
        to_buy=to_buy,
        contingency=contingency,
        total=to_buy + contingency,
        unpriced=[line.name for line in lines if line.cost is None and not line.owned],
    )


def _groups(items: list[Item], stock: Stock, *, is_tool: bool) -> list[Group]:
    grouped: dict[str, tuple[str, list[Line]]] = {}
    for item in items:
        category = item.category or "General"
        _, lines = grouped.setdefault(category.casefold(), (category[0].upper() + category[1:], []))
        lines.append(_line(item, *stock.take(item, is_tool=is_tool)))
    return [
        Group(category=category, lines=lines, subtotal=_sum(line.cost for line in lines))
        for category, lines in grouped.values()
    ]


def _line(item: Item, owned: Decimal, remark: str) -> Line:
    price = item.unit_price or None  # A model writes 0 for what it has not priced. Nothing in a shop is free.
    return Line(
        name=item.name,
        quantity=f"{show_number(item.quantity)} {item.unit}".strip(),
        unit_price=price,
        cost=price and to_cents(price * item.quantity),
        saved=to_cents((price or 0) * owned),
        owned=0 < owned == item.quantity,
        remark=remark,
    )


def _sum(amounts: Iterable[Decimal | None]) -> Decimal:
    return sum(filter(None, amounts), Decimal(0))
