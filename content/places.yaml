# Places: countries, cities, borders and landmarks.
format: 1
deck: {id: starter, name: Starter Deck, language: en, license: MIT}

subjects:
  - id: china-neighbours
    category: Over the Garden Fence
    prompt: Countries that share a land border with China, counting borders in disputed Kashmir
    expect: 14
    answers:
      - Afghanistan
      - Bhutan
      - India
      - Kazakhstan
      - Kyrgyzstan
      - Laos
      - Mongolia
      - {name: Myanmar, aliases: [Burma]}
      - Nepal
      - {name: North Korea, aliases: [DPRK, N Korea]}
      - Pakistan
      - {name: Russia, aliases: [Russian Federation]}
      - Tajikistan
      - Vietnam
    reject:
      - {name: Thailand, why: Laos and Myanmar lie between}
      - {name: South Korea, why: Its only land border is with the North}
      - {name: Bangladesh, why: India lies between}
    tags: [places]
    source: https://en.wikipedia.org/wiki/Borders_of_China

  - id: germany-neighbours
    category: Over the Garden Fence
    prompt: Countries that share a land border with Germany
    expect: 9
    answers:
      - Austria
      - Belgium
      - {name: Czechia, aliases: [Czech Republic, Czech]}
      - Denmark
      - France
      - Luxembourg
      - {name: Netherlands, aliases: [Holland]}
      - Poland
      - Switzerland
    reject:
      - {name: Italy, why: Austria and Switzerland lie between}
      - {name: Liechtenstein, why: It touches only Austria and Switzerland}
    tags: [places, family]
    source: https://en.wikipedia.org/wiki/Geography_of_Germany

  - id: brazil-neighbours
    category: Over the Garden Fence
    prompt: Countries and territories that share a land border with Brazil
    expect: 10
    answers:
      - Argentina
      - Bolivia
      - {name: Colombia, aliases: [Columbia]}
      - {name: French Guiana, aliases: [France]}
      - Guyana
      - Paraguay
      - Peru
      - {name: Suriname, aliases: [Surinam]}
      - Uruguay
      - Venezuela
    reject:
      - {name: Chile, why: Argentina and Bolivia lie between}
      - {name: Ecuador, why: Colombia and Peru lie between}
    tags: [places]
    source: https://en.wikipedia.org/wiki/Borders_of_Brazil

  - id: danube-countries
    category: Bring a Towel
    prompt: Countries that the Danube flows through or along
    expect: 10
    answers:
      - Austria
      - Bulgaria
      - Croatia
      - Germany
      - Hungary
      - Moldova
      - Romania
      - Serbia
      - Slovakia
      - Ukraine
    reject:
      - {name: Czechia, why: The river passes south of it}
      - {name: Slovenia, why: Its Sava and Drava are only tributaries}
    tags: [places]
    source: https://en.wikipedia.org/wiki/Danube

  - id: baltic-shores
    category: Bring a Towel
    prompt: Countries with a coast on the Baltic Sea or its gulfs
    expect: 9
    answers:
      - Denmark
      - Estonia
      - Finland
      - Germany
      - Latvia
      - Lithuania
      - Poland
      - {name: Russia, aliases: [Russian Federation]}
      - Sweden
    reject:
      - {name: Norway, why: Its coast lies outside the Danish straits}
      - {name: Belarus, why: It is landlocked}
    tags: [places]
    source: https://en.wikipedia.org/wiki/Baltic_Sea

  - id: great-lakes-states
    category: Bring a Towel
    prompt: US states with a shore on one of the Great Lakes
    expect: 8
    answers:
      - Illinois
      - Indiana
      - Michigan
      - Minnesota
      - {name: New York, aliases: [NY, New York State]}
      - Ohio
      - Pennsylvania
      - Wisconsin
    reject:
      - {name: Ontario, why: A Canadian province}
      - {name: Vermont, why: Lake Champlain is not one of the five}
    tags: [places]
    source: https://en.wikipedia.org/wiki/Great_Lakes

  - id: eu-members
    category: Members Only
    prompt: Countries in the European Union at the start of 2025
    expect: 27
    answers:
      - Austria
      - Belgium
      - Bulgaria
      - Croatia
      - Cyprus
      - {name: Czechia, aliases: [Czech Republic, Czech]}
      - Denmark
      - Estonia
      - Finland
      - France
      - Germany
      - Greece
      - Hungary
      - {name: Ireland, aliases: [Republic of Ireland, Eire, ROI]}
      - Italy
      - Latvia
      - Lithuania
      - Luxembourg
      - Malta
      - {name: Netherlands, aliases: [Holland]}
      - Poland
      - Portugal
      - Romania
      - Slovakia
      - Slovenia
      - Spain
      - Sweden
    reject:
      - {name: United Kingdom, why: It left in 2020}
      - {name: UK, why: It left in 2020}
      - {name: Norway, why: "It voted against joining, twice"}
      - {name: Switzerland, why: It has never joined}
      - {name: Iceland, why: In the single market but not the Union}
    tags: [places]
    source: https://en.wikipedia.org/wiki/Member_state_of_the_European_Union
    as_of: 2025-01-01

  - id: fifty-states
    category: Members Only
    prompt: The states of the USA
    expect: 50
    answers:
      - Alabama
      - Alaska
      - Arizona
      - Arkansas
      - California
      - Colorado
      - Connecticut
      - Delaware
      - Florida
      - Georgia
      - Hawaii
      - Idaho
      - Illinois
      - Indiana
      - Iowa
      - Kansas
      - Kentucky
      - Louisiana
      - Maine
      - Maryland
      - Massachusetts
      - Michigan
      - Minnesota
      - Mississippi
      - Missouri
      - Montana
      - Nebraska
      - Nevada
      - {name: New Hampshire, aliases: [NH]}
      - {name: New Jersey, aliases: [NJ]}
      - {name: New Mexico, aliases: [NM]}
      - {name: New York, aliases: [NY, New York State]}
      - {name: North Carolina, aliases: [N Carolina, NC]}
      - {name: North Dakota, aliases: [N Dakota, ND]}
      - Ohio
      - Oklahoma
      - Oregon
      - Pennsylvania
      - {name: Rhode Island, aliases: [RI]}
      - {name: South Carolina, aliases: [S Carolina, SC]}
      - {name: South Dakota, aliases: [S Dakota, SD]}
      - Tennessee
      - Texas
      - Utah
      - Vermont
      - Virginia
      - {name: Washington, aliases: [Washington State]}
      - {name: West Virginia, aliases: [W Virginia, WV]}
      - Wisconsin
      - Wyoming
    reject:
      - {name: Puerto Rico, why: A territory}
      - {name: Washington DC, why: A federal district}
    tags: [places, family]
    source: https://en.wikipedia.org/wiki/List_of_states_and_territories_of_the_United_States

  - id: canada-provinces
    category: Members Only
    prompt: The provinces and territories of Canada
    expect: 13
    answers:
      - Alberta
      - {name: British Columbia, aliases: [BC]}
      - Manitoba
      - New Brunswick
      - {name: Newfoundland and Labrador, aliases: [Newfoundland, Labrador]}
      - {name: Northwest Territories, aliases: [NWT, NW Territories]}
      - Nova Scotia
      - Nunavut
      - Ontario
      - {name: Prince Edward Island, aliases: [PEI, Prince Edward]}
      - Quebec
      - {name: Saskatchewan, aliases: [Sask]}
      - {name: Yukon, aliases: [Yukon Territory]}
    reject:
      - {name: Toronto, why: A city in Ontario}
      - {name: Vancouver, why: A city in British Columbia}
    tags: [places]
    source: https://en.wikipedia.org/wiki/Provinces_and_territories_of_Canada

  - id: four-letter-countries
    category: Spell It Out
    prompt: UN member countries whose usual English name has just four letters
    expect: 10
    answers:
      - Chad
      - Cuba
      - Fiji
      - Iran
      - Iraq
      - Laos
      - Mali
      - Oman
      - Peru
      - Togo
    reject:
      - {name: Guam, why: A US territory}
      - {name: Bali, why: An island of Indonesia}
      - {name: Niue, why: Not a UN member}
    tags: [places, family]
    source: https://en.wikipedia.org/wiki/Member_states_of_the_United_Nations

  - id: m-countries
    category: Spell It Out
    prompt: Countries whose usual English name began with M in 2025
    expect: 18
    answers:
      - Madagascar
      - Malawi
      - Malaysia
      - Maldives
      - Mali
      - Malta
      - Marshall Islands
      - Mauritania
      - Mauritius
      - Mexico
      - {name: Micronesia, aliases: [Federated States of Micronesia]}
      - Moldova
      - Monaco
      - Mongolia
      - Montenegro
      - Morocco
      - Mozambique
      - {name: Myanmar, aliases: [Burma]}
    reject:
      - {name: Macedonia, why: North Macedonia since 2019}
      - {name: Macau, why: Part of China}
      - {name: Martinique, why: Part of France}
    tags: [places, family]
    source: https://en.wikipedia.org/wiki/Member_states_of_the_United_Nations
    as_of: 2025

  - id: largest-countries
    category: Larger Than Life
    prompt: The twelve largest countries by total area, leaving out self-governing and overseas territories
    expect: 12
    answers:
      - {name: Russia, aliases: [Russian Federation]}
      - Canada
      - China
      - {name: United States, aliases: [USA, US, America, United States of America, The States]}
      - Brazil
      - Australia
      - India
      - Argentina
      - Kazakhstan
      - Algeria
      - {name: DR Congo, aliases: [Democratic Republic of the Congo, Democratic Republic of Congo, DRC, Congo, Zaire]}
      - {name: Saudi Arabia, aliases: [Saudi, KSA]}
    reject:
      - {name: Greenland, why: Part of the Kingdom of Denmark}
      - {name: Mexico, why: Thirteenth}
      - {name: Antarctica, why: Not a country}
      - {name: Denmark, why: Small without Greenland}
    tags: [places, family]
    source: https://en.wikipedia.org/wiki/List_of_countries_and_dependencies_by_area

  - id: landlocked-africa
    category: High and Dry
    prompt: African countries with no sea coast
    expect: 16
    answers:
      - Botswana
      - {name: Burkina Faso, aliases: [Burkina]}
      - Burundi
      - {name: Central African Republic, aliases: [CAR]}
      - Chad
      - {name: Eswatini, aliases: [Swaziland]}
      - Ethiopia
      - Lesotho
      - Malawi
      - Mali
      - Niger
      - Rwanda
      - South Sudan
      - Uganda
      - Zambia
      - Zimbabwe
    reject:
      - {name: Sudan, why: It has a Red Sea coast}
      - {name: Nigeria, why: It is on the Gulf of Guinea}
      - {name: DR Congo, why: It has a short Atlantic coast}
    tags: [places]
    source: https://en.wikipedia.org/wiki/Landlocked_country

  - id: south-american-capitals
    category: Who's in Charge Here?
    prompt: Capitals of the independent countries of mainland South America, one for each
    expect: 12
    answers:
      - Asunción
      - Bogotá
      - Brasília
      - Buenos Aires
      - Caracas
      - Georgetown
      - Lima
      - Montevideo
      - Paramaribo
      - Quito
      - {name: Santiago, aliases: [Santiago de Chile]}
      - {name: Sucre, aliases: [La Paz]}
    reject:
      - {name: Rio de Janeiro, why: Brazil's capital only until 1960}
      - {name: São Paulo, why: "Brazil's largest city, but not its capital"}
      - {name: Cayenne, why: French Guiana is part of France}
    tags: [places]
    source: https://en.wikipedia.org/wiki/List_of_sovereign_states_and_dependent_territories_in_South_America

  - id: tube-lines
    category: Going Underground
    prompt: The lines of the London Tube in 2025
    expect: 11
    optional_words: [Line]
    answers:
      - Bakerloo
      - Central
      - Circle
      - District
      - {name: Hammersmith & City, aliases: [Hammersmith, H&C]}
      - Jubilee
      - {name: Metropolitan, aliases: [Met]}
      - Northern
      - Piccadilly
      - Victoria
      - {name: Waterloo & City, aliases: [Waterloo, W&C]}
    reject:
      - {name: Elizabeth, why: "On the map, but a separate railway"}
      - {name: DLR, why: A separate light railway}
    tags: [places]
    source: https://en.wikipedia.org/wiki/London_Underground
    as_of: 2025

questions:
  - id: eiffel-rivets
    category: Tall Stories
    prompt: By its operator's round figure, how many rivets hold the Eiffel Tower together?
    answer: 2500000
    unit: rivets
    note: They join 18,038 pieces of iron.
    tags: [places, family]
    source: https://en.wikipedia.org/wiki/Eiffel_Tower

  - id: burj-khalifa-height
    category: Tall Stories
    prompt: How many metres tall is Dubai's Burj Khalifa, by its official height?
    answer: 828
    unit: metres
    note: It was called Burj Dubai until the day it opened in 2010.
    tags: [places, family]
    source: https://en.wikipedia.org/wiki/Burj_Khalifa

  - id: empire-state-run
    category: Tall Stories
    prompt: Runners race up the Empire State Building to the 86th floor. How many steps do they climb?
    answer: 1576
    unit: steps
    note: In 2003 an Australian cyclist did it in nine minutes and 33 seconds.
    tags: [places, family]
    source: https://en.wikipedia.org/wiki/Empire_State_Building

  - id: cn-tower-height
    category: Tall Stories
    prompt: How many metres tall is Toronto's CN Tower, to the nearest one?
    answer: 553
    unit: metres
    note: The letters come from Canadian National, the railway that built it.
    tags: [places]
    source: https://en.wikipedia.org/wiki/CN_Tower

  - id: rio-statue-arms
    category: Tall Stories
    prompt: How many metres is it from fingertip to fingertip on Rio's statue of Christ the Redeemer?
    answer: 28
    unit: metres
    note: Its skin is a mosaic of small soapstone triangles.
    tags: [places, family]
    source: https://en.wikipedia.org/wiki/Christ_the_Redeemer_(statue)

  - id: big-ben-steps
    category: Tall Stories
    prompt: How many steps lead up to the belfry where Big Ben hangs?
    answer: 334
    unit: steps
    note: Old pennies on the pendulum keep the clock on time.
    tags: [places, family]
    source: https://en.wikipedia.org/wiki/Big_Ben

  - id: golden-gate-span
    category: Getting Across
    prompt: How many metres apart are the two towers of the Golden Gate Bridge, to the nearest one?
    answer: 1280
    unit: metres
    note: Its colour is officially International Orange.
    tags: [places]
    source: https://en.wikipedia.org/wiki/Golden_Gate_Bridge

  - id: channel-tunnel-length
    category: Getting Across
    prompt: How many miles long is the Channel Tunnel, to the nearest one?
    answer: 31
    unit: miles
    note: It is really three tunnels, two for trains and one for service.
    tags: [places, family]
    source: https://en.wikipedia.org/wiki/Channel_Tunnel

  - id: gotthard-tunnel
    category: Getting Across
    prompt: Switzerland's Gotthard Base Tunnel takes trains under the Alps for how many kilometres, to the nearest one?
    answer: 57
    unit: kilometres
    note: It opened in 2016, after 17 years of building.
    tags: [places]
    source: https://en.wikipedia.org/wiki/Gotthard_Base_Tunnel

  - id: trans-siberian-length
    category: Getting Across
    prompt: How many kilometres does the Trans-Siberian Railway run from Moscow to Vladivostok, to the nearest hundred?
    answer: 9300
    unit: kilometres
    note: The whole trip takes about a week.
    tags: [places]
    source: https://en.wikipedia.org/wiki/Trans-Siberian_Railway

  - id: route-66-miles
    category: Getting Across
    prompt: How many miles long was Route 66, by the figure usually given for its original path?
    answer: 2448
    unit: miles
    note: It crossed eight states between Chicago and California.
    tags: [places]
    source: https://en.wikipedia.org/wiki/U.S._Route_66

  - id: nullarbor-straight
    category: Getting Across
    prompt: For how many kilometres does the railway across Australia's Nullarbor Plain run dead straight, to the nearest one?
    answer: 478
    unit: kilometres
    note: Nullarbor comes from the Latin for no tree.
    tags: [places]
    source: https://en.wikipedia.org/wiki/Trans-Australian_Railway

  - id: panama-canal-opens
    category: Getting Across
    prompt: In what year did the Panama Canal open?
    answer: 1914
    kind: year
    note: In 1928 Richard Halliburton swam it and paid a toll of 36 cents.
    tags: [places]
    source: https://en.wikipedia.org/wiki/Panama_Canal

  - id: tube-opens
    category: Getting Across
    prompt: In what year did London's first underground railway open to passengers?
    answer: 1863
    kind: year
    note: Steam engines pulled gas-lit wooden carriages through the tunnels.
    tags: [places, family]
    source: https://en.wikipedia.org/wiki/Metropolitan_Railway

  - id: white-house-bathrooms
    category: Through the Keyhole
    prompt: How many bathrooms did the White House residence have in 2024?
    answer: 35
    unit: bathrooms
    note: It also had 28 fireplaces and 412 doors.
    tags: [places, family]
    source: https://en.wikipedia.org/wiki/White_House
    as_of: 2024

  - id: buckingham-palace-rooms
    category: Through the Keyhole
    prompt: By the royal household's own count, how many rooms did Buckingham Palace have in 2024?
    answer: 775
    unit: rooms
    note: Of those, 78 were bathrooms.
    tags: [places, family]
    source: https://en.wikipedia.org/wiki/Buckingham_Palace
    as_of: 2024

  - id: versailles-mirrors
    category: Through the Keyhole
    prompt: How many mirrors line the Hall of Mirrors at Versailles?
    answer: 357
    unit: mirrors
    note: They fill 17 arches, each facing a window onto the gardens.
    tags: [places, family]
    source: https://en.wikipedia.org/wiki/Hall_of_Mirrors

  - id: hawa-mahal-windows
    category: Through the Keyhole
    prompt: How many small windows are there in Jaipur's Hawa Mahal, the Palace of the Winds?
    answer: 953
    unit: windows
    note: They let royal women watch the street without being seen.
    tags: [places, family]
    source: https://en.wikipedia.org/wiki/Hawa_Mahal

  - id: opera-house-tiles
    category: Through the Keyhole
    prompt: To the nearest thousand, how many tiles cover the sails of the Sydney Opera House?
    answer: 1056000
    unit: tiles
    note: They were made in Sweden, in glossy white and matt cream.
    tags: [places, family]
    source: https://en.wikipedia.org/wiki/Sydney_Opera_House

  - id: london-eye-capsules
    category: Seeing the Sights
    prompt: How many passenger capsules ride on the London Eye?
    answer: 32
    unit: capsules
    note: For luck, none of them is number 13.
    tags: [places, family]
    source: https://en.wikipedia.org/wiki/London_Eye

  - id: rushmore-faces
    category: Seeing the Sights
    prompt: Each head on Mount Rushmore is how many feet tall, to the nearest ten?
    answer: 60
    unit: feet
    note: The plan was to carve the presidents down to the waist, but the money ran out.
    tags: [places, family]
    source: https://en.wikipedia.org/wiki/Mount_Rushmore

  - id: great-wall-length
    category: Seeing the Sights
    prompt: China's 2012 survey added up every branch of the Great Wall. How many kilometres did it find?
    answer: 21196
    unit: kilometres
    note: That is more than half the length of the equator.
    tags: [places]
    source: https://en.wikipedia.org/wiki/Great_Wall_of_China

  - id: pisa-tower-begun
    category: Seeing the Sights
    prompt: In what year did work begin on the Leaning Tower of Pisa?
    answer: 1173
    kind: year
    note: It took two centuries to finish and was tilting long before the top went on.
    tags: [places, family]
    source: https://en.wikipedia.org/wiki/Leaning_Tower_of_Pisa

  - id: machu-picchu-altitude
    category: Seeing the Sights
    prompt: By UNESCO's figure, how many metres above sea level does Machu Picchu stand?
    answer: 2430
    unit: metres
    note: Visitors coming from Cusco travel downhill to reach it.
    tags: [places]
    source: https://whc.unesco.org/en/list/274

  - id: arc-de-triomphe-avenues
    category: Seeing the Sights
    prompt: How many avenues meet at the Arc de Triomphe in Paris?
    answer: 12
    unit: avenues
    note: Their star shape gave the square its old name, Place de l'Étoile.
    tags: [places, family]
    source: https://en.wikipedia.org/wiki/Place_Charles_de_Gaulle

  - id: greenwich-latitude
    category: On the Map
    prompt: How many degrees north of the equator is the Royal Observatory at Greenwich, rounded down to a whole number?
    answer: 51
    unit: degrees
    note: That puts London further north than Calgary.
    tags: [places]
    source: https://en.wikipedia.org/wiki/Royal_Observatory,_Greenwich

  - id: africa-un-members
    category: On the Map
    prompt: How many African countries belonged to the United Nations in 2025?
    answer: 54
    unit: countries
    note: The last to join was South Sudan, in 2011.
    tags: [places, family]
    source: https://en.wikipedia.org/wiki/United_Nations_Regional_Groups
    as_of: 2025

  - id: landlocked-count
    category: On the Map
    prompt: Counting Vatican City but not Kosovo, how many countries had no coast on the open sea in 2025?
    answer: 44
    unit: countries
    note: Liechtenstein and Uzbekistan have only landlocked neighbours.
    tags: [places]
    source: https://en.wikipedia.org/wiki/Landlocked_country
    as_of: 2025

  - id: us-canada-border
    category: On the Map
    prompt: Counting Alaska, how many kilometres long is the border between the USA and Canada, to the nearest hundred?
    answer: 8900
    unit: kilometres
    note: It runs through a library that stands in both Vermont and Quebec.
    tags: [places]
    source: https://en.wikipedia.org/wiki/Canada–United_States_border

  - id: japan-islands
    category: On the Map
    prompt: Japan recounted its islands in 2023. How many islands did it find?
    answer: 14125
    unit: islands
    note: The previous count, from 1987, had found only 6,852.
    tags: [places, family]
    source: https://en.wikipedia.org/wiki/List_of_islands_of_Japan
    as_of: 2023

  - id: russia-time-zones
    category: On the Map
    prompt: How many time zones did Russia use in 2025?
    answer: 11
    unit: time zones
    note: When it is noon in Kaliningrad it is ten at night in Kamchatka.
    tags: [places, family]
    source: https://en.wikipedia.org/wiki/Time_in_Russia
    as_of: 2025

  - id: swiss-cantons
    category: On the Map
    prompt: Counting the former half-cantons separately, how many cantons make up Switzerland?
    answer: 26
    unit: cantons
    note: Jura became the youngest of them in 1979.
    tags: [places]
    source: https://en.wikipedia.org/wiki/Cantons_of_Switzerland

  - id: brazil-flag-stars
    category: Flying the Flag
    prompt: How many stars are on the flag that Brazil adopted in 1992?
    answer: 27
    unit: stars
    note: They show the sky over Rio on 15 November 1889.
    tags: [places, family]
    source: https://en.wikipedia.org/wiki/Flag_of_Brazil

  - id: india-flag-spokes
    category: Flying the Flag
    prompt: The wheel on India's flag has how many spokes?
    answer: 24
    unit: spokes
    note: It is named after the emperor Ashoka.
    tags: [places, family]
    source: https://en.wikipedia.org/wiki/Flag_of_India

  - id: maple-leaf-points
    category: Flying the Flag
    prompt: How many points does the maple leaf on Canada's flag have, not counting the stem?
    answer: 11
    unit: points
    note: The flag first flew officially in February 1965.
    tags: [places, family]
    source: https://en.wikipedia.org/wiki/Flag_of_Canada

  - id: argentina-flag-rays
    category: Flying the Flag
    prompt: How many rays shine from the sun on Argentina's flag?
    answer: 32
    unit: rays
    note: They take turns, one straight and one wavy.
    tags: [places, family]
    source: https://en.wikipedia.org/wiki/Flag_of_Argentina
