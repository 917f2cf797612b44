# Sport: hosts, champions, teams and measurements.
format: 1
deck: {id: starter, name: Starter Deck, language: en, license: MIT}

subjects:
  - id: summer-hosts
    category: Going for Gold
    prompt: Cities that hosted the Summer Olympics, 1896 to 2024
    tags: [sport, family]
    source: https://en.wikipedia.org/wiki/List_of_Olympic_Games_host_cities
    as_of: 2024
    expect: 23
    answers:
      - Athens
      - Paris
      - St. Louis
      - London
      - Stockholm
      - {name: Antwerp, aliases: [Antwerpen]}
      - Amsterdam
      - {name: Los Angeles, aliases: [LA]}
      - Berlin
      - Helsinki
      - Melbourne
      - {name: Rome, aliases: [Roma]}
      - Tokyo
      - {name: Mexico City, aliases: [Mexico]}
      - {name: Munich, aliases: [München]}
      - Montreal
      - Moscow
      - Seoul
      - Barcelona
      - Atlanta
      - Sydney
      - {name: Beijing, aliases: [Peking]}
      - {name: Rio de Janeiro, aliases: [Rio]}
    reject:
      - {name: Brisbane, why: Chosen for 2032}
      - {name: Madrid, why: "Bid in those years, but was not chosen"}
      - {name: New York, why: "Bid in those years, but was not chosen"}

  - id: winter-hosts
    category: Going for Gold
    prompt: Places that hosted the Winter Olympics, 1924 to 2022
    tags: [sport]
    source: https://en.wikipedia.org/wiki/List_of_Olympic_Games_host_cities
    as_of: 2022
    expect: 21
    answers:
      - {name: Chamonix, aliases: [Chamonix-Mont-Blanc]}
      - St. Moritz
      - Lake Placid
      - {name: Garmisch-Partenkirchen, aliases: [Garmisch]}
      - Oslo
      - {name: Cortina d'Ampezzo, aliases: [Cortina]}
      - {name: Squaw Valley, aliases: [Palisades Tahoe, Olympic Valley, Squaw]}
      - Innsbruck
      - Grenoble
      - Sapporo
      - Sarajevo
      - Calgary
      - Albertville
      - Lillehammer
      - Nagano
      - {name: Salt Lake City, aliases: [Salt Lake, SLC]}
      - {name: Turin, aliases: [Torino]}
      - Vancouver
      - Sochi
      - Pyeongchang
      - {name: Beijing, aliases: [Peking]}
    reject:
      - {name: Milan, why: Its turn was 2026}
      - {name: Denver, why: "Was awarded 1976, but withdrew"}

  - id: decathlon-events
    category: Going for Gold
    prompt: The events of the men's Olympic decathlon
    tags: [sport, family]
    source: https://en.wikipedia.org/wiki/Decathlon
    expect: 10
    answers:
      - {name: 100 metres, aliases: [100m, 100 meters, "100", 100m sprint, 100 metre sprint, 100m dash, 100 meter dash, 100m run]}
      - {name: Long jump, aliases: [Broad jump]}
      - {name: Shot put, aliases: [Shot]}
      - High jump
      - {name: 400 metres, aliases: [400m, 400 meters, "400", 400m run, 400m sprint, 400 meter dash, 400 metre run]}
      - {name: 110 metres hurdles, aliases: [Hurdles, 110m hurdles, 110 hurdles, 110m, 110 meter hurdles, High hurdles, 110m high hurdles]}
      - {name: Discus, aliases: [Discus throw]}
      - {name: Pole vault, aliases: [Pole vaulting]}
      - {name: Javelin, aliases: [Javelin throw]}
      - {name: 1500 metres, aliases: [1500m, 1500 meters, "1500", 1500m run, 1500 metre run, 1.5 km]}
    reject:
      - {name: 200 metres, why: Part of the heptathlon}
      - {name: 800 metres, why: Part of the heptathlon}
      - {name: Triple jump, why: Not one of the ten}
      - {name: Hammer, why: Not one of the ten}
      - {name: 200m, why: Part of the heptathlon}
      - {name: 800m, why: Part of the heptathlon}

  - id: f1-champions
    category: Roll of Honour
    prompt: Formula One world champion drivers, 1980 to 2024
    kind: people
    tags: [sport]
    source: https://en.wikipedia.org/wiki/List_of_Formula_One_World_Drivers'_Champions
    as_of: 2024
    expect: 18
    answers:
      - Alan Jones
      - Nelson Piquet
      - Keke Rosberg
      - Niki Lauda
      - Alain Prost
      - Ayrton Senna
      - Nigel Mansell
      - {name: Michael Schumacher, aliases: [Schumi]}
      - Damon Hill
      - Jacques Villeneuve
      - Mika Häkkinen
      - Fernando Alonso
      - {name: Kimi Räikkönen, aliases: [Kimi]}
      - Lewis Hamilton
      - Jenson Button
      - Sebastian Vettel
      - Nico Rosberg
      - {name: Max Verstappen, aliases: [Max]}
    reject:
      - {name: James Hunt, why: Champion in 1976}
      - {name: Felipe Massa, why: Missed the 2008 title by one point}
      - {name: Lando Norris, why: Had not won it by 2024}
      - {name: Nelson Piquet Jr, why: Never won the title}

  - id: wimbledon-men
    category: Roll of Honour
    prompt: Wimbledon men's singles champions, 1980 to 2024
    kind: people
    tags: [sport]
    source: https://en.wikipedia.org/wiki/List_of_Wimbledon_gentlemen's_singles_champions
    as_of: 2024
    expect: 17
    answers:
      - Björn Borg
      - John McEnroe
      - Jimmy Connors
      - Boris Becker
      - Pat Cash
      - Stefan Edberg
      - Michael Stich
      - Andre Agassi
      - Pete Sampras
      - Richard Krajicek
      - {name: Goran Ivanišević, aliases: [Goran]}
      - Lleyton Hewitt
      - Roger Federer
      - {name: Rafael Nadal, aliases: [Rafa, Rafa Nadal]}
      - {name: Novak Djokovic, aliases: [Novak]}
      - {name: Andy Murray, aliases: [Andrew Murray]}
      - Carlos Alcaraz
    reject:
      - {name: Ivan Lendl, why: Lost every final that he reached there}
      - {name: Andy Roddick, why: Lost every final that he reached there}
      - {name: Jannik Sinner, why: First won in 2025}

  - id: wimbledon-women
    category: Roll of Honour
    prompt: Wimbledon women's singles champions, 1980 to 2019
    kind: people
    tags: [sport]
    source: https://en.wikipedia.org/wiki/List_of_Wimbledon_ladies'_singles_champions
    expect: 17
    answers:
      - {name: Evonne Goolagong Cawley, aliases: [Goolagong, Evonne Goolagong, Evonne Cawley]}
      - {name: Chris Evert, aliases: [Chris Evert Lloyd]}
      - Martina Navratilova
      - {name: Steffi Graf, aliases: [Steffi, Stefanie Graf]}
      - Conchita Martínez
      - Martina Hingis
      - Jana Novotná
      - Lindsay Davenport
      - {name: Venus Williams, aliases: [Venus]}
      - {name: Serena Williams, aliases: [Serena]}
      - Maria Sharapova
      - Amélie Mauresmo
      - Petra Kvitová
      - Marion Bartoli
      - Garbiñe Muguruza
      - {name: Angelique Kerber, aliases: [Angie Kerber]}
      - Simona Halep
    reject:
      - {name: Monica Seles, why: "Lost her only final there, in 1992"}
      - {name: Ashleigh Barty, why: Won in 2021}

  - id: european-cup
    category: Roll of Honour
    prompt: Clubs that won the men's European Cup or Champions League in football, 1956 to 2024
    tags: [sport]
    source: https://en.wikipedia.org/wiki/List_of_European_Cup_and_UEFA_Champions_League_finals
    as_of: 2024
    expect: 23
    optional_words: [FC, CF]
    answers:
      - {name: Real Madrid, aliases: [Real]}
      - {name: Benfica, aliases: [SL Benfica]}
      - {name: AC Milan, aliases: [Milan]}
      - {name: Inter Milan, aliases: [Inter, Internazionale]}
      - {name: Celtic, aliases: [Glasgow Celtic]}
      - {name: Manchester United, aliases: [Man United, Man Utd, Man U, MUFC]}
      - {name: Feyenoord, aliases: [Feyenoord Rotterdam]}
      - {name: Ajax, aliases: [Ajax Amsterdam, AFC Ajax]}
      - {name: Bayern Munich, aliases: [Bayern, Bayern München]}
      - {name: Liverpool, aliases: [LFC]}
      - {name: Nottingham Forest, aliases: [Forest, Notts Forest, Nottingham]}
      - {name: Aston Villa, aliases: [Villa]}
      - {name: Hamburg, aliases: [Hamburger SV, HSV, Hamburg SV]}
      - {name: Juventus, aliases: [Juve]}
      - {name: Steaua Bucharest, aliases: [Steaua, Steaua București]}
      - Porto
      - {name: PSV Eindhoven, aliases: [PSV]}
      - {name: Red Star Belgrade, aliases: [Red Star, Crvena Zvezda]}
      - {name: Barcelona, aliases: [Barça]}
      - {name: Marseille, aliases: [Olympique de Marseille, Olympique Marseille]}
      - {name: Borussia Dortmund, aliases: [Dortmund, BVB]}
      - Chelsea
      - {name: Manchester City, aliases: [Man City, MCFC]}
    reject:
      - {name: Paris Saint-Germain, why: First won in 2025}
      - {name: PSG, why: First won in 2025}
      - {name: Arsenal, why: "A finalist in those years, never a winner"}
      - {name: Atlético Madrid, why: "A finalist in those years, never a winner"}

  - id: nba-teams
    category: Team Talk
    prompt: The teams of the NBA in the 2023-24 season, by nickname
    tags: [sport]
    source: https://en.wikipedia.org/wiki/2023–24_NBA_season
    as_of: 2024
    expect: 30
    answers:
      - {name: Hawks, aliases: [Atlanta Hawks]}
      - {name: Celtics, aliases: [Boston Celtics]}
      - {name: Nets, aliases: [Brooklyn Nets]}
      - {name: Hornets, aliases: [Charlotte Hornets]}
      - {name: Bulls, aliases: [Chicago Bulls]}
      - {name: Cavaliers, aliases: [Cleveland Cavaliers, Cavs, Cleveland Cavs]}
      - {name: Mavericks, aliases: [Dallas Mavericks, Mavs, Dallas Mavs]}
      - {name: Nuggets, aliases: [Denver Nuggets]}
      - {name: Pistons, aliases: [Detroit Pistons]}
      - {name: Warriors, aliases: [Golden State Warriors, Golden State, GSW]}
      - {name: Rockets, aliases: [Houston Rockets]}
      - {name: Pacers, aliases: [Indiana Pacers]}
      - {name: Clippers, aliases: [LA Clippers, Los Angeles Clippers]}
      - {name: Lakers, aliases: [LA Lakers, Los Angeles Lakers]}
      - {name: Grizzlies, aliases: [Memphis Grizzlies]}
      - {name: Heat, aliases: [Miami Heat]}
      - {name: Bucks, aliases: [Milwaukee Bucks]}
      - {name: Timberwolves, aliases: [Minnesota Timberwolves, Wolves, T-Wolves]}
      - {name: Pelicans, aliases: [New Orleans Pelicans]}
      - {name: Knicks, aliases: [New York Knicks, NY Knicks]}
      - {name: Thunder, aliases: [Oklahoma City Thunder, OKC Thunder, OKC]}
      - {name: Magic, aliases: [Orlando Magic]}
      - {name: 76ers, aliases: [Philadelphia 76ers, Sixers, Philadelphia Sixers, Seventy-Sixers]}
      - {name: Suns, aliases: [Phoenix Suns]}
      - {name: Trail Blazers, aliases: [Portland Trail Blazers, Blazers, Portland Blazers]}
      - {name: Kings, aliases: [Sacramento Kings]}
      - {name: Spurs, aliases: [San Antonio Spurs]}
      - {name: Raptors, aliases: [Toronto Raptors]}
      - {name: Jazz, aliases: [Utah Jazz]}
      - {name: Wizards, aliases: [Washington Wizards]}
    reject:
      - {name: SuperSonics, why: Left Seattle in 2008 and became the Thunder}
      - {name: Mets, why: A baseball team}

  - id: super-bowl-winners
    category: Team Talk
    prompt: NFL teams that won a Super Bowl from 1967 to 2024, by nickname
    tags: [sport]
    source: https://en.wikipedia.org/wiki/List_of_Super_Bowl_champions
    as_of: 2024
    expect: 20
    answers:
      - {name: Packers, aliases: [Green Bay Packers, Green Bay]}
      - {name: Jets, aliases: [New York Jets, NY Jets]}
      - {name: Chiefs, aliases: [Kansas City Chiefs, Kansas City, KC Chiefs]}
      - {name: Colts, aliases: [Indianapolis Colts, Baltimore Colts]}
      - {name: Cowboys, aliases: [Dallas Cowboys]}
      - {name: Dolphins, aliases: [Miami Dolphins]}
      - {name: Steelers, aliases: [Pittsburgh Steelers]}
      - {name: Raiders, aliases: [Oakland Raiders, Las Vegas Raiders, Los Angeles Raiders, LA Raiders, Vegas Raiders]}
      - {name: 49ers, aliases: [San Francisco 49ers, Niners, Forty-Niners, SF 49ers]}
      - {name: Commanders, aliases: [Washington, Washington Commanders, Redskins, Washington Redskins]}
      - {name: Bears, aliases: [Chicago Bears]}
      - {name: Giants, aliases: [New York Giants, NY Giants]}
      - {name: Broncos, aliases: [Denver Broncos]}
      - {name: Rams, aliases: [Los Angeles Rams, LA Rams, St. Louis Rams]}
      - {name: Ravens, aliases: [Baltimore Ravens]}
      - {name: Patriots, aliases: [New England Patriots, Pats, New England]}
      - {name: Buccaneers, aliases: [Tampa Bay Buccaneers, Bucs, Tampa Bay]}
      - {name: Saints, aliases: [New Orleans Saints]}
      - {name: Seahawks, aliases: [Seattle Seahawks]}
      - {name: Eagles, aliases: [Philadelphia Eagles, Philly Eagles]}
    reject:
      - {name: Bills, why: "Played in four in those years, and lost them all"}
      - {name: Vikings, why: "Played in four in those years, and lost them all"}

  - id: test-cricket
    category: Team Talk
    prompt: Teams with Test status in men's cricket, as of 2024
    tags: [sport]
    source: https://en.wikipedia.org/wiki/Test_cricket
    as_of: 2024
    expect: 12
    answers:
      - {name: Australia, aliases: [Aus]}
      - England
      - {name: South Africa, aliases: [SA, Proteas, RSA]}
      - {name: West Indies, aliases: [Windies]}
      - {name: New Zealand, aliases: [NZ, Black Caps]}
      - India
      - Pakistan
      - Sri Lanka
      - Zimbabwe
      - Bangladesh
      - Ireland
      - Afghanistan
    reject:
      - {name: Scotland, why: "Has played World Cups, but had no Test status"}
      - {name: Netherlands, why: "Has played World Cups, but had no Test status"}
      - {name: Kenya, why: "Has played World Cups, but had no Test status"}

  - id: world-cup-hosts
    category: Home and Away
    prompt: Countries that hosted the men's FIFA World Cup, 1930 to 2022
    tags: [sport, family]
    source: https://en.wikipedia.org/wiki/FIFA_World_Cup_hosts
    as_of: 2022
    expect: 18
    answers:
      - Uruguay
      - Italy
      - France
      - Brazil
      - Switzerland
      - Sweden
      - Chile
      - England
      - Mexico
      - {name: Germany, aliases: [West Germany]}
      - Argentina
      - Spain
      - {name: United States, aliases: [USA, US, America, United States of America, The States]}
      - {name: South Korea, aliases: [Korea, Republic of Korea]}
      - Japan
      - South Africa
      - Russia
      - Qatar
    reject:
      - {name: Canada, why: Its first turn was 2026}

  - id: world-cup-finalists
    category: Home and Away
    prompt: Countries that played in a men's FIFA World Cup final, 1930 to 2022, counting the 1950 decider
    tags: [sport, family]
    source: https://en.wikipedia.org/wiki/List_of_FIFA_World_Cup_finals
    as_of: 2022
    expect: 13
    answers:
      - Uruguay
      - Argentina
      - Italy
      - Czechoslovakia
      - Hungary
      - Brazil
      - {name: Germany, aliases: [West Germany]}
      - Sweden
      - England
      - {name: Netherlands, aliases: [Holland]}
      - France
      - Spain
      - Croatia
    reject:
      - {name: Portugal, why: Its best in those years was third place}
      - {name: Belgium, why: Its best in those years was third place}
      - {name: Czech Republic, why: Both finals were played as Czechoslovakia}

  - id: rugby-2023
    category: Home and Away
    prompt: Teams at the 2023 men's Rugby World Cup
    tags: [sport]
    source: https://en.wikipedia.org/wiki/2023_Rugby_World_Cup
    expect: 20
    answers:
      - France
      - {name: New Zealand, aliases: [All Blacks, NZ]}
      - Italy
      - Uruguay
      - Namibia
      - {name: South Africa, aliases: [Springboks, SA, Boks, RSA]}
      - Ireland
      - Scotland
      - Tonga
      - Romania
      - Wales
      - {name: Australia, aliases: [Wallabies, Aus]}
      - Fiji
      - Georgia
      - Portugal
      - England
      - Japan
      - {name: Argentina, aliases: [Pumas]}
      - Samoa
      - Chile
    reject:
      - {name: USA, why: Failed to qualify}
      - {name: Canada, why: Failed to qualify}

questions:
  - id: marathon-metres
    category: Good Sports
    prompt: How many metres long is a marathon?
    answer: 42195
    unit: metres
    note: The odd distance comes from the 1908 London course, which began at Windsor Castle.
    tags: [sport, family]
    source: https://en.wikipedia.org/wiki/Marathon

  - id: bolt-200
    category: Good Sports
    prompt: How many seconds did Usain Bolt take to run 200 metres in Berlin in 2009, to two decimal places?
    answer: 19.19
    unit: seconds
    note: He took 0.11 off his own record, just as he had in the 100 metres four days before.
    tags: [sport, family]
    source: https://en.wikipedia.org/wiki/200_metres

  - id: powell-jump
    category: Good Sports
    prompt: How many centimetres did Mike Powell leap for his long jump world record in 1991?
    answer: 895
    unit: centimetres
    note: It beat Bob Beamon's mark, which had stood for almost 23 years.
    tags: [sport, family]
    source: https://en.wikipedia.org/wiki/Mike_Powell_(long_jumper)

  - id: sotomayor-jump
    category: Good Sports
    prompt: How many centimetres high was the bar that Javier Sotomayor cleared for his 1993 high jump record?
    answer: 245
    unit: centimetres
    note: That is a centimetre higher than the underside of a football crossbar.
    tags: [sport, family]
    source: https://en.wikipedia.org/wiki/Javier_Sotomayor

  - id: phelps-medals
    category: Good Sports
    prompt: How many Olympic medals, of any colour, did Michael Phelps win?
    answer: 28
    unit: medals
    note: Twenty-three of them are gold.
    tags: [sport, family]
    source: https://en.wikipedia.org/wiki/Michael_Phelps

  - id: isner-mahut
    category: Good Sports
    prompt: How many games were played in the final set of Isner against Mahut at Wimbledon in 2010?
    answer: 138
    unit: games
    note: It ended 70-68, and the match was spread over three days.
    tags: [sport]
    source: https://en.wikipedia.org/wiki/Isner–Mahut_match_at_the_2010_Wimbledon_Championships

  - id: nadal-paris
    category: Good Sports
    prompt: How many singles matches did Rafael Nadal win at the French Open in his career?
    answer: 112
    unit: matches
    note: He lost only four, and took the title fourteen times.
    tags: [sport]
    source: https://en.wikipedia.org/wiki/Rafael_Nadal

  - id: lara-innings
    category: Good Sports
    prompt: How many runs did Brian Lara score in one innings for Warwickshire in 1994?
    answer: 501
    unit: runs
    note: He was dropped by the wicketkeeper on 18.
    tags: [sport]
    source: https://en.wikipedia.org/wiki/Brian_Lara

  - id: bradman-average
    category: Good Sports
    prompt: What was Don Bradman's Test batting average, in runs, to two decimal places?
    answer: 99.94
    unit: runs
    note: Four runs in his last innings would have made it 100. He was bowled for none.
    tags: [sport]
    source: https://en.wikipedia.org/wiki/Don_Bradman

  - id: tendulkar-runs
    category: Good Sports
    prompt: How many runs did Sachin Tendulkar score in Test cricket?
    answer: 15921
    unit: runs
    note: He played his first Test at 16, and 200 in all.
    tags: [sport]
    source: https://en.wikipedia.org/wiki/Sachin_Tendulkar

  - id: baseball-stitches
    category: Good Sports
    prompt: How many double stitches hold a Major League baseball together?
    answer: 108
    unit: stitches
    note: They are sewn by hand, in red thread.
    tags: [sport, family]
    source: https://en.wikipedia.org/wiki/Baseball_(ball)

  - id: ripken-streak
    category: Good Sports
    prompt: How many Major League games in a row did Cal Ripken Jr. play?
    answer: 2632
    unit: games
    note: The streak ran from 1982 to 1998, and he ended it by choice.
    tags: [sport]
    source: https://en.wikipedia.org/wiki/Cal_Ripken_Jr.

  - id: gretzky-points
    category: Good Sports
    prompt: How many regular-season points (goals plus assists) did Wayne Gretzky score in the NHL?
    answer: 2857
    unit: points
    note: The whole league retired his number, 99.
    tags: [sport]
    source: https://en.wikipedia.org/wiki/Wayne_Gretzky

  - id: hoop-height
    category: Good Sports
    prompt: How many centimetres above the floor is a basketball hoop, to the nearest centimetre?
    answer: 305
    unit: centimetres
    note: The first hoops were peach baskets, with the bottoms still in.
    tags: [sport, family]
    source: FIBA Official Basketball Rules, Basketball Equipment

  - id: goal-width
    category: Good Sports
    prompt: How many centimetres apart are the posts of a full-size football (soccer) goal, to the nearest centimetre?
    answer: 732
    unit: centimetres
    note: That is eight yards, exactly three times the height.
    tags: [sport, family]
    source: IFAB Laws of the Game, Law 1

  - id: qatar-goals
    category: Good Sports
    prompt: How many goals were scored at the 2022 men's football World Cup, shoot-outs aside?
    answer: 172
    unit: goals
    note: Six came in the final, and three of those were Kylian Mbappé's.
    tags: [sport, family]
    source: https://en.wikipedia.org/wiki/2022_FIFA_World_Cup

  - id: samoa-score
    category: Good Sports
    prompt: How many goals did Australia's men score against American Samoa in one World Cup qualifier in 2001?
    answer: 31
    unit: goals
    note: Archie Thompson scored thirteen of them.
    tags: [sport, family]
    source: https://en.wikipedia.org/wiki/Australia_31–0_American_Samoa

  - id: golf-hole
    category: Good Sports
    prompt: How many millimetres wide is a golf hole, to the nearest millimetre?
    answer: 108
    unit: millimetres
    note: That is four and a quarter inches, about two and a half balls across.
    tags: [sport, family]
    source: R&A and USGA Rules of Golf, Definitions

  - id: shot-weight
    category: Good Sports
    prompt: How many grams does the men's Olympic shot weigh, at the least?
    answer: 7260
    unit: grams
    note: That is 16 pounds, the same as the heaviest bowling ball allowed.
    tags: [sport, family]
    source: https://en.wikipedia.org/wiki/Shot_put

  - id: tour-1903
    category: Good Sports
    prompt: How many kilometres long was the first Tour de France, in 1903?
    answer: 2428
    unit: kilometres
    note: It had only six stages, and was dreamed up to sell a newspaper.
    tags: [sport]
    source: https://en.wikipedia.org/wiki/1903_Tour_de_France

  - id: monaco-laps
    category: Good Sports
    prompt: How many laps did the winner drive in the 2023 Monaco Grand Prix?
    answer: 78
    unit: laps
    note: The race was first run through the streets there in 1929.
    tags: [sport]
    source: https://en.wikipedia.org/wiki/2023_Monaco_Grand_Prix

  - id: wimbledon-year
    category: Good Sports
    prompt: In what year was the first Wimbledon championship played?
    answer: 1877
    kind: year
    note: Twenty-two men entered, and it cost a shilling to watch the final.
    tags: [sport]
    source: https://en.wikipedia.org/wiki/1877_Wimbledon_Championship

  - id: basketball-year
    category: Good Sports
    prompt: In what year did James Naismith invent basketball?
    answer: 1891
    kind: year
    note: He needed an indoor game to keep a rowdy class busy in winter.
    tags: [sport, family]
    source: https://en.wikipedia.org/wiki/History_of_basketball

  - id: tug-of-war-year
    category: Good Sports
    prompt: In what year was tug of war last contested at the Olympics, up to 2024?
    answer: 1920
    kind: year
    note: In 1908, British police teams took all three medals.
    tags: [sport, family]
    source: https://en.wikipedia.org/wiki/Tug_of_war_at_the_Summer_Olympics
    as_of: 2024

  - id: womens-marathon-year
    category: Good Sports
    prompt: In what year did women first have their own Olympic marathon?
    answer: 1984
    kind: year
    note: Joan Benoit won it, in Los Angeles.
    tags: [sport]
    source: https://en.wikipedia.org/wiki/Marathons_at_the_Olympics

  - id: melbourne-cup-year
    category: Good Sports
    prompt: In what year was the Melbourne Cup first run?
    answer: 1861
    kind: year
    note: A horse called Archer won it, and won again the next year.
    tags: [sport]
    source: https://en.wikipedia.org/wiki/Melbourne_Cup
