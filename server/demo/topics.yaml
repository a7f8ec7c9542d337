# What the demo's events are about. A title and a description are drawn for each event and filled in with one of the
# topic's subjects, a person and a neighbourhood. `starts` are local hours, and prices are in whole units.
jazz:
  categories: [Music]
  club: Jazz Society
  venues: [Room, Lounge]
  starts: [19, 19.5, 20]
  hours: 2.5
  prices: [12, 15, 20, 25]
  subjects: [Bebop, Latin, Swing, Modal, Soul, Cool, Big Band, Spiritual, Hard Bop, Brazilian]
  titles: ["{subject} Jazz with {person}", "The {person} Jazz Quartet", "{area} {subject} Jazz Jam", "{surname} Trio: {subject} Jazz"]
  about:
    - "{person} leads two live sets of {subject} jazz, with standards first and new compositions after the break."
    - "A live {subject} jazz session in {area}. {person} and the house band open, then the stage is open to players."
concert:
  categories: [Music]
  club: Live Music Club
  venues: [Hall, Ballroom]
  starts: [18.5, 19.5, 20]
  hours: 2.5
  prices: [0, 18, 28, 45]
  subjects: [Indie Rock, Folk, Blues, Hip-Hop, Classical Piano, Bluegrass, Afrobeat, Chamber Music, Punk, Country]
  titles: ["{person} in Concert", "{subject} Live: {person}", "{area} {subject} Showcase", "{subject} Sessions with {surname}"]
  about:
    - "{person} headlines a {subject} concert, with a local band in support."
    - "Three {subject} acts from around {area} play live, closing with {person}."
party:
  categories: [Nightlife, Music]
  club: Dance Collective
  venues: [Warehouse, Basement]
  starts: [22.5, 23]
  hours: 5.5
  prices: [10, 15, 22]
  subjects: [Disco, Techno, Deep House, Salsa, Funk, Reggaeton, Synthpop, Drum and Bass]
  titles: ["{subject} Party with DJ {surname}", "{area} After Hours: {subject}", "{subject} Dance Floor: {person}"]
  about:
    - "DJ {person} plays {subject} until the lights come up. A dance party for over-21s; bring ID."
    - "{area}'s {subject} party returns, with dancing in two rooms and {person} on the decks."
tech:
  categories: [Tech]
  club: Developers
  venues: [Labs, Works]
  starts: [11, 14, 18, 18.5]
  hours: 2
  prices: [0, 0, 0, 10]
  online: true
  subjects: [Python, Rust, AI, Machine Learning, JavaScript, Data Science, Robotics, Cybersecurity, PostgreSQL, Open Source, UX Design]
  titles: ["{area} {subject} Meetup", "{subject} in Practice with {person}", "{subject} Workshop with {surname}", "{subject} Lightning Talks: {area}"]
  about:
    - "{person} shows how a small team put {subject} into production, followed by questions and networking."
    - "A hands-on {subject} meetup for developers of any level, led by {person}. Bring a laptop."
hackathon:
  categories: [Tech]
  club: Hackers
  venues: [Labs]
  starts: [18]
  hours: 60
  prices: [0]
  online: true
  subjects: [Climate, Civic Data, Accessibility, Open Hardware, Transit, Health Data, Indie Game, AI Agents]
  titles: ["{subject} Hackathon", "{area} {subject} Hackathon"]
  about: ["Form a team and build a {subject} project in sixty hours, in the room or remotely. {person} judges the demos."]
business:
  categories: [Business]
  club: Founders Network
  venues: [Exchange, Works]
  starts: [8.5, 17.5, 18]
  hours: 2
  prices: [0, 15, 30]
  online: true
  subjects: [Startup, Marketing, Fintech, Freelance, Product, Venture Capital, Small Business, Career Change]
  titles: ["{area} {subject} Networking", "{subject} Fireside Chat: {person}", "{subject} Clinic with {surname}"]
  about:
    - "{person} takes {subject} questions from founders and investors, with an hour of networking to follow."
    - "Short {subject} pitches, frank feedback from {person}, and time to meet people in your field."
food:
  categories: [Food & Drink]
  club: Supper Club
  venues: [Kitchen, Market]
  starts: [12, 13, 17, 19]
  hours: 2
  prices: [0, 18, 35, 55]
  subjects: [Ramen, Taco, Natural Wine, Craft Beer, Sourdough, Dumpling, Coffee, Vegan Barbecue, Cheese, Gluten-Free Pastry]
  titles: ["{subject} Tasting with {person}", "{area} {subject} Festival", "Chef {surname}'s {subject} Class"]
  about:
    - "Taste your way through {area}'s best {subject} makers while {person} explains how it is done."
    - "{person} hosts a {subject} table for curious cooks. Tell us about allergies when you book."
