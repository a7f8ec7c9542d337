import pytest

from usher.server.importing.values import text
from usher.server.importing.values.places import read_city, split_address
from usher.server.importing.values.prices import read_price, stated_price
from usher.server.importing.values.zones import read_zone

PRICE_FIELDS = {
    "Free": (0, None),
    "FREE (donations welcome)": (0, None),
    "Free - $20": (0, None),
    "0": (0, None),
    "$0.00": (0, "$"),
    "12": (1200, None),
    "12.5": (1250, None),
    "１２.５０": (1250, None),
    "1.25E+03": (125000, None),
    "12.499999999": (1250, None),
    "$12": (1200, "$"),
    "$1,200.50": (120050, "$"),
    "12,50 €": (1250, "EUR"),
    "12,50\u00a0€": (1250, "EUR"),
    "1.200,00 EUR": (120000, "EUR"),
    "€12": (1200, "EUR"),
    "12,- €": (1200, "EUR"),
    "CHF 1'200": (120000, "CHF"),
    "from £8": (800, "GBP"),
    "CA$15": (1500, "CAD"),
    "$10-$20": (1000, "$"),
    "$10-20": (1000, "$"),
    "10–20 €": (1000, "EUR"),
    "$15 at the door, $12 in advance": (1200, "$"),
    "$15 (kids under 5 free)": (1500, "$"),
    "$25 + $3 booking fee": (2500, "$"),
    "Free for members, $10 otherwise": (1000, "$"),
    "Free for members": None,
    "Free with museum admission": None,
    "Free with RSVP": (0, None),
    "Donation": None,
    "2 drink minimum": None,
    "1.200": None,
    "-5": None,
    "$999999999": None,
}


@pytest.mark.parametrize("field, expected", PRICE_FIELDS.items())
def test_reads_a_price_field(field, expected):
    assert read_price(field) == expected


STATED_PRICES = {
    "Free admission!": 0,
    "Admission is free.": 0,
    "Admission: FREE": 0,
    "Bring a chair. Free and open to the public.": 0,
    "This is a free weekly Tuesday night show": 0,
    "Open Mic (Free)": 0,
    "Free Yoga Class": 0,
    "Free Yoga in the Park": 0,
    "Story time - FREE": 0,
    "Great food! NO COVER CHARGE!!": 0,
    "Join us for free admission all day": 0,
    "All ages welcome, free entry": 0,
    "Jazz Night\nFree entry. Beers are $5": 0,
    "Free admission. Parking fee $5": 0,
    "The event is free, but registration is required": 0,
    "Free admission with RSVP": 0,
    "Tickets: $15": 1500,
    "Tickets are $15 at the door, $12 in advance": 1200,
    "Tickets $20/$25": 2000,
    "Tickets start at just £8.50": 850,
    "$10 cover": 1000,
    "Doors 7\n$10.00 @ the Door\nAll ages": 1000,
    "Cost: 12,50 €": 1250,
    "Pottery class ($35)": 3500,
    "Show at 8\n$12\n21+": 1200,
    "Tickets $15. Members get free admission": 1500,
    "Gluten-free baking class": None,
    "A gluten free event": None,
    "An alcohol-free show": None,
    "Free parking behind the hall": None,
    "Free pizza and free Wi-Fi": None,
    "Feel free to attend in costume": None,
    "You are free to enter at any time": None,
    "Free Jazz Trio": None,
    "Free Willy": None,
    "The show is free-form": None,
    "The class is free of jargon": None,
    "Kids under 12: free admission": None,
    "Free admission for members": None,
    "Free entry before 10pm": None,
    "Free admission with purchase of a meal": None,
    "This is not a free event": None,
    "No cover bands tonight": None,
    "Win a $40 gift card": None,
    "$5 mimosas and $2 off wine": None,
    "Tickets $5 off for students": None,
    "Drink tickets $4": None,
    "Half price $3 drafts": None,
}


@pytest.mark.parametrize("words, cents", STATED_PRICES.items())
def test_reads_only_the_price_of_getting_in(words, cents):
    price = stated_price(words)
    assert (price and price.cents) == cents


@pytest.mark.parametrize(
    "title, description, expected",
    [
        ("Quiz (Cancelled)", "", True),
        ("CANCELED: Quiz", "", True),
        ("**Cancelled** Quiz", "", True),
        ("Quiz - cancelled due to rain", "", True),
        ("Quiz CANCELLED", "", True),
        ("[POSTPONED TO 4/29] Market", "", True),
        ("Quiz", "This event has been cancelled.", True),
        ("Cancelled Plans: a comedy", "", False),
        ("CANCELLED PLANS LIVE", "", False),
        ("Quiz is NOT CANCELLED", "", False),
        ("Cancel Culture debate", "", False),
        ("Quiz", "Refunds are given if the event is cancelled.", False),
        ("Quiz", "The walk is cancelled in heavy rain.", False),
    ],
)
def test_reads_a_cancellation_from_the_words(title, description, expected):
    assert text.says_cancelled(title, description) is expected


