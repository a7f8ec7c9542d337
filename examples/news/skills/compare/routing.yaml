first_call:
  # The subjects that the message names.
  - {tool: search_nodes, arguments: {query: subject/}}
  - if: result.entities | selectattr("observations", "mentioned_in", message) | list
    tool: open_nodes
    arguments:
      names: "{{ result.entities | selectattr('observations', 'mentioned_in', message) | map(attribute='name') | list }}"
  # Their leaders, what they own, and the fields that they work in. A field stands for its companies.
  - if: results.open_nodes
    tool: open_nodes
    arguments:
      names: >-
        {{ (result.entities | map(attribute="name") | list
          + result.relations | selectattr("relationType", "in", ["leads", "works in"]) | map(attribute="from") | list
          + result.relations | selectattr("relationType", "in", ["owns", "works in"]) | map(attribute="to") | list)
          | unique | list }}
  # The news about all of those.
  - if: results.open_nodes
    tool: open_nodes
    arguments:
      names: >-
        {{ (result.entities | map(attribute="name") | list
          + result.relations | selectattr("relationType", "eq", "about") | map(attribute="from") | list) | unique | list }}

after_model: "{{ items_read(result) if not named }}"

# The message names several subjects besides fields.
claims: >-
  results.open_nodes[0].entities | rejectattr("entityType", "eq", "subject/topic") | list | length > 1
