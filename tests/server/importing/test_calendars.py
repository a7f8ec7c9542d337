from datetime import UTC, datetime

import pytest

from usher.server.importing.errors import ListingError

WEEKLY = "UID:w\nSUMMARY:Quiz\nDTSTART;TZID=America/Chicago:20270302T190000\nDURATION:PT2H\nRRULE:FREQ=WEEKLY"
CUSTOM_ZONE = (
    "BEGIN:VTIMEZONE\nTZID:Customized\nBEGIN:STANDARD\nDTSTART:16010101T000000\n"
    "TZOFFSETFROM:{0}\nTZOFFSETTO:{0}\nEND:STANDARD\nEND:VTIMEZONE\n"
)


def test_a_series_keeps_its_hour_with_exceptions_and_overrides(reading, calendar):
    found = reading(
        calendar(
            f"{WEEKLY};COUNT=5\nEXDATE;TZID=America/Chicago:20270309T190000\nRDATE;TZID=America/Chicago:20310101T190000",
            "UID:w\nRECURRENCE-ID:20270324T000000Z\nSUMMARY:Final\nDTSTART;TZID=America/Chicago:20270324T200000",
            "UID:w\nRECURRENCE-ID;TZID=America/Chicago:20270330T190000\nSTATUS:CANCELLED",
        )
    )
    assert list(zip(found.titles, found.starts, [event.status for event in found.events], strict=True)) == [
        ("Quiz", "2027-03-02 19:00-06:00", "PUBLISHED"),
        ("Quiz", "2027-03-16 19:00-05:00", "PUBLISHED"),
        ("Final", "2027-03-24 20:00-05:00", "PUBLISHED"),
        ("Quiz", "2027-03-30 19:00-05:00", "CANCELLED"),
        ("Quiz", "2031-01-01 19:00-06:00", "PUBLISHED"),
    ]
    assert {event.series for event in found.events} == {"w"}


@pytest.mark.parametrize(
    "until",
    ["20270316", "20270316T190000", "20270317T000000Z", "20270316;", "20270316;COUNT=-1;BYDAY=TU"],
)
def test_a_series_includes_its_last_day(reading, calendar, until):
    assert reading(calendar(f"{WEEKLY};UNTIL={until}")).starts[-1] == "2027-03-16 19:00-05:00"


def test_an_endless_series_stops_at_a_horizon_that_moves(reading, calendar):
    content = calendar(WEEKLY.replace("20270302", "20200303"), "UID:far\nSUMMARY:Eclipse\nDTSTART:20450812T170000Z")
    found = reading(content)
    assert [start[:10] for start in (found.starts[0], *found.starts[-2:])] == ["2020-03-03", "2029-01-30", "2045-08-12"]
    assert "up to 2029-01-31" in found.notes[0]
    assert reading(content, now=datetime(2027, 6, 1, tzinfo=UTC)).starts[-2][:10] == "2029-06-26"


@pytest.mark.parametrize(
    "times, start, end",
    [
        ("DTSTART;VALUE=DATE:20270305", "03-05 00:00-06:00", "03-06 00:00-06:00"),
        ("DTSTART;VALUE=DATE:20270305\nDTEND;VALUE=DATE:20270305", "03-05 00:00-06:00", "03-06 00:00-06:00"),
        ("DTSTART;VALUE=DATE:20270313\nDTEND;VALUE=DATE:20270315", "03-13 00:00-06:00", "03-15 00:00-05:00"),
        ("DTSTART:20270305T190000\nDURATION:PT90M", "03-05 19:00-06:00", "03-05 20:30-06:00"),
        ("DTSTART:20270306T010000Z", "03-05 19:00-06:00", "03-05 19:00-06:00"),
        ("DTSTART;TZID=W. Europe Standard Time:20270705T190000", "07-05 19:00+02:00", "07-05 19:00+02:00"),
        ('DTSTART;TZID="(UTC-05:00) Eastern Time (US & Canada)":20270705T190000', "07-05 19:00-04:00", None),
        ("DTSTART;TZID=EST:20270705T190000", "07-05 19:00-04:00", None),
        ("DTSTART:20270305T190000\nDTEND:20270305T070000", "03-05 19:00-06:00", None),
        ("DTSTART:20270305T190000\nDTEND:late\nRRULE:\nEXDATE:", "03-05 19:00-06:00", None),
        ("DTSTART;TZID=Nowhere:20270305T190000", "03-05 19:00-06:00", None),
    ],
)
def test_reads_each_kind_of_time(reading, calendar, times, start, end):
    found = reading(calendar(f"SUMMARY:A\n{times}"), timezone="America/Chicago")
    assert (found.starts, found.ends) == ([f"2027-{start}"], [f"2027-{end or start}"])


def test_a_calendars_own_zone_definition_is_used_and_then_forgotten(reading, calendar):
    for offset in ("+0300", "-0700"):
        content = calendar("SUMMARY:A\nDTSTART;TZID=Customized:20270305T190000", header=CUSTOM_ZONE.format(offset))
        assert reading(content).starts == [f"2027-03-05 19:00{offset[:3]}:00"]


def test_a_broken_zone_definition_is_no_loss(reading, calendar):
    header = CUSTOM_ZONE.format("-0600").replace("TZID:Customized", "TZID:America/Chicago\nTZID:America/Chicago")
    assert reading(calendar(f"{WEEKLY};COUNT=1", header=header)).starts == ["2027-03-02 19:00-06:00"]


