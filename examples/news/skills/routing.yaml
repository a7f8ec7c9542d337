title: News
instructions: You answer questions from a knowledge graph of business news.
default_skill: entity
starters:
  - What's the latest on Voltmere?
  - Compare Skyhaul and Pipit Air
  - What is happening in tidal power?

# The server can also edit the graph. Nothing here should.
hidden_tools: [create_entities, create_relations, add_observations, delete_entities, delete_observations,
               delete_relations, read_graph]

aliases:
  parameters:
    open_nodes: {name: names, ids: names, nodes: names, entities: names}

# The server's nodes have no id or title. A news item's name is its id, and its first observation is its headline.
sources: {if: "source.entityType == 'news'", id: name, title: observations.0}
cards:
  - lines: ["{{ source.observations[1] }}", "{{ source.observations[2] }}"]
footer: "*This graph is fiction: its companies, people and news are made up.*"

macros: |
  {% macro graph(result) %}
  {% set items = result.entities | selectattr("entityType", "eq", "news") | sort(attribute="observations.1", reverse=true) %}
  {% set subjects = result.entities | rejectattr("entityType", "eq", "news") | list %}
  {% set names = result.entities | map(attribute="name") | list %}
  {% if not result.entities %}
  Nothing in the graph matches.{{ " Search for one word, or open an exact name." if reader == "model" }}
  {% elif not items and subjects | length > 8 %}
  The graph covers: {{ names | join(", ") }}.
  {% else %}
  {% for subject in subjects %}
  {{ subject.name }}: {{ subject.observations[0] }}
  {% endfor %}
  {% for link in result.relations if link.relationType != "about"
    and (not items or link.relationType != "works in" and link.from in names and link.to in names) %}
  {{ link.from }} {{ link.relationType }} {{ link.to }}.
  {% endfor %}

  {% for item in items %}
  - {{ item.observations[0] }} {{ item.name | cite }} ({{ item.observations[1] }}). {{ item.observations[2] }}
  {% endfor %}
  {% set unread = result.relations | selectattr("relationType", "eq", "about") | map(attribute="from") | reject("in", names) | unique | list %}
  {% if unread and reader == "model" %}
  More news, to read with open_nodes: {{ unread | join(", ") }}
  {% endif %}
  {% endif %}
  {% endmacro %}
  {# Small models cite nothing, so an answer with no citation is followed by the items that it was written from. #}
  {% macro items_read(result) %}
  {% for item in result.entities if item.entityType == "news" %}
  {% if loop.first %}
  Written from:

  {% endif %}
  - {{ item.observations[0] }} {{ item.name | cite }} ({{ item.observations[1] }})
  {% endfor %}
  {% endmacro %}

views:
  search_nodes: "{{ graph(result) }}"
  open_nodes: "{{ graph(result) }}"
