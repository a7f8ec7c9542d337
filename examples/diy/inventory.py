"""Reads what the user owns from a CSV file, as people and spreadsheets save one."""

import csv
import io
import re
from decimal import Decimal
from pathlib import Path

import chardet
from mcp.server.mcpserver.exceptions import ToolError
from pydantic import BaseModel

from .amounts import read_number

MAX_BYTES = 2_000_000
MAX_ITEMS = 5_000
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
SEPARATORS = ",;\t|"
ROWS_ABOVE_HEADER = 20
# Each column's headings, the best first.
HEADINGS = {
    "name": (
        *("name", "item name", "tool name", "product name", "item", "items", "tool", "tools", "product"),
        *("material", "materials", "item description", "description"),
    ),
    "quantity": ("quantity", "qty", "quantity on hand", "qty on hand", "on hand", "in stock", "count", "amount"),
    "unit": ("unit", "units", "uom"),
}
NONE_LEFT = {"no", "none", "false", "out", "out of stock"}
SOME = {"", "yes", "true", "x", "some", "many", "lots", "plenty", "several", "a few", "?", "-", "n/a", "na", "null"}

Row = tuple[int, list[str]]  # Its line, and its cells.


class Owned(BaseModel):
    name: str
    quantity: Decimal | None = None  # None: not counted, and taken to be enough.
    unit: str = ""


class Inventory(BaseModel):
    items: list[Owned] = []


def read_inventory(path: Path) -> Inventory:
    try:
        return Inventory(items=_items(_text(path)))
    except OSError as error:
        raise ToolError(f"{path.name} cannot be read ({error.strerror}).") from None
    except (ValueError, csv.Error) as error:
        raise ToolError(f"{path.name} cannot be used: {error}.") from None


def _text(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise ValueError(f"it is over {MAX_BYTES // 1_000_000} MB")
    text = data.decode(chardet.detect(data, include_encodings=ENCODINGS)["encoding"] or "utf-8", errors="replace")
    if "\0" in text:
        raise ValueError("it is not text, so save it as CSV")
    return text


def _items(text: str) -> list[Owned]:
    tables = [_table(_rows(text, separator)) for separator in SEPARATORS]
    columns, width, rows = max(tables, key=lambda table: (len(table[0]), table[1]))
    if not columns:
        if width > 1:
            raise ValueError("no column is headed 'name'. Add a first row such as name,quantity,unit")
        columns = {"name": 0}  # A plain list.
    if len(rows) > MAX_ITEMS:
        raise ValueError(f"it has over {MAX_ITEMS:,} rows")
    items = []
    for line, cells in rows:
        if any(cell.count("\n") and re.search(f"[{SEPARATORS}].*\n\\Z", cell) for cell in cells):
            raise ValueError(f"a quote on line {line} is never closed")
        if any(cell.strip() for cell in cells[width:]):
            raise ValueError(f"line {line} has more cells than there are headings. Quote any text with a separator")
        values = {column: " ".join(cells[at].split()) for column, at in columns.items() if at < len(cells)}
        if values.get("name") and (item := _item(line, **values)).quantity != 0:
            items.append(item)
    return items


def _rows(text: str, separator: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    rows = [(reader.line_num, cells) for cells in reader if "".join(cells).strip()]
    return [(line, cells) for line, cells in rows if not re.match("# |sep=", cells[0])]


def _table(rows: list[Row]) -> tuple[dict[str, int], int, list[Row]]:
    """The columns, their number, and the rows below the header, which a title or notes may stand above."""
    _, header = max(rows[:ROWS_ABOVE_HEADER], key=lambda row: len(_columns(row[1])), default=(0, []))
    if not (columns := _columns(header)):
        return {}, max((len(cells) for _, cells in rows), default=1), rows
    start = [cells for _, cells in rows].index(header)
    return columns, len(header), [row for row in rows[start:] if row[1] != header]


def _columns(cells: list[str]) -> dict[str, int]:
    headings = [" ".join(re.findall("[a-z]+", re.sub(r"\(.*\)", "", cell.lower()))) for cell in cells]
    found = {column: [headings.index(name) for name in names if name in headings] for column, names in HEADINGS.items()}
    return {column: places[0] for column, places in found.items() if places} if found["name"] else {}


def _item(line: int, name: str, quantity: str = "", unit: str = "") -> Owned:
    if quantity.lower() in SOME | NONE_LEFT:
        return Owned(name=name, quantity=Decimal(0) if quantity.lower() in NONE_LEFT else None, unit=unit)
    try:
        number, own_unit = read_number(quantity)
    except ValueError as error:
        raise ValueError(f"on line {line}, the quantity {error}") from None
    return Owned(name=name, quantity=number, unit=unit or own_unit)
