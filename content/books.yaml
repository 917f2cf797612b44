# Books: authors, series, characters and plays.
format: 1
deck: {id: starter, name: Starter Deck, language: en, license: MIT}

subjects:
  - id: folio-comedies
    category: The Complete Works
    prompt: The plays listed as comedies in Shakespeare's First Folio
    tags: [books]
    source: https://en.wikipedia.org/wiki/First_Folio
    expect: 14
    answers:
      - The Tempest
      - {name: The Two Gentlemen of Verona, aliases: [Two Gentlemen, Two Gents]}
      - {name: The Merry Wives of Windsor, aliases: [Merry Wives]}
      - Measure for Measure
      - The Comedy of Errors
      - {name: Much Ado About Nothing, aliases: [Much Ado]}
      - Love's Labour's Lost
      - {name: A Midsummer Night's Dream, aliases: [Midsummer, Midsummer Night]}
      - The Merchant of Venice
      - As You Like It
      - {name: The Taming of the Shrew, aliases: [Shrew]}
      - {name: All's Well That Ends Well, aliases: [All's Well]}
      - Twelfth Night
      - The Winter's Tale
    reject:
      - {name: Cymbeline, why: The Folio puts it among the tragedies}
      - {name: Pericles, why: Left out of the Folio}

  - id: dickens-novels
    category: The Complete Works
    prompt: Charles Dickens's full-length novels, including the unfinished one
    tags: [books]
    source: https://en.wikipedia.org/wiki/Charles_Dickens_bibliography
    expect: 15
    answers:
      - {name: The Pickwick Papers, aliases: [Pickwick]}
      - {name: Oliver Twist, aliases: [Oliver]}
      - {name: Nicholas Nickleby, aliases: [Nickleby]}
      - {name: The Old Curiosity Shop, aliases: [Curiosity Shop]}
      - Barnaby Rudge
      - {name: Martin Chuzzlewit, aliases: [Chuzzlewit]}
      - {name: Dombey and Son, aliases: [Dombey]}
      - {name: David Copperfield, aliases: [Copperfield]}
      - Bleak House
      - Hard Times
      - {name: Little Dorrit, aliases: [Dorrit]}
      - {name: A Tale of Two Cities, aliases: [Two Cities]}
      - Great Expectations
      - {name: Our Mutual Friend, aliases: [Mutual Friend]}
      - {name: The Mystery of Edwin Drood, aliases: [Edwin Drood, Drood]}
    reject:
      - {name: A Christmas Carol, why: A novella}

  - id: narnia-books
    category: The Complete Works
    prompt: The books of The Chronicles of Narnia
    tags: [books, family]
    source: https://en.wikipedia.org/wiki/The_Chronicles_of_Narnia
    expect: 7
    answers:
      - {name: "The Lion, the Witch and the Wardrobe", aliases: [LWW]}
      - {name: Prince Caspian, aliases: [Caspian]}
      - {name: The Voyage of the Dawn Treader, aliases: [Dawn Treader]}
      - The Silver Chair
      - The Horse and His Boy
      - The Magician's Nephew
      - The Last Battle

  - id: tintin-albums
    category: The Complete Works
    prompt: The Adventures of Tintin by Hergé, including the unfinished one
    tags: [books]
    source: https://en.wikipedia.org/wiki/The_Adventures_of_Tintin
    expect: 24
    optional_words: [Tintin]
    answers:
      - {name: Tintin in the Land of the Soviets, aliases: [Land of the Soviets, Soviets]}
      - {name: Tintin in the Congo, aliases: [Congo]}
      - {name: Tintin in America, aliases: [America]}
      - Cigars of the Pharaoh
      - The Blue Lotus
      - The Broken Ear
      - The Black Island
      - {name: King Ottokar's Sceptre, aliases: [Ottokar's Sceptre, King Ottokar]}
      - {name: The Crab with the Golden Claws, aliases: [Golden Claws]}
      - The Shooting Star
      - {name: The Secret of the Unicorn, aliases: [Unicorn]}
      - {name: Red Rackham's Treasure, aliases: [Red Rackham]}
      - {name: The Seven Crystal Balls, aliases: [Crystal Balls]}
      - Prisoners of the Sun
      - {name: Land of Black Gold, aliases: [Black Gold]}
      - Destination Moon
      - Explorers on the Moon
      - The Calculus Affair
      - The Red Sea Sharks
      - {name: Tintin in Tibet, aliases: [Tibet]}
      - {name: The Castafiore Emerald, aliases: [Castafiore]}
      - {name: Flight 714 to Sydney, aliases: [Flight 714]}
      - {name: Tintin and the Picaros, aliases: [Picaros]}
      - {name: Tintin and Alph-Art, aliases: [Alph-Art]}
    reject:
      - {name: Tintin and the Lake of Sharks, why: "The book of a film, not by Hergé"}

  - id: hobbit-dwarves
    category: Imaginary Friends
    prompt: The dwarves who travel with Bilbo in The Hobbit
    tags: [books]
    source: J. R. R. Tolkien, The Hobbit, chapter 1
    expect: 13
    answers:
      - {name: Thorin, aliases: [Thorin Oakenshield]}
      - Balin
      - Dwalin
      - Fíli
      - Kíli
      - Dori
      - Nori
      - Ori
      - Óin
      - Glóin
      - Bifur
      - Bofur
      - Bombur
    reject:
      - {name: Gimli, why: "Glóin's son, who travels with Frodo"}

  - id: fellowship
    category: Imaginary Friends
    prompt: The members of the Fellowship of the Ring
    tags: [books]
    source: https://en.wikipedia.org/wiki/The_Fellowship_of_the_Ring
    expect: 9
    answers:
      - {name: Frodo, aliases: [Frodo Baggins]}
      - {name: Sam, aliases: [Samwise, Samwise Gamgee, Sam Gamgee]}
      - {name: Merry, aliases: [Meriadoc, Meriadoc Brandybuck, Merry Brandybuck]}
      - {name: Pippin, aliases: [Peregrin, Peregrin Took, Pippin Took]}
      - {name: Gandalf, aliases: [Gandalf the Grey, Gandalf the White, Mithrandir]}
      - {name: Aragorn, aliases: [Strider]}
      - {name: Legolas, aliases: [Legolas Greenleaf]}
      - Gimli
      - Boromir
    reject:
      - {name: Bilbo, why: Stays behind in Rivendell}
      - {name: Gollum, why: Only follows them}

  - id: weasleys
    category: Imaginary Friends
    prompt: The Weasley parents and their children, in the Harry Potter books
    tags: [books, family]
    source: https://en.wikipedia.org/wiki/Ron_Weasley
    expect: 9
    optional_words: [Weasley]
    answers:
      - {name: Arthur, aliases: [Mr Weasley]}
      - {name: Molly, aliases: [Mrs Weasley]}
      - {name: Bill, aliases: [William]}
      - {name: Charlie, aliases: [Charles]}
      - Percy
      - Fred
      - George
      - {name: Ron, aliases: [Ronald]}
      - {name: Ginny, aliases: [Ginevra]}

  - id: hogwarts-subjects
    category: Imaginary Friends
    prompt: Subjects in which Hogwarts pupils can sit an O.W.L. exam, in the Harry Potter books
    tags: [books, family]
    source: https://en.wikipedia.org/wiki/Hogwarts
    expect: 12
    answers:
      - Transfiguration
      - Charms
      - Potions
      - {name: History of Magic, aliases: [History]}
      - {name: Defence Against the Dark Arts, aliases: [Defense Against the Dark Arts, DADA, Dark Arts, Defence, Defense, Defence of the Dark Arts]}
      - Astronomy
      - Herbology
      - Arithmancy
      - Muggle Studies
      - Divination
      - {name: Ancient Runes, aliases: [Study of Ancient Runes, Runes]}
      - {name: Care of Magical Creatures, aliases: [Magical Creatures, Magic Creatures]}
    reject:
      - {name: Flying, why: "Taught to first-years, with no O.W.L."}
      - {name: Quidditch, why: A sport}

  - id: milne-animals
    category: Bedtime Stories
    prompt: Christopher Robin's main animal friends in A. A. Milne's two story books
    tags: [books, family]
    source: https://en.wikipedia.org/wiki/List_of_Winnie-the-Pooh_characters
    expect: 8
    answers:
      - {name: Winnie-the-Pooh, aliases: [Pooh, Pooh Bear, Winnie, Edward Bear]}
      - Piglet
      - Eeyore
      - Rabbit
      - Owl
      - Kanga
      - Roo
      - Tigger
    reject:
      - {name: Gopher, why: Added by Disney}
      - {name: Heffalump, why: Only ever imagined}

  - id: reindeer
    category: Bedtime Stories
    prompt: The reindeer named in the poem that begins "'Twas the night before Christmas"
    tags: [books, family]
    source: https://en.wikipedia.org/wiki/A_Visit_from_St._Nicholas
    expect: 8
    answers:
      - Dasher
      - Dancer
      - Prancer
      - Vixen
      - Comet
      - Cupid
      - {name: Donner, aliases: [Donder, Dunder]}
      - {name: Blitzen, aliases: [Blixem]}
    reject:
      - {name: Rudolph, why: "Invented in 1939, more than a century later"}

  - id: giant-peach
    category: Bedtime Stories
    prompt: The creatures who travel inside the fruit in Roald Dahl's James and the Giant Peach
    tags: [books, family]
    source: https://en.wikipedia.org/wiki/James_and_the_Giant_Peach
    expect: 7
    answers:
      - Centipede
      - {name: Earthworm, aliases: [Worm]}
      - {name: Old-Green-Grasshopper, aliases: [Grasshopper, Green grasshopper, Old Grasshopper]}
      - {name: Ladybird, aliases: [Ladybug]}
      - {name: Miss Spider, aliases: [Spider]}
      - Glow-worm
      - Silkworm
    reject:
      - {name: Seagulls, why: They carry it from outside}

questions:
  - id: sonnets
    category: Between the Covers
    prompt: How many sonnets are in Shakespeare's collection of 1609?
    answer: 154
    unit: sonnets
    note: '"Shall I compare thee to a summer''s day?" is number 18.'
    tags: [books]
    source: https://en.wikipedia.org/wiki/Shakespeare's_sonnets

  - id: holmes-stories
    category: Between the Covers
    prompt: How many Sherlock Holmes short stories are in Conan Doyle's five collections?
    answer: 56
    unit: stories
    note: In none of them does he say "Elementary, my dear Watson".
    tags: [books]
    source: https://en.wikipedia.org/wiki/Canon_of_Sherlock_Holmes

  - id: christie-novels
    category: Between the Covers
    prompt: How many detective novels did Agatha Christie publish under her own name, by the usual count?
    answer: 66
    unit: novels
    note: She also wrote six other novels as Mary Westmacott.
    tags: [books]
    source: https://en.wikipedia.org/wiki/Agatha_Christie

  - id: discworld-novels
    category: Between the Covers
    prompt: How many Discworld novels did Terry Pratchett write?
    answer: 41
    unit: novels
    note: At his wish, a hard drive of unfinished work was crushed by a steamroller.
    tags: [books]
    source: https://en.wikipedia.org/wiki/Discworld

  - id: green-eggs-words
    category: Between the Covers
    prompt: How many different words did Dr. Seuss use in Green Eggs and Ham?
    answer: 50
    unit: words
    note: He wrote it to win a bet with his publisher.
    tags: [books, family]
    source: https://en.wikipedia.org/wiki/Green_Eggs_and_Ham

  - id: hogwarts-stairs
    category: Between the Covers
    prompt: How many staircases does Hogwarts have, according to the first Harry Potter book?
    answer: 142
    unit: staircases
    note: Some of them lead somewhere different on a Friday.
    tags: [books, family]
    source: J. K. Rowling, Harry Potter and the Philosopher's Stone, chapter 8

  - id: quidditch-fouls
    category: Between the Covers
    prompt: How many ways are there to commit a foul in Quidditch?
    answer: 700
    unit: ways
    note: All of them happened in one World Cup match, in 1473.
    tags: [books, family]
    source: J. K. Rowling, Harry Potter and the Philosopher's Stone, chapter 11

  - id: galleon-knuts
    category: Between the Covers
    prompt: In Harry Potter's money, how many Knuts make one Galleon?
    answer: 493
    unit: Knuts
    note: There are 29 Knuts to a Sickle, and 17 Sickles to a Galleon.
    tags: [books, family]
    source: J. K. Rowling, Harry Potter and the Philosopher's Stone, chapter 5

  - id: bilbo-party
    category: Between the Covers
    prompt: How many years old does Bilbo turn at the party that opens The Lord of the Rings?
    answer: 111
    unit: years
    note: Frodo turns 33 on the same day.
    tags: [books, family]
    source: J. R. R. Tolkien, The Fellowship of the Ring, chapter 1

  - id: crusoe-years
    category: Between the Covers
    prompt: How many whole years does Robinson Crusoe say that he spent on his island?
    answer: 28
    unit: years
    note: Alexander Selkirk, a real castaway of the time, managed four years and four months.
    tags: [books, family]
    source: https://en.wikipedia.org/wiki/Robinson_Crusoe

  - id: fogg-wager
    category: Between the Covers
    prompt: How many pounds sterling does Phileas Fogg bet that he can go around the world in eighty days?
    answer: 20000
    unit: pounds sterling
    note: In the book, he never travels by balloon.
    tags: [books, family]
    source: https://en.wikipedia.org/wiki/Around_the_World_in_Eighty_Days

  - id: moby-chapters
    category: Between the Covers
    prompt: How many numbered chapters are there in Moby-Dick?
    answer: 135
    unit: chapters
    note: The white whale is not sighted until the last three.
    tags: [books]
    source: https://en.wikipedia.org/wiki/Moby-Dick

  - id: deep-thought
    category: Between the Covers
    prompt: In The Hitchhiker's Guide to the Galaxy, how many years does Deep Thought take to find the Answer?
    answer: 7500000
    unit: years
    note: The Answer is 42. Nobody knows the Question.
    tags: [books]
    source: Douglas Adams, The Hitchhiker's Guide to the Galaxy (1979), chapter 25

  - id: old-man-days
    category: Between the Covers
    prompt: How many days has Hemingway's old man gone without a fish when The Old Man and the Sea opens?
    answer: 84
    unit: days
    note: He then hooks a marlin longer than his boat.
    tags: [books]
    source: https://en.wikipedia.org/wiki/The_Old_Man_and_the_Sea

  - id: darcy-income
    category: Between the Covers
    prompt: How many pounds sterling a year is Mr Darcy said to have in Pride and Prejudice?
    answer: 10000
    unit: pounds sterling
    note: The news is all round the ballroom within five minutes of his arrival.
    tags: [books]
    source: Jane Austen, Pride and Prejudice, chapter 3

  - id: valjean-years
    category: Between the Covers
    prompt: How many years has Jean Valjean served in prison when he is freed in Les Misérables?
    answer: 19
    unit: years
    note: Five were for stealing bread, and the rest for trying to escape.
    tags: [books]
    source: https://en.wikipedia.org/wiki/Jean_Valjean

  - id: comedy-lines
    category: Between the Covers
    prompt: How many lines of verse are in Dante's Divine Comedy?
    answer: 14233
    unit: lines
    note: Each of its three parts ends on the word "stars".
    tags: [books]
    source: https://en.wikipedia.org/wiki/Divine_Comedy

  - id: shelley-age
    category: Between the Covers
    prompt: How many years old was Mary Shelley when Frankenstein was published?
    answer: 20
    unit: years
    note: It began as her entry in a ghost story contest proposed by Lord Byron.
    tags: [books]
    source: https://en.wikipedia.org/wiki/Frankenstein

  - id: heller-title
    category: Between the Covers
    prompt: Catch-22 had another number in its title when its first chapter was printed, in 1955. Which number?
    answer: 18
    note: It was changed to avoid a clash with Leon Uris's war novel Mila 18.
    tags: [books]
    source: https://en.wikipedia.org/wiki/Catch-22

  - id: kerouac-scroll
    category: Between the Covers
    prompt: Jack Kerouac typed On the Road on one long scroll. How many feet long, to the nearest ten?
    answer: 120
    unit: feet
    note: The very end of it is missing, chewed off by a friend's dog.
    tags: [books]
    source: https://en.wikipedia.org/wiki/On_the_Road

  - id: peter-rabbit-copies
    category: Between the Covers
    prompt: How many copies of The Tale of Peter Rabbit did Beatrix Potter first print, at her own expense?
    answer: 250
    unit: copies
    note: Several publishers had turned it down.
    tags: [books, family]
    source: https://en.wikipedia.org/wiki/The_Tale_of_Peter_Rabbit

  - id: quixote-year
    category: Between the Covers
    prompt: In what year was the first part of Don Quixote published?
    answer: 1605
    kind: year
    note: A fake sequel by another writer came out before Cervantes had finished his own.
    tags: [books]
    source: https://en.wikipedia.org/wiki/Don_Quixote

  - id: alice-year
    category: Between the Covers
    prompt: In what year was Alice's Adventures in Wonderland published?
    answer: 1865
    kind: year
    note: Its author taught mathematics at Oxford.
    tags: [books, family]
    source: https://en.wikipedia.org/wiki/Alice's_Adventures_in_Wonderland

  - id: dracula-year
    category: Between the Covers
    prompt: In what year was Bram Stoker's Dracula published?
    answer: 1897
    kind: year
    note: Stoker never visited Transylvania.
    tags: [books]
    source: https://en.wikipedia.org/wiki/Dracula

  - id: pippi-year
    category: Between the Covers
    prompt: In what year was the first Pippi Longstocking book published?
    answer: 1945
    kind: year
    note: Astrid Lindgren's daughter made up the name while ill in bed.
    tags: [books, family]
    source: https://en.wikipedia.org/wiki/Pippi_Longstocking

  - id: grimm-year
    category: Between the Covers
    prompt: In what year did the Brothers Grimm publish their first volume of fairy tales?
    answer: 1812
    kind: year
    note: In that edition, the wicked queen is Snow White's own mother.
    tags: [books, family]
    source: https://en.wikipedia.org/wiki/Grimms'_Fairy_Tales
