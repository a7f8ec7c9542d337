# No fixed path fits these questions, so a stronger model, if one is set up, walks the graph itself.
tier: escalation
first_call: {tool: search_nodes, arguments: {query: subject/}}

shortcuts:
  - say: [hi, hello, hey, help]
    reply: Ask me about a company or a person, to compare two companies, or what is happening in a field.
