"""The search index, and the triggers that mark which of its rows a write has made stale."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import TSVECTOR

revision = "0002"
down_revision = "0001"

WATCHED = {"Event": "id", "EventCategory": '"eventId"', "TicketTier": '"eventId"'}
NAMED = ["Location", "Category", "Community"]  # A change to these marks no event, but renews the vocabulary.
ROWS = {"INSERT": ["NEW"], "UPDATE": ["OLD", "NEW"], "DELETE": ["OLD"]}


def upgrade() -> None:
    sqlite = op.get_bind().dialect.name == "sqlite"
    op.create_table("StaleEvent", sa.Column("id", sa.Text))
    op.create_table("SearchVersion", sa.Column("number", sa.BigInteger, nullable=False))
    op.create_table(
        "EventSearch",
        sa.Column("key", sa.Integer if sqlite else sa.BigInteger, primary_key=True, autoincrement=False),
        *(sa.Column(name, sa.DateTime) for name in ("startDate", "endDate", "deletedAt")),
        sa.Column("price", sa.Integer),
        sa.Column("isPublished", sa.Boolean),
        *(sa.Column(name, sa.Text) for name in ("status", "visibility", "locationId", "locationType", "id")),
        *(sa.Column(name, sa.Text) for name in ("seriesId", "communityId", "hostId", "title")),
        *([] if sqlite else [sa.Column("words", TSVECTOR)]),
        sa.Index("search_by_event", "id", unique=True),
    )
    if sqlite:
        op.execute(
            'CREATE VIRTUAL TABLE "EventText" USING fts5(title, place, body, tags, '
            "tokenize = 'unicode61 remove_diacritics 2', columnsize = 0)"
        )
    else:
        op.execute(
            'CREATE INDEX search_by_words ON "EventSearch" USING gin (words) WITH (gin_pending_list_limit = 32768)'
        )
        # The few long events are searched apart, and should not cost a second pass over the main index.
        op.execute(
            'CREATE INDEX long_by_words ON "EventSearch" USING gin (words) '
            f"WITH (fastupdate = off) WHERE key >= {2**61}"
        )
        op.create_index("search_by_city", "EventSearch", ["locationId", "key"])
        op.execute('ALTER TABLE "EventSearch" ALTER words SET STATISTICS 500')
    for table in [*WATCHED, *NAMED]:
        for action in ROWS:
            (watch_sqlite if sqlite else watch_postgresql)(table, action)
    op.execute('INSERT INTO "SearchVersion" VALUES (0)')
    op.execute('INSERT INTO "StaleEvent" SELECT id FROM "Event"')


def watch_sqlite(table: str, action: str) -> None:
    ids = ", ".join(f"({row}.{WATCHED[table]})" for row in ROWS[action]) if table in WATCHED else "(NULL)"
    op.execute(
        f'CREATE TRIGGER stale_{table}_{action} AFTER {action} ON "{table}" '
        f'BEGIN INSERT INTO "StaleEvent" VALUES {ids}; END'
    )


def watch_postgresql(table: str, action: str) -> None:
    """Once a statement, which costs a bulk load almost nothing."""
    column = WATCHED.get(table, "NULL")
    ids = " UNION ".join(f"SELECT DISTINCT {column}::text FROM {row}_rows" for row in ROWS[action])
    changed = " ".join(f"{row} TABLE AS {row}_rows" for row in ROWS[action])
    op.execute(
        f"CREATE FUNCTION stale_{table}_{action}() RETURNS trigger LANGUAGE plpgsql "
        f'AS $$ BEGIN INSERT INTO "StaleEvent" {ids}; RETURN NULL; END $$'
    )
    op.execute(
        f'CREATE TRIGGER stale_{action} AFTER {action} ON "{table}" REFERENCING {changed} '
        f"FOR EACH STATEMENT EXECUTE FUNCTION stale_{table}_{action}()"
    )


def downgrade() -> None:
    sqlite = op.get_bind().dialect.name == "sqlite"
    for table in [*WATCHED, *NAMED]:
        for action in ROWS:
            name = f"stale_{table}_{action}"
            op.execute(f"DROP TRIGGER {name}" if sqlite else f"DROP FUNCTION {name} CASCADE")
    for table in ["EventSearch", "SearchVersion", "StaleEvent", *["EventText"] * sqlite]:
        op.drop_table(table)
