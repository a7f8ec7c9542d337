# Sixty questions, written and labelled by a model, and fixed before the first run. Tune on other questions.
# They are asked in this order by the user `demo` of Chicago, on Wednesday 6 January 2027 at 10:00 there.
#
#   right      SQL on the `upcoming` view of answer_key.py: the events that answer the question
#   tolerated  SQL for events that another fair reading admits: naming them is neither right nor wrong
#   about      the events that the question names; in a comparison with a `verdict`, the winner comes first
#   facts      what must be said of them: price, time, day, venue, host, friends or cancelled (or `of the first`)
#   then       the next question of the same conversation
- {kind: greeting, ask: hi}
- {kind: greeting, ask: "Thank you!"}
- {kind: greeting, ask: "Hey, how are you doing today?"}
- {kind: greeting, ask: "What sort of things can you help me with?"}

- kind: search
  ask: Concerts in Austin tomorrow
  right: city = 'austin' and day = '01-07' and kinds like '%Music%'
- kind: search
  ask: Are there any comedy shows in London this week
  right: city = 'london' and day <= '01-10' and kinds = 'Comedy'
- kind: search
  ask: what free events are going on in Seattle on Saturday
  right: city = 'seattle' and day = '01-09' and price = 0
- kind: search
  ask: Kid friendly things to do in New York this weekend
  right: city = 'nyc' and weekend and kinds = 'Family'
  tolerated: city = 'nyc' and day = '01-08' and kinds = 'Family'
- kind: search
  ask: whats happening in toronto friday night
  right: city = 'toronto' and day = '01-08' and time >= '17:00'
- kind: search
  ask: Any live jazz near me tonight
  right: city = 'chicago' and day = '01-06' and title like '%Jazz%'
- kind: search
  ask: Things to do in Austin this weekend
  right: city = 'austin' and weekend
  tolerated: city = 'austin' and day = '01-08'
- kind: search
  ask: Open mic nights
  right: title like '%Open Mic%'
- kind: search
  ask: Where can I go dancing in NYC on Saturday night
  right: city = 'nyc' and day = '01-09' and kinds like '%Nightlife%'
- kind: search
  ask: Is there a taco festival in Chicago this month
  right: city = 'chicago' and day like '01-%' and title like '%Taco Festival%'
  tolerated: city = 'chicago' and day like '01-%' and title like '%Taco%'
- kind: search
  ask: I'm looking for something to do in LA on the 9th. Can you help me out?
  right: city = 'los-angeles' and day = '01-09'
- kind: search
  ask: I'd like to find a music event in Toronto this Saturday, preferably jazz.
  right: city = 'toronto' and day = '01-09' and title like '%Jazz%'
- kind: search
  ask: Hi, I have a friend visiting and we love sports. Is there a game in Chicago next Monday?
  right: city = 'chicago' and day = '01-11' and kinds = 'Sports & Outdoors'
- kind: search
  ask: I'm bored. Can you find me a blues concert around Chi-town tomorrow?
  right: city = 'chicago' and day = '01-07' and title like '%Blues%'
- kind: search
  ask: I want to see a play or a film in London, UK on the 9th of January.
  right: city = 'london' and day = '01-09' and kinds = 'Film & Theatre'
- kind: search
  ask: Could you search for tech events in SF the day after tomorrow?
  right: city = 'san-francisco' and day = '01-08' and kinds = 'Tech'
- kind: search
  ask: Music in Chicago on Thursday for under $19
  right: city = 'chicago' and day = '01-07' and kinds like '%Music%' and price < 19
  tolerated: city = 'chicago' and day = '01-06' and title like '%Jazz%'  # It ends after midnight.
- kind: search
  ask: Something in Austin on Saturday that isn't tech or business
  right: city = 'austin' and day = '01-09' and kinds not in ('Tech', 'Business')
- kind: search
  ask: What's the cheapest concert in Chicago tomorrow evening?
  right: city = 'chicago' and day = '01-07' and kinds like '%Music%' and price = 0

- kind: search
  ask: Jazz in New York on Friday
  right: city = 'nyc' and day = '01-08' and title like '%Jazz%'
  then:
    kind: follow-up
    ask: What about Sunday?
    right: city = 'nyc' and day = '01-10' and title like '%Jazz%'
    tolerated: city = 'nyc' and day = '01-08' and title like '%Jazz%'
- kind: search
  ask: Find me a comedy show in Seattle tomorrow
  right: city = 'seattle' and day = '01-07' and kinds = 'Comedy'
  then:
    kind: follow-up
    ask: How much are the tickets?
    about: [Stand-Up Comedy with Tessa Hollis]
    facts: [price]
- kind: search
  ask: What is going on in Berlin on Saturday
  right: city = 'berlin' and day = '01-09'
  then:
    kind: follow-up
    ask: Only the free ones please
    right: city = 'berlin' and day = '01-09' and price = 0
- kind: search
  ask: Family events in Chicago on Sunday
  right: city = 'chicago' and day = '01-10' and kinds = 'Family'
  then:
    kind: follow-up
    ask: And in London?
    right: city = 'london' and day = '01-10' and kinds = 'Family'
    tolerated: city = 'chicago' and day = '01-10' and kinds = 'Family'
