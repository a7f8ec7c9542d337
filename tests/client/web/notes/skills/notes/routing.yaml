shortcuts:
  - say: my notes
    call: {tool: list_notes}
  - say: hello
    reply: Hello!
follow_ups: [Hello]
