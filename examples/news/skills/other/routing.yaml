# No fixed path fits these questions, so a stronger model, if one is set up, walks the graph itself.
tier: escalation
requires: [search_nodes, open_nodes]

# Whatever the other skills leave, unless it leans on an earlier message.
stands_alone: "true"
claims: not follow_up

shortcuts:
  - say: [hi, hello, hey, help]
    reply: Ask me about a company or a person, to compare two companies, or what is happening in a field.

without_model: Name a company, a person or a field, such as Voltmere or tidal power, and I will list its news.
