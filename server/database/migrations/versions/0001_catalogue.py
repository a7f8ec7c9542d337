"""The catalogue: an events app's tables, plus what imports and the demo need."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

STRINGS = sa.JSON().with_variant(sa.ARRAY(sa.Text), "postgresql")


def key() -> sa.Column[str]:
    return sa.Column("id", sa.Text, primary_key=True)


def optional(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text) for name in names]


def required(name: str, default: str | None = None, *, unique: bool = False) -> sa.Column[str]:
    return sa.Column(name, sa.Text, nullable=False, server_default=default, unique=unique)


def flag(name: str, default: bool) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False, server_default=sa.true() if default else sa.false())


def number(name: str, default: int) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, nullable=False, server_default=str(default))


def part_of(table: str, name: str, *, nullable: bool = False) -> sa.Column[str]:
    """A reference to a row that takes this one with it when it goes."""
    return sa.Column(name, sa.Text, sa.ForeignKey(f"{table}.id", ondelete="CASCADE"), nullable=nullable)


def refers_to(table: str, name: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text, sa.ForeignKey(f"{table}.id"))


def upgrade() -> None:
    op.create_table(
        "Demo", sa.Column("day", sa.Date, nullable=False), sa.Column("events", sa.Integer), flag("edited", False)
    )
    op.create_table(
        "Source",
        key(),
        required("location", unique=True),
        *optional("name", "options"),
        sa.Column("importedAt", sa.DateTime),
    )
    op.create_table(
        "Location",
        key(),
        required("name"),
        required("slug", unique=True),
        required("country", ""),
        required("timezone"),
    )
    op.create_table(
        "Category",
        key(),
        required("name", unique=True),
        required("slug", unique=True),
        sa.Column("subcategories", STRINGS),
    )
    create_people()
    create_events()


def create_people() -> None:
    op.create_table(
        "User",
        key(),
        sa.Column("username", sa.Text, unique=True),
        *optional("name", "profession", "industry"),
        sa.Column("interests", STRINGS),
        refers_to("Location", "locationId"),
    )
    op.create_table(
        "Community",
        key(),
        required("name"),
        required("slug", unique=True),
        *optional("description"),
        flag("isPublic", True),
    )
    op.create_table(
        "CommunityMembership",
        key(),
        part_of("User", "userId"),
        part_of("Community", "communityId"),
        required("role", "MEMBER"),
        sa.Column("expiresAt", sa.DateTime),
        sa.UniqueConstraint("userId", "communityId"),
        sa.Index("membership_by_community", "communityId", "expiresAt"),
    )
    op.create_table(
        "UserCategory",
        part_of("User", "userId"),
        part_of("Category", "categoryId"),
        number("interestLevel", 5),
        sa.PrimaryKeyConstraint("userId", "categoryId"),
    )
    op.create_table(
        "Friendship",
        key(),
        part_of("User", "userId"),
        part_of("User", "friendId"),
        required("status", "PENDING"),
        sa.UniqueConstraint("userId", "friendId"),
        sa.Index("friendship_by_friend", "friendId"),
    )


def create_events() -> None:
    op.create_table(
        "Event",
        key(),
        required("slug", unique=True),
        required("title"),
        sa.Column("startDate", sa.DateTime, nullable=False),
        sa.Column("endDate", sa.DateTime, nullable=False),
        required("timezone"),
        flag("allDay", False),
        flag("isPublished", True),
        required("status", "PUBLISHED"),
        required("visibility", "PUBLIC"),
        sa.Column("deletedAt", sa.DateTime),
        sa.Column("createdAt", sa.DateTime, nullable=False),
        refers_to("Location", "locationId"),
        required("locationType", "PHYSICAL"),
        flag("locationHiddenUntilApproved", False),
        refers_to("User", "hostId"),
        refers_to("Community", "communityId"),
        part_of("Source", "sourceId", nullable=True),
        sa.Column("capacity", sa.Integer),
        number("rsvpCount", 0),
        *optional(
            "seriesId", "importKey", "fingerprint", "organizer", "venueName", "venueAddress", "onlineUrl", "link"
        ),
        *optional("subtitle", "description"),  # Last, as SQLite reads a row from its start.
    )
    op.create_index("event_by_start", "Event", ["startDate"])
    op.create_index("event_by_city", "Event", ["locationId", "startDate"])
    op.create_index("event_by_title", "Event", [sa.text("lower(title)"), "endDate"])
    for name in ("source", "series", "community", "host"):
        column = f"{name}Id"
        present = sa.column(column).is_not(None)
        op.create_index(
            f"event_by_{name}", "Event", [column, "endDate"], sqlite_where=present, postgresql_where=present
        )
    op.create_table(
        "EventCategory",
        part_of("Event", "eventId"),
        part_of("Category", "categoryId"),
        sa.PrimaryKeyConstraint("eventId", "categoryId"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "TicketTier",
        key(),
        part_of("Event", "eventId"),
        required("name"),
        sa.Column("priceCents", sa.Integer, nullable=False),
        required("currency", "USD"),
        sa.Column("quantityTotal", sa.Integer),
        number("quantitySold", 0),
        required("visibility", "PUBLIC"),
        sa.Index("ticket_by_event", "eventId", "visibility", "priceCents", "currency"),
    )
    op.create_table(
        "Rsvp",
        key(),
        part_of("Event", "eventId"),
        refers_to("User", "userId"),
        required("status", "CONFIRMED"),
        sa.Column("createdAt", sa.DateTime, nullable=False),
        sa.Index("rsvp_by_event", "eventId", "status", "createdAt"),
        sa.Index("rsvp_by_user", "userId", "status", "eventId"),
    )


def downgrade() -> None:
    events = ["Rsvp", "TicketTier", "EventCategory", "Event"]
    people = ["Friendship", "UserCategory", "CommunityMembership", "Community", "User"]
    for table in [*events, *people, "Category", "Location", "Source", "Demo"]:
        op.drop_table(table)
