# An example of a deck with a look of its own. The cards and drawings are model-made,
# and no person has checked them. The font is Lobster Two: see art/LobsterTwo-LICENSE.txt.
format: 1
deck:
  id: seaside
  name: A Day at the Seaside
  look:
    color: "#123f63"
    categories:
      All at Sea: "#16788c"
      On the Pier: "#c63d27"
      Rock Pools: "#f6c14b"
    logo: art/logo.png
    cover: art/cover.jpg
    font: art/LobsterTwo-Bold.otf

subjects:
  - id: bunting
    category: On the Pier
    prompt: Countries whose flags fly here
    image: art/flags.png
    answers: [Italy, Japan, Sweden, Jamaica, Greece, Denmark]
    reject:
      - {name: Ireland, why: Its third stripe is orange}
      - {name: Norway, why: Its cross is blue}

  - id: card-suits
    category: On the Pier
    prompt: French names of the suits ♠♥♦♣
    answers: [Piques, {name: Cœurs, aliases: [Coeurs]}, Carreaux, Trèfles]

  - id: oceans
    category: All at Sea
    prompt: The oceans of the world
    optional_words: [Ocean]
    answers: [Pacific, Atlantic, Indian, {name: Southern, aliases: [Antarctic]}, Arctic]
    reject:
      - {name: Mediterranean, why: Only a sea}

  - id: baltic-shores
    category: All at Sea
    prompt: Countries on the Baltic Sea
    answers: [Denmark, Estonia, Finland, Germany, Latvia, Lithuania, Poland, Russia, Sweden]
    reject:
      - {name: Norway, why: Its coast starts at the Skagerrak}
      - {name: Belarus, why: It has no coast}

  - id: south-america-coasts
    category: Wish You Were Here
    prompt: South American countries with a coast
    answers:
      [Argentina, Brazil, Chile, Colombia, Ecuador, Guyana, Peru, Suriname, Uruguay, Venezuela]
    reject:
      - {name: Bolivia, why: Landlocked}
      - {name: Paraguay, why: Landlocked}
      - {name: French Guiana, why: Part of France}

  - id: caribbean
    category: Wish You Were Here
    prompt: Island countries of the Caribbean
    answers:
      - Cuba
      - Jamaica
      - Haiti
      - Dominican Republic
      - Bahamas
      - Barbados
      - Dominica
      - Grenada
      - Saint Lucia
      - {name: Antigua and Barbuda, aliases: [Antigua]}
      - {name: Saint Kitts and Nevis, aliases: [Saint Kitts]}
      - {name: Saint Vincent and the Grenadines, aliases: [Saint Vincent]}
      - {name: Trinidad and Tobago, aliases: [Trinidad]}
    reject:
      - {name: Puerto Rico, why: A US territory}
      - {name: Aruba, why: In the Kingdom of the Netherlands}

  - id: sea-turtles
    category: Rock Pools
    prompt: Species of sea turtle
    optional_words: [turtle, sea]
    answers:
      - Green
      - Loggerhead
      - {name: Leatherback, aliases: [Luth]}
      - Hawksbill
      - Flatback
      - {name: Olive ridley, aliases: [Pacific ridley]}
      - {name: Kemp's ridley, aliases: [Atlantic ridley]}
    reject:
      - {name: Snapping, why: It lives in fresh water}

questions:
  - id: sweet-jar
    category: On the Pier
    prompt: How many sweets are in this jar?
    image: art/sweets.png
    answer: 57
    unit: sweets
    note: There are seven layers, and none is hidden.

  - id: southend-pier
    category: On the Pier
    prompt: How long is Southend Pier, in metres?
    image: art/pier.png
    answer: 2158
    unit: metres
    note: It has a railway of its own.

  - id: ice-creams
    category: On the Pier
    prompt: At £3.50 a day, what does a leap year of ice creams cost?
    answer: 1281
    unit: £

  - id: octopus-hearts
    category: Rock Pools
    prompt: How many hearts does an octopus have?
    answer: 3
    unit: hearts
    note: Two pump blood to the gills, and one to the rest of the body.

  - id: salt-water
    category: All at Sea
    prompt: What percentage of the Earth's surface is ocean?
    answer: 71
    unit: "%"

  - id: nautical-mile
    category: All at Sea
    prompt: How many metres make a nautical mile?
    answer: 1852
    unit: metres
    note: It is about one minute of latitude.

  - id: channel-swim
    category: Wish You Were Here
    prompt: In which year did Matthew Webb swim the English Channel?
    kind: year
    answer: 1875
    note: It took him nearly 22 hours.
