# Nature: animals, plants, weather and the Earth itself.
format: 1
deck: {id: starter, name: Starter Deck, language: en, license: MIT}

subjects:
  - id: bear-species
    category: Walk on the Wild Side
    prompt: The eight living species of the family that Baloo and Paddington belong to
    expect: 8
    optional_words: [Bear]
    answers:
      - {name: American black bear, aliases: [Black bear, North American black bear]}
      - {name: Asian black bear, aliases: [Asiatic black bear, Moon bear, Himalayan black bear, Asian bear, Asiatic bear]}
      - {name: Brown bear, aliases: [Grizzly, Kodiak]}
      - {name: Giant panda, aliases: [Panda]}
      - Polar bear
      - Sloth bear
      - {name: Spectacled bear, aliases: [Andean bear]}
      - {name: Sun bear, aliases: [Malayan sun bear]}
    reject:
      - {name: Koala, why: A marsupial}
      - {name: Red panda, why: It has a family of its own}
    tags: [nature, family]
    source: https://en.wikipedia.org/wiki/Bear

  - id: tiger-countries
    category: Walk on the Wild Side
    prompt: The thirteen tiger range countries that pledged in 2010 to double wild tiger numbers
    expect: 13
    answers:
      - Bangladesh
      - Bhutan
      - Cambodia
      - China
      - India
      - Indonesia
      - Laos
      - Malaysia
      - {name: Myanmar, aliases: [Burma]}
      - Nepal
      - {name: Russia, aliases: [Russian Federation]}
      - Thailand
      - Vietnam
    reject:
      - {name: Sri Lanka, why: It has leopards but no tigers}
      - {name: Kenya, why: Africa has no native tigers}
    tags: [nature]
    source: St Petersburg Declaration on Tiger Conservation, 2010

  - id: top-dog-breeds
    category: Walk on the Wild Side
    prompt: The ten most popular dog breeds in the USA in 2023, by American Kennel Club registrations
    expect: 10
    answers:
      - {name: French Bulldog, aliases: [Frenchie]}
      - {name: Labrador Retriever, aliases: [Labrador, Lab, Black Lab]}
      - {name: Golden Retriever, aliases: [Golden]}
      - {name: German Shepherd, aliases: [Alsatian, German Shepherd Dog, GSD, German Shepard]}
      - {name: Poodle, aliases: [Standard Poodle, Toy poodle, Miniature poodle]}
      - {name: Dachshund, aliases: [Sausage dog, Wiener dog, Doxie]}
      - {name: Bulldog, aliases: [English Bulldog, British Bulldog]}
      - Beagle
      - {name: Rottweiler, aliases: [Rottie]}
      - {name: German Shorthaired Pointer, aliases: [GSP, German Pointer, Pointer, German Shorthair, Shorthaired Pointer]}
    reject:
      - {name: Labradoodle, why: "A cross, which the club does not rank"}
      - {name: Chihuahua, why: Outside the top ten}
      - {name: Pug, why: Outside the top ten}
    tags: [nature, family]
    source: American Kennel Club, Most Popular Dog Breeds of 2023
    as_of: 2023

  - id: cloud-types
    category: Up in the Air
    prompt: The ten main types of cloud
    expect: 10
    optional_words: [Cloud, Clouds]
    answers:
      - Altocumulus
      - Altostratus
      - Cirrocumulus
      - Cirrostratus
      - Cirrus
      - Cumulonimbus
      - Cumulus
      - Nimbostratus
      - Stratocumulus
      - Stratus
    reject:
      - {name: Nimbus, why: Only part of two names}
      - {name: Fog, why: Not one of the ten}
    tags: [nature]
    source: World Meteorological Organization, International Cloud Atlas

  - id: equator-countries
    category: High and Dry
    prompt: Countries where you can stand on the equator on dry land
    expect: 11
    answers:
      - Brazil
      - {name: Colombia, aliases: [Columbia]}
      - {name: DR Congo, aliases: [Democratic Republic of the Congo, Democratic Republic of Congo, DRC, Congo-Kinshasa, Zaire, Congo DR, Dem Rep Congo, Democratic Congo]}
      - Ecuador
      - Gabon
      - Indonesia
      - Kenya
      - {name: Republic of the Congo, aliases: [Congo, Republic of Congo, Congo-Brazzaville]}
      - {name: São Tomé and Príncipe, aliases: [São Tomé]}
      - Somalia
      - Uganda
    reject:
      - {name: Equatorial Guinea, why: "Despite its name, the line misses it"}
      - {name: Maldives, why: The line crosses only its waters}
      - {name: Kiribati, why: The line crosses only its waters}
      - {name: Peru, why: It stops just south of the line}
    tags: [nature]
    source: https://en.wikipedia.org/wiki/Equator

  - id: alpine-countries
    category: High and Dry
    prompt: The eight countries that share the Alps and are parties to the Alpine Convention
    expect: 8
    answers:
      - Austria
      - France
      - Germany
      - Italy
      - Liechtenstein
      - Monaco
      - Slovenia
      - Switzerland
    reject:
      - {name: Slovakia, why: Its mountains are the Carpathians}
      - {name: Spain, why: It has the Pyrenees}
      - {name: Andorra, why: It is in the Pyrenees}
    tags: [nature, family]
    source: https://en.wikipedia.org/wiki/Alpine_Convention

  - id: largest-islands
    category: Larger Than Life
    prompt: The world's ten largest islands, not counting continents
    expect: 10
    optional_words: [Island]
    answers:
      - Greenland
      - {name: New Guinea, aliases: [Papua]}
      - {name: Borneo, aliases: [Kalimantan]}
      - Madagascar
      - {name: Baffin Island, aliases: [Baffin Land]}
      - Sumatra
      - Honshu
      - Victoria Island
      - {name: Great Britain, aliases: [Britain, GB]}
      - Ellesmere Island
    reject:
      - {name: Australia, why: A continent}
      - {name: Iceland, why: Less than half the size of Great Britain}
      - {name: Japan, why: A country of many islands}
      - {name: Papua New Guinea, why: A country on half of the island}
    tags: [nature]
    source: https://en.wikipedia.org/wiki/List_of_islands_by_area

  - id: geological-periods
    category: Going Underground
    prompt: The geological periods of the last 539 million years
    expect: 12
    optional_words: [Period]
    answers:
      - Cambrian
      - Ordovician
      - Silurian
      - Devonian
      - Carboniferous
      - Permian
      - Triassic
      - Jurassic
      - Cretaceous
      - {name: Paleogene, aliases: [Palaeogene]}
      - Neogene
      - Quaternary
    reject:
      - {name: Mesozoic, why: An era of three periods}
      - {name: Pleistocene, why: An epoch}
      - {name: Holocene, why: An epoch}
      - {name: Precambrian, why: All the time before these}
      - {name: Tertiary, why: "An old name, since split in two"}
      - {name: Paleocene, why: An epoch}
    tags: [nature]
    source: International Commission on Stratigraphy, International Chronostratigraphic Chart

  - id: mohs-minerals
    category: Going Underground
    prompt: The ten minerals that define the Mohs scale of hardness
    expect: 10
    answers:
      - {name: Talc, aliases: [Talcum]}
      - Gypsum
      - Calcite
      - {name: Fluorite, aliases: [Fluorspar]}
      - Apatite
      - {name: Orthoclase, aliases: [Feldspar, Orthoclase feldspar]}
      - Quartz
      - Topaz
      - {name: Corundum, aliases: [Ruby, Sapphire]}
      - Diamond
    reject:
      - {name: Granite, why: A rock made of several minerals}
      - {name: Graphite, why: "Soft, but not on the scale"}
    tags: [nature]
    source: https://en.wikipedia.org/wiki/Mohs_scale

  - id: taxonomic-ranks
    category: Back to School
    prompt: The eight main ranks that biologists use to classify living things
    expect: 8
    answers:
      - Domain
      - Kingdom
      - {name: Phylum, aliases: [Phyla, Division]}
      - Class
      - Order
      - Family
      - {name: Genus, aliases: [Genera]}
      - Species
    reject:
      - {name: Breed, why: Not a scientific rank}
      - {name: Subspecies, why: A minor rank}
    tags: [nature]
    source: https://en.wikipedia.org/wiki/Taxonomic_rank

  - id: moon-phases
    category: What the Future Holds
    prompt: The eight named phases in a lunar month
    expect: 8
    optional_words: [Moon]
    answers:
      - New Moon
      - Waxing crescent
      - First quarter
      - Waxing gibbous
      - Full Moon
      - Waning gibbous
      - {name: Last quarter, aliases: [Third quarter, Final quarter]}
      - Waning crescent
    reject:
      - {name: Blue Moon, why: "An extra full one, not a phase"}
      - {name: Eclipse, why: "An event, not a phase"}
      - {name: Half Moon, why: "Say which one, the first or last quarter"}
      - {name: Crescent, why: Say whether waxing or waning}
      - {name: Gibbous, why: Say whether waxing or waning}
    tags: [nature, family]
    source: https://en.wikipedia.org/wiki/Lunar_phase

