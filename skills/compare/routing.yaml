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
complete: result.comparison and result.complete
answer: |
  {{ result.comparison | join(" ") }}

  {% if result.measures %}
  {{ listed(result.events) }}
  {% else %}
  {% for event in result.events %}
  {{ described(event) }}
  {% endfor %}
  {% endif %}
stands_alone: "true"
answers_follow_up: "true"
after_model: |
  {{ listed(result.events) if result.asks }}
  {{ result.comparison | default([]) | join(" ") }}

follow_ups:
  - "{% if shown %}Tell me about {{ shown[0].title }}{% endif %}"
  - "{% if shown[1] %}Tell me about {{ shown[1].title }}{% endif %}"
  - "{% if shown %}Events similar to {{ shown[0].title }}{% endif %}"
