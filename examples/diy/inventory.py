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
CELL_CHARS = 100
# What spreadsheets write. Among all encodings, a short list with one accent passes for Cyrillic or Polish.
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
UNCOUNTED = {"", "yes", "true", "x", "some", "many", "lots", "plenty", "several", "-", "n/a"}

Row = tuple[int, list[str]]  # Its line, and its cells.


class Owned(BaseModel):
    name: str
    quantity: Decimal | None = None  # None: not counted, and taken to be enough.
    unit: str = ""


class Inventory(BaseModel):
    items: list[Owned] = []
    skipped: list[str] = []  # The rows that could not be read, and why.


def read_inventory(path: Path) -> Inventory:
    try:
        return _parse(_text(path))
    except OSError as error:
        raise ToolError(f"{path.name} cannot be read ({error.strerror}).") from None
    except (ValueError, csv.Error) as error:
        raise ToolError(f"{path.name} cannot be used: {error}.") from None


def _text(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise ValueError(f"it is over {MAX_BYTES // 1_000_000} MB")
    if not (encoding := chardet.detect(data, include_encodings=ENCODINGS)["encoding"]):
        raise ValueError("it is not text, so save it as CSV")
    return data.decode(encoding, errors="replace")


def _parse(text: str) -> Inventory:
    # csv.Sniffer gives up on a title row, ragged rows and a plain list.
    tables = [_table(_rows(text, separator)) for separator in SEPARATORS]
    columns, width, rows = max(tables, key=lambda table: (len(table[0]), table[1]))
    if not columns and width > 1:
        raise ValueError("no column is headed 'name'. Add a first row such as name,quantity,unit")
    if len(rows) > MAX_ITEMS:
        raise ValueError(f"it has over {MAX_ITEMS:,} rows")
    if any(re.search(f"[{SEPARATORS}].*\n\\Z", cells[-1]) for _, cells in rows[-1:]):
        raise ValueError("a quote in it is never closed")
    inventory = Inventory()
    for line, cells in rows:
        try:
            if item := _item(cells, columns or {"name": 0}, width):  # With no header, it is a plain list.
                inventory.items.append(item)
        except ValueError as error:
            inventory.skipped.append(f"line {line}, where {error}")
    return inventory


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


def _item(cells: list[str], columns: dict[str, int], width: int) -> Owned | None:
    """None for a row that is not a thing, or for a thing that has run out."""
    if "".join(cells[width:]).strip():
        raise ValueError("there are more cells than headings")
    values = {column: " ".join(cells[at].split())[:CELL_CHARS] for column, at in columns.items() if at < len(cells)}
    name, quantity, unit = (values.get(column, "") for column in HEADINGS)
    if re.fullmatch(r"\W*(total)?\W*", name.lower()) or quantity.lower() in NONE_LEFT:
        return None
    if quantity.lower() in UNCOUNTED:
        return Owned(name=name, unit=unit)
    number, own_unit = read_number(quantity)
    return Owned(name=name, quantity=number, unit=unit or own_unit) if number else None
