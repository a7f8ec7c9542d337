# The demo's cities are real. Its venues and people are invented.
cities: # slug, name, country, time zone, currency, neighbourhoods. Those with none appear only in a scaled demo.
  - [nyc, New York City, US, America/New_York, USD, [Harlem, Red Hook, Astoria, Bushwick, Chelsea, Greenpoint]]
  - [chicago, Chicago, US, America/Chicago, USD, [Pilsen, Logan Square, Hyde Park, Uptown, Bronzeville, Wicker Park]]
  - [san-francisco, San Francisco, US, America/Los_Angeles, USD, [Mission, Dogpatch, Presidio, North Beach, Bernal]]
  - [austin, Austin, US, America/Chicago, USD, [Zilker, Mueller, Bouldin, Cherrywood, Clarksville]]
  - [london, London, GB, Europe/London, GBP, [Hackney, Peckham, Camden, Brixton, Islington]]
  - [los-angeles, Los Angeles, US, America/Los_Angeles, USD, [Echo Park, Los Feliz, Koreatown, Silver Lake]]
  - [seattle, Seattle, US, America/Los_Angeles, USD, [Ballard, Fremont, Wallingford, Belltown]]
  - [berlin, Berlin, DE, Europe/Berlin, EUR, [Kreuzberg, Neukölln, Moabit, Pankow]]
  - [toronto, Toronto, CA, America/Toronto, CAD, [Leslieville, Parkdale, Annex, Riverdale]]
  - [atlanta, Atlanta, US, America/New_York, USD, []]
  - [boston, Boston, US, America/New_York, USD, []]
  - [denver, Denver, US, America/Denver, USD, []]
  - [miami, Miami, US, America/New_York, USD, []]
  - [washington, Washington, US, America/New_York, USD, []]
  - [philadelphia, Philadelphia, US, America/New_York, USD, []]
  - [portland, Portland, US, America/Los_Angeles, USD, []]
  - [nashville, Nashville, US, America/Chicago, USD, []]
  - [new-orleans, New Orleans, US, America/Chicago, USD, []]
  - [phoenix, Phoenix, US, America/Phoenix, USD, []]
  - [vancouver, Vancouver, CA, America/Vancouver, CAD, []]
  - [paris, Paris, FR, Europe/Paris, EUR, []]
  - [amsterdam, Amsterdam, NL, Europe/Amsterdam, EUR, []]
  - [dublin, Dublin, IE, Europe/Dublin, EUR, []]
  - [lisbon, Lisbon, PT, Europe/Lisbon, EUR, []]
  - [madrid, Madrid, ES, Europe/Madrid, EUR, []]
  - [manchester, Manchester, GB, Europe/London, GBP, []]
  - [edinburgh, Edinburgh, GB, Europe/London, GBP, []]
  - [singapore, Singapore, SG, Asia/Singapore, SGD, []]
  - [sydney, Sydney, AU, Australia/Sydney, AUD, []]
  - [auckland, Auckland, NZ, Pacific/Auckland, NZD, []]
districts: [Old Town, Riverside, Northside, Midtown, Westgate, Harbour]
venue_names: [Lantern, Foundry, Juniper, Copper Owl, Meridian, Larkspur, Ironwood, Marigold, Halcyon, Tin Roof, Paper Crane, Bellwether]
streets: [Alder Street, Canal Row, Mercer Lane, Orchard Avenue, Quarry Road, Sycamore Place, Tanner Street, Willow Walk]
first_names: [Amara, Bao, Carmen, Dev, Elena, Farid, Greta, Hugo, Imani, Jonas, Keiko, Luis, Maya, Nico, Odile, Priya, Quentin, Rosa,
  Samir, Tessa, Umar, Vera, Wes, Ximena, Yusuf, Zoe, Anders, Bianca, Cyrus, Delia, Emeka, Freya, Gideon, Hana, Ivo, Leila]
surnames: [Okafor, Lindqvist, Marchetti, Nakamura, Delacroix, Abernathy, Vasquez, Kowalczyk, Haddad, Thackeray, Oyelaran, Brandvold,
  Castellano, Dunmore, Esposito, Fairweather, Galloway, Hollis, Iyer, Jovanovic, Kessler, Lockhart, Moreau, Navarro, Ostrowski,
  Pemberton, Quigley, Rasmussen, Sandoval, Tremblay, Underhill, Valcourt, Whitlock, Yamada, Zielinski, Achterberg]
# A scaled demo joins three of these into more surnames, which give its text a long tail of rare words.
syllables: [al, bar, cor, dan, el, fen, gar, hol, is, jor, kel, lam, mor, nev, or, pel, quin, ros, sel, tor, ul, ven, wick, yar, zan,
  bri, cas, dov, fal, gim, har, kov, lun, mir, nor, pas, rud, sko, tal, vik]
professions: [[Nurse, Health], [Software engineer, Technology], [Teacher, Education], [Chef, Hospitality], [Architect, Construction],
  [Accountant, Finance], [Illustrator, Media], [Researcher, Science]]
closings: [Newcomers are welcome., The venue is step-free., Doors open thirty minutes early., Come alone or bring a friend.,
  Places are limited., It is a short walk from public transport., Stay afterwards to meet the organisers., Please arrive on time.]
