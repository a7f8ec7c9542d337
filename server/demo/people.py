"""The demo's cities, categories, users and communities."""

import re
import unicodedata
from collections import defaultdict
from datetime import datetime, timedelta

from ..database.batch import Batch
from ..database.tables import Category, Community, CommunityMembership, Friendship, Location, User, UserCategory
from . import SAMPLE_USERS
from .material import CATEGORIES, PLACES, TOPICS, City, Dice

DEMO_USER = "u1"
DEMO_CITY = "chicago"
DEMO_CLUBS = {"jazz": "MEMBER", "tech": "MODERATOR", "food": "MEMBER"}
PRIVATE_TOPICS = {"food"}  # Supper clubs are by invitation.
_EVENTS_PER_COMMUNITY = 150
_EVENTS_PER_USER = 10
_FRIENDS = 3


def slugify(text: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower())


class Population:
    """Adds everything but the events to a batch, and remembers who lives where."""

    def __init__(self, cities: list[City], events: int, anchor: datetime, batch: Batch) -> None:
        self.residents: dict[str, list[str]] = defaultdict(list)
        self.communities: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._dice, self._anchor, self._batch = Dice(1), anchor, batch
        for name, id in CATEGORIES.items():
            batch.add(Category, id=id, name=name, slug=slugify(name))
        for city in cities:
            slug = city.slug
            batch.add(Location, id=slug, name=city.name, slug=slug, country=city.country, timezone=city.timezone)
        for _ in range(max(1, events // (len(cities) * len(TOPICS) * _EVENTS_PER_COMMUNITY))):
            for city in cities:
                for topic in TOPICS:
                    self._add_community(city, topic)
        self._add_demo_user()
        for number in range(2, max(400, events // _EVENTS_PER_USER) + 1):
            self._add_user(number, cities[number % len(cities)].slug)
        for residents in self.residents.values():
            self._befriend(residents)

    def _add_community(self, city: City, topic: str) -> None:
        chapters, club = self.communities[city.slug, topic], TOPICS[topic].club
        areas = city.areas or PLACES.districts
        name = f"{city.name} {club}"
        if chapters:
            name += f" {areas[len(chapters) % len(areas)]} {len(chapters)}"
        subjects = self._dice.sample(TOPICS[topic].subjects, 3)
        chapters.append(f"c{self._batch.count(Community) + 1}")
        self._batch.add(
            Community,
            id=chapters[-1],
            name=name,
            slug=slugify(name),
            description=f"A {topic} group in {city.name}, known for {subjects[0]}, {subjects[1]} and {subjects[2]}.",
            isPublic=topic not in PRIVATE_TOPICS,
        )

    def _add_demo_user(self) -> None:
        interests = ["jazz", "Python", "ramen", "photography"]
        self._add_profile(
            DEMO_USER, "Demo User", SAMPLE_USERS[0], ("Product designer", "Technology"), interests, DEMO_CITY
        )
        self._join(DEMO_USER, DEMO_CITY, DEMO_CLUBS)

    def _add_user(self, number: int, city: str) -> None:
        dice = self._dice
        first, topics = dice.pick(PLACES.first_names), dice.sample(list(TOPICS), 4)
        id, username = f"u{number}", f"{first.lower()}{number}"
        if number <= len(SAMPLE_USERS):
            username = SAMPLE_USERS[number - 1]
            first = username.title()
        interests = [dice.pick(TOPICS[topic].subjects).lower() for topic in topics]
        name = f"{first} {dice.pick(PLACES.surnames)}"
        self._add_profile(id, name, username, dice.pick(PLACES.professions), interests, city)
        self._join(id, city, {topic: "ADMIN" if dice.chance(0.05) else "MEMBER" for topic in topics})

    def _add_profile(
        self, id: str, name: str, username: str, work: tuple[str, str], interests: list[str], city: str
    ) -> None:
        self.residents[city].append(id)
        self._batch.add(
            User,
            id=id,
            name=name,
            username=username,
            profession=work[0],
            industry=work[1],
            interests=interests,
            locationId=city,
        )

    def _join(self, user: str, city: str, roles: dict[str, str]) -> None:
        for number, (topic, role) in enumerate(roles.items()):
            lapsed = user != DEMO_USER and self._dice.chance(0.05)
            self._batch.add(
                CommunityMembership,
                id=f"{user}m{number}",
                userId=user,
                communityId=self._dice.pick(self.communities[city, topic]),
                role=role,
                expiresAt=self._anchor - timedelta(days=30) if lapsed else None,
            )
        for number, category in enumerate(dict.fromkeys(TOPICS[topic].categories[0] for topic in roles)):
            self._batch.add(UserCategory, userId=user, categoryId=CATEGORIES[category], interestLevel=9 - number)

    def _befriend(self, residents: list[str]) -> None:
        for position, user in enumerate(residents):
            reach = 4 * _FRIENDS if user == DEMO_USER else _FRIENDS
            for friend in residents[position + 1 : position + 1 + reach]:
                status = "PENDING" if self._dice.chance(0.1) else "ACCEPTED"
                self._batch.add(Friendship, id=user + friend, userId=user, friendId=friend, status=status)
