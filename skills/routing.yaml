title: Events
instructions: You are Usher. You find, describe, compare and recommend the events in one catalogue. You cannot book.
default_skill: search
starters:
  - Free tech events this weekend
  - What's on tonight?
  - Live music next week
  - Trending

pages:
  /events/{slug}: {tool: getEventDetails, arguments: {eventId: "{{ slug }}"}}
  /communities/{slug}: {tool: searchEvents, arguments: {community: "{{ slug }}", limit: 5}}
profile: {tool: getUserProfile}

aliases:
  tools:
    getEvent: getEventDetails
    getEvents: searchEvents
    getPopularEvents: getTrending
    getTrendingEvents: getTrending
    getProfile: getUserProfile
    getRsvps: getUserRsvps
  parameters:
    "*": {q: query, keyword: query, keywords: query, search: query, location: city, count: limit, max_results: limit,
          id: eventId, slug: eventId, event: eventId, event_name: eventId, title: eventId}
    searchEvents: {date: when, day: when, time: when, from: startDate, to: endDate, type: category, isFree: free}
    use_skill: {skill: name, skill_name: name}

# A value needs support in the user's words, the page, the profile or what the first call read.
# A cue is wording that implies the value without naming it: its words in order, with at most three between.
grounding:
  eventId: {kind: id}
  eventIds: {kind: id}
  cursor: {kind: id}
  community: {}
  city:
    cues:
      New York: &new_york [nyc, ny, big apple, manhattan, brooklyn]
      New York City: *new_york
      San Francisco: [sfo, san fran, frisco, bay area]
      Chicago: [windy city, chi-town]
      Los Angeles: [lax]
      Philadelphia: [philly]
      Atlanta: [atl]
      Washington: &washington [dc, d.c]
      Washington, DC: *washington
  category:
    cues:
      Music: [concert*, gig*, band*, jazz, rock, blues, sing*, dj, orchestra*]
      Tech: &tech [tech*, cod*, program*, software, developer*, ai, data, hack*]
      Technology: *tech
      Sports: [game*, match*, run*, athlet*, football, soccer, basketball, baseball, tennis, hockey]
      Comedy: [laugh*, funny, stand-up, standup, improv, comedian*]
      Food: &food [eat*, hungry, tasting*, dinner, brunch, wine, beer, cook*]
      Food & Drink: *food
      Family: [kid*, child*, toddler*]
  free:
    cues:
      true: [free, freebie*, gratis, complimentary, broke, skint, $0, on the house, no cost, no charge, no fee*,
             no money, zero cost, cost* nothing, pay* nothing, spend* nothing, not cost*, not pay*, not spend*,
             not charg*, not afford, not money, without pay*, without spend*, without cost*, wallet empty, empty wallet]
      false: [paid, ticketed, not free]
  maxPrice: {}
  online:
    cues:
      true: [online, virtual*, remote*, zoom, stream*, livestream*, webinar*, from home, at home, couch, sofa, laptop,
             not leav*, without leaving, internet]
      false: [in person, in-person, offline, physical*, face to face, face-to-face, irl, not online, no online,
              not virtual, out of the house]
  when: {}
  startDate: &date
    cues: [today, tonight, tomorrow, now, soon, day, days, week*, month*, year*, mon*day*, tue*, wed*, thu*, fri*, sat*,
           sun*day*, jan*, feb*, march, april, may, june, july, aug*, sep*, oct*, nov*, dec*, christmas, easter,
           halloween, thanksgiving, spring, summer, autumn, fall, winter]
  endDate: *date

