shortcuts:
  - say: [my rsvps, show my rsvps, my events, what am i going to, what have i signed up for]
    call: {tool: getUserRsvps}
    reply: &personal "{{ view or 'Sign in to see that.' }}"
  - say: [my communities, my groups, which communities am i in]
    call: {tool: getUserCommunities}
    reply: *personal
  - say: [my profile, show my profile]
    call: {tool: getUserProfile}
    reply: *personal

first_call:
  - if: message is mentioning("communities", "groups", "clubs", "memberships")
    tool: getUserCommunities
  - if: not result
    tool: searchEvents
    arguments: {query: "{{ message }}", limit: 5}
  - if: message is mentioning("rsvp", "rsvps", "rsvp'd", "signed up", "booked", "registered", "am I going", "am I attending",
      "events I'm going", "what I'm going", "did I attend", "did I go", "my calendar", "my tickets", "my bookings", "my next",
      "my upcoming", "my schedule", "waiting list")
    tool: getUserRsvps
    arguments: {when: "{{ result.filters.when }}"}
  # What the message leaves open comes from the profile.
  - if: result.filters and profile
    tool: searchEvents
    arguments:
      query: "{{ result.filters.keywords | default([]) | join(' ') or (not result.filters.category and profile.preferredCategories | default([]) | join(' or ')) or none }}"
      category: "{{ result.filters.category }}"
      city: "{{ result.filters.city or profile.city }}"
      when: "{{ result.filters.when }}"
      free: "{{ result.filters.free }}"
      maxPrice: "{{ result.filters.maxPrice }}"
      online: "{{ result.filters.online }}"
      limit: 5
  # Something outside their interests is better than nothing.
  - if: profile and result.events == [] and not (results.searchEvents[-2].filters.keywords or results.searchEvents[-2].filters.category)
    tool: searchEvents
    arguments: {query: "{{ message }}", city: "{{ result.filters.city }}", limit: 5}
  - if: result.filters and not profile and not (result.filters.when or result.filters.category or result.filters.keywords or result.filters.free or result.filters.maxPrice)
    tool: getTrending
    arguments: {city: "{{ result.filters.city }}", limit: 5}

after_model: "{{ facts_behind(result, named, said, view) }}"

follow_ups:
  - "{% if shown and shown[0].start %}Tell me about {{ shown[0].title }}{% endif %}"
  - "{% if profile %}What am I going to?{% endif %}"
  - "{% if profile.city %}Plan my weekend in {{ profile.city }}{% endif %}"