def test_a_utc_feed_gets_local_clocks_and_away_games_keep_their_city(reading, calendar):
    games = [
        "SUMMARY:Home\nDTSTART:20270306T000000Z\nLOCATION:Main Gym",
        "SUMMARY:Away\nDTSTART:20270307T030000Z\nLOCATION:Sacramento\\, Calif.\\, Shea Stadium",
    ]
    found = reading(calendar(*games), city="Durham")
    assert [event.location.name for event in found.events] == ["Durham", "Sacramento"]
    assert found.starts == ["2027-03-05 19:00-05:00", "2027-03-06 19:00-08:00"]
    own_zone = calendar(games[0], header="X-WR-TIMEZONE:America/Denver\n")
    assert reading(own_zone, timezone="Asia/Tokyo").starts == ["2027-03-05 17:00-07:00"]


def test_reads_an_events_words(reading, calendar):
    event = (
        "SUMMARY:Rock &amp; Roll (Cancelled)\nDTSTART:20270305T190000\nCATEGORIES:Music,Rock\nCATEGORIES:music\n"
        "DESCRIPTION:<p>Loud\\, late.</p><p>Tickets <b>$12</b></p>\nURL:javascript:alert(1)\n"
        "ORGANIZER;CN=Ann Lee:mailto:ann@example.org\nBEGIN:VALARM\nDESCRIPTION:Wake up\nEND:VALARM"
    )
    (found,) = reading(calendar(event, header="X-WR-CALNAME:Rock\\, Paper Club\n")).events
    assert (found.title, found.description) == ("Rock & Roll (Cancelled)", "Loud, late.\nTickets $12")
    assert (found.status, found.price, found.link) == ("CANCELLED", (1200, "USD"), None)
    assert (found.categories, found.community, found.organizer) == (("Music", "Rock"), "Rock, Paper Club", "Ann Lee")


def test_a_line_folded_inside_a_character_is_rejoined(reading, calendar):
    content = calendar("SUMMARY:Café ☕\nDTSTART:20270305").encode().replace(b"\xe2\x98", b"\xe2\r\n \x98")
    assert reading(content).titles == ["Café ☕"]


@pytest.mark.parametrize("secrecy", ["PRIVATE", "confidential"])
def test_a_private_series_stays_private_on_an_overridden_date(reading, calendar, secrecy):
    override = "UID:w\nRECURRENCE-ID;TZID=America/Chicago:20270309T190000\nDTSTART:20270310T020000Z"
    content = calendar(f"{WEEKLY};COUNT=2\nCLASS:{secrecy}\nCATEGORIES:Therapy", override, header="X-WR-CALNAME:Ann\n")
    assert [(e.visibility, e.categories, e.community) for e in reading(content).events] == [("PRIVATE", (), None)] * 2


def test_a_reused_uid_loses_no_event_but_a_revision_replaces_one(reading, calendar):
    first, second = "UID:1\nSUMMARY:A\nDTSTART:20270305", "UID:1\nSUMMARY:B\nDTSTART:20270306"
    assert reading(calendar(first, second)).titles == ["A", "B"]
    assert reading(calendar(f"{second}\nSEQUENCE:1", first)).titles == ["B"]


@pytest.mark.parametrize(
    "fault, reason",
    [
        ("DTSTART:soon", "DTSTART"),
        ("LOCATION:Nowhere", "no DTSTART"),
        ("DTSTART;TZID=America:20270305T190000", "America"),
        ("DTSTART:20270305T190000\nRRULE:FREQ=SECONDLY", "FREQ"),
        ("DTSTART:20270305T190000\nRRULE:FREQ=FORTNIGHTLY", "RRULE"),
        ("DTSTART:20270305T190000\nRRULE:FREQ=DAILY;INTERVAL=0", "INTERVAL"),
        ("DTSTART:20270305T190000\nRRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30", "matches no date"),
        ("DTSTART:19700305T190000\nRRULE:FREQ=HOURLY", "more than 25,000 times"),
    ],
)
def test_a_bad_event_is_reported_with_its_line_and_spoils_no_other(reading, calendar, fault, reason):
    found = reading(calendar("SUMMARY:Good\nDTSTART:20270305", f"SUMMARY:Bad\n{fault}"))
    assert (found.titles, [(row.where, row.title) for row in found.bad]) == (["Good"], [("line 7", "Bad")])
    assert reason in found.bad[0].reason


def test_too_many_occurrences_in_all_are_refused(reading, calendar):
    with pytest.raises(ListingError, match="more than 250,000 times in all"):
        reading(calendar(*(f"UID:{n}\nSUMMARY:A\nDTSTART:20270305T190000\nRRULE:FREQ=HOURLY" for n in range(99))))


def test_a_calendar_that_is_cut_short_is_refused(reading, calendar):
    with pytest.raises(ListingError, match="cut short"):
        reading(calendar(WEEKLY).removesuffix("END:VCALENDAR\r\n"))


@pytest.mark.parametrize("name, zone", {"China Standard Time": "Asia/Shanghai", "CST": "Etc/GMT-8"}.items())
def test_a_definition_yields_to_a_known_name_unless_that_is_ambiguous(reading, calendar, name, zone):
    content = calendar("SUMMARY:A\nDTSTART;TZID=Customized:20270305T190000", header=CUSTOM_ZONE.format("+0800"))
    assert reading(content.replace("Customized", name)).events[0].timezone == zone