macros: |
  {% macro facts(event) %}{{ [event.when, event.venue, event.city, "online" if event.online, event.priceText]
    | select | join(", " if reader == "model" else " · ") }}{% endmacro %}
  {% macro heading(event) %}
  {% if reader == "model" %}{{ event.title }}{% else %}**{{ event.title | link(event.url) }}**{% endif %} {{ event.id | cite }}
  {%- endmacro %}
  {% macro listed(events) %}
  {% for event in events %}
  - {{ heading(event) }}: {{ facts(event) }}{{ " · cancelled" if event.status == "CANCELLED" else " · has ended" if event.ended }}
  {{- " · repeats" if event.repeats }}{{ " · on the waiting list" if event.rsvp == "WAITLIST" }}
  {% endfor %}
  {% endmacro %}
  {# Small models misstate times and prices, so the facts follow unless the answer has them as the catalogue does. #}
  {% macro facts_behind(result, named, said, view) %}
  {% if named and named[0].start %}
  {% for event in named if event.start and not (event.when is mentioned_in(said) and (not event.priceText or event.priceText is mentioned_in(said))) %}
  {% if loop.first %}
  From the catalogue:

  {% endif %}
  {{ listed([event]) }}
  {%- endfor %}
  {% elif result.events and not named %}
  {{ view }}
  {% endif %}
  {% endmacro %}
  {% macro described(event) %}
  {{ heading(event) }}{{ " is cancelled." if event.status == "CANCELLED" else " has ended." if event.ended }}

  - When: {{ event.when }}
  - Where: {{ [event.venue, event.address, event.city if event.city not in (event.address or ""), "online" if event.online,
    "the venue is shown to confirmed guests" if event.venueHidden] | select | join(", ") or "not stated" }}
  - Price: {% for ticket in event.tickets %}{{ ticket.name }}, {{ ticket.priceText }}
  {{- " (sold out)" if ticket.soldOut else " (" ~ ticket.left ~ " left)" if ticket.left }}{{ "; " if not loop.last }}
  {%- else %}{{ event.priceText or "not stated" }}{% endfor %}

  {% if event.host or event.community %}
  - Host: {{ [event.host, event.community] | select | unique | join(", ") }}
  {% endif %}
  {% if event.going %}
  - Going: {{ event.going }}{{ " of " ~ event.capacity if event.capacity }}
  {% endif %}
  {% if event.joinUrl %}
  - Join: {{ event.joinUrl if reader == "model" else event.joinUrl | link(event.joinUrl) }}
  {% endif %}
  {% if event.description %}

  {{ event.description | truncate(500) if reader == "model" else event.description }}
  {% endif %}
  {% endmacro %}
  {% macro communities(found) %}
  {% for community in found %}
  - **{{ community.name }}** {{ community.id | cite }}: {{ [community.role | lower, community.members ~ " members" if community.members,
    community.upcomingEvents ~ " upcoming events"] | select | join(", ") }}. {{ community.description | default("") | truncate(120) }}
  {% endfor %}
  {% endmacro %}

# How each tool's result is put into words, for people and for the model.
views:
  searchEvents: |
    {% if result.events %}
    {% if result.filters.unmatched %}
    No event mentions "{{ result.filters.unmatched | join('" or "') }}".

    {% endif %}
    {{ result.filters.summary[:1] | upper }}{{ result.filters.summary[1:] }}
    {%- if result.total > result.events | length %}, the first {{ result.events | length }} of {{ "over " if result.totalIsExact is false }}{{ result.total }}{% endif %}:

    {{ listed(result.events) }}
    {% else %}
    I found no {{ result.filters.summary }}.
    {% endif %}
    {{ result.hint }}
    {% set priced = result.events | selectattr("price", "number") | list %}
    {% if priced and result.filters.unread | join(" ") is mentioning("cheapest", "cheaper", "cheap", "least expensive")
      and priced | selectattr("price") | map(attribute="currency") | unique | list | length < 2 %}

    The cheapest of these is {{ heading(priced | min(attribute="price")) }}.
    {% endif %}
    {% if result.filters.unread %}

    The search left out: {{ result.filters.unread | join(", ") }}.
    {% endif %}
    {% if reader == "model" and result.nextCursor %}
    For more: cursor {{ result.nextCursor }}
    {% endif %}
  getTrending: |
    {% if result.events %}
    {{ "Trending" if result.rankedBy == "rsvps" else "Coming up soonest" }}{{ " in " ~ result.city if result.city }}:

    {{ listed(result.events) }}
    {% else %}
    There are no upcoming events{{ " in " ~ result.city if result.city }}.
    {% endif %}
  getSimilarEvents: |
    {{ "Events like" if result.events else "I found no upcoming events like" }} {{ result.similarTo }}{{ ":" if result.events else "." }}

    {{ listed(result.events) }}
  getEventDetails: "{{ described(result.event) }}"
  findNamedEvents: |
    {% for event in result.events %}
    {{ described(event) }}
    {% else %}
    I could not tell which event you mean. Give its title.
    {% endfor %}
    {% for fact in result.comparison %}
    - {{ fact }}
    {% endfor %}
  getFriendsAttending: |
    {{ "Friends going to" if result.friends else "None of your friends is going to" }} {{ heading(result.event) }}
    {{- ": " ~ result.friends | join(", ") if result.friends }}.
    {% if result.communityMembers %}
    Going from your communities: {{ result.communityMembers }}.
    {% endif %}
  searchCommunities: |
    {{ "Communities:" if result.communities else "I found no such community." }}

    {{ communities(result.communities) }}
    {{ result.hint }}
  getUserCommunities: |
    {{ "Your communities:" if result.communities else "You have not joined any community." }}

    {{ communities(result.communities) }}
  getCategories: |
    {{ "Categories, with their upcoming events:" if result.categories else "This catalogue has no categories." }}
    {% for category in result.categories %}{{ category.name }} ({{ category.upcomingEvents }}){{ "." if loop.last else ", " }}{% endfor %}
  getUserProfile: |
    {{ [result.name, result.city, result.profession, result.industry] | select | join(", ") }}.
    Interests: {{ ((result.preferredCategories or []) + (result.interests or [])) | unique | join(", ") or "none given" }}.
  getUserRsvps: |
    {% if result.upcoming %}
    {{ result.when[:1] | upper ~ result.when[1:] ~ ", you" if result.when else "You" }} are going to:
    {% elif not result.when %}
    You have no upcoming RSVPs.
    {% elif not result.past %}
    You have no RSVPs {{ result.when }}.
    {% endif %}

    {{ listed(result.upcoming) }}
    {% if result.past %}
    You went to:

    {{ listed(result.past if result.when else result.past[:3]) }}
    {% endif %}

footer: |
  {% for notice in results.values() | map("first") | map(attribute="notice") | select | unique %}*{{ notice }}*{% endfor %}

cards:
  - if: source.start
    lines:
      - "{{ source.when }}"
      - "{{ [source.venue, source.city, 'Online' if source.online] | select | join(', ') }}"
      - "{{ 'Cancelled' if source.status == 'CANCELLED' else source.priceText }}"
    link: "{{ source.url }}"
    downloads:
      - label: Add to calendar
        filename: "{{ source.slug }}.ics"
        media_type: text/calendar
        content: |
          {% macro text(value) %}{{ value | replace("\\", "\\\\") | replace(";", "\\;") | replace(",", "\\,")
            | replace("\r", " ") | replace("\n", " ") }}{% endmacro %}
          {% macro moment(value) %}
          {{- ";VALUE=DATE:" ~ value[:10] | replace("-", "") if source.allDay else ":" ~ value | utc("%Y%m%dT%H%M%SZ") -}}
          {% endmacro %}
          {{ ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Usher//EN", "BEGIN:VEVENT", "UID:" ~ text(source.id) ~ "@usher",
            "DTSTAMP:" ~ source.start | utc("%Y%m%dT%H%M%SZ"), "DTSTART" ~ moment(source.start), "DTEND" ~ moment(source.end),
            "SUMMARY:" ~ text(source.title), "LOCATION:" ~ text([source.venue, source.city] | select | join(", ")),
            "END:VEVENT", "END:VCALENDAR"] | join("\r\n") }}
  - if: source.members is defined
    lines:
      - "{{ source.description }}"
      - "{{ source.members }} members, {{ source.upcomingEvents }} upcoming events"
