# Television: casts, characters, prizes and long runs.
format: 1
deck: {id: starter, name: Starter Deck, language: en, license: MIT}

subjects:
  - id: emmy-drama
    category: Square Eyes
    prompt: Winners of the Emmy for Outstanding Drama Series, 2000 to 2022
    tags: [tv]
    source: https://en.wikipedia.org/wiki/Primetime_Emmy_Award_for_Outstanding_Drama_Series
    expect: 11
    answers:
      - The West Wing
      - The Sopranos
      - Lost
      - "24"
      - Mad Men
      - Homeland
      - Breaking Bad
      - {name: Game of Thrones, aliases: [GoT]}
      - {name: The Handmaid's Tale, aliases: [Handmaids]}
      - Succession
      - The Crown
    reject:
      - {name: The Wire, why: Never even nominated for it}
      - {name: Better Call Saul, why: "Nominated for it, but did not win"}
      - {name: Stranger Things, why: "Nominated for it, but did not win"}
      - {name: Downton Abbey, why: "Nominated for it, but did not win"}

  - id: emmy-comedy
    category: Square Eyes
    prompt: Winners of the Emmy for Outstanding Comedy Series, 1990 to 2020
    tags: [tv]
    source: https://en.wikipedia.org/wiki/Primetime_Emmy_Award_for_Outstanding_Comedy_Series
    expect: 17
    answers:
      - Murphy Brown
      - Cheers
      - Seinfeld
      - Frasier
      - Ally McBeal
      - Will & Grace
      - {name: Sex and the City, aliases: [Sex in the City, SATC]}
      - Friends
      - {name: Everybody Loves Raymond, aliases: [Raymond, Everyone Loves Raymond]}
      - Arrested Development
      - {name: The Office, aliases: [The US Office, The Office US, The American Office]}
      - 30 Rock
      - Modern Family
      - Veep
      - {name: The Marvelous Mrs. Maisel, aliases: [Mrs. Maisel, Maisel]}
      - Fleabag
      - Schitt's Creek
    reject:
      - {name: The Big Bang Theory, why: "Nominated for it, but did not win"}
      - {name: Parks and Recreation, why: "Nominated for it, but did not win"}
      - {name: Ted Lasso, why: First won in 2021}

  - id: star-trek-series
    category: Square Eyes
    prompt: Star Trek TV series that began from 1966 to 2022, not counting Short Treks
    tags: [tv]
    source: https://en.wikipedia.org/wiki/List_of_Star_Trek_television_series
    as_of: 2022
    expect: 11
    optional_words: [Star, Trek]
    answers:
      - {name: The Original Series, aliases: [TOS, Original]}
      - {name: The Animated Series, aliases: [TAS, Animated]}
      - {name: The Next Generation, aliases: [TNG, Next Gen]}
      - {name: Deep Space Nine, aliases: [DS9]}
      - Voyager
      - Enterprise
      - Discovery
      - Picard
      - Lower Decks
      - Prodigy
      - {name: Strange New Worlds, aliases: [SNW]}
    reject:
      - {name: The Wrath of Khan, why: A cinema film}

  - id: doctor-who-leads
    category: Familiar Faces
    prompt: Actors who played the numbered Doctors, First to Fifteenth, as the lead of Doctor Who
    kind: people
    tags: [tv]
    source: https://en.wikipedia.org/wiki/List_of_actors_who_have_played_the_Doctor
    expect: 14
    answers:
      - {name: William Hartnell, aliases: [Bill Hartnell]}
      - Patrick Troughton
      - Jon Pertwee
      - Tom Baker
      - Peter Davison
      - Colin Baker
      - Sylvester McCoy
      - Paul McGann
      - Christopher Eccleston
      - David Tennant
      - Matt Smith
      - Peter Capaldi
      - Jodie Whittaker
      - {name: Ncuti Gatwa, aliases: [Ncuti]}
    reject:
      - {name: John Hurt, why: His War Doctor has no number}
      - {name: Peter Cushing, why: Played the part only in two cinema films}
      - {name: Jo Martin, why: Her Fugitive Doctor has no number}

  - id: idol-judges
    category: Familiar Faces
    prompt: Regular judges on American Idol, 2002 to 2024
    kind: people
    tags: [tv]
    source: https://en.wikipedia.org/wiki/American_Idol
    as_of: 2024
    expect: 14
    answers:
      - {name: Simon Cowell, aliases: [Simon]}
      - {name: Paula Abdul, aliases: [Paula]}
      - {name: Randy Jackson, aliases: [Randy]}
      - {name: Kara DioGuardi, aliases: [Kara]}
      - {name: Ellen DeGeneres, aliases: [Ellen]}
      - {name: Jennifer Lopez, aliases: [J.Lo]}
      - Steven Tyler
      - {name: Mariah Carey, aliases: [Mariah]}
      - Nicki Minaj
      - Keith Urban
      - {name: Harry Connick Jr., aliases: [Harry Connick, Connick]}
      - Katy Perry
      - Luke Bryan
      - Lionel Richie
    reject:
      - {name: Ryan Seacrest, why: The host}
      - {name: Carrie Underwood, why: Joined the panel in 2025}

  - id: bake-off-faces
    category: Familiar Faces
    prompt: Judges and presenters of the main series of The Great British Bake Off, 2010 to 2024
    kind: people
    tags: [tv]
    source: https://en.wikipedia.org/wiki/The_Great_British_Bake_Off
    as_of: 2024
    expect: 9
    answers:
      - {name: Paul Hollywood, aliases: [Paul]}
      - {name: Mary Berry, aliases: [Mary]}
      - {name: Prue Leith, aliases: [Prue]}
      - {name: Mel Giedroyc, aliases: [Mel]}
      - {name: Sue Perkins, aliases: [Sue]}
      - {name: Sandi Toksvig, aliases: [Sandi]}
      - {name: Noel Fielding, aliases: [Noel]}
      - {name: Matt Lucas, aliases: [Matt]}
      - {name: Alison Hammond, aliases: [Alison]}
    reject:
      - {name: Nadiya Hussain, why: "A contestant, who won in 2015"}

  - id: westeros-houses
    category: Box Set Binge
    prompt: The nine Great Houses in Game of Thrones as the story opens, counting the exiled royal family
    tags: [tv]
    source: George R. R. Martin, A Game of Thrones (1996), appendix
    expect: 9
    optional_words: [House]
    answers:
      - Stark
      - Lannister
      - Baratheon
      - Targaryen
      - Greyjoy
      - Tyrell
      - Martell
      - Tully
      - Arryn
    reject:
      - {name: Bolton, why: Sworn to the Starks}
      - {name: Frey, why: Sworn to the Tullys}

  - id: modern-family
    category: Box Set Binge
    prompt: Members of the three households in the first season of Modern Family
    tags: [tv]
    source: https://en.wikipedia.org/wiki/List_of_Modern_Family_characters
    expect: 11
    answers:
      - {name: Jay Pritchett, aliases: [Jay]}
      - {name: Gloria Pritchett, aliases: [Gloria, Gloria Delgado, Gloria Delgado-Pritchett]}
      - {name: Manny Delgado, aliases: [Manny]}
      - {name: Phil Dunphy, aliases: [Phil]}
      - {name: Claire Dunphy, aliases: [Claire, Clare]}
      - {name: Haley Dunphy, aliases: [Haley, Hayley, Hailey]}
      - {name: Alex Dunphy, aliases: [Alex]}
      - {name: Luke Dunphy, aliases: [Luke]}
      - {name: Mitchell Pritchett, aliases: [Mitchell, Mitch, Mitch Pritchett]}
      - {name: Cameron Tucker, aliases: [Cameron, Cam, Cam Tucker]}
      - {name: Lily Tucker-Pritchett, aliases: [Lily, Lilly, Lily Tucker, Lily Pritchett]}
    reject:
      - {name: Joe, why: Born in the fourth season}

  - id: bridgerton-siblings
    category: Box Set Binge
    prompt: The eight brothers and sisters of the title family in Bridgerton
    tags: [tv]
    source: https://en.wikipedia.org/wiki/Bridgerton
    expect: 8
    optional_words: [Bridgerton]
    answers:
      - Anthony
      - Benedict
      - Colin
      - Daphne
      - Eloise
      - Francesca
      - {name: Gregory, aliases: [Greg]}
      - Hyacinth
    reject:
      - {name: Violet, why: Their mother}
      - {name: Penelope, why: Born a Featherington}

  - id: sodor-engines
    category: Are You Sitting Comfortably?
    prompt: The engines numbered 1 to 11 on the island of Sodor, in the classic TV series
    tags: [tv, family]
    source: https://en.wikipedia.org/wiki/List_of_Thomas_&_Friends_characters
    expect: 11
    answers:
      - {name: Thomas, aliases: [Thomas the Tank Engine, Thomas the Tank]}
      - Edward
      - Henry
      - Gordon
      - James
      - Percy
      - {name: Toby, aliases: [Toby the Tram, Toby the Tram Engine]}
      - {name: Duck, aliases: [Montague]}
      - Donald
      - Douglas
      - Oliver
    reject:
      - {name: Annie, why: A coach}
      - {name: Clarabel, why: A coach}
      - {name: Bertie, why: A bus}
      - {name: Harold, why: A helicopter}
      - {name: Emily, why: Has no number in the classic series}

  - id: paw-patrol-pups
    category: Are You Sitting Comfortably?
    prompt: Pups who are members of the PAW Patrol in its first three seasons, robots aside
    tags: [tv, family]
    source: https://en.wikipedia.org/wiki/Paw_Patrol
    expect: 8
    answers:
      - Chase
      - Marshall
      - {name: Skye, aliases: [Sky]}
      - Rocky
      - Rubble
      - Zuma
      - Everest
      - Tracker
    reject:
      - {name: Ryder, why: The boy who leads them}
      - {name: Liberty, why: First appears in the 2021 film}

  - id: simpsons-relatives
    category: Are You Sitting Comfortably?
    prompt: Bart Simpson's parents, sisters, four grandparents and twin aunts
    tags: [tv, family]
    source: https://en.wikipedia.org/wiki/Simpson_family
    expect: 10
    optional_words: [Simpson, Bouvier]
    answers:
      - {name: Homer, aliases: [Homer J. Simpson]}
      - {name: Marge, aliases: [Marjorie]}
      - Lisa
      - {name: Maggie, aliases: [Margaret]}
      - {name: Abe, aliases: [Abraham, Grampa, Grandpa]}
      - Mona
      - Clancy
      - {name: Jacqueline, aliases: [Jackie]}
      - {name: Patty, aliases: [Patti]}
      - Selma
    reject:
      - {name: Herb, why: Homer's half-brother}

questions:
  - id: friends-episodes
    category: On the Box
    prompt: How many episodes of Friends were made, counting double-length ones as two?
    answer: 236
    unit: episodes
    note: Nearly every title begins with "The One".
    tags: [tv]
    source: https://en.wikipedia.org/wiki/List_of_Friends_episodes

  - id: thrones-emmys
    category: On the Box
    prompt: How many Primetime Emmy Awards did Game of Thrones win over its whole run?
    answer: 59
    unit: awards
    note: Peter Dinklage, with four, was the only member of the cast to win for acting.
    tags: [tv]
    source: https://en.wikipedia.org/wiki/List_of_awards_and_nominations_received_by_Game_of_Thrones

  - id: muppet-guests
    category: On the Box
    prompt: The Muppet Show had a human guest in each episode. How many episodes were there, from 1976 to 1981?
    answer: 120
    unit: episodes
    note: It was made in England, after the American networks turned it down.
    tags: [tv, family]
    source: https://en.wikipedia.org/wiki/The_Muppet_Show

  - id: walter-target
    category: On the Box
    prompt: Early in Breaking Bad, how many US dollars does Walter White work out that his family will need?
    answer: 737000
    unit: US dollars
    note: The series was first set in California, and moved to New Mexico to save money.
    tags: [tv]
    source: https://en.wikipedia.org/wiki/Seven_Thirty-Seven

  - id: attenborough-age
    category: On the Box
    prompt: How many years old was David Attenborough when Planet Earth III began, in October 2023?
    answer: 97
    unit: years
    note: As head of BBC2, he oversaw the start of colour television in Britain.
    tags: [tv, family]
    source: https://en.wikipedia.org/wiki/David_Attenborough

  - id: simpsons-year
    category: On the Box
    prompt: In what year did the Simpson family first appear on TV, in a short sketch?
    answer: 1987
    kind: year
    note: Matt Groening named Homer, Marge, Lisa and Maggie after his own parents and sisters.
    tags: [tv, family]
    source: https://en.wikipedia.org/wiki/The_Simpsons_shorts

  - id: sesame-year
    category: On the Box
    prompt: In what year was Sesame Street first broadcast?
    answer: 1969
    kind: year
    note: In the first season, Oscar the Grouch was orange.
    tags: [tv, family]
    source: https://en.wikipedia.org/wiki/Sesame_Street

  - id: first-tv-advert
    category: On the Box
    prompt: In what year did the first legal paid TV commercial air in the United States?
    answer: 1941
    kind: year
    note: It was for Bulova watches, and ran before a baseball game.
    tags: [tv]
    source: https://en.wikipedia.org/wiki/Television_advertisement

  - id: baird-year
    category: On the Box
    prompt: In what year did John Logie Baird show television to members of the Royal Institution?
    answer: 1926
    kind: year
    note: His early test subject was a ventriloquist's dummy called Stooky Bill.
    tags: [tv]
    source: https://en.wikipedia.org/wiki/John_Logie_Baird

  - id: australia-colour
    category: On the Box
    prompt: In what year did Australian television switch to full-time colour?
    answer: 1975
    kind: year
    note: The first of March was promoted as C-Day.
    tags: [tv]
    source: https://en.wikipedia.org/wiki/Television_in_Australia

  - id: big-bird-height
    category: On the Box
    prompt: How many inches tall is Sesame Street's Big Bird?
    answer: 98
    unit: inches
    note: "That is 8 feet 2, or 249 cm: the puppeteer works the head with one arm held high."
    tags: [tv, family]
    source: https://en.wikipedia.org/wiki/Big_Bird

  - id: homer-weight
    category: On the Box
    prompt: How many pounds does Homer Simpson set out to weigh, so that he can work from home?
    answer: 300
    unit: pounds
    note: He leaves a toy drinking bird in charge of the nuclear plant's computer.
    tags: [tv]
    source: https://en.wikipedia.org/wiki/King-Size_Homer

  - id: enterprise-crew
    category: On the Box
    prompt: How many crew does Captain Kirk's Enterprise carry, by the figure usually given in the original Star Trek?
    answer: 430
    unit: crew
    note: NASA named its first Space Shuttle Enterprise after fans wrote in.
    tags: [tv]
    source: https://en.wikipedia.org/wiki/USS_Enterprise_(NCC-1701)

  - id: mash-finale
    category: On the Box
    prompt: To the nearest million, how many million Americans watched the 1983 finale of M*A*S*H, as an average audience?
    answer: 106
    unit: million viewers
    note: The series ran for eleven years, and the Korean War for three.
    tags: [tv]
    source: https://en.wikipedia.org/wiki/Goodbye,_Farewell_and_Amen

  - id: thrones-wall
    category: On the Box
    prompt: How many feet high is the Wall in Game of Thrones said to be?
    answer: 700
    unit: feet
    note: It runs for 300 miles, and is made mostly of ice.
    tags: [tv]
    source: George R. R. Martin, A Game of Thrones (1996)

  - id: lost-countdown
    category: On the Box
    prompt: In Lost, the button in the hatch must be pressed every how many minutes?
    answer: 108
    unit: minutes
    note: "It is the sum of the show's numbers: 4, 8, 15, 16, 23 and 42."
    tags: [tv]
    source: https://en.wikipedia.org/wiki/Mythology_of_Lost

  - id: jeopardy-streak
    category: On the Box
    prompt: How many games of Jeopardy! in a row did Ken Jennings win in 2004?
    answer: 74
    unit: games
    note: He lost at last on a clue about the tax firm H&R Block.
    tags: [tv]
    source: https://en.wikipedia.org/wiki/Ken_Jennings

  - id: neighbours-episodes
    category: On the Box
    prompt: How many episodes of Neighbours had been shown when it first ended, in July 2022?
    answer: 8903
    unit: episodes
    note: Kylie Minogue and Jason Donovan came back for the finale.
    tags: [tv]
    source: https://en.wikipedia.org/wiki/Neighbours
    as_of: 2022

  - id: bob-ross-episodes
    category: On the Box
    prompt: Bob Ross's The Joy of Painting ran to how many episodes?
    answer: 403
    unit: episodes
    note: Before the happy little trees, he spent twenty years in the US Air Force.
    tags: [tv]
    source: https://en.wikipedia.org/wiki/The_Joy_of_Painting

  - id: teletubbies-episodes
    category: On the Box
    prompt: How many episodes of the original Teletubbies were made, from 1997 to 2001?
    answer: 365
    unit: episodes
    note: The cast's single went to number one in the UK in 1997.
    tags: [tv, family]
    source: https://en.wikipedia.org/wiki/Teletubbies

  - id: bluey-sign
    category: On the Box
    prompt: How many minutes long is The Sign, the extra-long 2024 episode of Bluey?
    answer: 28
    unit: minutes
    note: An ordinary episode lasts about seven.
    tags: [tv, family]
    source: https://en.wikipedia.org/wiki/The_Sign_(Bluey)

  - id: spongebob-year
    category: On the Box
    prompt: In what year did SpongeBob SquarePants first air?
    answer: 1999
    kind: year
    note: Its creator, Stephen Hillenburg, had been a marine biology teacher.
    tags: [tv, family]
    source: https://en.wikipedia.org/wiki/SpongeBob_SquarePants

  - id: friends-pay
    category: On the Box
    prompt: How many US dollars was each of the six stars of Friends paid per episode in the last two seasons?
    answer: 1000000
    unit: US dollars
    note: They bargained as a group, so that all six earned the same.
    tags: [tv]
    source: https://en.wikipedia.org/wiki/Friends

  - id: who-simulcast
    category: On the Box
    prompt: By the BBC's count in 2013, how many countries saw Doctor Who's 50th anniversary special at the same moment?
    answer: 94
    unit: countries
    note: It earned a Guinness record for the largest simulcast of a TV drama.
    tags: [tv]
    source: https://en.wikipedia.org/wiki/The_Day_of_the_Doctor

  - id: python-episodes
    category: On the Box
    prompt: How many episodes of Monty Python's Flying Circus were made for the BBC?
    answer: 45
    unit: episodes
    note: Junk email is called spam because of one of its sketches.
    tags: [tv]
    source: https://en.wikipedia.org/wiki/Monty_Python's_Flying_Circus

  - id: carson-years
    category: On the Box
    prompt: For how many years did Johnny Carson host The Tonight Show, to the nearest year?
    answer: 30
    unit: years
    note: Jack Nicholson borrowed its "Here's Johnny!" for The Shining.
    tags: [tv]
    source: https://en.wikipedia.org/wiki/The_Tonight_Show_Starring_Johnny_Carson