questions:
  - id: cat-teeth
    category: Open Wide
    prompt: How many teeth does an adult cat have?
    answer: 30
    unit: teeth
    note: Cats cannot taste sweetness.
    tags: [nature, family]
    source: https://en.wikipedia.org/wiki/Cat_anatomy

  - id: dog-teeth
    category: Open Wide
    prompt: A grown dog grins at you. How many teeth are in a full set?
    answer: 42
    unit: teeth
    note: Puppies manage with 28.
    tags: [nature, family]
    source: Merck Veterinary Manual, Dental Development of Dogs

  - id: millipede-legs
    category: Body Shop
    prompt: A record-breaking millipede from Australia was described in 2021. How many legs did it have?
    answer: 1306
    unit: legs
    note: It was the first millipede found with a thousand legs or more.
    tags: [nature, family]
    source: https://en.wikipedia.org/wiki/Eumillipes

  - id: box-jellyfish-eyes
    category: Body Shop
    prompt: How many eyes does a box jellyfish have?
    answer: 24
    unit: eyes
    note: It has no central brain to go with them.
    tags: [nature, family]
    source: https://en.wikipedia.org/wiki/Box_jellyfish

  - id: bee-eyes
    category: Body Shop
    prompt: How many eyes does a honeybee have?
    answer: 5
    unit: eyes
    note: Three little ones sit on top of its head.
    tags: [nature, family]
    source: https://en.wikipedia.org/wiki/Bee

  - id: woodlouse-legs
    category: Body Shop
    prompt: How many legs does a grown woodlouse, or pill bug, walk on?
    answer: 14
    unit: legs
    note: It is a crustacean, closer to a crab than to a beetle.
    tags: [nature, family]
    source: https://en.wikipedia.org/wiki/Woodlouse

  - id: worm-neurons
    category: Body Shop
    prompt: The tiny worm C. elegans has had its whole nervous system mapped. How many neurons does the usual adult have?
    answer: 302
    unit: neurons
    note: That is the hermaphrodite. The rare males have more, and you have about 86 billion.
    tags: [nature]
    source: https://en.wikipedia.org/wiki/Caenorhabditis_elegans

  - id: dog-chromosomes
    category: Body Shop
    prompt: People have 46. How many chromosomes does a dog have?
    answer: 78
    unit: chromosomes
    note: So does a chicken.
    tags: [nature]
    source: https://en.wikipedia.org/wiki/List_of_organisms_by_chromosome_count

  - id: star-nosed-mole
    category: Body Shop
    prompt: How many fleshy feelers ring the snout of a star-nosed mole?
    answer: 22
    unit: feelers
    note: It can smell under water by blowing bubbles and sniffing them back in.
    tags: [nature, family]
    source: https://en.wikipedia.org/wiki/Star-nosed_mole

  - id: chicken-egg-days
    category: Family Life
    prompt: How many days does a hen's egg normally take to hatch?
    answer: 21
    unit: days
    note: The chick breaks out with a temporary spike called an egg tooth.
    tags: [nature, family]
    source: https://en.wikipedia.org/wiki/Egg_incubation

  - id: cicada-wait
    category: Family Life
    prompt: North America's Brood X cicadas all come out together. How many years do they wait underground?
    answer: 17
    unit: years
    note: The adults then live for only a few weeks.
    tags: [nature, family]
    source: https://en.wikipedia.org/wiki/Brood_X

  - id: oldest-cat
    category: Record Breakers
    prompt: Creme Puff of Texas died in 2005 as the oldest cat on record. How many years old was she?
    answer: 38
    unit: years
    note: Her diet included broccoli, bacon and coffee with cream.
    tags: [nature, family]
    source: https://en.wikipedia.org/wiki/Creme_Puff_(cat)

  - id: ming-clam
    category: Record Breakers
    prompt: A clam nicknamed Ming was dredged up off Iceland in 2006. How many years old did it prove to be?
    answer: 507
    unit: years
    note: Its age was counted from the growth lines in its shell.
    tags: [nature]
    source: https://en.wikipedia.org/wiki/Ming_(clam)

  - id: godwit-flight
    category: Record Breakers
    prompt: In 2022 a young godwit flew non-stop from Alaska to Tasmania. How many kilometres, to the nearest hundred?
    answer: 13600
    unit: kilometres
    note: It was about five months old, and the trip took eleven days.
    tags: [nature]
    source: https://en.wikipedia.org/wiki/Bar-tailed_godwit

  - id: whale-dive
    category: Record Breakers
    prompt: In a study published in 2020, a Cuvier's beaked whale held its breath for a record time. How many minutes?
    answer: 222
    unit: minutes
    note: Its kind has been tracked nearly three kilometres down.
    tags: [nature, family]
    source: https://en.wikipedia.org/wiki/Cuvier's_beaked_whale

  - id: chaser-words
    category: Record Breakers
    prompt: Chaser the border collie knew her toys by name. How many toys did she learn?
    answer: 1022
    unit: toys
    note: Her owner wrote the names on them so that he could remember too.
    tags: [nature, family]
    source: https://en.wikipedia.org/wiki/Chaser_(dog)

  - id: tallest-tree
    category: Green Giants
    prompt: Hyperion, a Californian redwood, was the tallest known tree when found in 2006. How many full metres tall was it?
    answer: 115
    unit: metres
    note: That is taller than the tower of Big Ben.
    tags: [nature, family]
    source: https://en.wikipedia.org/wiki/Hyperion_(tree)

  - id: wollemi-pine-found
    category: Green Giants
    prompt: The Wollemi pine's family goes back to the dinosaurs. In what year were living trees found near Sydney?
    answer: 1994
    kind: year
    note: A parks officer noticed them in a canyon and could not tell what they were.
    tags: [nature]
    source: https://en.wikipedia.org/wiki/Wollemia

  - id: tallest-sunflower
    category: Green Giants
    prompt: A sunflower grown in Germany set a world record in 2014. How many centimetres tall was it?
    answer: 917
    unit: centimetres
    note: The local fire brigade helped to measure it.
    tags: [nature, family]
    source: Guinness World Records, Tallest sunflower (2014 record)

  - id: last-dodo
    category: Gone but Not Forgotten
    prompt: In what year was the last widely accepted sighting of a dodo?
    answer: 1662
    kind: year
    note: It was a giant flightless pigeon.
    tags: [nature, family]
    source: https://en.wikipedia.org/wiki/Dodo

  - id: last-thylacine
    category: Gone but Not Forgotten
    prompt: In what year did the last known Tasmanian tiger die in Hobart's zoo?
    answer: 1936
    kind: year
    note: The species had been given legal protection just two months before.
    tags: [nature]
    source: https://en.wikipedia.org/wiki/Thylacine

  - id: dinosaur-word
    category: Gone but Not Forgotten
    prompt: In what year did the name Dinosauria first appear in print?
    answer: 1842
    kind: year
    note: Richard Owen built it from the Greek for terrible lizard.
    tags: [nature, family]
    source: https://en.wikipedia.org/wiki/Dinosaur

  - id: sue-auction
    category: Gone but Not Forgotten
    prompt: To the nearest hundred thousand, how many dollars did Sue the T. rex fetch in 1997, fees included?
    answer: 8400000
    unit: dollars
    note: McDonald's and Disney helped a Chicago museum to pay.
    tags: [nature]
    source: https://en.wikipedia.org/wiki/Sue_(dinosaur)

  - id: coldest-day
    category: Wild Weather
    prompt: In 1983 Vostok Station in Antarctica set a record for cold. How many degrees below zero Celsius, to the nearest one?
    answer: 89
    unit: degrees
    note: That is colder than dry ice.
    tags: [nature, family]
    source: https://en.wikipedia.org/wiki/Lowest_temperature_recorded_on_Earth

  - id: strongest-gust
    category: Wild Weather
    prompt: A cyclone hit Australia's Barrow Island with a record gust in 1996. How many kilometres per hour, to the nearest ten?
    answer: 410
    unit: kilometres per hour
    note: The record was not confirmed until 2010.
    tags: [nature]
    source: https://en.wikipedia.org/wiki/Cyclone_Olivia

  - id: wettest-day
    category: Wild Weather
    prompt: How many millimetres of rain fell on Réunion in a record 24 hours in January 1966?
    answer: 1825
    unit: millimetres
    note: That is about three years of London's rain.
    tags: [nature]
    source: World Meteorological Organization, World Weather and Climate Extremes Archive

  - id: kilimanjaro-height
    category: Planet Earth
    prompt: By its official height, how many metres above sea level is the top of Kilimanjaro?
    answer: 5895
    unit: metres
    note: It has ice on top, although it is just three degrees from the equator.
    tags: [nature, family]
    source: https://en.wikipedia.org/wiki/Mount_Kilimanjaro

  - id: baikal-depth
    category: Planet Earth
    prompt: How many metres deep is Lake Baikal at its deepest, to the nearest hundred?
    answer: 1600
    unit: metres
    note: It has its own species of freshwater seal.
    tags: [nature]
    source: https://en.wikipedia.org/wiki/Lake_Baikal
