from usher.client.skills.library import Library


def test_aliases_add_up():
    published = "aliases: {tools: {find: search, get: read}, parameters: {search: {q: query}, read: {key: id}}}"
    own = "aliases: {tools: {get: fetch}, parameters: {search: {town: city}}}"
    aliases = Library([{"routing.yaml": published}, {"routing.yaml": own}, {}]).routing.aliases
    assert aliases.tools == {"find": "search", "get": "fetch"}
    assert aliases.parameters == {"search": {"q": "query", "town": "city"}, "read": {"key": "id"}}
