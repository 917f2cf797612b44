# Language: alphabets, words and the world's tongues.
format: 1
deck: {id: starter, name: Starter Deck, language: en, license: MIT}

subjects:
  - id: greek-letters
    category: Easy as ABC
    prompt: The letters of the Greek alphabet, by name
    expect: 24
    answers:
      - Alpha
      - Beta
      - Gamma
      - Delta
      - Epsilon
      - Zeta
      - Eta
      - Theta
      - Iota
      - Kappa
      - Lambda
      - Mu
      - Nu
      - {name: Xi, aliases: [Ksi]}
      - Omicron
      - {name: Pi, aliases: [Pie]}
      - Rho
      - Sigma
      - Tau
      - {name: Upsilon, aliases: [Ypsilon]}
      - Phi
      - {name: Chi, aliases: [Khi]}
      - Psi
      - Omega
    reject:
      - {name: Aleph, why: A Hebrew letter}
      - {name: Digamma, why: Dropped in ancient times}
    tags: [language]
    source: https://en.wikipedia.org/wiki/Greek_alphabet

  - id: radio-alphabet
    category: Easy as ABC
    prompt: The code words of the NATO spelling alphabet
    expect: 26
    answers:
      - {name: Alfa, aliases: [Alpha]}
      - Bravo
      - Charlie
      - Delta
      - Echo
      - Foxtrot
      - Golf
      - Hotel
      - India
      - {name: Juliett, aliases: [Juliet, Juliette]}
      - Kilo
      - Lima
      - Mike
      - November
      - Oscar
      - Papa
      - Quebec
      - Romeo
      - Sierra
      - Tango
      - Uniform
      - Victor
      - {name: Whiskey, aliases: [Whisky]}
      - X-ray
      - Yankee
      - Zulu
    reject:
      - {name: Roger, why: It means message received}
      - {name: Beta, why: B is Bravo}
      - {name: Indigo, why: I is India}
    tags: [language, family]
    source: https://en.wikipedia.org/wiki/NATO_phonetic_alphabet

  - id: american-surnames
    category: It Runs in the Family
    prompt: The fifteen most common surnames in the US census of 2010
    expect: 15
    answers:
      - Smith
      - Johnson
      - Williams
      - Brown
      - Jones
      - Garcia
      - Miller
      - Davis
      - Rodriguez
      - Martinez
      - Hernandez
      - Lopez
      - {name: Gonzalez, aliases: [Gonzales]}
      - Wilson
      - Anderson
    reject:
      - {name: Taylor, why: It fell out of the top fifteen after 2000}
      - {name: Thomas, why: It fell out of the top fifteen after 2000}
      - {name: Jackson, why: Outside the top fifteen}
      - {name: Davies, why: Far rarer in the USA than Davis}
    tags: [language, family]
    source: US Census Bureau, Frequently Occurring Surnames in the 2010 Census

  - id: eu-languages
    category: Speaking in Tongues
    prompt: The official languages of the European Union at the start of 2025
    expect: 24
    answers:
      - Bulgarian
      - Croatian
      - Czech
      - Danish
      - {name: Dutch, aliases: [Flemish]}
      - English
      - Estonian
      - Finnish
      - French
      - German
      - Greek
      - Hungarian
      - {name: Irish, aliases: [Irish Gaelic, Gaelic, Gaeilge]}
      - Italian
      - Latvian
      - Lithuanian
      - Maltese
      - Polish
      - Portuguese
      - Romanian
      - {name: Slovak, aliases: [Slovakian]}
      - {name: Slovene, aliases: [Slovenian]}
      - {name: Spanish, aliases: [Castilian]}
      - Swedish
    reject:
      - {name: Luxembourgish, why: Official only in Luxembourg}
      - {name: Catalan, why: Official only in parts of Spain and in Andorra}
      - {name: Norwegian, why: Norway is not a member}
    tags: [language]
    source: https://en.wikipedia.org/wiki/Languages_of_the_European_Union
    as_of: 2025-01-01

  - id: india-languages
    category: Speaking in Tongues
    prompt: The 22 languages that India's constitution listed for official recognition in 2025
    expect: 22
    answers:
      - Assamese
      - {name: Bengali, aliases: [Bangla]}
      - {name: Bodo, aliases: [Boro]}
      - Dogri
      - Gujarati
      - Hindi
      - Kannada
      - Kashmiri
      - Konkani
      - Maithili
      - Malayalam
      - {name: Manipuri, aliases: [Meitei]}
      - Marathi
      - {name: Nepali, aliases: [Nepalese]}
      - {name: Odia, aliases: [Oriya]}
      - {name: Punjabi, aliases: [Panjabi]}
      - Sanskrit
      - {name: Santali, aliases: [Santhali]}
      - Sindhi
      - Tamil
      - Telugu
      - Urdu
    reject:
      - {name: English, why: "Used by the government, but not in the schedule"}
      - {name: Bhojpuri, why: "Widely spoken, but not in the schedule"}
    tags: [language]
    source: https://en.wikipedia.org/wiki/Eighth_Schedule_to_the_Constitution_of_India
    as_of: 2025

  - id: south-africa-languages
    category: Speaking in Tongues
    prompt: The eleven spoken languages that South Africa's 1996 constitution made official
    expect: 11
    answers:
      - Afrikaans
      - English
      - {name: Ndebele, aliases: [isiNdebele, Southern Ndebele]}
      - {name: Sepedi, aliases: [Pedi, Northern Sotho, North Sotho, Sesotho sa Leboa]}
      - {name: Sesotho, aliases: [Sotho, Southern Sotho, South Sotho]}
      - {name: Swati, aliases: [siSwati, Swazi]}
      - {name: Tsonga, aliases: [Xitsonga, Shangaan]}
      - {name: Tswana, aliases: [Setswana]}
      - {name: Venda, aliases: [Tshivenda]}
      - {name: Xhosa, aliases: [isiXhosa]}
      - {name: Zulu, aliases: [isiZulu]}
    reject:
      - {name: Swahili, why: Spoken in East Africa}
      - {name: Dutch, why: Afrikaans took its place}
    tags: [language]
    source: https://en.wikipedia.org/wiki/Languages_of_South_Africa

  - id: spanish-speaking
    category: Speaking in Tongues
    prompt: UN members that had Spanish as a nationwide official language in 2025, by law or in practice
    expect: 20
    answers:
      - Argentina
      - Bolivia
      - Chile
      - {name: Colombia, aliases: [Columbia]}
      - Costa Rica
      - Cuba
      - {name: Dominican Republic, aliases: [Dom Rep]}
      - Ecuador
      - {name: El Salvador, aliases: [Salvador]}
      - {name: Equatorial Guinea, aliases: [Eq Guinea]}
      - Guatemala
      - Honduras
      - Mexico
      - Nicaragua
      - Panama
      - Paraguay
      - Peru
      - Spain
      - Uruguay
      - Venezuela
    reject:
      - {name: Brazil, why: It speaks Portuguese}
      - {name: Puerto Rico, why: A US territory}
      - {name: Belize, why: Its official language is English}
    tags: [language]
    source: https://en.wikipedia.org/wiki/List_of_countries_and_territories_where_Spanish_is_an_official_language
    as_of: 2025

  - id: portuguese-speaking
    category: Speaking in Tongues
    prompt: Independent countries that had Portuguese as an official language in 2025
    expect: 9
    answers:
      - Angola
      - Brazil
      - {name: Cape Verde, aliases: [Cabo Verde]}
      - {name: Equatorial Guinea, aliases: [Eq Guinea]}
      - Guinea-Bissau
      - Mozambique
      - Portugal
      - {name: São Tomé and Príncipe, aliases: [São Tomé]}
      - {name: Timor-Leste, aliases: [East Timor, Timor]}
    reject:
      - {name: Macau, why: Part of China}
      - {name: Goa, why: A state of India}
    tags: [language]
    source: https://en.wikipedia.org/wiki/Community_of_Portuguese_Language_Countries
    as_of: 2025

  - id: count-in-spanish
    category: Phrase Book
    prompt: The Spanish words for the numbers from one to twenty
    expect: 20
    answers:
      - {name: Uno, aliases: [Un, Una]}
      - Dos
      - Tres
      - Cuatro
      - Cinco
      - Seis
      - Siete
      - Ocho
      - Nueve
      - Diez
      - Once
      - Doce
      - Trece
      - Catorce
      - Quince
      - Dieciséis
      - Diecisiete
      - Dieciocho
      - Diecinueve
      - Veinte
    tags: [language, family]
    source: Real Academia Española, Diccionario panhispánico de dudas, cardinales

  - id: french-days-seasons
    category: Phrase Book
    prompt: The French words for the seven days of the week and the four seasons
    expect: 11
    optional_words: [Le]
    answers:
      - Lundi
      - Mardi
      - Mercredi
      - Jeudi
      - Vendredi
      - Samedi
      - Dimanche
      - Printemps
      - {name: Été, aliases: [L'été]}
      - {name: Automne, aliases: [L'automne, Automn]}
      - {name: Hiver, aliases: [L'hiver]}
    reject:
      - {name: Autumn, why: That is English}
    tags: [language, family]
    source: Dictionnaire de l'Académie française

  - id: parts-of-speech
    category: Back to School
    prompt: The eight parts of speech in traditional English grammar
    expect: 8
    answers:
      - Adjective
      - Adverb
      - Conjunction
      - {name: Interjection, aliases: [Exclamation]}
      - Noun
      - Preposition
      - Pronoun
      - Verb
    reject:
      - {name: Article, why: The traditional eight count it as an adjective}
      - {name: Determiner, why: A class that modern grammars added}
      - {name: Subject, why: "A job in a sentence, not a class of word"}
    tags: [language, family]
    source: https://en.wikipedia.org/wiki/Part_of_speech

questions:
  - id: hawaiian-letters
    category: Easy as ABC
    prompt: Counting the okina, which looks like an apostrophe, how many letters are in the Hawaiian alphabet?
    answer: 13
    unit: letters
    note: Every Hawaiian syllable ends in a vowel.
    tags: [language, family]
    source: https://en.wikipedia.org/wiki/Hawaiian_alphabet

  - id: russian-letters
    category: Easy as ABC
    prompt: How many letters does a Russian child have to learn to know the alphabet?
    answer: 33
    unit: letters
    note: Two of them, the hard and soft signs, make no sound of their own.
    tags: [language, family]
    source: https://en.wikipedia.org/wiki/Russian_alphabet

  - id: thai-consonants
    category: Easy as ABC
    prompt: The Thai alphabet has how many consonants, counting two that have fallen out of use?
    answer: 44
    unit: consonants
    note: Children learn each with a word, starting with chicken and egg.
    tags: [language]
    source: https://en.wikipedia.org/wiki/Thai_script

  - id: arabic-letters
    category: Easy as ABC
    prompt: How many letters make up the basic Arabic alphabet?
    answer: 28
    unit: letters
    note: Most change shape with their place in the word.
    tags: [language]
    source: https://en.wikipedia.org/wiki/Arabic_alphabet

  - id: everyday-kanji
    category: Easy as ABC
    prompt: Japan's official list of kanji for everyday use was revised in 2010. How many characters did it then hold?
    answer: 2136
    unit: characters
    note: Children learn about half of them in primary school.
    tags: [language]
    source: https://en.wikipedia.org/wiki/Jōyō_kanji

  - id: braille-patterns
    category: Signs and Signals
    prompt: How many patterns can a six-dot braille cell make with at least one dot raised?
    answer: 63
    unit: patterns
    note: Louis Braille worked out his system by the age of fifteen.
    tags: [language, family]
    source: https://en.wikipedia.org/wiki/Braille

  - id: first-emoji-set
    category: Signs and Signals
    prompt: How many emoji were in the set that Shigetaka Kurita designed for Japanese phones in 1999?
    answer: 176
    unit: emoji
    note: Each was twelve pixels square, and New York's Museum of Modern Art has collected them.
    tags: [language, family]
    source: https://en.wikipedia.org/wiki/Shigetaka_Kurita

  - id: first-smiley
    category: Signs and Signals
    prompt: In what year did Scott Fahlman suggest typing a sideways smiley face to mark a joke?
    answer: 1982
    kind: year
    note: The same message proposed a frown for things that were not jokes.
    tags: [language, family]
    source: https://en.wikipedia.org/wiki/Emoticon

  - id: roman-numeral-length
    category: Signs and Signals
    prompt: Of all the years from 1 to 2000, which takes the most letters to write in Roman numerals?
    answer: 1888
    kind: year
    note: It is MDCCCLXXXVIII, and no year will be longer until 2888.
    tags: [language, family]
    source: https://en.wikipedia.org/wiki/Roman_numerals

  - id: rosetta-found
    category: Signs and Signals
    prompt: In what year did French soldiers find the Rosetta Stone?
    answer: 1799
    kind: year
    note: The text that unlocked hieroglyphs is partly about tax breaks for priests.
    tags: [language]
    source: https://en.wikipedia.org/wiki/Rosetta_Stone

  - id: welsh-village
    category: A Way with Words
    prompt: The Welsh village known as Llanfair PG has a famously long full name. How many letters, counted the English way?
    answer: 58
    unit: letters
    note: The long form was a Victorian stunt to draw visitors.
    tags: [language, family]
    source: https://en.wikipedia.org/wiki/Llanfairpwllgwyngyll

  - id: new-zealand-hill
    category: A Way with Words
    prompt: A New Zealand hill whose name starts Taumata holds a record for length. How many letters are on its sign?
    answer: 85
    unit: letters
    note: The name tells of a man with big knees playing the flute to a loved one.
    tags: [language, family]
    source: Guinness World Records, Longest place name

  - id: longest-dictionary-word
    category: A Way with Words
    prompt: In 2024 the longest word in the Oxford English Dictionary was the name of a lung disease. How many letters has it?
    answer: 45
    unit: letters
    note: It was made up in 1935 by the president of a puzzlers' club.
    tags: [language, family]
    source: https://en.wikipedia.org/wiki/Longest_word_in_English
    as_of: 2024

  - id: german-beef-law
    category: A Way with Words
    prompt: Germany lost a famous word in 2013 with the repeal of a law on beef labelling. How many letters long was it?
    answer: 63
    unit: letters
    note: It meant the law on delegating the supervision of beef labelling.
    tags: [language]
    source: https://en.wikipedia.org/wiki/Longest_words

  - id: first-letter-a
    category: A Way with Words
    prompt: Spell out one, two, three and so on, never using the word "and". Which is the first number with an A in it?
    answer: 1000
    note: You would have to reach a billion to need a B.
    tags: [language, family]
    source: https://en.wikipedia.org/wiki/English_numerals

  - id: hangul-letters
    category: Easy as ABC
    prompt: Korean looks like thousands of symbols, but it has an alphabet. How many basic letters does South Korea count?
    answer: 24
    unit: letters
    note: They are stacked into blocks, one for each syllable.
    tags: [language, family]
    source: https://en.wikipedia.org/wiki/Hangul

  - id: johnson-dictionary
    category: Look It Up
    prompt: In what year did Samuel Johnson publish his Dictionary of the English Language?
    answer: 1755
    kind: year
    note: He defined a maker of dictionaries as a harmless drudge.
    tags: [language]
    source: https://en.wikipedia.org/wiki/A_Dictionary_of_the_English_Language

  - id: basic-english
    category: Look It Up
    prompt: In 1930 Charles Ogden boiled English down to a core list for everyday life. How many words did he keep?
    answer: 850
    unit: words
    note: It helped to inspire Newspeak in Orwell's Nineteen Eighty-Four.
    tags: [language]
    source: https://en.wikipedia.org/wiki/Basic_English

  - id: french-academy-seats
    category: Look It Up
    prompt: How many seats are there in the Académie française, guardian of the French language?
    answer: 40
    unit: seats
    note: Its members are known as the Immortals.
    tags: [language]
    source: https://en.wikipedia.org/wiki/Académie_Française

  - id: esperanto-published
    category: Speaking in Tongues
    prompt: In what year was the first textbook of Esperanto published?
    answer: 1887
    kind: year
    note: Its author was an eye doctor whose pen name meant one who hopes.
    tags: [language]
    source: https://en.wikipedia.org/wiki/Unua_Libro

  - id: finnish-cases
    category: Speaking in Tongues
    prompt: German nouns have four cases. Counting the accusative, how many cases does Finnish have?
    answer: 15
    unit: cases
    note: It makes up for them by having one word for both he and she.
    tags: [language]
    source: https://en.wikipedia.org/wiki/Finnish_noun_cases