ADDRESSES = {
    "The Loft, 12 Mill Lane, Petaluma, CA, 94952, United States": ("The Loft", "Petaluma", "America/Los_Angeles"),
    "Armory - 2120 Foster Street Durham NC 27701": ("Armory", "Durham", "America/New_York"),
    "3109 Oak RD STE 201 Durham, NC 27707": ("3109 Oak RD STE 201", "Durham", "America/New_York"),
    "Tallahassee, Fla., Howser Stadium": ("Howser Stadium", "Tallahassee", "America/New_York"),
    "Elon, N.C.": ("", "Elon", "America/New_York"),
    "Room 205 in Portland, OR": ("Room 205", "Portland", "America/Los_Angeles"),
    "Hall, Portland, Maine": ("Hall", "Portland", "America/New_York"),
    "Joe's Bar, Washington, DC": ("Joe's Bar", "Washington", "America/New_York"),
    "Blue Note, New York": ("Blue Note", "New York", "America/New_York"),
    "Blue Note, 131 W 3rd St, New York, NY 10012": ("Blue Note", "New York", "America/New_York"),
    "Blue Note, 131 W 3rd St, NYC": ("Blue Note", "New York City", "America/New_York"),
    "Barn, 1 Main St, Marfa, TX 79843": ("Barn", "Marfa", "America/Chicago"),
    "Rathaus, Marienplatz 8, 80331 München, Deutschland": ("Rathaus", "München", "Europe/Berlin"),
    "Saal, Unter den Linden 1, 10117 Berlin": ("Saal", "Berlin", "Europe/Berlin"),
    "Barbican, Silk St, London EC2Y 8DS, UK": ("Barbican", "London", "Europe/London"),
    "The Hall, Leeds, West Yorkshire, UK": ("The Hall", "Leeds", "Europe/London"),
    "Club, London, ON N6A 1A1, Canada": ("Club", "London", "America/Toronto"),
    "Arena, Perth WA 6000, Australia": ("Arena", "Perth", "Australia/Perth"),
    "Lucky Lab - 1945 NW Quimby": ("Lucky Lab", None, None),
    "Urban Grind NE": ("Urban Grind NE", None, None),
    "The Crown, UK": ("The Crown, UK", None, None),
    "Main Library, Gym": ("Main Library, Gym", None, None),
    "Student Union, Room 2": ("Student Union", None, None),
    "Community Center, Auditorium": ("Community Center, Auditorium", None, None),
    "Town Hall, Annex, University": ("Town Hall, Annex, University", None, None),
    "Paris": ("Paris", None, None),
}


@pytest.mark.parametrize("address, expected", ADDRESSES.items())
def test_finds_the_venue_and_city_in_an_address(address, expected):
    venue, place = split_address(address, None)
    assert (venue, place and place.name, place and place.city.zone) == expected


@pytest.mark.parametrize(
    "spellings",
    [
        ["New York", "NYC", "new york city", "New York, NY", "New York, New York, U.S.A."],
        ["St. Louis", "Saint Louis, MO", "St Louis MO"],
        ["Munich", "München", "Muenchen, Germany"],
        ["Bangalore", "Bengaluru, India"],
        ["Washington, D.C.", "Washington DC", "DC"],
    ],
)
def test_a_city_is_one_however_it_is_spelt(spellings):
    (city,) = {read_city(spelling, None).city for spelling in spellings}
    assert city.geonames_id


def test_the_time_zone_chooses_among_cities_of_one_name():
    assert read_city("Portland", None).city.state == "OR"
    assert read_city("Portland", "America/New_York").city.state == "ME"
    assert read_city("Portland, OR", "America/New_York").city.state == "OR"


@pytest.mark.parametrize(
    "name, expected",
    {
        "america/new york": "America/New_York",
        "EST": "America/New_York",
        "Pacific Time": "America/Los_Angeles",
        "W. Europe Standard Time": "Europe/Berlin",
        "(UTC-06:00) Central Time (US & Canada)": "America/Chicago",
        "(GMT+01:00) Amsterdam, Berlin, Rome": "Europe/Amsterdam",
        "UTC+5:30": "UTC+05:30",
        "Mars/Olympus": "None",
        "../../etc/passwd": "None",
    }.items(),
)
def test_reads_a_time_zone(name, expected):
    assert str(read_zone(name)) == expected


@pytest.mark.parametrize(
    "written, expected",
    {
        "<p>One &amp; two</p><p>Three<br>four</p><script>alert(1)</script>": "One & two\nThree\nfour",
        "&lt;p&gt;Escaped twice&lt;/p&gt;": "Escaped twice",
        "Ages <12 and <TBA>": "Ages <12 and <TBA>",
        "https://example.org/?a=1&copy=2": "https://example.org/?a=1&copy=2",
        "\x1b[31mRed\x1b[0m\x00": "Red",
    }.items(),
)
def test_text_is_made_plain(written, expected):
    assert text.paragraphs(written) == expected


@pytest.mark.parametrize(
    "written, expected",
    {
        "https://example.org/?a=1&amp;b=2": "https://example.org/?a=1&b=2",
        "www.example.org/a b": "https://www.example.org/a%20b",
        "javascript:alert(1)": None,
        "data:text/html,hi": None,
        "/relative": None,
        "https://ann:secret@example.org/": None,
        "https://[broken": None,
    }.items(),
)
def test_only_web_links_are_kept(written, expected):
    assert text.link(written) == expected
