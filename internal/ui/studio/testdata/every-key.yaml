format: 1
deck:
  id: feier
  name: "Fest: Nr. #1"
  language: de
  license: "CC0-1.0"
  authors: [Red, Blue]
  look:
    color: "#8a1538"
    categories:
      Wasser: "#1d4e89"
    logo: "art/glas-bonbons.png"
    cover: "art/glas-bonbons.png"
    font: "art/robotocondensed-bold.ttf"
subjects:
  - id: enkel
    prompt: Enkel
    kind: people
    first_names: true
    order: a-z
    expect: 3
    optional_words: [Kleine]
    answers:
      - {name: Rot Eins, aliases: [Ro, Rotchen]}
      - {name: Gelb Drei, exact: true}
      - Blau Zwei
    reject:
      - {name: Grau Vier, why: Der Hund}
questions:
  - id: lang-rhein
    category: Wasser
    prompt: "Wie lang ist der Rhein?"
    image: "art/glas-bonbons.png"
    answer: 1233
    unit: km
    note: "Früher las man 1.320."
    tags: [leicht]
    source: Atlas
    as_of: "2025"
    allow: [stale]
