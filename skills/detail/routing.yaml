first_call:
  - tool: findNamedEvents
    arguments:
      text: "{{ message }}"
      page: "{{ page.event.id }}"
      shown: "{{ shown | map(attribute='id') | list or none }}"
  - if: not result.events and not (follow_up or points)
    tool: searchEvents
    arguments: {query: "{{ message }}"}
  - if: result.asks == "friends" and result.events | length == 1
    tool: getFriendsAttending
    arguments: {eventId: "{{ result.events[0].id }}"}
  - if: result.asks == "similar" and result.events | length == 1
    tool: getSimilarEvents
    arguments: {eventId: "{{ result.events[0].id }}"}

claims: >-
  results.findNamedEvents[0].events and not results.findNamedEvents[0].comparison
  and (guessed or results.findNamedEvents[0].certain
  or results.findNamedEvents[0].complete and message is mentioning("when", "where", "who", "how much", "what time"))
  or guessed and results.searchEvents[0].filters.unmatched
complete: results.findNamedEvents[0].complete or result.complete
answer: |
  {% if result.asks == "friends" %}
  Sign in to see which of your friends are going.

  {% endif %}
  {{ view }}
stands_alone: "true"
after_model: "{{ listed(result.events) if result.asks else facts_behind(result, named, said, view) }}"

follow_ups:
  - "{% if shown and not result.similarTo %}Events similar to {{ shown[0].title }}{% endif %}"
  - "{% if shown and profile and result.friends is undefined %}Are any friends going to {{ shown[0].title }}?{% endif %}"
  - "{% if shown and shown[0].city %}What's on in {{ shown[0].city }} this weekend?{% endif %}"
