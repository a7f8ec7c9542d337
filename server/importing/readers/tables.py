"""Read CSV files and xlsx workbooks as people save them, a row at a time."""

import csv
import warnings
import zlib
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import closing
from datetime import datetime, time, timedelta
from itertools import islice
from typing import TYPE_CHECKING
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

from ..errors import ListingError
from ..listing import MEGABYTE, Listing
from ..record import BadRow, Rows
from ..values.prices import currency_in
from .columns import check_columns, describes_events, find_columns
from .fields import FieldPicker, FieldRows, read_fields

if TYPE_CHECKING:
    from openpyxl import Workbook

SEPARATORS = ",;\t|"
ROWS_ABOVE_HEADER = 100
MAX_CELL = MEGABYTE
MAX_UNPACKED = 1_000 * MEGABYTE
MAX_COLUMNS = 500

Line = tuple[int, list[str]]


def read_csv(listing: Listing) -> Rows:
    csv.field_size_limit(MAX_CELL)
    chosen = listing.options.columns
    headers = {separator: _header(_csv_lines(listing, separator), chosen) for separator in SEPARATORS}
    separator = max(headers, key=lambda separator: _likeness(headers[separator][1], chosen))
    header = headers[separator]
    check_columns(header[1], chosen)
    return read_fields(listing, lambda: _below(header, _whole_csv(listing, separator, len(header[1])), "line", chosen))


def read_workbook(listing: Listing) -> Rows:
    """Every visible sheet that lists events."""
    from openpyxl import load_workbook

    try:
        with ZipFile(listing.path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
                raise ListingError(f"it unpacks to over {MAX_UNPACKED // MEGABYTE:,} MB. Save it as CSV.")
        with listing.path.open("rb") as file, warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="openpyxl")  # About styles and extensions, which we do not read.
            with closing(load_workbook(file, read_only=True, data_only=True)) as workbook:
                yield from _read_sheets(listing, workbook)
    except (BadZipFile, zlib.error, EOFError, ParseError, LookupError, ValueError, TypeError, OSError) as error:
        raise ListingError("it is not a whole xlsx workbook. Unpack it, or save it again as xlsx or CSV.") from error


def _read_sheets(listing: Listing, workbook: "Workbook") -> Rows:
    chosen = listing.options.columns
    visible = [sheet.title for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
    headers = {name: _header(_sheet_lines(workbook, name), chosen) for name in visible}
    check_columns(
        max((cells for _, cells in headers.values()), key=lambda cells: _likeness(cells, chosen), default=[]), chosen
    )

    def rows() -> FieldRows:
        for name, header in headers.items():
            if describes_events(find_columns(header[1], chosen)):
                yield from _below(header, _sheet_lines(workbook, name), f"sheet {name!r}, row", chosen)
            elif header[1]:
                listing.note(f"The sheet {name!r} has no title and start columns, so it was left out.")

    return read_fields(listing, rows)


def _header(lines: Iterator[Line], chosen: dict[str, str]) -> Line:
    """The first row that names a title and a start, as notes may stand above it. Failing that, the likeliest."""
    best: Line = (0, [])
    for line in islice(lines, ROWS_ABOVE_HEADER):
        best = max(best, line, key=lambda line: _likeness(line[1], chosen))
        if describes_events(find_columns(best[1], chosen)):
            break
    return best


def _likeness(cells: Sequence[str], chosen: dict[str, str]) -> tuple[bool, int, int]:
    columns = find_columns(cells[:MAX_COLUMNS], chosen)
    return describes_events(columns), len(columns), sum(map(bool, cells))


def _below(header: Line, lines: Iterator[Line], unit: str, chosen: dict[str, str]) -> FieldRows:
    header_number, headings = header
    pick = FieldPicker(headings, find_columns(headings, chosen))
    for number, cells in lines:
        if number <= header_number or cells == headings or not "".join(cells).strip():
            continue
        if unit == "line" and "".join(cells[len(headings) :]).strip():
            reason = (
                f"it has {len(cells)} cells under {len(headings)} headings; quote any text that holds the separator"
            )
            yield BadRow(f"line {number}", reason, pick(cells).get("title"))
        else:
            yield f"{unit} {number}", pick(cells)


def _csv_lines(listing: Listing, separator: str) -> Iterator[Line]:
    with listing.open() as file:
        # Skipping spaces lets a quoted cell follow ", ".
        reader = csv.reader(file, delimiter=separator, skipinitialspace=True)
        number = 1
        try:
            for cells in reader:
                yield number, cells
                number = reader.line_num + 1
        except csv.Error as error:
            raise ListingError(f"a cell on line {number} is over 1 MB long, or its quote is never closed.") from error


def _whole_csv(listing: Listing, separator: str, width: int) -> Iterator[Line]:
    """The lines, checked for the signs of a stray quote or a file that stops early."""
    number, cells = 0, [""]
    for number, cells in _csv_lines(listing, separator):
        yield number, cells
    if cells and "\n" in cells[-1] and not _last_line(listing).rstrip().endswith('"'):
        raise ListingError(f"a quote on line {number} is never closed, so the rows after it cannot be read.")
    listing.cut_short = len(cells) < width and not _last_line(listing).endswith(("\n", "\r"))


def _last_line(listing: Listing) -> str:
    with listing.open() as file:
        return deque(file, maxlen=1).pop()


def _sheet_lines(workbook: "Workbook", name: str) -> Iterator[Line]:
    sheet = workbook[name]
    sheet.reset_dimensions()  # Some programs record a wrong size, which would hide rows.
    for number, row in enumerate(sheet.iter_rows(), 1):
        yield number, [_cell_text(cell.value, cell.number_format or "") for cell in row[:MAX_COLUMNS]]


def _cell_text(value: object, number_format: str) -> str:
    match value:
        case None | bool() | str():
            return "" if value is None else str(value)
        case datetime() if value.time() == time() and "h" not in number_format.lower():
            return value.date().isoformat()
        case datetime() | time():
            return value.isoformat(timespec="seconds")
        case timedelta():
            return "{}:{:02}".format(*divmod(round(value.total_seconds() / 60), 60))
        case int() | float() if currency := currency_in(number_format.replace("[$", "[")):
            return f"{value:.2f} {currency}"
        case float() if not value.is_integer():
            return f"{value:.2f}" if round(value, 2) == value else f"{value:.8f}"
        case float():
            return str(int(value))
    return str(value)
