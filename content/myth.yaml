# Myth: legend, folklore, fortune-telling and the stories of the world's faiths.
format: 1
deck: {id: starter, name: Starter Deck, language: en, license: MIT}

subjects:
  - id: olympians
    category: Friends in High Places
    prompt: The Olympian gods by their Greek names, counting both claimants to the twelfth seat
    expect: 13
    answers:
      - Aphrodite
      - {name: Apollo, aliases: [Apollon, Phoebus]}
      - Ares
      - Artemis
      - {name: Athena, aliases: [Athene, Pallas Athena]}
      - Demeter
      - {name: Dionysus, aliases: [Dionysos, Dionysius]}
      - {name: Hephaestus, aliases: [Hephaistos]}
      - Hera
      - Hermes
      - Hestia
      - Poseidon
      - Zeus
    reject:
      - {name: Hades, why: He lived in the underworld and is not usually counted}
      - {name: Persephone, why: Queen of the underworld}
      - {name: Cronus, why: A Titan}
      - {name: Hercules, why: A hero who joined them later}
    tags: [myth, family]
    source: https://en.wikipedia.org/wiki/Twelve_Olympians

  - id: roman-gods
    category: Friends in High Places
    prompt: The twelve chief gods and goddesses of ancient Rome, by their Roman names
    expect: 12
    answers:
      - Apollo
      - Ceres
      - Diana
      - Juno
      - {name: Jupiter, aliases: [Jove]}
      - Mars
      - Mercury
      - Minerva
      - Neptune
      - Venus
      - Vesta
      - Vulcan
    reject:
      - {name: Pluto, why: "God of the underworld, and not one of the twelve"}
      - {name: Saturn, why: "An older god, and not one of the twelve"}
      - {name: Bacchus, why: The Romans gave that seat to Vesta}
    tags: [myth]
    source: https://en.wikipedia.org/wiki/Dii_Consentes

  - id: labours-of-hercules
    category: A Bad Day at the Office
    prompt: The beasts, places and prizes of the twelve labours of Hercules
    expect: 12
    optional_words: [Kill, Killing, Slay, Slaying, Capture, Capturing, Clean, Cleaning, Steal, Stealing]
    answers:
      - {name: Nemean Lion, aliases: [Lion, Lion of Nemea]}
      - {name: Lernaean Hydra, aliases: [Hydra, Hydra of Lerna]}
      - {name: Ceryneian Hind, aliases: [Hind, Golden Hind, Deer, Stag, Golden deer, Ceryneian deer, Hind of Artemis]}
      - {name: Erymanthian Boar, aliases: [Boar, Wild boar]}
      - {name: Augean Stables, aliases: [Stables, Stables of Augeas]}
      - {name: Stymphalian Birds, aliases: [Birds, Man-eating birds]}
      - {name: Cretan Bull, aliases: [Bull, Bull of Crete]}
      - {name: Mares of Diomedes, aliases: [Mares, Horses, Man-eating horses, Diomedes, Man-eating mares, Horses of Diomedes]}
      - {name: Belt of Hippolyta, aliases: [Belt, Girdle, Girdle of Hippolyta, Hippolyta, Hippolyta's belt, Hippolyta's girdle, Amazon belt, Amazon girdle]}
      - {name: Cattle of Geryon, aliases: [Cattle, Cows, Geryon, Geryon's cattle, Oxen of Geryon]}
      - {name: Apples of the Hesperides, aliases: [Apples, Golden Apples, Hesperides, Golden apples of the Hesperides]}
      - {name: Cerberus, aliases: [Kerberos, Three-headed dog, Hound of Hades]}
    reject:
      - {name: Minotaur, why: Theseus killed it}
      - {name: Medusa, why: Perseus killed her}
      - {name: Golden Fleece, why: That was Jason's quest}
    tags: [myth]
    source: https://en.wikipedia.org/wiki/Labours_of_Hercules

  - id: star-signs
    category: What the Future Holds
    prompt: The signs of the Western zodiac
    expect: 12
    answers:
      - Aries
      - Taurus
      - Gemini
      - Cancer
      - Leo
      - Virgo
      - Libra
      - {name: Scorpio, aliases: [Scorpius]}
      - Sagittarius
      - {name: Capricorn, aliases: [Capricornus]}
      - Aquarius
      - Pisces
    reject:
      - {name: Ophiuchus, why: "The Sun passes through it, but it is not a sign"}
    tags: [myth, family]
    source: https://en.wikipedia.org/wiki/Astrological_sign

  - id: chinese-zodiac
    category: What the Future Holds
    prompt: The animals of the Chinese zodiac
    expect: 12
    answers:
      - {name: Rat, aliases: [Mouse]}
      - {name: Ox, aliases: [Cow, Bull, Buffalo, Water buffalo]}
      - Tiger
      - {name: Rabbit, aliases: [Hare, Bunny]}
      - Dragon
      - {name: Snake, aliases: [Serpent]}
      - Horse
      - {name: Goat, aliases: [Sheep, Ram]}
      - Monkey
      - {name: Rooster, aliases: [Chicken, Cockerel, Cock, Hen]}
      - Dog
      - {name: Pig, aliases: [Boar, Hog]}
    reject:
      - {name: Cat, why: Vietnam has it in place of the rabbit}
      - {name: Panda, why: "Chinese, but not in the zodiac"}
    tags: [myth, family]
    source: https://en.wikipedia.org/wiki/Chinese_zodiac

  - id: apostles
    category: Friends in High Places
    prompt: The twelve original apostles of Jesus
    expect: 12
    optional_words: [Saint]
    answers:
      - {name: Peter, aliases: [Simon Peter, Cephas]}
      - Andrew
      - {name: James (son of Zebedee), aliases: [James the Great, James the Greater, James the Elder]}
      - {name: James (son of Alphaeus), aliases: [James the Less, James the Lesser, James the Younger]}
      - {name: John, aliases: [John the Evangelist, John son of Zebedee, John the Apostle]}
      - {name: Philip, aliases: [Phillip]}
      - {name: Bartholomew, aliases: [Nathanael, Nathaniel]}
      - {name: Thomas, aliases: [Doubting Thomas]}
      - {name: Matthew, aliases: [Levi]}
      - {name: Thaddaeus, aliases: [Thaddeus, Jude, Lebbaeus, Judas Thaddeus, Judas son of James]}
      - {name: Simon the Zealot, aliases: [Simon, Simon the Canaanite]}
      - {name: Judas Iscariot, aliases: [Judas]}
    reject:
      - {name: Mark, why: "A Gospel bears his name, but he was not one of the twelve"}
      - {name: Luke, why: "A Gospel bears his name, but he was not one of the twelve"}
      - {name: Paul, why: He was converted later}
      - {name: Matthias, why: "He was chosen later, to replace Judas"}
    tags: [myth]
    source: Matthew 10:2-4

  - id: deadly-sins
    category: A Bad Day at the Office
    prompt: The seven deadly sins
    expect: 7
    answers:
      - {name: Envy, aliases: [Jealousy]}
      - Gluttony
      - {name: Greed, aliases: [Avarice, Covetousness]}
      - {name: Lust, aliases: [Lechery]}
      - {name: Pride, aliases: [Vanity, Hubris, Vainglory]}
      - {name: Sloth, aliases: [Laziness, Idleness, Acedia]}
      - {name: Wrath, aliases: [Anger, Rage, Fury]}
    reject:
      - {name: Murder, why: It breaks a commandment but is not on this list}
      - {name: Theft, why: It breaks a commandment but is not on this list}
    tags: [myth]
    source: https://en.wikipedia.org/wiki/Seven_deadly_sins

  - id: plagues-of-egypt
    category: A Bad Day at the Office
    prompt: The ten plagues of Egypt in the Book of Exodus
    expect: 10
    optional_words: [Plague, of]
    answers:
      - {name: Water turned to blood, aliases: [Blood, River of blood, Water to blood, Water into blood, Water turns to blood, River turns to blood, Nile turns to blood, Blood river, Nile to blood, Water turning to blood, Water turned into blood, Nile turned to blood, River turned to blood]}
      - Frogs
      - {name: Lice, aliases: [Gnats, Mosquitoes]}
      - {name: Flies, aliases: [Wild animals, Wild beasts, Swarms of flies]}
      - {name: Death of livestock, aliases: [Livestock, Pestilence, Cattle disease, Murrain, Dead cattle, Death of cattle, Dead livestock, Diseased livestock, Cattle, Livestock disease, Livestock death, Cattle death, Dead animals, Animal disease, Sick livestock]}
      - {name: Boils, aliases: [Sores]}
      - {name: Hail, aliases: [Hailstorm, Hail and fire, Hailstones, Storm, Fiery hail, Thunder and hail, Thunderstorm]}
      - Locusts
      - {name: Darkness, aliases: [Dark, Three days of darkness]}
      - {name: Death of the firstborn, aliases: [Firstborn, Death of firstborn, Killing of the firstborn, Firstborn sons, Death of firstborn sons, Firstborn death, Dead firstborn, Slaying of the firstborn, Angel of Death, Death of firstborn child]}
    reject:
      - {name: Flood, why: That is the story of Noah}
      - {name: Famine, why: That is the story of Joseph}
    tags: [myth]
    source: Exodus, chapters 7 to 12

  - id: sons-of-jacob
    category: It Runs in the Family
    prompt: The twelve sons of Jacob in the Book of Genesis
    expect: 12
    answers:
      - {name: Reuben, aliases: [Ruben]}
      - Simeon
      - Levi
      - Judah
      - Dan
      - Naphtali
      - Gad
      - Asher
      - Issachar
      - Zebulun
      - Joseph
      - Benjamin
    reject:
      - {name: Ephraim, why: A grandson}
      - {name: Manasseh, why: A grandson}
      - {name: Isaac, why: Jacob's father}
      - {name: Esau, why: Jacob's twin}
    tags: [myth]
    source: Genesis 35:22-26

  - id: old-testament
    category: The Old Ones Are the Best
    prompt: Old Testament books in the King James Bible, with numbered pairs counted once
    expect: 36
    optional_words: [Book, of]
    answers:
      - Genesis
      - Exodus
      - Leviticus
      - Numbers
      - Deuteronomy
      - Joshua
      - Judges
      - Ruth
      - {name: Samuel, aliases: [1 Samuel, 2 Samuel, Samuel 1, Samuel 2]}
      - {name: Kings, aliases: [1 Kings, 2 Kings, Kings 1, Kings 2]}
      - {name: Chronicles, aliases: [1 Chronicles, 2 Chronicles, Chronicles 1, Chronicles 2]}
      - Ezra
      - Nehemiah
      - Esther
      - Job
      - {name: Psalms, aliases: [Psalm]}
      - Proverbs
      - Ecclesiastes
      - {name: Song of Solomon, aliases: [Song of Songs, Canticles]}
      - Isaiah
      - Jeremiah
      - Lamentations
      - Ezekiel
      - Daniel
      - Hosea
      - Joel
      - Amos
      - Obadiah
      - Jonah
      - Micah
      - Nahum
      - Habakkuk
      - Zephaniah
      - Haggai
      - Zechariah
      - Malachi
    reject:
      - {name: Revelation, why: New Testament}
      - {name: Maccabees, why: In the Apocrypha}
    tags: [myth]
    source: The King James Bible

  - id: new-testament
    category: The Old Ones Are the Best
    prompt: Names of the New Testament books, each counted once however many books share it
    expect: 20
    optional_words: [Book, Gospel, Letter, Epistle, Saint, of, to]
    answers:
      - Matthew
      - Mark
      - Luke
      - {name: John, aliases: [1 John, 2 John, 3 John]}
      - {name: Acts, aliases: [Acts of the Apostles]}
      - Romans
      - {name: Corinthians, aliases: [1 Corinthians, 2 Corinthians, Corinthians 1, Corinthians 2]}
      - Galatians
      - Ephesians
      - Philippians
      - Colossians
      - {name: Thessalonians, aliases: [1 Thessalonians, 2 Thessalonians, Thessalonians 1, Thessalonians 2]}
      - {name: Timothy, aliases: [1 Timothy, 2 Timothy, Timothy 1, Timothy 2]}
      - Titus
      - Philemon
      - Hebrews
      - James
      - {name: Peter, aliases: [1 Peter, 2 Peter, Peter 1, Peter 2]}
      - Jude
      - {name: Revelation, aliases: [Apocalypse, Revelation of John]}
    reject:
      - {name: Paul, why: "He wrote many of them, but none bears his name"}
      - {name: Psalms, why: Old Testament}
    tags: [myth]
    source: The King James Bible

questions:
  - id: methuselah-age
    category: Chapter and Verse
    prompt: According to Genesis, how many years did Methuselah live?
    answer: 969
    unit: years
    note: He was Noah's grandfather.
    tags: [myth, family]
    source: Genesis 5:27

  - id: ark-length
    category: Chapter and Verse
    prompt: A cubit runs from elbow to fingertip. How many cubits long was Noah's ark?
    answer: 300
    unit: cubits
    note: It had three decks and was six times as long as it was wide.
    tags: [myth, family]
    source: Genesis 6:15

  - id: solomon-wives
    category: Chapter and Verse
    prompt: Leaving his concubines aside, how many wives does the Bible give King Solomon?
    answer: 700
    unit: wives
    note: The concubines came to another 300.
    tags: [myth]
    source: 1 Kings 11:3

  - id: miraculous-catch
    category: Chapter and Verse
    prompt: In John's Gospel the disciples haul in a miraculous catch, and somebody counts it. How many fish?
    answer: 153
    unit: fish
    note: The verse adds that the net did not break.
    tags: [myth, family]
    source: John 21:11

  - id: bible-chapters
    category: Chapter and Verse
    prompt: From Genesis to Revelation, without the Apocrypha, how many chapters has the King James Bible?
    answer: 1189
    unit: chapters
    note: The shortest, Psalm 117, has just two verses.
    tags: [myth]
    source: https://en.wikipedia.org/wiki/Chapters_and_verses_of_the_Bible

  - id: quran-chapters
    category: Chapter and Verse
    prompt: Into how many chapters, or surahs, is the Quran divided?
    answer: 114
    unit: chapters
    note: The longest is the second, called The Cow.
    tags: [myth]
    source: https://en.wikipedia.org/wiki/Surah

  - id: torah-commandments
    category: Chapter and Verse
    prompt: Jewish tradition counts how many commandments in the Torah?
    answer: 613
    unit: commandments
    note: The things not to do number 365, one for each day of the year.
    tags: [myth]
    source: https://en.wikipedia.org/wiki/613_commandments

  - id: job-camels
    category: Chapter and Verse
    prompt: How many camels did Job own before his troubles began?
    answer: 3000
    unit: camels
    note: By the end of the book he has twice as many.
    tags: [myth]
    source: Job 1:3

  - id: hanukkah-candles
    category: High Days and Holidays
    prompt: Counting the helper candle each night, how many candles does one menorah burn through in a whole Hanukkah?
    answer: 44
    unit: candles
    note: The helper, which lights the others, is called the shamash.
    tags: [myth, family]
    source: https://en.wikipedia.org/wiki/Hanukkah

  - id: new-year-bell
    category: High Days and Holidays
    prompt: How many times do Japan's Buddhist temples traditionally ring the bell to see in the New Year?
    answer: 108
    unit: times
    note: Each stroke is said to drive away one worldly desire.
    tags: [myth, family]
    source: https://en.wikipedia.org/wiki/Joya_no_Kane

  - id: easter-dates
    category: High Days and Holidays
    prompt: Western Easter wanders around the spring calendar. On how many different dates can it fall?
    answer: 35
    unit: dates
    note: The earliest is 22 March and the last is 25 April.
    tags: [myth]
    source: https://en.wikipedia.org/wiki/Date_of_Easter

  - id: kurukshetra-days
    category: Epic Proportions
    prompt: In the Mahabharata, how many days does the great battle of Kurukshetra last?
    answer: 18
    unit: days
    note: The epic is divided into the same number of books.
    tags: [myth]
    source: https://en.wikipedia.org/wiki/Kurukshetra_War

  - id: rama-exile
    category: Epic Proportions
    prompt: In the Ramayana, for how many years is Prince Rama banished to the forest?
    answer: 14
    unit: years
    note: For many Hindus, the lamps of Diwali celebrate his homecoming.
    tags: [myth, family]
    source: https://en.wikipedia.org/wiki/Exile_of_Rama

  - id: penelope-suitors
    category: Epic Proportions
    prompt: In the Odyssey, how many suitors are pestering Penelope when her husband finally gets home?
    answer: 108
    unit: suitors
    note: She stalled them by weaving a shroud by day and unpicking it by night.
    tags: [myth]
    source: https://en.wikipedia.org/wiki/Suitors_of_Penelope

  - id: greek-fleet
    category: Epic Proportions
    prompt: Helen's face is said to have launched a thousand. How many ships does the Iliad's catalogue really list?
    answer: 1186
    unit: ships
    note: Agamemnon led the largest share, and Odysseus only twelve.
    tags: [myth]
    source: https://en.wikipedia.org/wiki/Catalogue_of_Ships

  - id: odin-on-the-tree
    category: Gods and Monsters
    prompt: In Norse myth, for how many nights does Odin hang on the world tree?
    answer: 9
    unit: nights
    note: His reward is the secret of the runes.
    tags: [myth]
    source: https://en.wikipedia.org/wiki/Hávamál

  - id: danaus-daughters
    category: Gods and Monsters
    prompt: In Greek myth, King Danaus had how many daughters?
    answer: 50
    unit: daughters
    note: All but one killed their husbands on the wedding night.
    tags: [myth]
    source: https://en.wikipedia.org/wiki/Danaïdes

  - id: egyptian-judges
    category: Gods and Monsters
    prompt: In the Egyptian Book of the Dead, before how many judges must a soul declare its innocence?
    answer: 42
    unit: judges
    note: The heart was also weighed against a feather.
    tags: [myth]
    source: https://en.wikipedia.org/wiki/Assessors_of_Maat

  - id: monkey-king-forms
    category: Gods and Monsters
    prompt: In Journey to the West, how many transformations does the Monkey King learn?
    answer: 72
    unit: transformations
    note: When he is not using his iron staff, he shrinks it and keeps it in his ear.
    tags: [myth, family]
    source: https://en.wikipedia.org/wiki/Sun_Wukong

  - id: nessie-photograph
    category: Believe It or Not
    prompt: In what year was the famous Surgeon's Photograph of the Loch Ness Monster published?
    answer: 1934
    kind: year
    note: The monster turned out to be a toy submarine with a model head.
    tags: [myth, family]
    source: https://en.wikipedia.org/wiki/Loch_Ness_Monster

  - id: pied-piper-children
    category: Believe It or Not
    prompt: In the Grimms' telling, how many children does the Pied Piper lead out of Hamelin?
    answer: 130
    unit: children
    note: The town dates their disappearance to 26 June 1284.
    tags: [myth, family]
    source: https://en.wikipedia.org/wiki/Pied_Piper_of_Hamelin

  - id: cottingley-fairies
    category: Believe It or Not
    prompt: In what year did two Yorkshire girls take the first of their photographs of the Cottingley Fairies?
    answer: 1917
    kind: year
    note: The paper cut-outs fooled the creator of Sherlock Holmes.
    tags: [myth, family]
    source: https://en.wikipedia.org/wiki/Cottingley_Fairies

  - id: maya-sacred-calendar
    category: Believe It or Not
    prompt: How many days make up one round of the Tzolkin, the sacred calendar of the Maya?
    answer: 260
    unit: days
    note: It pairs twenty day names with the numbers one to thirteen.
    tags: [myth]
    source: https://en.wikipedia.org/wiki/Maya_calendar
