shortcuts:
  - say: [trending, popular, "what's trending", "what's popular", trending events, popular events]
    call: {tool: getTrending}
  - say: [new, latest, upcoming, upcoming events, "what's new", "what's on"]
    call: {tool: searchEvents}
  - say: [categories]
    call: {tool: getCategories}
  - say: [communities, groups]
    call: {tool: searchCommunities}

first_call:
  - tool: searchEvents
    arguments: {query: "{{ message }}"}
  # "Sunday?" after "jazz in Chicago": what the message leaves unsaid comes from the search before it.
  - if: follow_up and earlier.searchEvents
    tool: searchEvents
    arguments:
      query: "{{ (result.filters.keywords or (not result.filters.category and earlier.searchEvents.filters.keywords) or []) | join(' ') }}"
      category: "{{ result.filters.category or (not result.filters.keywords and earlier.searchEvents.filters.category) or none }}"
      city: "{{ result.filters.city or earlier.searchEvents.filters.city }}"
      community: "{{ result.filters.community or earlier.searchEvents.filters.community }}"
      when: "{{ result.filters.when or earlier.searchEvents.filters.when }}"
      free: "{{ result.filters.free | default(earlier.searchEvents.filters.free) }}"
      maxPrice: "{{ result.filters.maxPrice | default(earlier.searchEvents.filters.maxPrice) }}"
      online: "{{ result.filters.online | default(earlier.searchEvents.filters.online) }}"
  - if: message is mentioning("trending", "popular", "hottest") and not (result.filters.when or result.filters.category or result.filters.keywords)
    tool: getTrending
    arguments: {city: "{{ result.filters.city }}"}
  - if: message is not mentioning("event", "events") and (message is mentioning("communities", "groups", "clubs")
      or (message is mentioning("community", "group", "club") and not (result.complete and result.events)))
    tool: searchCommunities
    arguments: {query: "{{ message }}"}
  - if: message is mentioning("categories", "what kinds of", "what types of", "what sorts of") and not result.filters.when
    tool: getCategories

claims: >-
  guessed and (result.complete or not points and (result.filters.when or result.filters.city))
  or result.complete and message is not mentioning("plan", "itinerary", "schedule", "recommend", "suggest")
  and (result.filters.when or result.filters.city or result.filters.category or result.filters.keywords or result.filters.free)
hands_over:
  compare: >-
    results.searchEvents[0].events | map(attribute="title") | unique | select("mentioned_in", message) | map("wordcount") | select("gt", 1)
    | list | length > 1
  detail: >-
    message is mentioning("tell me", "about", "details", "info", "information", "when", "where", "who", "how much", "what time", "friends")
    and results.searchEvents[0].events | map(attribute="title") | select("mentioned_in", message) | map("wordcount") | select("gt", 1) | list
  # The user's own plans, or a request for advice that their profile can narrow down.
  recommend: >-
    message is mentioning("am I going", "am I attending", "am I booked", "am I signed up", "am I registered", "have I booked",
    "have I got booked", "have I signed up", "did I attend", "did I go", "my rsvps", "my tickets", "my bookings")
    or profile and (guessed or message is mentioning("recommend", "recommendations", "suggest", "suggestions", "ideas", "should I",
    "pick a", "pick an", "pick me", "pick something", "choose",
    "my interests", "my taste", "anything for me", "something for me", "I might like", "I would enjoy", "I'd enjoy"))
    and not (results.searchEvents[0].filters.city and (results.searchEvents[0].filters.category or results.searchEvents[0].filters.keywords))
answer: "{{ view }}"
# In a conversation, a new search has a subject and more than a word or two.
stands_alone: >-
  message.split() | length > 2 and (results.searchEvents[0].filters.keywords or results.searchEvents[0].filters.category
  or message is mentioning("events", "things to do", "what's on", "happening", "going on"))
# Told that nothing matches, a small model offers the list from the turn before.
answers_follow_up: earlier.searchEvents and results.searchEvents[0].complete and result.events == []
after_model: "{{ facts_behind(result, named, said, view) }}"

follow_ups:
  - "{% if shown and shown[0].start %}Tell me about {{ shown[0].title }}{% endif %}"
  - "{% if shown and shown[0].start %}Events similar to {{ shown[0].title }}{% endif %}"
  - "{% if shown and shown[0].city %}What's on in {{ shown[0].city }} next week?{% endif %}"
