first_call: {tool: searchEvents, arguments: {query: "{{ message }}", limit: 12}}
prefetch:
  existing_RSVPs: {tool: getUserRsvps, arguments: {limit: 5}}

submit:
  name: submit_itinerary
  description: Submit the finished plan. Times, places and prices are filled in for you.
  schema:
    type: object
    properties:
      title: {type: string, minLength: 1, maxLength: 120}
      eventIds: {type: array, items: {type: string}, minItems: 1, maxItems: 20}
    required: [title, eventIds]
    additionalProperties: false
  compute:
    tool: buildItinerary
    arguments: {title: "{{ submission.title }}", eventIds: "{{ submission.eventIds }}", request: "{{ message }}"}
  # A plan needs one city, and all of the request understood.
  fallback:
    if: result.complete and (result.filters.city or result.events | map(attribute="city") | unique | list | length == 1)
    tool: buildItinerary
    arguments: {title: "Your plan: {{ result.filters.summary | truncate(150) }}", request: "{{ message }}"}
  ask: Choose from the events above, and call submit_itinerary with a title and the eventIds of your choice.
  report: |
    # {{ result.title }}
    {% for day in result.days %}

    ## {{ day.label }}

    {% for event in day.events %}
    - {{ event.time }}: {{ heading(event) }}, {{ [event.venue, event.city, "online" if event.online] | select | join(", ") }} · {{ "already booked" if event.booked else event.priceText or "price unknown" }}
    {% endfor %}
    {% endfor %}

    ## Cost

    **{{ result.cost.totalText }}** at the cheapest ticket prices{{ ", within your budget of " ~ result.cost.budgetText if result.cost.budgetText }}.
    {% if result.cost.unknown %}

    Not counted, because the price is unknown: {{ result.cost.unknown | join("; ") }}.
    {% endif %}
  downloads:
    - {label: Add to calendar, filename: itinerary.ics, media_type: text/calendar, content: "{{ result.ics }}"}

follow_ups:
  - "{% if shown %}Tell me about {{ shown[0].title }}{% endif %}"
  - "{% if shown %}Free events in {{ shown[0].city }} this weekend{% endif %}"
