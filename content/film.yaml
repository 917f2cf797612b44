# Film: awards, series, animation and directors.
format: 1
deck: {id: starter, name: Starter Deck, language: en, license: MIT}

subjects:
  - id: best-picture
    category: The Envelope, Please
    prompt: Best Picture Oscar winners, for the films of 1990 to 2009
    tags: [film]
    source: https://en.wikipedia.org/wiki/Academy_Award_for_Best_Picture
    expect: 20
    answers:
      - Dances with Wolves
      - The Silence of the Lambs
      - Unforgiven
      - Schindler's List
      - Forrest Gump
      - Braveheart
      - The English Patient
      - Titanic
      - Shakespeare in Love
      - American Beauty
      - Gladiator
      - A Beautiful Mind
      - Chicago
      - {name: The Return of the King, aliases: ["The Lord of the Rings: The Return of the King", The Lord of the Rings, LOTR, Lord of the Rings 3, ROTK, LOTR 3]}
      - Million Dollar Baby
      - Crash
      - The Departed
      - {name: No Country for Old Men, aliases: [No Country]}
      - {name: Slumdog Millionaire, aliases: [Slumdog]}
      - The Hurt Locker
    reject:
      - {name: Saving Private Ryan, why: Lost to Shakespeare in Love}
      - {name: The Shawshank Redemption, why: Lost to Forrest Gump}
      - {name: Pulp Fiction, why: Lost to Forrest Gump}
      - {name: Avatar, why: Lost to The Hurt Locker}
      - {name: Brokeback Mountain, why: Lost to Crash}

  - id: best-actress
    category: The Envelope, Please
    prompt: Winners of the Best Actress Oscar, for the films of 2000 to 2019
    kind: people
    tags: [film]
    source: https://en.wikipedia.org/wiki/Academy_Award_for_Best_Actress
    expect: 20
    answers:
      - Julia Roberts
      - Halle Berry
      - Nicole Kidman
      - {name: Charlize Theron, aliases: [Charlize]}
      - Hilary Swank
      - {name: Reese Witherspoon, aliases: [Reese]}
      - Helen Mirren
      - Marion Cotillard
      - Kate Winslet
      - Sandra Bullock
      - Natalie Portman
      - {name: Meryl Streep, aliases: [Meryl]}
      - {name: Jennifer Lawrence, aliases: [J-Law]}
      - Cate Blanchett
      - Julianne Moore
      - Brie Larson
      - Emma Stone
      - Frances McDormand
      - Olivia Colman
      - Renée Zellweger
    reject:
      - {name: Anne Hathaway, why: Won for a supporting role}
      - {name: Viola Davis, why: Won for a supporting role}
      - {name: Gwyneth Paltrow, why: Won for a film of 1998}
      - {name: J.Lo, why: Has not won it}

  - id: animated-oscar
    category: The Envelope, Please
    prompt: Winners of the Oscar for Best Animated Feature, for the films of 2001 to 2020
    tags: [film, family]
    source: https://en.wikipedia.org/wiki/Academy_Award_for_Best_Animated_Feature
    expect: 20
    answers:
      - {name: Shrek, aliases: [Shrek 1]}
      - Spirited Away
      - {name: Finding Nemo, aliases: [Nemo]}
      - {name: The Incredibles, aliases: [Incredibles 1]}
      - {name: The Curse of the Were-Rabbit, aliases: [Wallace & Gromit, "Wallace & Gromit: The Curse of the Were-Rabbit", Were-Rabbit]}
      - Happy Feet
      - Ratatouille
      - WALL-E
      - Up
      - Toy Story 3
      - Rango
      - Brave
      - {name: Frozen, aliases: [Frozen 1]}
      - Big Hero 6
      - {name: Inside Out, aliases: [Inside Out 1]}
      - {name: Zootopia, aliases: [Zootropolis]}
      - Coco
      - {name: Into the Spider-Verse, aliases: ["Spider-Man: Into the Spider-Verse", Spider-Verse, Spider-Man]}
      - Toy Story 4
      - Soul
    reject:
      - {name: Toy Story, why: "Came out in 1995, before the award existed"}
      - {name: "Monsters, Inc.", why: Lost to Shrek}
      - {name: Cars, why: Lost to Happy Feet}
      - {name: Moana, why: Lost to Zootopia}
      - {name: Encanto, why: Won for 2021}
      - {name: Shrek 2, why: Lost to The Incredibles}

  - id: bond-films
    category: Sequel Opportunities
    prompt: James Bond films made by Eon Productions, 1962 to 2021
    tags: [film]
    source: https://en.wikipedia.org/wiki/List_of_James_Bond_films
    as_of: 2021
    expect: 25
    answers:
      - {name: Dr. No, aliases: [Doctor No]}
      - From Russia with Love
      - Goldfinger
      - Thunderball
      - You Only Live Twice
      - {name: On Her Majesty's Secret Service, aliases: [OHMSS, Her Majesty's Secret Service]}
      - Diamonds Are Forever
      - Live and Let Die
      - {name: The Man with the Golden Gun, aliases: [Golden Gun]}
      - The Spy Who Loved Me
      - Moonraker
      - For Your Eyes Only
      - Octopussy
      - {name: A View to a Kill, aliases: [View to Kill]}
      - The Living Daylights
      - {name: Licence to Kill, aliases: [License to Kill]}
      - GoldenEye
      - Tomorrow Never Dies
      - The World Is Not Enough
      - Die Another Day
      - Casino Royale
      - {name: Quantum of Solace, aliases: [Quantum]}
      - Skyfall
      - {name: Spectre, aliases: [Specter]}
      - No Time to Die
    reject:
      - {name: Never Say Never Again, why: "Stars Sean Connery, but Eon did not make it"}

  - id: marvel-films
    category: Sequel Opportunities
    prompt: Marvel Cinematic Universe films released from 2008 to 2019
    tags: [film]
    source: https://en.wikipedia.org/wiki/List_of_Marvel_Cinematic_Universe_films
    expect: 23
    answers:
      - {name: Iron Man, aliases: [Iron Man 1]}
      - {name: The Incredible Hulk, aliases: [Hulk]}
      - Iron Man 2
      - {name: Thor, aliases: [Thor 1]}
      - {name: "Captain America: The First Avenger", aliases: [Captain America, The First Avenger, Captain America 1]}
      - {name: The Avengers, aliases: [Avengers Assemble, Avengers 1]}
      - Iron Man 3
      - {name: "Thor: The Dark World", aliases: [The Dark World, Thor 2]}
      - {name: "Captain America: The Winter Soldier", aliases: [The Winter Soldier, Captain America 2]}
      - {name: Guardians of the Galaxy, aliases: [Guardians, Guardians of the Galaxy 1, GotG, Guardians 1]}
      - {name: "Avengers: Age of Ultron", aliases: [Age of Ultron, Ultron, Avengers 2, Avengers Ultron]}
      - {name: Ant-Man, aliases: [Ant-Man 1]}
      - {name: "Captain America: Civil War", aliases: [Civil War, Captain America 3]}
      - {name: Doctor Strange, aliases: [Dr. Strange, Doctor Strange 1]}
      - {name: Guardians of the Galaxy Vol. 2, aliases: [Guardians of the Galaxy 2, Guardians 2, GotG 2]}
      - {name: "Spider-Man: Homecoming", aliases: [Homecoming, Spider-Man, Spider-Man 1]}
      - {name: "Thor: Ragnarok", aliases: [Ragnarok, Thor 3]}
      - {name: Black Panther, aliases: [Black Panther 1]}
      - {name: "Avengers: Infinity War", aliases: [Infinity War, Avengers 3]}
      - {name: Ant-Man and the Wasp, aliases: [Ant-Man 2]}
      - Captain Marvel
      - {name: "Avengers: Endgame", aliases: [Endgame, Avengers 4]}
      - {name: "Spider-Man: Far From Home", aliases: [Far From Home, Spider-Man 2]}
    reject:
      - {name: Black Widow, why: Came out in 2021}
      - {name: No Way Home, why: Came out in 2021}
      - {name: Deadpool, why: "Made by Fox, outside the series"}

  - id: far-away-films
    category: Sequel Opportunities
    prompt: Live-action films made for cinema and set in a galaxy far, far away, 1977 to 2019
    tags: [film, family]
    source: https://en.wikipedia.org/wiki/List_of_Star_Wars_films
    as_of: 2019
    expect: 11
    optional_words: [Star, Wars]
    answers:
      - {name: A New Hope, aliases: [Star Wars, Episode IV, ANH]}
      - {name: The Empire Strikes Back, aliases: [Empire, Episode V, ESB]}
      - {name: Return of the Jedi, aliases: [Episode VI, ROTJ]}
      - {name: The Phantom Menace, aliases: [Episode I]}
      - {name: Attack of the Clones, aliases: [Episode II]}
      - {name: Revenge of the Sith, aliases: [Episode III, ROTS]}
      - {name: The Force Awakens, aliases: [Episode VII]}
      - {name: Rogue One, aliases: ["Rogue One: A Star Wars Story"]}
      - {name: The Last Jedi, aliases: [Episode VIII]}
      - {name: Solo, aliases: ["Solo: A Star Wars Story", Han Solo]}
      - {name: The Rise of Skywalker, aliases: [Episode IX]}
    reject:
      - {name: The Clone Wars, why: Animated}
      - {name: The Mandalorian, why: Began as a TV series}
      - {name: Caravan of Courage, why: Made for TV}

  - id: pixar-films
    category: Drawn Together
    prompt: Pixar feature films, 1995 to 2023
    tags: [film, family]
    source: https://en.wikipedia.org/wiki/List_of_Pixar_films
    as_of: 2023
    expect: 27
    answers:
      - {name: Toy Story, aliases: [Toy Story 1]}
      - A Bug's Life
      - Toy Story 2
      - {name: "Monsters, Inc.", aliases: [Monsters Incorporated]}
      - {name: Finding Nemo, aliases: [Nemo]}
      - {name: The Incredibles, aliases: [Incredibles 1]}
      - {name: Cars, aliases: [Cars 1]}
      - Ratatouille
      - WALL-E
      - Up
      - Toy Story 3
      - Cars 2
      - Brave
      - {name: Monsters University, aliases: [Monsters Uni, Monsters U]}
      - {name: Inside Out, aliases: [Inside Out 1]}
      - The Good Dinosaur
      - {name: Finding Dory, aliases: [Dory]}
      - Cars 3
      - Coco
      - Incredibles 2
      - Toy Story 4
      - Onward
      - Soul
      - Luca
      - Turning Red
      - {name: Lightyear, aliases: [Buzz Lightyear]}
      - Elemental
    reject:
      - {name: Inside Out 2, why: Came out in 2024}
      - {name: Shrek, why: Made by DreamWorks}
      - {name: Frozen, why: Made by Walt Disney Animation Studios}
      - {name: Encanto, why: Made by Walt Disney Animation Studios}

  - id: disney-princesses
    category: Drawn Together
    prompt: Characters in the official Disney Princess line-up, as of 2023
    tags: [film, family]
    source: https://en.wikipedia.org/wiki/Disney_Princess
    as_of: 2023
    expect: 13
    optional_words: [Princess]
    answers:
      - Snow White
      - Cinderella
      - {name: Aurora, aliases: [Sleeping Beauty, Briar Rose]}
      - {name: Ariel, aliases: [The Little Mermaid]}
      - Belle
      - Jasmine
      - Pocahontas
      - {name: Mulan, aliases: [Fa Mulan, Hua Mulan]}
      - Tiana
      - Rapunzel
      - Merida
      - {name: Moana, aliases: [Vaiana]}
      - Raya
    reject:
      - {name: Elsa, why: Frozen is a franchise of its own}
      - {name: Anna, why: Frozen is a franchise of its own}

  - id: disney-classics
    category: Drawn Together
    prompt: Films from Disney's main animation studio, from 1950 to 1998
    tags: [film, family]
    source: https://en.wikipedia.org/wiki/List_of_Walt_Disney_Animation_Studios_films
    expect: 25
    answers:
      - Cinderella
      - {name: Alice in Wonderland, aliases: [Alice]}
      - Peter Pan
      - Lady and the Tramp
      - Sleeping Beauty
      - {name: 101 Dalmatians, aliases: [One Hundred and One Dalmatians]}
      - The Sword in the Stone
      - The Jungle Book
      - The Aristocats
      - Robin Hood
      - {name: The Many Adventures of Winnie the Pooh, aliases: [Winnie the Pooh, Pooh]}
      - The Rescuers
      - The Fox and the Hound
      - The Black Cauldron
      - {name: The Great Mouse Detective, aliases: [Basil the Great Mouse Detective, Basil, Mouse Detective]}
      - {name: Oliver & Company, aliases: [Oliver, Oliver and Co]}
      - The Little Mermaid
      - {name: The Rescuers Down Under, aliases: [The Rescuers 2]}
      - Beauty and the Beast
      - Aladdin
      - The Lion King
      - Pocahontas
      - {name: The Hunchback of Notre Dame, aliases: [Hunchback]}
      - Hercules
      - Mulan
    reject:
      - {name: Snow White, why: Came out in 1937}
      - {name: Bambi, why: Came out in 1942}
      - {name: Tarzan, why: Came out in 1999}
      - {name: Toy Story, why: Made by Pixar}
      - {name: Pinocchio, why: Came out in 1940}
      - {name: Dumbo, why: Came out in 1941}
      - {name: Mary Poppins, why: Mainly live action}

  - id: spielberg-films
    category: Roll the Credits
    prompt: Cinema features directed by Steven Spielberg from 1975 to 2005, anthologies aside
    tags: [film]
    source: https://en.wikipedia.org/wiki/Steven_Spielberg_filmography
    expect: 22
    answers:
      - {name: Jaws, aliases: [Jaws 1]}
      - {name: Close Encounters of the Third Kind, aliases: [Close Encounters]}
      - "1941"
      - {name: Raiders of the Lost Ark, aliases: [Raiders, Indiana Jones and the Raiders of the Lost Ark, Indiana Jones, Indiana Jones 1]}
      - {name: E.T., aliases: [E.T. the Extra-Terrestrial, Extra-Terrestrial]}
      - {name: The Temple of Doom, aliases: [Indiana Jones and the Temple of Doom, Indiana Jones 2]}
      - {name: The Color Purple, aliases: [The Colour Purple]}
      - Empire of the Sun
      - {name: The Last Crusade, aliases: [Indiana Jones and the Last Crusade, Indiana Jones 3]}
      - Always
      - Hook
      - {name: Jurassic Park, aliases: [Jurassic Park 1]}
      - Schindler's List
      - {name: The Lost World, aliases: ["The Lost World: Jurassic Park", Jurassic Park 2, "Jurassic Park: The Lost World"]}
      - Amistad
      - {name: Saving Private Ryan, aliases: [Private Ryan]}
      - {name: A.I., aliases: [A.I. Artificial Intelligence, Artificial Intelligence]}
      - Minority Report
      - Catch Me If You Can
      - The Terminal
      - War of the Worlds
      - Munich
    reject:
      - {name: Back to the Future, why: Directed by Robert Zemeckis}
      - {name: The Goonies, why: Directed by Richard Donner}
      - {name: Lincoln, why: Came out in 2012}

  - id: nolan-films
    category: Roll the Credits
    prompt: Feature films directed by Christopher Nolan, up to 2023
    tags: [film]
    source: https://en.wikipedia.org/wiki/Christopher_Nolan_filmography
    as_of: 2023
    expect: 12
    answers:
      - Following
      - Memento
      - Insomnia
      - Batman Begins
      - The Prestige
      - {name: The Dark Knight, aliases: ["Batman: The Dark Knight", TDK]}
      - Inception
      - {name: The Dark Knight Rises, aliases: ["Batman: The Dark Knight Rises", TDKR]}
      - Interstellar
      - Dunkirk
      - Tenet
      - Oppenheimer
    reject:
      - {name: Man of Steel, why: "He produced it, and Zack Snyder directed"}

  - id: oceans-cast
    category: Roll the Credits
    prompt: Actors who play the eleven thieves in Ocean's Eleven (2001)
    kind: people
    tags: [film]
    source: https://en.wikipedia.org/wiki/Ocean's_Eleven
    expect: 11
    answers:
      - George Clooney
      - Brad Pitt
      - Matt Damon
      - Don Cheadle
      - Bernie Mac
      - Casey Affleck
      - Scott Caan
      - Elliott Gould
      - Carl Reiner
      - Eddie Jemison
      - {name: Qin Shaobo, aliases: [Shaobo Qin]}
    reject:
      - {name: Julia Roberts, why: "Plays Tess, who is not in the gang"}
      - {name: Andy Garcia, why: Plays the casino owner whom they rob}
      - {name: Ben Affleck, why: It is his brother Casey}

