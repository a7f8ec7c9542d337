first_call:
  - tool: findNamedEvents
    arguments:
      text: "{{ message }}"
      page: "{{ page.event.id }}"
      shown: "{{ shown | map(attribute='id') | list or none }}"
  - if: not result.events and not (follow_up or points)
    tool: searchEvents
    arguments: {query: "{{ message }}"}

claims: result.comparison and (guessed or result.certain)
after_model: |
  {{ listed(result.events) if result.asks }}
  {{ result.comparison | default([]) | join(" ") }}

follow_ups:
  - "{% if shown %}Tell me about {{ shown[0].title }}{% endif %}"
  - "{% if shown[1] %}Tell me about {{ shown[1].title }}{% endif %}"
  - "{% if shown %}Events similar to {{ shown[0].title }}{% endif %}"