art:
  categories: [Arts]
  club: Arts Circle
  venues: [Gallery, Studio]
  starts: [11, 14, 15, 18]
  hours: 2
  prices: [0, 0, 12, 25]
  subjects: [Pottery, Watercolor, Photography, Printmaking, Life Drawing, Sculpture, Collage, Street Art, Painting]
  titles: ["{subject} Workshop with {person}", "{area} {subject} Open Studio", "Artist Talk: {surname} on {subject}"]
  about:
    - "Artist {person} introduces {subject} and then hands over the materials. Beginners can take their art home."
    - "See new {subject} art by {person} and try the techniques yourself."
exhibition:
  categories: [Arts]
  club: Museum Friends
  venues: [Museum]
  starts: [0]
  hours: 24
  prices: [0, 8, 14]
  subjects: [Maps, Portraits, Textiles, Neon Signs, Posters, Ceramics, Botanical Prints, Architecture]
  titles: ["{subject} of {area}: An Exhibition", "The {surname} Collection: {subject}"]
  about: ["A one-day pop-up art exhibition of {subject}, chosen from the museum's stores by curator {person}."]
comedy:
  categories: [Comedy]
  club: Comedy Club
  venues: [Cellar, Playhouse]
  starts: [18.5, 19, 20.5]
  hours: 1.5
  prices: [0, 10, 16, 24]
  subjects: [Stand-Up, Improv, Sketch, Open Mic, Storytelling, Satire]
  titles: ["{subject} Comedy with {person}", "{area} {subject} Hour", "{surname} and Friends: {subject}"]
  about:
    - "{person} hosts a {subject} comedy show with five comedians trying their newest material."
    - "Ninety minutes of {subject} comedy from {area} regulars, headlined by {person}."
stage:
  categories: [Film & Theatre]
  club: Screen and Stage Club
  venues: [Playhouse, Picturehouse]
  starts: [14, 15, 19]
  hours: 2
  prices: [9, 14, 32]
  subjects: [Documentary, Short Film, Film Noir, Animation, Shakespeare, Musical Theatre, Silent Movie, Ballet]
  titles: ["{subject} Spotlight: {person}", "{area} {subject} Season", "{surname} Presents: {subject}"]
  about: ["Director {person} introduces a {subject} programme and stays after the show for a conversation with the audience."]
wellness:
  categories: [Wellness]
  club: Wellbeing Group
  venues: [Studio, Garden]
  starts: [8, 9, 10]
  hours: 1
  prices: [0, 8, 15]
  subjects: [Yoga, Vinyasa Yoga, Meditation, Pilates, Tai Chi, Breathwork, Sound Bath]
  titles: ["{subject} with {person}", "{area} Community {subject}", "{subject} for Beginners with {surname}"]
  about: ["An unhurried {subject} class with {person}, for health and calm at every level of fitness. Mats are provided."]
outdoors:
  categories: [Sports & Outdoors]
  club: Outdoor Club
  venues: [Park, Commons]
  starts: [8, 9.5, 10]
  hours: 2
  prices: [0, 0, 5, 20]
  subjects: [5K Run, Hike, Bike Ride, Birding Walk, Soccer Game, Climbing Session, Kayak Tour, Basketball Game]
  titles: ["{area} {subject}", "{subject} with {person}", "Coach {surname}'s {subject}"]
  about: ["{person} leads a sociable outdoor {subject} in {area}. Nobody is left behind; dress for the weather."]
books:
  categories: [Learning]
  club: Readers
  venues: [Library, Books]
  starts: [13, 16, 18.5]
  hours: 1.5
  prices: [0, 0, 7]
  online: true
  subjects: [Poetry, Science Fiction, Local History, Astronomy, Philosophy, Memoir, Climate Science, Spanish Literature]
  titles: ["{subject} Book Club: {area}", "{person} on {subject}", "The {surname} Lecture: {subject}"]
  about: ["Author {person} gives a talk on {subject}, with a reading, a discussion and books to borrow."]
family:
  categories: [Family]
  club: Parents and Kids
  venues: [Library, Commons]
  starts: [10, 11, 14]
  hours: 1.5
  prices: [0, 0, 6]
  subjects: [Puppet Show, Story Time, Science Lab, Treasure Hunt, Craft Club, Magic Show]
  titles: ["Kids' {subject} with {person}", "{area} Family {subject}", "{surname}'s {subject} for Children"]
  about: ["A family {subject} for kids aged three to ten, run by {person}. Children must bring a grown-up."]
social:
  categories: [Community]
  club: Neighbours
  venues: [Taproom, Hall]
  starts: [15, 18, 19]
  hours: 2.5
  prices: [0, 0, 5]
  subjects: [Board Games, Trivia, Chess, Language Exchange, Repair Café, Karaoke, Volunteer Social, Clothing Swap]
  titles: ["{area} {subject}", "{subject} with {person}", "{subject} at {surname}'s"]
  about: ["Meet your {area} neighbours over {subject}. {person} makes the introductions, so nobody stands alone."]
