from usher.client.events import Card, Source
from usher.client.web.cards import Cards


def test_one_id_gets_a_card_for_each_version_of_its_data():
    cards = Cards(lambda source: Card(id=source.id, title=source.title, lines=[source.data["place"]]))
    for place in ("Shown to guests only", "12 Elm Street", "Shown to guests only", "x" * 20_000):
        assert cards.of(Source(id="e1", title="Supper", data={"place": place}))["lines"] == [place]
