shortcuts:
  - say: [hi, hello, hey, hi there, hello there, hey there, hiya, good morning, good afternoon, good evening]
    reply: Hello! Ask me what's on. Name a topic, a city, a day or a price, or all four.
  - say: [thanks, thank you, thanks a lot, thanks so much, thank you so much, thank you very much, many thanks, thx, cheers]
    reply: You're welcome. Enjoy!
  - say: [bye, goodbye, see you]
    reply: Goodbye!
  - say: [help, what can you do, how does this work]
    reply: &help |
      I answer questions about events. I can:

      - **find** them by topic, city, day or price: "free tech events this weekend"
      - **describe** one, or **compare** two, by their titles
      - **recommend** some: "what should I go to?"
      - **plan** your time: "plan my weekend under $60"

      I can't book or RSVP: the event's own page is the place for that.

without_model: *help
