# Music: albums, prizes, musicals and the concert hall.
format: 1
deck: {id: starter, name: Starter Deck, language: en, license: MIT}

subjects:
  - id: beatles-one
    category: Side A, Side B
    prompt: Songs on the Beatles' collection of chart-toppers, the album 1
    tags: [music]
    source: https://en.wikipedia.org/wiki/1_(Beatles_album)
    expect: 27
    answers:
      - Love Me Do
      - From Me to You
      - She Loves You
      - {name: I Want to Hold Your Hand, aliases: [I Wanna Hold Your Hand, Hold Your Hand]}
      - {name: Can't Buy Me Love, aliases: [Money Can't Buy Me Love]}
      - A Hard Day's Night
      - I Feel Fine
      - Eight Days a Week
      - Ticket to Ride
      - Help!
      - Yesterday
      - Day Tripper
      - We Can Work It Out
      - Paperback Writer
      - {name: Yellow Submarine, aliases: [Yellow Sub]}
      - Eleanor Rigby
      - Penny Lane
      - All You Need Is Love
      - Hello, Goodbye
      - Lady Madonna
      - Hey Jude
      - Get Back
      - {name: The Ballad of John and Yoko, aliases: [John and Yoko]}
      - Something
      - Come Together
      - Let It Be
      - The Long and Winding Road
    reject:
      - {name: Strawberry Fields Forever, why: Stalled at number two in the UK}
      - {name: Here Comes the Sun, why: Not a UK or US single in their time}
      - {name: Please Please Me, why: "Left off, as the chart that the album follows had it at two"}
      - {name: Twist and Shout, why: Stalled at number two in the US}

  - id: abba-gold
    category: Side A, Side B
    prompt: Songs on the album ABBA Gold
    tags: [music]
    source: https://en.wikipedia.org/wiki/Gold:_Greatest_Hits
    expect: 19
    answers:
      - Dancing Queen
      - {name: "Knowing Me, Knowing You", aliases: [Knowing Me]}
      - {name: Take a Chance on Me, aliases: [Take a Chance]}
      - Mamma Mia
      - {name: Lay All Your Love on Me, aliases: [Lay All Your Love, Lay Your Love on Me]}
      - {name: Super Trouper, aliases: [Super Trooper]}
      - I Have a Dream
      - The Winner Takes It All
      - {name: "Money, Money, Money", aliases: [Money, Money Money]}
      - SOS
      - Chiquitita
      - Fernando
      - Voulez-Vous
      - {name: Gimme! Gimme! Gimme!, aliases: [Gimme Gimme, A Man After Midnight, Gimme Gimme Gimme a Man After Midnight, Gimme]}
      - Does Your Mother Know
      - One of Us
      - The Name of the Game
      - Thank You for the Music
      - Waterloo
    reject:
      - {name: "Honey, Honey", why: Saved for More ABBA Gold}
      - {name: Ring Ring, why: Saved for More ABBA Gold}

  - id: queen-hits
    category: Side A, Side B
    prompt: Songs on Queen's Greatest Hits (the 1981 UK edition)
    tags: [music]
    source: https://en.wikipedia.org/wiki/Greatest_Hits_(Queen_album)
    expect: 17
    answers:
      - {name: Bohemian Rhapsody, aliases: [Bo Rhap]}
      - {name: Another One Bites the Dust, aliases: [Bites the Dust]}
      - Killer Queen
      - {name: Fat Bottomed Girls, aliases: [Fat Bottom Girls]}
      - {name: Bicycle Race, aliases: [Bicycle, I Want to Ride My Bicycle]}
      - {name: You're My Best Friend, aliases: [Best Friend, My Best Friend]}
      - {name: Don't Stop Me Now, aliases: [Don't Stop Me]}
      - Save Me
      - {name: Crazy Little Thing Called Love, aliases: [Crazy Little Thing]}
      - {name: Somebody to Love, aliases: [Someone to Love]}
      - Now I'm Here
      - {name: Good Old-Fashioned Lover Boy, aliases: [Lover Boy, Old-Fashioned Lover Boy]}
      - Play the Game
      - {name: Flash, aliases: [Flash Gordon, Flash's Theme]}
      - {name: Seven Seas of Rhye, aliases: [Seven Seas]}
      - We Will Rock You
      - {name: We Are the Champions, aliases: [Champions]}
    reject:
      - {name: Under Pressure, why: In the UK it is on Greatest Hits II}
      - {name: Radio Ga Ga, why: In the UK it is on Greatest Hits II}
      - {name: I Want to Break Free, why: In the UK it is on Greatest Hits II}

  - id: eras-albums
    category: Side A, Side B
    prompt: Studio albums by the star of the Eras Tour, up to 2024, re-recordings aside
    tags: [music, family]
    source: https://en.wikipedia.org/wiki/Taylor_Swift_albums_discography
    as_of: 2024
    expect: 11
    answers:
      - {name: Taylor Swift, aliases: [Debut, Self-titled, Debut album]}
      - Fearless
      - Speak Now
      - Red
      - "1989"
      - {name: Reputation, aliases: [Rep]}
      - Lover
      - Folklore
      - Evermore
      - Midnights
      - {name: The Tortured Poets Department, aliases: [TTPD, Tortured Poets]}
    reject:
      - {name: The Life of a Showgirl, why: Came out in 2025}

  - id: eurovision-winners
    category: Top of the Bill
    prompt: Countries that won the Eurovision Song Contest from 1956 to 2024
    tags: [music]
    source: https://en.wikipedia.org/wiki/List_of_Eurovision_Song_Contest_winners
    as_of: 2024
    expect: 27
    answers:
      - Austria
      - Azerbaijan
      - Belgium
      - Denmark
      - Estonia
      - Finland
      - France
      - {name: Germany, aliases: [West Germany]}
      - Greece
      - {name: Ireland, aliases: [Republic of Ireland, Eire]}
      - Israel
      - Italy
      - Latvia
      - Luxembourg
      - Monaco
      - {name: Netherlands, aliases: [Holland]}
      - Norway
      - Portugal
      - Russia
      - Serbia
      - Spain
      - Sweden
      - Switzerland
      - {name: Turkey, aliases: [Türkiye]}
      - Ukraine
      - {name: United Kingdom, aliases: [UK, Britain, Great Britain, GB]}
      - Yugoslavia
    reject:
      - {name: Iceland, why: "Second twice, but never first in those years"}
      - {name: Malta, why: "Second twice, but never first in those years"}
      - {name: Australia, why: "Its best in those years was second, in 2016"}
      - {name: England, why: Does not enter on its own}

  - id: grammy-albums
    category: Top of the Bill
    prompt: Acts whose record won the Grammy for Album of the Year, at the ceremonies of 2010 to 2024
    kind: people
    tags: [music]
    source: https://en.wikipedia.org/wiki/Grammy_Award_for_Album_of_the_Year
    expect: 11
    answers:
      - Taylor Swift
      - Arcade Fire
      - Adele
      - {name: Mumford & Sons, aliases: [Mumford]}
      - Daft Punk
      - Beck
      - Bruno Mars
      - Kacey Musgraves
      - Billie Eilish
      - Jon Batiste
      - Harry Styles
    reject:
      - {name: Beyoncé, why: First won it in 2025}
      - {name: Ed Sheeran, why: "Nominated in those years, but did not win it"}
      - {name: Kendrick Lamar, why: "Nominated in those years, but did not win it"}

  - id: bond-singers
    category: Top of the Bill
    prompt: Acts who sing over the opening titles of an Eon James Bond film, 1964 to 2021
    kind: people
    tags: [music]
    source: https://en.wikipedia.org/wiki/James_Bond_music
    as_of: 2021
    expect: 21
    answers:
      - Shirley Bassey
      - Tom Jones
      - Nancy Sinatra
      - {name: Paul McCartney, aliases: [Wings, Paul McCartney and Wings]}
      - Lulu
      - Carly Simon
      - Sheena Easton
      - Rita Coolidge
      - Duran Duran
      - a-ha
      - Gladys Knight
      - Tina Turner
      - Sheryl Crow
      - Garbage
      - Madonna
      - Chris Cornell
      - Jack White
      - Alicia Keys
      - Adele
      - Sam Smith
      - Billie Eilish
    reject:
      - {name: Louis Armstrong, why: His song is not the one over the opening titles}
      - {name: Matt Monro, why: His song is not the one over the opening titles}

  - id: twelve-days
    category: All Together Now
    prompt: The gifts in the carol The Twelve Days of Christmas
    tags: [music, family]
    source: https://en.wikipedia.org/wiki/The_Twelve_Days_of_Christmas_(song)
    expect: 12
    answers:
      - {name: Partridge in a pear tree, aliases: [Partridge, Partridge in a tree]}
      - {name: Turtle doves, aliases: [Doves, Two turtle doves, Two doves]}
      - {name: French hens, aliases: [Hens, Three French hens, Three hens]}
      - {name: Calling birds, aliases: [Colly birds, Four calling birds]}
      - {name: Gold rings, aliases: [Golden rings, Rings, Five gold rings, Five golden rings, Five rings]}
      - {name: Geese a-laying, aliases: [Geese, Goose, Six geese a-laying, Six geese, Geese laying, Laying geese]}
      - {name: Swans a-swimming, aliases: [Swans, Seven swans a-swimming, Seven swans, Swans swimming, Swimming swans]}
      - {name: Maids a-milking, aliases: [Maids, Milkmaids, Eight maids a-milking, Eight maids, Maids milking, Milking maids]}
      - {name: Ladies dancing, aliases: [Ladies, Dancing ladies, Nine ladies dancing, Nine ladies]}
      - {name: Lords a-leaping, aliases: [Lords, Leaping lords, Ten lords a-leaping, Ten lords, Lords leaping]}
      - {name: Pipers piping, aliases: [Pipers, Eleven pipers piping, Eleven pipers, Piping pipers]}
      - {name: Drummers drumming, aliases: [Drummers, Twelve drummers drumming, Twelve drummers, Drumming drummers]}

  - id: von-trapp-children
    category: All Together Now
    prompt: The von Trapp children in The Sound of Music
    tags: [music, family]
    source: https://en.wikipedia.org/wiki/The_Sound_of_Music_(film)
    expect: 7
    optional_words: [von, Trapp]
    answers:
      - {name: Liesl, aliases: [Liesel]}
      - {name: Friedrich, aliases: [Frederick]}
      - {name: Louisa, aliases: [Luisa]}
      - Kurt
      - Brigitta
      - {name: Marta, aliases: [Martha]}
      - {name: Gretl, aliases: [Gretel]}
    reject:
      - {name: Maria, why: Their governess}
      - {name: Rolfe, why: The telegram boy}

  - id: britten-orchestra
    category: All Together Now
    prompt: Instruments with a variation in Britten's Young Person's Guide to the Orchestra, percussion aside
    tags: [music, family]
    source: https://en.wikipedia.org/wiki/The_Young_Person's_Guide_to_the_Orchestra
    expect: 14
    answers:
      - Flute
      - Piccolo
      - Oboe
      - Clarinet
      - Bassoon
      - {name: Violin, aliases: [Fiddle]}
      - Viola
      - {name: Cello, aliases: [Violoncello]}
      - {name: Double bass, aliases: [Bass, Contrabass, String bass, Upright bass]}
      - Harp
      - {name: Horn, aliases: [French horn]}
      - Trumpet
      - Trombone
      - {name: Tuba, aliases: [Bass tuba]}
    reject:
      - {name: Piano, why: Not in the score}
      - {name: Saxophone, why: Not in the score}
      - {name: Timpani, why: Percussion}
      - {name: Drums, why: Percussion}

questions:
  - id: mozart-age
    category: Face the Music
    prompt: How many years old was Mozart when he died?
    answer: 35
    unit: years
    note: He had already written more than 600 works.
    tags: [music, family]
    source: https://en.wikipedia.org/wiki/Wolfgang_Amadeus_Mozart

  - id: haydn-symphonies
    category: Face the Music
    prompt: How many numbered symphonies are in the standard list of Joseph Haydn's works?
    answer: 104
    unit: symphonies
    note: In the Farewell, the players leave one by one until two violins remain.
    tags: [music]
    source: https://en.wikipedia.org/wiki/List_of_symphonies_by_Joseph_Haydn

  - id: bach-children
    category: Face the Music
    prompt: How many children did Johann Sebastian Bach father?
    answer: 20
    unit: children
    note: Ten lived to adulthood, and four became well-known composers.
    tags: [music]
    source: https://en.wikipedia.org/wiki/Johann_Sebastian_Bach

  - id: harp-strings
    category: Face the Music
    prompt: How many strings does a full-size concert pedal harp usually have?
    answer: 47
    unit: strings
    note: The C strings are red, so that the player does not get lost.
    tags: [music, family]
    source: https://en.wikipedia.org/wiki/Pedal_harp

  - id: piano-black-keys
    category: Face the Music
    prompt: How many black keys are there on a standard piano?
    answer: 36
    unit: keys
    note: The other 52 are white.
    tags: [music, family]
    source: https://en.wikipedia.org/wiki/Piano

  - id: concert-a
    category: Face the Music
    prompt: How many vibrations a second make the A above middle C, at international standard pitch?
    answer: 440
    unit: vibrations a second
    note: In an orchestra, it is usually the oboe that gives this note for tuning.
    tags: [music]
    source: "ISO 16, Acoustics: Standard tuning frequency"

  - id: cage-silence
    category: Face the Music
    prompt: John Cage's famous silent piece lasts how many seconds, going by its title?
    answer: 273
    unit: seconds
    note: It is called 4'33", and has three movements.
    tags: [music]
    source: https://en.wikipedia.org/wiki/4′33″

  - id: cage-organ
    category: Face the Music
    prompt: For how many years is an organ in Halberstadt, Germany, meant to play one piece by John Cage?
    answer: 639
    unit: years
    note: It began in 2001, with a rest that lasted seventeen months.
    tags: [music]
    source: https://en.wikipedia.org/wiki/As_Slow_as_Possible

  - id: greek-anthem
    category: Face the Music
    prompt: How many stanzas are in the Hymn to Liberty, the poem that gives Greece its national anthem?
    answer: 158
    unit: stanzas
    note: Cyprus uses the same anthem, and both stop well short of the end.
    tags: [music]
    source: https://en.wikipedia.org/wiki/Hymn_to_Liberty

  - id: twelve-days-total
    category: Face the Music
    prompt: "Count every repeat: how many gifts in all are given in The Twelve Days of Christmas?"
    answer: 364
    unit: gifts
    note: Geese and swans top the list, at 42 of each.
    tags: [music, family]
    source: https://en.wikipedia.org/wiki/The_Twelve_Days_of_Christmas_(song)

  - id: silent-night-year
    category: Face the Music
    prompt: In what year was Silent Night first sung?
    answer: 1818
    kind: year
    note: It was Christmas Eve in Oberndorf, Austria, and the backing was a guitar.
    tags: [music, family]
    source: https://en.wikipedia.org/wiki/Silent_Night

  - id: saxophone-year
    category: Face the Music
    prompt: In what year did Adolphe Sax patent the saxophone?
    answer: 1846
    kind: year
    note: Though made of brass, it counts as woodwind because of its reed.
    tags: [music, family]
    source: https://en.wikipedia.org/wiki/Saxophone

  - id: walkman-year
    category: Face the Music
    prompt: In what year did Sony's first Walkman go on sale?
    answer: 1979
    kind: year
    note: It had two headphone sockets, so that a friend could listen too.
    tags: [music]
    source: https://en.wikipedia.org/wiki/Walkman

  - id: beethoven-ninth-year
    category: Face the Music
    prompt: In what year was Beethoven's Ninth Symphony first performed?
    answer: 1824
    kind: year
    note: Its Ode to Joy is the anthem of the European Union.
    tags: [music]
    source: https://en.wikipedia.org/wiki/Symphony_No._9_(Beethoven)

  - id: jingle-bells-year
    category: Face the Music
    prompt: In what year was Jingle Bells first published?
    answer: 1857
    kind: year
    note: In 1965 two astronauts played it in orbit, on a smuggled harmonica and bells.
    tags: [music, family]
    source: https://en.wikipedia.org/wiki/Jingle_Bells

  - id: satie-repeats
    category: Face the Music
    prompt: A note on Erik Satie's piano piece Vexations speaks of playing it how many times in a row?
    answer: 840
    unit: times
    note: A relay of pianists tried it in 1963, and took more than eighteen hours.
    tags: [music]
    source: https://en.wikipedia.org/wiki/Vexations

  - id: rooftop-minutes
    category: Face the Music
    prompt: How many minutes did the Beatles' 1969 rooftop concert last?
    answer: 42
    unit: minutes
    note: The police came up after complaints about the noise.
    tags: [music]
    source: https://en.wikipedia.org/wiki/The_Beatles'_rooftop_concert

  - id: eras-shows
    category: Face the Music
    prompt: How many shows did Taylor Swift play on the Eras Tour?
    answer: 149
    unit: shows
    note: Fans in Seattle shook the ground enough to show on a seismometer.
    tags: [music, family]
    source: https://en.wikipedia.org/wiki/The_Eras_Tour

  - id: thriller-weeks
    category: Face the Music
    prompt: For how many weeks was Michael Jackson's Thriller the number one album in the US, in 1983 and 1984?
    answer: 37
    unit: weeks
    note: Seven of its nine tracks became top ten singles there.
    tags: [music]
    source: https://en.wikipedia.org/wiki/Thriller_(album)

  - id: adams-weeks
    category: Face the Music
    prompt: For how many weeks in a row was Bryan Adams at number one in the UK in 1991?
    answer: 16
    unit: weeks
    note: "The song came from Robin Hood: Prince of Thieves."
    tags: [music]
    source: https://en.wikipedia.org/wiki/(Everything_I_Do)_I_Do_It_for_You

  - id: elvis-films
    category: Face the Music
    prompt: In how many feature films did Elvis Presley act, concert documentaries aside?
    answer: 31
    unit: films
    note: The first was Love Me Tender, in 1956.
    tags: [music]
    source: https://en.wikipedia.org/wiki/Elvis_Presley_on_film_and_television

  - id: phantom-broadway
    category: Face the Music
    prompt: How many performances did The Phantom of the Opera give on Broadway before closing in 2023?
    answer: 13981
    unit: performances
    note: The chandelier had been falling since January 1988.
    tags: [music]
    source: https://en.wikipedia.org/wiki/The_Phantom_of_the_Opera_(1986_musical)

  - id: rent-minutes
    category: Face the Music
    prompt: How many minutes make a year, according to the song Seasons of Love from Rent?
    answer: 525600
    unit: minutes
    note: The sum is right, so long as it is not a leap year.
    tags: [music]
    source: https://en.wikipedia.org/wiki/Seasons_of_Love

  - id: cd-samples
    category: Face the Music
    prompt: How many times a second is the sound sampled on an audio CD, for each channel?
    answer: 44100
    unit: times a second
    note: The disc plays from the centre outward, the opposite way to a vinyl record.
    tags: [music]
    source: https://en.wikipedia.org/wiki/Compact_Disc_Digital_Audio

  - id: rybak-points
    category: Face the Music
    prompt: How many points did Alexander Rybak score to win Eurovision 2009 with Fairytale?
    answer: 387
    unit: points
    note: He sang, and played the violin, for Norway.
    tags: [music]
    source: https://en.wikipedia.org/wiki/Eurovision_Song_Contest_2009

  - id: requiem-number
    category: Face the Music
    prompt: Köchel's catalogue of 1862 numbers Mozart's works, and ends with the Requiem. What is its number?
    answer: 626
    note: Mozart died before finishing it, and Franz Xaver Süssmayr filled the gaps.
    tags: [music]
    source: https://en.wikipedia.org/wiki/Köchel_catalogue
