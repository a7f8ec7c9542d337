"""From community ids to the communities of a list, in one query."""

from collections.abc import Sequence
from functools import cache

from sqlalchemy import Executable, func, select

from ..database.tables import Community, CommunityMembership, Event
from ..database.types import among
from .catalogue import Catalogue
from .listing import MAX_NAME
from .results import ListedCommunity
from .visibility import COMMUNITY_SHOWN, UNEXPIRED, upcoming
from .wording import clip

MAX_DESCRIPTION = 240
MEMBER_COUNTS = (
    select(CommunityMembership.c.communityId, func.count().label("members"))
    .where(UNEXPIRED)
    .group_by(CommunityMembership.c.communityId)
)


async def list_communities(catalogue: Catalogue, ids: Sequence[str]) -> list[ListedCommunity]:
    """These communities in this order, less any that the viewer may not see."""
    found = {row["id"]: row for row in await catalogue.rows(_by_id(catalogue.own), ids=list(ids))}
    return [
        ListedCommunity(
            id=row["id"],
            slug=row["slug"],
            name=clip(row["name"], MAX_NAME),
            description=row["description"] and clip(row["description"], MAX_DESCRIPTION),
            members=row["members"] or 0,
            upcoming_events=row["events"] or 0,
        )
        for row in (found[id] for id in ids if id in found)
    ]


@cache
def _by_id(own: bool) -> Executable:
    members = MEMBER_COUNTS.where(among(CommunityMembership.c.communityId, "ids")).subquery()
    events = (
        select(Event.c.communityId, func.count().label("events"))
        .where(among(Event.c.communityId, "ids"), upcoming(own))
        .group_by(Event.c.communityId)
        .subquery()
    )
    return (
        select(*Community.c["id", "slug", "name", "description"], members.c.members, events.c.events)
        .select_from(Community)
        .outerjoin(members, members.c.communityId == Community.c.id)
        .outerjoin(events, events.c.communityId == Community.c.id)
        .where(among(Community.c.id, "ids"), COMMUNITY_SHOWN)
    )
