"""The tables. Times are seconds since 1970, and the names have a prefix so that they can share an app's database."""

from .database import StateUnavailable

READ_VERSION = "SELECT COALESCE(MAX(version), 0) FROM usher_format"
CREATE_VERSION = "CREATE TABLE IF NOT EXISTS usher_format (version INTEGER NOT NULL)"

# One entry a format version. A release that changes the format adds an entry, and never edits one.
_VERSIONS = [
    [
        """CREATE TABLE usher_traces (
            id TEXT PRIMARY KEY, created DOUBLE PRECISION NOT NULL, expires DOUBLE PRECISION NOT NULL,
            username TEXT, conversation TEXT, gate TEXT NOT NULL, skill TEXT, outcome TEXT NOT NULL,
            message TEXT NOT NULL, ms DOUBLE PRECISION NOT NULL, body TEXT NOT NULL)""",
        "CREATE INDEX usher_traces_created ON usher_traces (created)",
        "CREATE INDEX usher_traces_expires ON usher_traces (expires)",
        """CREATE TABLE usher_turns (
            answer_id TEXT PRIMARY KEY, person TEXT NOT NULL, conversation TEXT NOT NULL, question_id TEXT NOT NULL,
            created DOUBLE PRECISION NOT NULL, expires DOUBLE PRECISION,
            message TEXT NOT NULL, exchange TEXT NOT NULL, parts TEXT NOT NULL)""",
        "CREATE INDEX usher_turns_conversation ON usher_turns (person, conversation, created)",
        "CREATE INDEX usher_turns_expires ON usher_turns (expires)",
        """CREATE TABLE usher_confirmations (
            id TEXT PRIMARY KEY, person TEXT NOT NULL, expires DOUBLE PRECISION NOT NULL, approved INTEGER)""",
        "CREATE TABLE usher_spending (day TEXT PRIMARY KEY, dollars DOUBLE PRECISION NOT NULL)",
    ],
]


def upgrade_from(version: int) -> list[str]:
    """The statements that bring a database in that format up to date."""
    if version > len(_VERSIONS):
        raise StateUnavailable("a newer release of Usher wrote it, so upgrade Usher or set USHER_STATE_URL")
    steps = [statement for entry in _VERSIONS[version:] for statement in entry]
    return steps and [*steps, f"INSERT INTO usher_format VALUES ({len(_VERSIONS)})"]
