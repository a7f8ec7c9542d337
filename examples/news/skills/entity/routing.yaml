first_call:
  # The subjects that the message names.
  - {tool: search_nodes, arguments: {query: subject/}}
  - if: result.entities | selectattr("observations", "mentioned_in", message) | list
    tool: open_nodes
    arguments:
      names: "{{ result.entities | selectattr('observations', 'mentioned_in', message) | map(attribute='name') | list }}"
  # Their leaders, suppliers, customers, owners and holdings.
  - if: results.open_nodes
    tool: open_nodes
    arguments:
      names: >-
        {{ (result.entities | map(attribute="name") | list
          + result.relations | rejectattr("relationType", "eq", "about") | map(attribute="from") | list
          + result.relations | rejectattr("relationType", "eq", "works in") | map(attribute="to") | list) | unique | list }}
  # The news about all of those.
  - if: results.open_nodes
    tool: open_nodes
    arguments:
      names: >-
        {{ (result.entities | map(attribute="name") | list
          + result.relations | selectattr("relationType", "eq", "about") | map(attribute="from") | list) | unique | list }}

after_model: "{{ items_read(result) if not named }}"

# The message names one company or person, or reads most like this skill and names anything.
claims: >-
  results.open_nodes[0].entities | map(attribute="entityType") | list in (["subject/company"], ["subject/person"])
  or (guessed and results.open_nodes)