questions:
  - id: titanic-runtime
    category: At the Movies
    prompt: How many minutes long is James Cameron's Titanic?
    answer: 194
    unit: minutes
    note: "The real ship sank in less time: about two hours and forty minutes."
    tags: [film]
    source: https://en.wikipedia.org/wiki/Titanic_(1997_film)

  - id: oscar-height
    category: At the Movies
    prompt: How many inches tall is an Oscar statuette, to the nearest half inch?
    answer: 13.5
    unit: inches
    note: It shows a knight with a sword, standing on a reel of film.
    tags: [film, family]
    source: https://en.wikipedia.org/wiki/Academy_Awards

  - id: walt-oscars
    category: At the Movies
    prompt: How many competitive Oscars did Walt Disney win?
    answer: 22
    unit: Oscars
    note: Four of them came on a single night in 1954.
    tags: [film, family]
    source: https://en.wikipedia.org/wiki/List_of_Academy_Awards_for_Walt_Disney

  - id: streep-nominations
    category: At the Movies
    prompt: How many Oscar nominations had Meryl Streep received by the end of 2020?
    answer: 21
    unit: nominations
    note: She won three times, and so sat through eighteen losses.
    tags: [film]
    source: https://en.wikipedia.org/wiki/List_of_awards_and_nominations_received_by_Meryl_Streep
    as_of: 2020

  - id: williams-nominations
    category: At the Movies
    prompt: How many Oscar nominations had the composer John Williams received by the end of 2024?
    answer: 54
    unit: nominations
    note: His five wins include Jaws, Star Wars and E.T.
    tags: [film]
    source: https://en.wikipedia.org/wiki/List_of_awards_and_nominations_received_by_John_Williams
    as_of: 2024

  - id: toy-story-frames
    category: At the Movies
    prompt: How many frames of computer animation make up the first Toy Story?
    answer: 114240
    unit: frames
    note: Rendering them took 800,000 hours of computer time.
    tags: [film, family]
    source: https://en.wikipedia.org/wiki/Toy_Story

  - id: room-service
    category: At the Movies
    prompt: In Home Alone 2, how many US dollars does Kevin's dad shout that he spent on room service?
    answer: 967
    unit: US dollars
    note: Kevin hears the shout, and runs for it.
    tags: [film, family]
    source: https://en.wikipedia.org/wiki/Home_Alone_2:_Lost_in_New_York

  - id: sulley-hairs
    category: At the Movies
    prompt: How many separate hairs did Pixar give Sulley in Monsters, Inc.?
    answer: 2320413
    unit: hairs
    note: The studio wrote a new program, called Fizt, to make his fur move.
    tags: [film, family]
    source: https://en.wikipedia.org/wiki/Monsters,_Inc.

  - id: snow-white-year
    category: At the Movies
    prompt: In what year did Disney's Snow White and the Seven Dwarfs have its premiere?
    answer: 1937
    kind: year
    note: It earned Walt Disney an honorary Oscar with seven miniature ones beside it.
    tags: [film, family]
    source: https://en.wikipedia.org/wiki/Snow_White_and_the_Seven_Dwarfs_(1937_film)

  - id: godzilla-year
    category: At the Movies
    prompt: In what year did Godzilla first stomp into Japanese cinemas?
    answer: 1954
    kind: year
    note: The roar was made by rubbing a leather glove along the strings of a double bass.
    tags: [film, family]
    source: https://en.wikipedia.org/wiki/Godzilla_(1954_film)

  - id: cannes-year
    category: At the Movies
    prompt: In what year was the first complete Cannes Film Festival held?
    answer: 1946
    kind: year
    note: An earlier attempt, in 1939, was abandoned when war broke out.
    tags: [film]
    source: https://en.wikipedia.org/wiki/Cannes_Film_Festival

  - id: hollywood-sign-year
    category: At the Movies
    prompt: In what year was the Hollywood Sign first put up?
    answer: 1923
    kind: year
    note: It read HOLLYWOODLAND, and advertised a housing development.
    tags: [film]
    source: https://en.wikipedia.org/wiki/Hollywood_Sign

  - id: toto-pay
    category: At the Movies
    prompt: How many US dollars a week was the dog who played Toto in The Wizard of Oz paid?
    answer: 125
    unit: US dollars
    note: Her name was Terry, and she earned more than many of the human actors.
    tags: [film, family]
    source: https://en.wikipedia.org/wiki/Terry_(dog)

  - id: gandhi-extras
    category: At the Movies
    prompt: By Guinness's count, how many extras are in the funeral scene of Gandhi, to the nearest hundred thousand?
    answer: 300000
    unit: extras
    note: It was shot in one morning, and lasts about two minutes on screen.
    tags: [film]
    source: Guinness World Records, most extras in a film

  - id: tatum-age
    category: At the Movies
    prompt: How many years old was Tatum O'Neal when she won her Oscar?
    answer: 10
    unit: years
    note: She won for Paper Moon, acting opposite her father, Ryan.
    tags: [film]
    source: https://en.wikipedia.org/wiki/Tatum_O'Neal

  - id: hopkins-age
    category: At the Movies
    prompt: How many years old was Anthony Hopkins when he won the Oscar for The Father?
    answer: 83
    unit: years
    note: "He missed the ceremony: he was in Wales, asleep."
    tags: [film]
    source: https://en.wikipedia.org/wiki/The_Father_(2020_film)

  - id: up-balloons
    category: At the Movies
    prompt: How many balloons did Pixar's animators use for the shot in Up where the house first lifts off?
    answer: 20622
    unit: balloons
    note: By Pixar's own sums, a real house would need millions.
    tags: [film, family]
    source: https://en.wikipedia.org/wiki/Up_(2009_film)

  - id: jaws-length
    category: At the Movies
    prompt: How many feet long is the shark in Jaws, according to Quint?
    answer: 25
    unit: feet
    note: The crew called the mechanical shark Bruce, after Spielberg's lawyer.
    tags: [film]
    source: Jaws (Universal Pictures, 1975), the first sighting from the Orca

  - id: genie-lamp
    category: At the Movies
    prompt: In Disney's Aladdin (1992), for how many years does the Genie say he has been stuck in the lamp?
    answer: 10000
    unit: years
    note: His main complaint is the crick that it has given him in the neck.
    tags: [film, family]
    source: Aladdin (Walt Disney Pictures, 1992), the Genie's first scene

  - id: threepio-languages
    category: At the Movies
    prompt: C-3PO boasts that he is fluent in over how many forms of communication?
    answer: 6000000
    unit: forms of communication
    note: Anthony Daniels played him in all nine episodes of the Skywalker saga.
    tags: [film, family]
    source: https://en.wikipedia.org/wiki/C-3PO

  - id: dalmatian-spots
    category: At the Movies
    prompt: By Disney's count, how many spots appear in all the frames of 101 Dalmatians (1961)?
    answer: 6469952
    unit: spots
    note: Pongo has 72 of them, and Perdita 68.
    tags: [film, family]
    source: Oh My Disney, 10 Things You Didn't Know About 101 Dalmatians (2016)

  - id: moore-age
    category: At the Movies
    prompt: How many years old was Roger Moore when his last Bond film, A View to a Kill, came out?
    answer: 57
    unit: years
    note: He had played the part in seven films over twelve years.
    tags: [film]
    source: https://en.wikipedia.org/wiki/A_View_to_a_Kill

  - id: rings-oscars
    category: At the Movies
    prompt: How many Oscars did the three Lord of the Rings films win between them?
    answer: 17
    unit: Oscars
    note: The last of the three won all eleven awards for which it was nominated.
    tags: [film]
    source: https://en.wikipedia.org/wiki/The_Lord_of_the_Rings_(film_series)

  - id: potter-runtime
    category: At the Movies
    prompt: How many minutes long is the 2001 film of the first Harry Potter book, as shown in cinemas?
    answer: 152
    unit: minutes
    note: Scenes that name the stone were recorded two ways, for its British and American titles.
    tags: [film, family]
    source: https://en.wikipedia.org/wiki/Harry_Potter_and_the_Philosopher's_Stone_(film)

  - id: psycho-setups
    category: At the Movies
    prompt: How many camera set-ups went into the shower scene in Psycho, by the traditional count?
    answer: 78
    unit: set-ups
    note: The blood was chocolate syrup, which looked right in black and white.
    tags: [film]
    source: https://en.wikipedia.org/wiki/78/52

  - id: ruby-slippers
    category: At the Movies
    prompt: How many US dollars did a pair of Dorothy's ruby slippers fetch at auction in December 2024, before fees?
    answer: 28000000
    unit: US dollars
    note: The pair had been stolen from a museum in 2005 and was missing for thirteen years.
    tags: [film]
    source: https://en.wikipedia.org/wiki/Ruby_slippers
