# yaml-language-server: $schema=deck.schema.json
#
# The line above lets editors complete and check the keys. In this folder:
#   antedeck check --strict .    find problems
#   antedeck preview .           see the cards as you type
#   antedeck print .             make a PDF
#   antedeck add .               store the deck in the library
format: 1
deck:
  id: my-deck
  name: My Deck

# A subject is a closed list. Players name as much of it as they can.
subjects:
  - id: australian-capitals         # printed small, to find the card again
    category: Seats of Power        # all that players know at the first bet
    prompt: Capitals of Australia's six states and two mainland territories
    expect: 8                       # check fails if the list has another count
    answers:
      - Adelaide
      - Brisbane
      - Canberra
      - Darwin
      - Hobart
      - Melbourne
      - Perth
      - Sydney
    reject:                         # likely wrong answers, with the reason
      - {name: Alice Springs, why: The Northern Territory is run from Darwin}
    tags: [places]
    source: https://en.wikipedia.org/wiki/List_of_Australian_capital_cities

  - id: mount-rushmore
    category: Seats of Power
    prompt: Presidents carved into Mount Rushmore
    kind: people                    # a surname is enough
    answers:
      # Case, accents and typos need no aliases. Put a text in double quotes
      # if it has a colon or a #, or a comma inside [ ] or { }.
      - George Washington
      - Thomas Jefferson
      - {name: Theodore Roosevelt, aliases: [Teddy Roosevelt]}
      - {name: Abraham Lincoln, aliases: [Abe Lincoln, Honest Abe]}
    source: https://www.nps.gov/moru/

# A question has one exact number as its answer. A game deals seven cards.
questions:
  - id: minutes-in-a-week
    category: Time Flies
    prompt: How many minutes are there in a week?
    answer: 10080
    unit: minutes
    note: About a third of them go on sleep.

  - id: sydney-opera-house
    category: Time Flies
    prompt: In what year did the Sydney Opera House open?
    kind: year                      # printed without a comma
    answer: 1973
    source: https://www.sydneyoperahouse.com/our-story
