first_call:
  # The subjects that the message names.
  - {tool: search_nodes, arguments: {query: subject/}}
  - if: result.entities | selectattr("observations", "mentioned_in", message) | list
    tool: open_nodes
    arguments:
      names: "{{ result.entities | selectattr('observations', 'mentioned_in', message) | map(attribute='name') | list }}"
  # A company stands for its field.
  - if: results.open_nodes
    tool: open_nodes
    arguments:
      names: >-
        {{ (result.entities | map(attribute="name") | list
          + result.relations | selectattr("relationType", "eq", "works in") | map(attribute="to") | list) | unique | list }}
  # Every company in the field.
  - if: results.open_nodes
    tool: open_nodes
    arguments:
      names: >-
        {{ (result.entities | map(attribute="name") | list
          + result.relations | selectattr("relationType", "eq", "works in") | map(attribute="from") | list) | unique | list }}
  # The news about all of those.
  - if: results.open_nodes
    tool: open_nodes
    arguments:
      names: >-
        {{ (result.entities | map(attribute="name") | list
          + result.relations | selectattr("relationType", "eq", "about") | map(attribute="from") | list) | unique | list }}

after_model: "{{ items_read(result) if not named }}"

# The message names a field, or reads most like this skill and names anything.
claims: >-
  results.open_nodes[0].entities | selectattr("entityType", "eq", "subject/topic") | list
  or (guessed and results.open_nodes)
