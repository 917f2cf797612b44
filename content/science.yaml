# Science: space, chemistry, the body, numbers and inventions.
format: 1
deck: {id: starter, name: Starter Deck, language: en, license: MIT}

subjects:
  - id: first-twenty-elements
    category: Back to School
    prompt: The first twenty elements of the periodic table
    expect: 20
    answers:
      - Hydrogen
      - Helium
      - Lithium
      - Beryllium
      - Boron
      - Carbon
      - Nitrogen
      - Oxygen
      - Fluorine
      - Neon
      - Sodium
      - Magnesium
      - {name: Aluminium, aliases: [Aluminum]}
      - Silicon
      - Phosphorus
      - {name: Sulfur, aliases: [Sulphur]}
      - Chlorine
      - Argon
      - Potassium
      - Calcium
    reject:
      - {name: Iron, why: Number 26}
      - {name: Copper, why: Number 29}
      - {name: Gold, why: Number 79}
    tags: [science, family]
    source: https://en.wikipedia.org/wiki/List_of_chemical_elements

  - id: one-letter-elements
    category: Spell It Out
    prompt: Chemical elements whose symbol is a single letter, by name
    expect: 14
    answers:
      - Boron
      - Carbon
      - Fluorine
      - Hydrogen
      - Iodine
      - Nitrogen
      - Oxygen
      - Phosphorus
      - Potassium
      - {name: Sulfur, aliases: [Sulphur]}
      - {name: Tungsten, aliases: [Wolfram]}
      - Uranium
      - Vanadium
      - Yttrium
    reject:
      - {name: Sodium, why: Its symbol is Na}
      - {name: Helium, why: Its symbol is He}
      - {name: Zinc, why: Its symbol is Zn}
      - {name: Ytterbium, why: Its symbol is Yb}
    tags: [science]
    source: https://en.wikipedia.org/wiki/Chemical_symbol

  - id: mismatched-symbols
    category: Spell It Out
    prompt: Chemical elements whose symbol starts with a different letter from their English name
    expect: 10
    answers:
      - Antimony
      - Gold
      - Iron
      - Lead
      - {name: Mercury, aliases: [Quicksilver]}
      - Potassium
      - Silver
      - Sodium
      - Tin
      - {name: Tungsten, aliases: [Wolfram]}
    reject:
      - {name: Copper, why: "Cu comes from Latin, but it still starts with C"}
      - {name: Zinc, why: Its symbol is Zn}
    tags: [science]
    source: https://en.wikipedia.org/wiki/Chemical_symbol

  - id: room-temperature-gases
    category: Up in the Air
    prompt: Naturally occurring elements that are gases at room temperature and pressure
    expect: 11
    answers:
      - Argon
      - Chlorine
      - Fluorine
      - Helium
      - Hydrogen
      - Krypton
      - Neon
      - Nitrogen
      - Oxygen
      - Radon
      - Xenon
    reject:
      - {name: Carbon dioxide, why: A compound}
      - {name: Methane, why: A compound}
      - {name: Bromine, why: A liquid}
    tags: [science]
    source: https://en.wikipedia.org/wiki/List_of_chemical_elements

  - id: solar-system-largest
    category: Larger Than Life
    prompt: The fifteen widest bodies in the Solar System, of any kind
    expect: 15
    answers:
      - {name: The Sun, aliases: [Sol]}
      - Jupiter
      - Saturn
      - Uranus
      - Neptune
      - {name: Earth, aliases: [Planet Earth]}
      - Venus
      - Mars
      - Ganymede
      - Titan
      - Mercury
      - Callisto
      - Io
      - {name: The Moon, aliases: [Luna, Earth's moon, Our moon]}
      - Europa
    reject:
      - {name: Pluto, why: Smaller than seven moons}
      - {name: Triton, why: Sixteenth}
      - {name: Ceres, why: Far smaller than Pluto}
    tags: [science, family]
    source: https://en.wikipedia.org/wiki/List_of_Solar_System_objects_by_size

  - id: si-base-units
    category: Made to Measure
    prompt: The seven base units of the international metric system, the SI
    expect: 7
    answers:
      - {name: Ampere, aliases: [Amp]}
      - Candela
      - Kelvin
      - {name: Kilogram, aliases: [Kilo, kg, Kilogramme]}
      - {name: Metre, aliases: [Meter]}
      - {name: Mole, aliases: [mol]}
      - {name: Second, aliases: [sec]}
    reject:
      - {name: Gram, why: The base unit is the kilogram}
      - {name: Litre, why: "Accepted, but not an SI unit"}
      - {name: Newton, why: A derived unit}
      - {name: Volt, why: A derived unit}
    tags: [science]
    source: https://en.wikipedia.org/wiki/SI_base_unit

  - id: units-named-for-people
    category: Made to Measure
    prompt: SI units of measurement that are named after people
    expect: 19
    answers:
      - {name: Ampere, aliases: [Amp]}
      - Becquerel
      - {name: Degree Celsius, aliases: [Celsius, Centigrade]}
      - Coulomb
      - Farad
      - Gray
      - Henry
      - {name: Hertz, aliases: [Hz]}
      - Joule
      - Kelvin
      - Newton
      - Ohm
      - Pascal
      - Siemens
      - Sievert
      - Tesla
      - Volt
      - Watt
      - Weber
    reject:
      - {name: Fahrenheit, why: Not an SI unit}
      - {name: Curie, why: The SI uses the becquerel}
      - {name: Decibel, why: Not an SI unit}
    tags: [science]
    source: https://en.wikipedia.org/wiki/List_of_scientists_whose_names_are_used_as_units

  - id: metric-prefixes
    category: Made to Measure
    prompt: The prefixes that make metric units bigger or smaller, as agreed by 2022
    expect: 24
    answers:
      - Quetta
      - Ronna
      - Yotta
      - Zetta
      - Exa
      - Peta
      - {name: Tera, aliases: [Terra]}
      - Giga
      - Mega
      - Kilo
      - Hecto
      - {name: Deca, aliases: [Deka]}
      - Deci
      - Centi
      - Milli
      - Micro
      - Nano
      - Pico
      - Femto
      - Atto
      - Zepto
      - Yocto
      - Ronto
      - Quecto
    tags: [science]
    source: https://en.wikipedia.org/wiki/Metric_prefix
    as_of: 2022

  - id: space-station-partners
    category: Friends in High Places
    prompt: The fifteen countries that signed the International Space Station agreement in 1998
    expect: 15
    answers:
      - Belgium
      - Canada
      - Denmark
      - France
      - Germany
      - Italy
      - Japan
      - {name: Netherlands, aliases: [Holland]}
      - Norway
      - {name: Russia, aliases: [Russian Federation]}
      - Spain
      - Sweden
      - Switzerland
      - {name: United Kingdom, aliases: [UK, Britain, Great Britain, GB, England]}
      - {name: United States, aliases: [USA, US, America, United States of America]}
    reject:
      - {name: China, why: It built stations of its own}
      - {name: India, why: It did not sign}
      - {name: Brazil, why: It had a separate deal with NASA}
    tags: [science]
    source: Intergovernmental Agreement on the International Space Station, 29 January 1998

  - id: limb-bones
    category: Under Your Skin
    prompt: Bones of the human arm and leg, right to their tips, with the small ones named by group
    expect: 12
    optional_words: [Bone, Bones]
    answers:
      - {name: Humerus, aliases: [Upper arm bone]}
      - Radius
      - Ulna
      - {name: Carpals, aliases: [Carpus, Wrist bones]}
      - Metacarpals
      - {name: Phalanges, aliases: [Phalanx, Finger bones, Toe bones]}
      - {name: Femur, aliases: [Thigh bone]}
      - {name: Patella, aliases: [Kneecap]}
      - {name: Tibia, aliases: [Shin bone]}
      - {name: Fibula, aliases: [Calf bone]}
      - {name: Tarsals, aliases: [Tarsus, Ankle bones]}
      - Metatarsals
    reject:
      - {name: Clavicle, why: Part of the shoulder}
      - {name: Scapula, why: Part of the shoulder}
      - {name: Pelvis, why: The leg hangs from it}
      - {name: Fibia, why: "There is a tibia and a fibula, but no fibia"}
    tags: [science, family]
    source: https://en.wikipedia.org/wiki/List_of_bones_of_the_human_skeleton

  - id: body-elements
    category: Under Your Skin
    prompt: The eleven most plentiful elements in the human body, by mass
    expect: 11
    answers:
      - Oxygen
      - Carbon
      - Hydrogen
      - Nitrogen
      - Calcium
      - Phosphorus
      - Potassium
      - {name: Sulfur, aliases: [Sulphur]}
      - Sodium
      - Chlorine
      - Magnesium
    reject:
      - {name: Iron, why: Only a few grams}
      - {name: Zinc, why: Only a few grams}
      - {name: Water, why: A compound}
    tags: [science]
    source: https://en.wikipedia.org/wiki/Composition_of_the_human_body

  - id: polygon-names
    category: Back to School
    prompt: The general names for flat shapes with from three to twelve straight sides
    expect: 10
    answers:
      - {name: Triangle, aliases: [Trigon]}
      - {name: Quadrilateral, aliases: [Quadrangle, Tetragon]}
      - Pentagon
      - Hexagon
      - {name: Heptagon, aliases: [Septagon]}
      - Octagon
      - {name: Nonagon, aliases: [Enneagon]}
      - Decagon
      - {name: Hendecagon, aliases: [Undecagon]}
      - Dodecagon
    reject:
      - {name: Square, why: Just one kind of quadrilateral}
      - {name: Rectangle, why: Just one kind of quadrilateral}
      - {name: Circle, why: It has no straight sides}
    tags: [science, family]
    source: https://en.wikipedia.org/wiki/Polygon

  - id: brightest-stars
    category: Up in the Air
    prompt: The ten brightest stars in the night sky, as the naked eye usually sees them
    expect: 10
    answers:
      - {name: Sirius, aliases: [Dog Star, Sirius A]}
      - Canopus
      - {name: Alpha Centauri, aliases: [Rigil Kentaurus, Rigil Kent, Alpha Cen, Alpha Centauri A]}
      - Arcturus
      - Vega
      - Capella
      - Rigel
      - Procyon
      - Achernar
      - Betelgeuse
    reject:
      - {name: Polaris, why: "Famous for staying still, not for being bright"}
      - {name: North Star, why: "Famous for staying still, not for being bright"}
      - {name: Venus, why: A planet}
      - {name: Sun, why: Not in the night sky}
    tags: [science]
    source: https://en.wikipedia.org/wiki/List_of_brightest_stars

questions:
  - id: sunlight-seconds
    category: Out of This World
    prompt: On average, how many seconds does sunlight take to reach the Earth, to the nearest one?
    answer: 499
    unit: seconds
    note: You always see the Sun as it was more than eight minutes ago.
    tags: [science, family]
    source: https://en.wikipedia.org/wiki/Astronomical_unit

  - id: moon-distance
    category: Out of This World
    prompt: To the nearest thousand, how many kilometres away is the Moon on average?
    answer: 384000
    unit: kilometres
    note: It drifts almost four centimetres further off each year.
    tags: [science, family]
    source: https://en.wikipedia.org/wiki/Lunar_distance

  - id: venus-spin
    category: Out of This World
    prompt: How many Earth days does Venus take to spin once on its axis, to the nearest one?
    answer: 243
    unit: days
    note: That is longer than it takes to go around the Sun.
    tags: [science]
    source: https://en.wikipedia.org/wiki/Venus

  - id: neptune-year
    category: Out of This World
    prompt: To the nearest one, how many Earth years does Neptune need for a lap of the Sun?
    answer: 165
    unit: years
    note: In 2011 it finished its first lap since being discovered.
    tags: [science, family]
    source: https://en.wikipedia.org/wiki/Neptune

  - id: mars-year
    category: Out of This World
    prompt: If you lived on Mars, how many Earth days would you wait between birthdays, to the nearest one?
    answer: 687
    unit: days
    note: A day there is only about forty minutes longer than ours.
    tags: [science, family]
    source: https://en.wikipedia.org/wiki/Mars

  - id: sun-width
    category: Out of This World
    prompt: How many Earths would fit side by side across the face of the Sun, to the nearest one?
    answer: 109
    unit: Earths
    note: By volume, there is room for over a million.
    tags: [science, family]
    source: https://en.wikipedia.org/wiki/Sun

  - id: constellation-count
    category: Out of This World
    prompt: Astronomers divide the sky into how many official constellations?
    answer: 88
    unit: constellations
    note: They include an air pump, a microscope and a fly.
    tags: [science, family]
    source: https://en.wikipedia.org/wiki/IAU_designated_constellations

  - id: moon-rock-haul
    category: We Have Lift-Off
    prompt: By NASA's count, how many kilograms of rock and soil did the Apollo missions bring back from the Moon?
    answer: 382
    unit: kilograms
    note: Some was kept sealed for about fifty years, to wait for better instruments.
    tags: [science]
    source: NASA Johnson Space Center, Lunar Rocks and Soils from Apollo Missions

  - id: saturn-v-height
    category: We Have Lift-Off
    prompt: How many feet tall was the Saturn V rocket that sent people to the Moon?
    answer: 363
    unit: feet
    note: It stood taller than the Statue of Liberty on her pedestal.
    tags: [science, family]
    source: https://en.wikipedia.org/wiki/Saturn_V

  - id: shuttle-missions
    category: We Have Lift-Off
    prompt: How many Space Shuttle missions did NASA launch from 1981 to 2011?
    answer: 135
    unit: missions
    note: Discovery flew the most, with 39.
    tags: [science]
    source: https://en.wikipedia.org/wiki/Space_Shuttle_program

  - id: sputnik-width
    category: We Have Lift-Off
    prompt: Antennas aside, how many inches wide was Sputnik, the first satellite, to the nearest one?
    answer: 23
    unit: inches
    note: It beeped for three weeks before its batteries ran out.
    tags: [science, family]
    source: https://en.wikipedia.org/wiki/Sputnik_1

  - id: golden-record-greetings
    category: We Have Lift-Off
    prompt: Each Voyager probe carries a golden record for aliens. In how many languages does it say hello?
    answer: 55
    unit: languages
    note: The greeting in Amoy Chinese asks whether they have eaten yet.
    tags: [science, family]
    source: https://en.wikipedia.org/wiki/Contents_of_the_Voyager_Golden_Record

  - id: pluto-discovered
    category: Eureka!
    prompt: In what year was Pluto discovered?
    answer: 1930
    kind: year
    note: An eleven-year-old girl from Oxford suggested the name.
    tags: [science, family]
    source: https://en.wikipedia.org/wiki/Pluto

  - id: x-rays-discovered
    category: Eureka!
    prompt: In what year did Wilhelm Röntgen discover X-rays?
    answer: 1895
    kind: year
    note: One of his first pictures shows his wife's hand, ring and all.
    tags: [science]
    source: https://en.wikipedia.org/wiki/Wilhelm_Röntgen

  - id: first-vaccination
    category: Eureka!
    prompt: In what year did Edward Jenner first use cowpox to protect a boy from smallpox?
    answer: 1796
    kind: year
    note: The word vaccine comes from the Latin for cow.
    tags: [science]
    source: https://en.wikipedia.org/wiki/Edward_Jenner

  - id: first-text-message
    category: Eureka!
    prompt: In what year was the first SMS text message sent to a mobile phone?
    answer: 1992
    kind: year
    note: It said Merry Christmas.
    tags: [science, family]
    source: https://en.wikipedia.org/wiki/SMS

  - id: edison-patents
    category: Eureka!
    prompt: How many US patents did Thomas Edison hold?
    answer: 1093
    unit: patents
    note: His first was for a vote recorder that politicians did not want.
    tags: [science]
    source: https://en.wikipedia.org/wiki/List_of_Edison_patents

  - id: dolly-attempts
    category: Eureka!
    prompt: Dolly the cloned sheep was the only success in how many attempts?
    answer: 277
    unit: attempts
    note: She was named after Dolly Parton.
    tags: [science]
    source: https://en.wikipedia.org/wiki/Dolly_(sheep)

  - id: first-microprocessor
    category: Eureka!
    prompt: How many transistors were on the Intel 4004 microprocessor of 1971, to the nearest hundred?
    answer: 2300
    unit: transistors
    note: It was designed for a Japanese desk calculator.
    tags: [science]
    source: https://en.wikipedia.org/wiki/Intel_4004

  - id: hand-bones
    category: Under Your Skin
    prompt: How many bones are in one human hand, wrist included?
    answer: 27
    unit: bones
    note: Your hands and feet hold more than half of all your bones.
    tags: [science, family]
    source: https://en.wikipedia.org/wiki/Hand

  - id: milk-teeth
    category: Under Your Skin
    prompt: How many teeth are in a child's full set of baby teeth?
    answer: 20
    unit: teeth
    note: They start to form before birth.
    tags: [science, family]
    source: https://en.wikipedia.org/wiki/Deciduous_teeth

  - id: spinal-nerves
    category: Under Your Skin
    prompt: How many pairs of nerves branch off the human spinal cord?
    answer: 31
    unit: pairs
    note: The neck has eight pairs but only seven bones.
    tags: [science]
    source: https://en.wikipedia.org/wiki/Spinal_nerve

  - id: gold-melts
    category: Hot and Cold
    prompt: At how many degrees Celsius does pure gold melt, to the nearest one?
    answer: 1064
    unit: degrees Celsius
    note: A cube of it ten centimetres wide weighs over 19 kilograms.
    tags: [science]
    source: https://en.wikipedia.org/wiki/Gold

  - id: nitrogen-boils
    category: Hot and Cold
    prompt: Liquid nitrogen boils at how many degrees below zero Celsius, to the nearest one?
    answer: 196
    unit: degrees
    note: Chefs use it to make ice cream in moments.
    tags: [science]
    source: https://en.wikipedia.org/wiki/Liquid_nitrogen

  - id: gallium-melts
    category: Hot and Cold
    prompt: At how many degrees Celsius does the metal gallium melt, to the nearest one?
    answer: 30
    unit: degrees Celsius
    note: A spoon made of it would vanish into your tea.
    tags: [science]
    source: https://en.wikipedia.org/wiki/Gallium

  - id: sound-speed
    category: Made to Measure
    prompt: How many metres does sound travel in one second through dry air at 20 degrees Celsius, to the nearest one?
    answer: 343
    unit: metres
    note: Count three seconds from flash to thunder for each kilometre.
    tags: [science, family]
    source: https://en.wikipedia.org/wiki/Speed_of_sound

  - id: collider-ring
    category: Made to Measure
    prompt: How many kilometres is it around the ring of the Large Hadron Collider, to the nearest one?
    answer: 27
    unit: kilometres
    note: It runs under both France and Switzerland.
    tags: [science]
    source: https://en.wikipedia.org/wiki/Large_Hadron_Collider

  - id: quartz-watch
    category: Made to Measure
    prompt: How many times a second does the crystal in an ordinary quartz watch vibrate?
    answer: 32768
    unit: times
    note: Halve that fifteen times and you have one tick a second.
    tags: [science]
    source: https://en.wikipedia.org/wiki/Quartz_clock

  - id: uranium-protons
    category: Made to Measure
    prompt: Hydrogen has one and oxygen has eight. How many protons are in an atom of uranium?
    answer: 92
    unit: protons
    note: It was named after Uranus, found eight years before it.
    tags: [science]
    source: https://en.wikipedia.org/wiki/Uranium

  - id: acre-square-feet
    category: Made to Measure
    prompt: How many square feet make an acre?
    answer: 43560
    unit: square feet
    note: It was supposedly the land that a team of oxen could plough in a day.
    tags: [science]
    source: https://en.wikipedia.org/wiki/Acre

  - id: primes-under-thousand
    category: Do the Maths
    prompt: How many prime numbers are there below a thousand?
    answer: 168
    unit: prime numbers
    note: The last of them is 997.
    tags: [science]
    source: https://en.wikipedia.org/wiki/Prime-counting_function

  - id: shared-birthday
    category: Do the Maths
    prompt: How many people must be in a room before it is more likely than not that two share a birthday?
    answer: 23
    unit: people
    note: With 70 people the chance is 99.9 per cent.
    tags: [science, family]
    source: https://en.wikipedia.org/wiki/Birthday_problem

  - id: billion-seconds
    category: Do the Maths
    prompt: How many full years old are you when you have lived for a billion seconds?
    answer: 31
    unit: years
    note: A million seconds is less than twelve days.
    tags: [science, family]
    source: https://en.wikipedia.org/wiki/Orders_of_magnitude_(time)

  - id: queue-orders
    category: Do the Maths
    prompt: In how many different orders can eight people stand in a queue?
    answer: 40320
    unit: orders
    note: Trying one a minute, day and night, would take exactly four weeks.
    tags: [science, family]
    source: https://en.wikipedia.org/wiki/Factorial

  - id: clock-hands-meet
    category: Do the Maths
    prompt: How many times do the hour and minute hands of a clock overlap in a day, counting midnight once?
    answer: 22
    unit: times
    note: They meet about every 65 and a half minutes.
    tags: [science, family]
    source: https://en.wikipedia.org/wiki/Clock_angle_problem

  - id: hanoi-moves
    category: Do the Maths
    prompt: What is the smallest number of moves that solves the Tower of Hanoi puzzle with ten discs?
    answer: 1023
    unit: moves
    note: With 64 discs, at a move a second, it would take over 500 billion years.
    tags: [science]
    source: https://en.wikipedia.org/wiki/Tower_of_Hanoi
