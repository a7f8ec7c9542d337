from decimal import Decimal

import pytest
from mcp.server.mcpserver.exceptions import ToolError

from usher.examples.diy.inventory import Owned, read_inventory
from usher.examples.diy.owning import Stock
from usher.examples.diy.submission import Item

PLAIN = "name,quantity,unit\nCafé drill,1,\nScrews,1.5,lb\n"
SAVED = {
    "plain": PLAIN.encode(),
    "Excel UTF-8": PLAIN.replace("\n", "\r\n").encode("utf-8-sig"),
    "Windows": PLAIN.encode("cp1252"),
    "Unicode text": PLAIN.replace(",", "\t").encode("utf-16"),
    "old Mac line ends": PLAIN.replace("\n", "\r").encode(),
    "European": "sep=;\nName;Quantity;Unit\nCafé drill;1;\nScrews;1,5;lb\n".encode(),
    "title and gaps": f"Tools\n,,\n\n{PLAIN},,\n".encode(),
    "other headings": "Notes, UoM, Qty., Item Name\n,,1,Café drill\nold,lb,1 1/2, Screws \n".encode(),
    "unit in the quantity": "item,amount\nCafé drill,1\nScrews,1.5 lb".encode(),
    "none left": f"{PLAIN}Saw,0,\nLadder,no,\nTotal,2.5,\n".encode(),
    "two files joined": PLAIN.replace("Screws", "name,quantity,unit\nScrews").encode(),
}


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "mine.csv").write_bytes(data)
        return [(item.name, item.quantity, item.unit) for item in read_inventory(tmp_path / "mine.csv").items]

    return read


@pytest.mark.parametrize("data", SAVED.values(), ids=list(SAVED))
def test_reads_a_file_however_it_was_saved(read, data):
    assert read(data) == [("Café drill", 1, ""), ("Screws", Decimal("1.5"), "lb")]


def test_reads_a_plain_list_and_an_empty_file(read):
    assert read(b'Drill\n3/4" bit\n') == [("Drill", None, ""), ('3/4" bit', None, "")]
    assert read(b"") == []


@pytest.mark.parametrize(
    "data, says",
    [
        (b"Drill,1\nSaw,2\n", "no column is headed 'name'"),
        (b'name,quantity\n"Drill,1\nSaw,1\n', "never closed"),
        (b"PK\x03\x04\x14\x00\x00\x00\x08\x00\x00\x00!\x00", "save it as CSV"),
        (b"name\n" + b"Drill\n" * 5001, "over 5,000 rows"),
        (b"x" * 2_000_001, "over 2 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_names_what_is_wrong_with_a_file(read, data, says):
    with pytest.raises(ToolError, match=says):
        read(data)


@pytest.mark.parametrize(
    "owned, needed, covered",
    [
        ("drill", "Drill", True),
        ("drill", "drill bits", False),
        ("drill bits", "drill", False),
        ("drill", "hammer drill", False),
        ("hammer drill", "hammer", False),
        ("battery for drill", "drill", False),
        ("drill press", "drill", False),
        ("drill", "Cordless drill", True),
        ("drill", "Power drill", True),
        ("DeWalt drill 20V", "drill", True),
        ("Drill, cordless", "drill", True),
        ("Drill (18 V, with case)", "drill", True),
        ("Screwdriver set", "Screwdrivers", True),
        ("screwdriver", "screws", False),
        ("saw", "miter saw", False),
        ("sawhorse", "saw", False),
        ("circular saw blade", "circular saw", False),
        ("measuring tape", "Tape measure", True),
        ("paint brushes", "Paint brush", True),
        ("!!", "??", False),
    ],
)
def test_a_tool_is_owned_only_if_it_is_the_same_kind_of_thing(owned, needed, covered):
    assert Stock([Owned(name=owned)]).take(Item(name=needed), is_tool=True)[0] == covered


@pytest.mark.parametrize(
    "owned, needed, covered",
    [
        ("Romex 12/2 NM-B cable", "12/2 NM-B cable", True),
        ("14/2 NM-B cable", "12/2 NM-B cable", False),
        ("12 AWG wire", "12-gauge wire", True),
        ("2 x 4 studs", "2x4 stud", True),
        ("2x4x8 studs", "4x8x2 stud", False),
        ("1-1/2 in screws", "1/2 in screws", False),
        ("box of wood screws", "Wood screws", True),
        ("spray paint", "paint", False),
        ("wire nuts", "nuts", False),
        ("wire nuts", "wire", False),
        ("safety glasses", "safety glass", False),
    ],
)
def test_a_material_must_also_be_the_right_size(owned, needed, covered):
    assert Stock([Owned(name=owned)]).take(Item(name=needed), is_tool=False)[0] == covered


def test_materials_are_used_up_and_units_must_agree():
    stock = Stock([Owned(name="cable", quantity=30, unit="feet"), Owned(name="cable", quantity=5, unit="ft")])
    wanted = [("roll", 1), ("ft", 20), ("ft", 20), ("ft", 20)]
    taken = [stock.take(Item(name="cable", quantity=count, unit=unit), is_tool=False) for unit, count in wanted]
    assert [count for count, _ in taken] == [0, 20, 15, 0]
    assert "unit differs" in taken[0][1]


@pytest.mark.parametrize(
    "owned, needed, taken", [("ft", "each", 0), ("ft", "", 0), ("each", "roll", 0), ("pcs", "", 1), ("", "ft", 1)]
)
def test_a_count_is_not_a_length(owned, needed, taken):
    stock = Stock([Owned(name="12/2 NM-B cable", quantity=30, unit=owned)])
    assert stock.take(Item(name="12/2 NM-B cable", unit=needed), is_tool=False)[0] == taken


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["½ in bit", "¾” plywood", "Clé à molette", "Bob’s saw"])
def test_one_odd_character_is_read_right(read, name, encoding):
    assert read(f"name,quantity\n{name},1\n".encode(encoding)) == [(name, 1, "")]
