# No fixed path fits these questions, so a stronger model, if one is set up, walks the graph itself.
tier: escalation
first_call: {tool: search_nodes, arguments: {query: subject/}}

shortcuts:
  - say: [hi, hello, hey, help]
    reply: Ask me about a company or a person, to compare two companies, or what is happening in a field.

# When the wording leaves the route unsure: the message names nothing, and does not lean on an earlier one.
claims: not (result.entities | selectattr("observations", "mentioned_in", message) | list or follow_up)
