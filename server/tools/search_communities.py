import re
from typing import Annotated

from pydantic import Field
from sqlalchemy import select

from ..catalogue import Catalogue
from ..catalogue.communities import MEMBER_COUNTS, list_communities
from ..catalogue.results import ListedCommunity, Result
from ..database.tables import Community
from .arguments import Limit

_members = MEMBER_COUNTS.subquery()
_PUBLIC = (
    select(*Community.c["id", "slug", "name", "description"], _members.c.members)
    .outerjoin(_members, _members.c.communityId == Community.c.id)
    .where(Community.c.isPublic)
)


class Communities(Result):
    communities: list[ListedCommunity]
    total: int


async def search_communities(
    catalogue: Catalogue, query: Annotated[str, Field(description="A topic or name")] = "", limit: Limit = 10
) -> Communities:
    """Find communities: the groups and clubs that run events."""
    rows = await catalogue.rows(_PUBLIC)
    words = re.findall(r"\w+", query.casefold())
    ids = [
        row["id"]
        for row in rows
        if all(w in f"{row['slug']} {row['name']} {row['description']}".casefold() for w in words)
    ]
    return Communities(communities=await list_communities(catalogue, ids[:limit]), total=len(ids))
