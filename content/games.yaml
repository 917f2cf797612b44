# Games: boards, cards, toys and consoles.
format: 1
deck: {id: starter, name: Starter Deck, language: en, license: MIT}

subjects:
  - id: monopoly-london
    category: Rainy Afternoon
    prompt: The coloured properties on the classic London Monopoly board
    tags: [games, family]
    source: https://en.wikipedia.org/wiki/List_of_London_Monopoly_locations
    expect: 22
    optional_words: [Road, Street, Square]
    answers:
      - Old Kent Road
      - Whitechapel Road
      - {name: "The Angel, Islington", aliases: [Angel, Islington]}
      - Euston Road
      - Pentonville Road
      - Pall Mall
      - Whitehall
      - {name: Northumberland Avenue, aliases: [Northumberland]}
      - Bow Street
      - {name: Marlborough Street, aliases: [Great Marlborough Street]}
      - Vine Street
      - Strand
      - Fleet Street
      - Trafalgar Square
      - Leicester Square
      - Coventry Street
      - {name: Piccadilly, aliases: [Piccadilly Circus]}
      - Regent Street
      - Oxford Street
      - Bond Street
      - Park Lane
      - Mayfair
    reject:
      - {name: King's Cross, why: A station}
      - {name: Marylebone, why: A station}

  - id: monopoly-us
    category: Rainy Afternoon
    prompt: The coloured properties on the classic US Monopoly board
    tags: [games]
    source: https://en.wikipedia.org/wiki/Monopoly_(game)
    expect: 22
    optional_words: [Avenue, Ave, Place]
    answers:
      - Mediterranean Avenue
      - Baltic Avenue
      - Oriental Avenue
      - Vermont Avenue
      - Connecticut Avenue
      - St. Charles Place
      - States Avenue
      - Virginia Avenue
      - St. James Place
      - Tennessee Avenue
      - {name: New York Avenue, aliases: [NY Avenue]}
      - Kentucky Avenue
      - Indiana Avenue
      - Illinois Avenue
      - Atlantic Avenue
      - Ventnor Avenue
      - {name: Marvin Gardens, aliases: [Marvin]}
      - Pacific Avenue
      - North Carolina Avenue
      - Pennsylvania Avenue
      - Park Place
      - Boardwalk
    reject:
      - {name: Reading Railroad, why: A railroad}
      - {name: Short Line, why: A railroad}
      - {name: Park Avenue, why: The board has Park Place}

  - id: cluedo-cards
    category: Rainy Afternoon
    prompt: The rooms and weapons on the cards in classic Cluedo (Clue)
    tags: [games, family]
    source: https://en.wikipedia.org/wiki/Cluedo
    expect: 15
    answers:
      - Kitchen
      - Ballroom
      - Conservatory
      - {name: Dining room, aliases: [Dining]}
      - {name: Billiard room, aliases: [Billiards room, Billiard, Pool room, Snooker room]}
      - Library
      - {name: Lounge, aliases: [Living room]}
      - {name: Hall, aliases: [Hallway]}
      - Study
      - {name: Candlestick, aliases: [Candle holder]}
      - {name: Dagger, aliases: [Knife]}
      - {name: Lead pipe, aliases: [Lead piping, Pipe]}
      - {name: Revolver, aliases: [Gun, Pistol]}
      - {name: Rope, aliases: [Noose]}
      - {name: Spanner, aliases: [Wrench]}
    reject:
      - {name: Cellar, why: "It holds the envelope, and has no card"}
      - {name: Poison, why: Only in later variants}

  - id: poker-hands
    category: Rainy Afternoon
    prompt: The ten ranks of hand on a standard poker chart
    tags: [games]
    source: https://en.wikipedia.org/wiki/List_of_poker_hands
    expect: 10
    answers:
      - {name: Royal flush, aliases: [Royal, Royal straight flush]}
      - Straight flush
      - {name: Four of a kind, aliases: [Quads]}
      - {name: Full house, aliases: [Boat]}
      - Flush
      - Straight
      - {name: Three of a kind, aliases: [Trips, Set, Triple]}
      - Two pair
      - {name: One pair, aliases: [Pair, Two of a kind]}
      - {name: High card, aliases: [No pair, Highest card]}
    reject:
      - {name: Five of a kind, why: Needs a wild card}

  - id: yahtzee-boxes
    category: Rainy Afternoon
    prompt: The boxes on a Yahtzee score card, apart from bonuses, totals and the one named after the game
    tags: [games, family]
    source: https://en.wikipedia.org/wiki/Yahtzee
    expect: 12
    answers:
      - {name: Ones, aliases: [Aces, 1s, "1"]}
      - {name: Twos, aliases: [2s, "2"]}
      - {name: Threes, aliases: [3s, "3"]}
      - {name: Fours, aliases: [4s, "4"]}
      - {name: Fives, aliases: [5s, "5"]}
      - {name: Sixes, aliases: [6s, "6"]}
      - Three of a kind
      - Four of a kind
      - Full house
      - {name: Small straight, aliases: [Low straight, Short straight, Little straight, Sm straight]}
      - {name: Large straight, aliases: [High straight, Long straight, Big straight, Lg straight]}
      - Chance
    reject:
      - {name: Two pairs, why: "A box in Yatzy, the Nordic game"}

  - id: pokemon-types
    category: Press Start
    prompt: The types that a Pokémon can have in Pokémon Sun and Moon
    tags: [games, family]
    source: https://en.wikipedia.org/wiki/Gameplay_of_Pokémon
    expect: 18
    optional_words: [type]
    answers:
      - Normal
      - Fire
      - Water
      - Grass
      - {name: Electric, aliases: [Electricity, Electrical]}
      - Ice
      - {name: Fighting, aliases: [Fight]}
      - Poison
      - Ground
      - Flying
      - Psychic
      - Bug
      - Rock
      - Ghost
      - Dragon
      - Dark
      - Steel
      - Fairy
    reject:
      - {name: Light, why: Not a type in these games}
      - {name: Sound, why: Not a type in these games}

  - id: smash-fighters
    category: Press Start
    prompt: Playable fighters in the first Super Smash Bros. (1999)
    tags: [games, family]
    source: https://en.wikipedia.org/wiki/Super_Smash_Bros._(video_game)
    expect: 12
    answers:
      - Mario
      - Luigi
      - {name: Donkey Kong, aliases: [DK]}
      - Link
      - {name: Samus, aliases: [Samus Aran]}
      - Yoshi
      - Kirby
      - {name: Fox, aliases: [Fox McCloud, Star Fox]}
      - Pikachu
      - {name: Jigglypuff, aliases: [Jiggly]}
      - Ness
      - {name: Captain Falcon, aliases: [Falcon]}
    reject:
      - {name: Peach, why: "Joined in Melee, the second game"}
      - {name: Bowser, why: "Joined in Melee, the second game"}
      - {name: Zelda, why: "Joined in Melee, the second game"}
      - {name: Falco, why: "Joined in Melee, the second game"}

  - id: nintendo-consoles
    category: Press Start
    prompt: Nintendo's consoles with swappable games that were made to plug into a TV, 1983 to 2017
    tags: [games, family]
    source: https://en.wikipedia.org/wiki/Nintendo_video_game_consoles
    expect: 7
    optional_words: [Nintendo]
    answers:
      - {name: NES, aliases: [Nintendo Entertainment System, Famicom]}
      - {name: Super NES, aliases: [SNES, Super Nintendo, Super Famicom, Super Nintendo Entertainment System]}
      - {name: Nintendo 64, aliases: [N64]}
      - {name: GameCube, aliases: [GCN]}
      - Wii
      - Wii U
      - {name: Switch, aliases: [Switch 1]}
    reject:
      - {name: Game Boy, why: A handheld}
      - {name: DS, why: A handheld}
      - {name: Virtual Boy, why: "A battery-powered headset, with no link to a TV"}

  - id: dnd-classes
    category: Choose Your Character
    prompt: Character classes in the 2014 Player's Handbook for Dungeons & Dragons
    tags: [games]
    source: Player's Handbook, fifth edition (Wizards of the Coast, 2014), chapter 3
    expect: 12
    answers:
      - Barbarian
      - Bard
      - Cleric
      - Druid
      - Fighter
      - Monk
      - Paladin
      - Ranger
      - {name: Rogue, aliases: [Rouge]}
      - Sorcerer
      - Warlock
      - Wizard
    reject:
      - {name: Artificer, why: Added in a later book}
      - {name: Elf, why: A race in that book}
      - {name: Dwarf, why: A race in that book}

  - id: tarot-trumps
    category: Choose Your Character
    prompt: The Major Arcana of the Rider-Waite tarot
    tags: [games]
    source: https://en.wikipedia.org/wiki/Rider–Waite_Tarot
    expect: 22
    answers:
      - The Fool
      - {name: The Magician, aliases: [Magus]}
      - {name: The High Priestess, aliases: [Priestess]}
      - The Empress
      - The Emperor
      - {name: The Hierophant, aliases: [Pope]}
      - The Lovers
      - The Chariot
      - {name: Strength, aliases: [Fortitude]}
      - The Hermit
      - {name: Wheel of Fortune, aliases: [Wheel]}
      - Justice
      - {name: The Hanged Man, aliases: [Hanging Man, Hangman]}
      - Death
      - Temperance
      - The Devil
      - The Tower
      - The Star
      - The Moon
      - The Sun
      - {name: Judgement, aliases: [Judgment]}
      - The World

  - id: street-fighters
    category: Choose Your Character
    prompt: Playable fighters and bosses in the first Street Fighter II (1991), by their Western names
    tags: [games]
    source: https://en.wikipedia.org/wiki/Street_Fighter_II
    expect: 12
    answers:
      - Ryu
      - {name: Ken, aliases: [Ken Masters]}
      - Chun-Li
      - Guile
      - Blanka
      - {name: E. Honda, aliases: [Honda, Edmond Honda]}
      - Zangief
      - Dhalsim
      - Balrog
      - Vega
      - Sagat
      - {name: M. Bison, aliases: [Bison]}
    reject:
      - {name: Cammy, why: Added in a later version}
      - {name: Akuma, why: Added in a later version}

questions:
  - id: scrabble-points
    category: Your Move
    prompt: How many points are all the tiles in an English Scrabble set worth together?
    answer: 187
    unit: points
    note: The inventor, Alfred Butts, counted letters in newspapers to set the values.
    tags: [games, family]
    source: https://en.wikipedia.org/wiki/Scrabble_letter_distributions

  - id: scrabble-squares
    category: Your Move
    prompt: How many squares are there on a Scrabble board?
    answer: 225
    unit: squares
    note: Only eight of them are triple word scores.
    tags: [games, family]
    source: https://en.wikipedia.org/wiki/Scrabble

  - id: domino-pips
    category: Your Move
    prompt: How many spots are there in total on a double-six set of dominoes?
    answer: 168
    unit: spots
    note: The set has 28 tiles, and each number appears eight times.
    tags: [games, family]
    source: https://en.wikipedia.org/wiki/Dominoes

  - id: chess-two-moves
    category: Your Move
    prompt: How many different positions can a chess game be in, once each side has made one move?
    answer: 400
    unit: positions
    note: Each side has 20 first moves. Two moves each can be played in 197,281 ways.
    tags: [games, family]
    source: https://en.wikipedia.org/wiki/Shannon_number

  - id: chessboard-squares
    category: Your Move
    prompt: Counting squares of every size, how many squares can be found on a chessboard?
    answer: 204
    unit: squares
    note: Add up the square numbers from 1 to 64.
    tags: [games, family]
    source: https://en.wikipedia.org/wiki/Square_pyramidal_number

  - id: eight-queens
    category: Your Move
    prompt: In how many ways can eight queens stand on a chessboard with none attacking another?
    answer: 92
    unit: ways
    note: Only twelve are left if turns and mirror images count as the same.
    tags: [games]
    source: https://en.wikipedia.org/wiki/Eight_queens_puzzle

  - id: go-points
    category: Your Move
    prompt: On a full-size Go board, how many points can a stone be placed on?
    answer: 361
    unit: points
    note: Stones go where the lines cross, not in the squares.
    tags: [games]
    source: https://en.wikipedia.org/wiki/Go_(game)

  - id: poker-deals
    category: Your Move
    prompt: How many different five-card hands can be dealt from a 52-card pack?
    answer: 2598960
    unit: hands
    note: Just four of them are royal flushes.
    tags: [games]
    source: https://en.wikipedia.org/wiki/Poker_probability

  - id: roulette-sum
    category: Your Move
    prompt: What do all the numbers on a roulette wheel add up to?
    answer: 666
    note: The numbers run from 1 to 36, and the zeros add nothing to the Number of the Beast.
    tags: [games]
    source: https://en.wikipedia.org/wiki/Roulette

  - id: uno-cards
    category: Your Move
    prompt: How many cards are in a classic Uno deck, without the blank and special cards of newer packs?
    answer: 108
    unit: cards
    note: It was invented in 1971 by Merle Robbins, a barber in Ohio.
    tags: [games, family]
    source: https://en.wikipedia.org/wiki/Uno_(card_game)

  - id: jenga-blocks
    category: Your Move
    prompt: How many blocks are in a classic Jenga tower?
    answer: 54
    unit: blocks
    note: The name comes from the Swahili for "build".
    tags: [games, family]
    source: https://en.wikipedia.org/wiki/Jenga

  - id: mahjong-tiles
    category: Your Move
    prompt: How many tiles are in a Chinese mahjong set, with its flowers and seasons?
    answer: 144
    unit: tiles
    note: They are stacked into four walls before play begins.
    tags: [games]
    source: https://en.wikipedia.org/wiki/Mahjong_tiles

  - id: risk-territories
    category: Your Move
    prompt: How many territories are on the classic Risk board?
    answer: 42
    unit: territories
    note: Its inventor, Albert Lamorisse, also won an Oscar for The Red Balloon.
    tags: [games]
    source: https://en.wikipedia.org/wiki/Risk_(game)

  - id: rubik-moves
    category: Your Move
    prompt: Any Rubik's Cube can be solved in at most how many moves, counting a half turn as one?
    answer: 20
    unit: moves
    note: It was proved in 2010, on computers lent by Google.
    tags: [games, family]
    source: https://en.wikipedia.org/wiki/Optimal_solutions_for_the_Rubik's_Cube

  - id: lego-six-bricks
    category: Your Move
    prompt: In how many ways can six eight-stud Lego bricks of one colour be joined?
    answer: 915103765
    unit: ways
    note: The mathematician Søren Eilers worked it out by computer.
    tags: [games, family]
    source: https://en.wikipedia.org/wiki/Lego

  - id: pac-man-score
    category: Your Move
    prompt: How many points make a perfect game of the original Pac-Man?
    answer: 3333360
    unit: points
    note: There can be no more, because a bug scrambles level 256.
    tags: [games]
    source: https://en.wikipedia.org/wiki/Pac-Man

  - id: pac-man-dots
    category: Your Move
    prompt: How many small dots are in one maze of the original Pac-Man, not counting the power pellets?
    answer: 240
    unit: dots
    note: The game was Puck Man in Japan.
    tags: [games, family]
    source: Jamey Pittman, The Pac-Man Dossier

  - id: pokemon-total
    category: Your Move
    prompt: How many species of Pokémon were there by the end of 2024?
    answer: 1025
    unit: species
    note: The first games had 151.
    tags: [games, family]
    source: https://en.wikipedia.org/wiki/List_of_Pokémon
    as_of: 2024

  - id: korok-seeds
    category: Your Move
    prompt: "How many Korok seeds are hidden in The Legend of Zelda: Breath of the Wild?"
    answer: 900
    unit: seeds
    note: The reward for finding them all looks very like a golden poo.
    tags: [games, family]
    source: https://en.wikipedia.org/wiki/The_Legend_of_Zelda:_Breath_of_the_Wild

  - id: sudoku-clues
    category: Your Move
    prompt: What is the fewest clues that a standard sudoku can have, and still have just one solution?
    answer: 17
    unit: clues
    note: A team in Dublin announced the proof in 2012, after a year of computing.
    tags: [games]
    source: https://en.wikipedia.org/wiki/Mathematics_of_Sudoku

  - id: darts-checkout
    category: Your Move
    prompt: What is the highest score that can be finished with three darts in a standard game of 501?
    answer: 170
    unit: points
    note: It takes two treble twenties and the bull.
    tags: [games]
    source: https://en.wikipedia.org/wiki/Darts

  - id: rubik-year
    category: Your Move
    prompt: In what year did Ernő Rubik invent his cube?
    answer: 1974
    kind: year
    note: He needed about a month to solve it himself.
    tags: [games, family]
    source: https://en.wikipedia.org/wiki/Rubik's_Cube

  - id: nintendo-year
    category: Your Move
    prompt: In what year was Nintendo founded?
    answer: 1889
    kind: year
    note: It began in Kyoto, making playing cards by hand.
    tags: [games, family]
    source: https://en.wikipedia.org/wiki/Nintendo

  - id: crossword-year
    category: Your Move
    prompt: In what year did the New York World print Arthur Wynne's first crossword?
    answer: 1913
    kind: year
    note: It was shaped like a diamond, and he called it a Word-Cross.
    tags: [games]
    source: https://en.wikipedia.org/wiki/Arthur_Wynne

  - id: barbie-year
    category: Your Move
    prompt: In what year did Barbie first go on sale?
    answer: 1959
    kind: year
    note: Her full name is Barbara Millicent Roberts.
    tags: [games, family]
    source: https://en.wikipedia.org/wiki/Barbie

  - id: deep-blue-year
    category: Your Move
    prompt: In what year did the computer Deep Blue win a whole match against Garry Kasparov?
    answer: 1997
    kind: year
    note: Kasparov had won their first match, the year before.
    tags: [games]
    source: https://en.wikipedia.org/wiki/Deep_Blue_versus_Garry_Kasparov