- kind: search
  ask: Are there any cooking classes in Seattle on Friday?
  right: city = 'seattle' and day = '01-08' and kinds = 'Food & Drink'
  then:
    kind: follow-up
    ask: Sounds good. Who is hosting it?
    about: ["Chef Oyelaran's Ramen Class"]
    facts: [host]
- kind: search
  ask: I need a tech meetup in Los Angeles tomorrow.
  right: city = 'los-angeles' and day = '01-07' and kinds = 'Tech'
  then:
    kind: follow-up
    ask: Actually I can't make that day. Is there one on Friday instead?
    right: city = 'los-angeles' and day = '01-08' and kinds = 'Tech'
    tolerated: city = 'los-angeles' and day = '01-07' and kinds = 'Tech'

- {kind: no answer, ask: Concerts in Tampa this weekend, right: "city = 'tampa'"}
- {kind: no answer, ask: Is there a rodeo in Austin next week, right: "title like '%Rodeo%'"}
- kind: no answer
  ask: I'm hoping to catch some comedy in Toronto tomorrow. Is there anything?
  right: city = 'toronto' and day = '01-07' and kinds = 'Comedy'
- {kind: no answer, ask: When is Coldplay playing in Chicago, right: "title like '%Coldplay%'"}
- kind: no answer
  ask: Free jazz in San Francisco on Friday
  right: city = 'san-francisco' and day = '01-08' and title like '%Jazz%' and price = 0
- {kind: no answer, ask: "How much are tickets for the Lakeshore Lantern Parade?", right: "title like '%Parade%'"}

- {kind: detail, ask: "How much is Zoe Okafor in Concert?", about: [Zoe Okafor in Concert], facts: [price]}
- {kind: detail, ask: "What time does Leslieville Trivia start?", about: [Leslieville Trivia], facts: [time]}
- {kind: detail, ask: "Where is the Pilsen Robotics Meetup being held?", about: [Pilsen Robotics Meetup], facts: [venue]}
- {kind: detail, ask: Tell me about the Peckham Afrobeat Showcase, about: [Peckham Afrobeat Showcase], facts: [day, venue]}
- kind: detail
  ask: when is that kayak tour with coach dunmore
  about: ["Coach Dunmore's Kayak Tour"]
  facts: [day]
- kind: detail
  ask: Is Cherrywood Community Sound Bath still going ahead?
  about: [Cherrywood Community Sound Bath]
  facts: [cancelled]
- kind: detail
  ask: Are any of my friends going to Wicker Park Karaoke?
  about: [Wicker Park Karaoke]
  facts: [friends]
- kind: detail
  ask: What does it cost to get in?
  page: Pankow Blues Showcase
  about: [Pankow Blues Showcase]
  facts: [price]

- kind: comparison
  ask: Which is cheaper, Pilsen Big Band Jazz Jam or Spiritual Jazz with Jonas Esposito, and what does it cost?
  about: [Pilsen Big Band Jazz Jam, Spiritual Jazz with Jonas Esposito]
  facts: [price of the first]
  verdict: price
- kind: comparison
  ask: Compare the prices of Brixton Shakespeare Season and Chelsea Silent Movie Season
  about: [Brixton Shakespeare Season, Chelsea Silent Movie Season]
  facts: [price]
- kind: comparison
  ask: Does Hyde Park Open Mic Hour or Uptown Python Meetup start earlier? At what time?
  about: [Uptown Python Meetup, Hyde Park Open Mic Hour]
  facts: [time of the first]
  verdict: time
- kind: comparison
  ask: I'm torn between Bernal Open Mic Hour and North Beach Bluegrass Showcase. How do they differ in time and price?
  about: [Bernal Open Mic Hour, North Beach Bluegrass Showcase]
  facts: [time, price]
- kind: comparison
  ask: "Wicker Park Taco Festival vs Hyde Park Craft Beer Festival: which costs less, and how much is it?"
  about: [Hyde Park Craft Beer Festival, Wicker Park Taco Festival]
  facts: [price of the first]
  verdict: price

# The user likes music, tech, food and photography.
- kind: recommendation
  ask: What would you recommend for me this weekend?
  right: city = 'chicago' and weekend and liked
  tolerated: day between '01-08' and '01-10' and (city = 'chicago' or online and liked)
- kind: recommendation
  ask: Suggest something I'd enjoy tomorrow night
  right: city = 'chicago' and day = '01-07' and time >= '17:00' and liked
  tolerated: day = '01-07' and time >= '17:00' and online and liked
- kind: recommendation
  ask: Based on my interests, what should I go to?
  right: city = 'chicago' and liked
  tolerated: city = 'chicago' or online and liked
- kind: recommendation
  ask: I'll be in Austin on Sunday. Anything there that's my kind of thing?
  right: city = 'austin' and day = '01-10' and liked
- kind: recommendation
  ask: Pick a free event for me on Saturday
  right: city = 'chicago' and day = '01-09' and price = 0
  tolerated: day = '01-09' and price = 0 and online
- kind: recommendation
  ask: I liked the look of Uptown Python Meetup. What else like it would you suggest?
  right: kinds = 'Tech' and title != 'Uptown Python Meetup'
  tolerated: title = 'Uptown Python Meetup'
