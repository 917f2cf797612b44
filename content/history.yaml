# History: rulers, alliances, voyages and famous days.
format: 1
deck: {id: starter, name: Starter Deck, language: en, license: MIT}

subjects:
  - id: us-presidents-1900s
    category: Who's in Charge Here?
    prompt: US presidents who held office at any time from 1901 to 2000
    kind: people
    expect: 18
    answers:
      - William McKinley
      - {name: Theodore Roosevelt, aliases: [Teddy Roosevelt, Teddy, TR]}
      - {name: William Howard Taft, aliases: [William Taft]}
      - Woodrow Wilson
      - {name: Warren Harding, aliases: [Warren G. Harding]}
      - Calvin Coolidge
      - Herbert Hoover
      - {name: Franklin Roosevelt, aliases: [FDR, Franklin D. Roosevelt, Franklin Delano Roosevelt]}
      - {name: Harry Truman, aliases: [Harry S. Truman]}
      - {name: Dwight Eisenhower, aliases: [Ike, Dwight D. Eisenhower]}
      - {name: John F. Kennedy, aliases: [JFK, John Kennedy, Jack Kennedy]}
      - {name: Lyndon Johnson, aliases: [LBJ, Lyndon B. Johnson]}
      - {name: Richard Nixon, aliases: [Dick Nixon]}
      - {name: Gerald Ford, aliases: [Jerry Ford]}
      - {name: Jimmy Carter, aliases: [James Carter]}
      - {name: Ronald Reagan, aliases: [Ronnie Reagan]}
      - {name: George H. W. Bush, aliases: [George Bush, Bush Senior, Bush Sr, Bush 41, Bush the Elder]}
      - {name: Bill Clinton, aliases: [William Clinton]}
    reject:
      - {name: George W. Bush, why: He took office in 2001}
      - {name: Barack Obama, why: He took office in 2009}
      - {name: George Bush Jr, why: He took office in 2001}
    tags: [history]
    source: https://en.wikipedia.org/wiki/List_of_presidents_of_the_United_States

  - id: uk-prime-ministers
    category: Who's in Charge Here?
    prompt: UK prime ministers who held office at any time from 1945 to 2024
    kind: people
    expect: 18
    answers:
      - Winston Churchill
      - Clement Attlee
      - Anthony Eden
      - Harold Macmillan
      - {name: Alec Douglas-Home, aliases: [Home, Alec Home]}
      - Harold Wilson
      - {name: Edward Heath, aliases: [Ted Heath]}
      - {name: James Callaghan, aliases: [Jim Callaghan]}
      - {name: Margaret Thatcher, aliases: [Maggie Thatcher, Maggie, Iron Lady]}
      - John Major
      - {name: Tony Blair, aliases: [Anthony Blair]}
      - Gordon Brown
      - David Cameron
      - Theresa May
      - {name: Boris Johnson, aliases: [Boris, BoJo]}
      - {name: Liz Truss, aliases: [Elizabeth Truss]}
      - {name: Rishi Sunak, aliases: [Rishi]}
      - Keir Starmer
    reject:
      - {name: Neville Chamberlain, why: He resigned in 1940}
      - {name: Jeremy Corbyn, why: He only led the opposition}
    tags: [history]
    source: https://en.wikipedia.org/wiki/List_of_prime_ministers_of_the_United_Kingdom

  - id: german-chancellors
    category: Who's in Charge Here?
    prompt: Elected chancellors of West Germany and reunited Germany, from 1949 to 2025
    kind: people
    expect: 10
    answers:
      - Konrad Adenauer
      - Ludwig Erhard
      - {name: Kurt Georg Kiesinger, aliases: [Kurt Kiesinger]}
      - Willy Brandt
      - Helmut Schmidt
      - Helmut Kohl
      - {name: Gerhard Schröder, aliases: [Schroeder, Gerhard Schroeder]}
      - Angela Merkel
      - Olaf Scholz
      - Friedrich Merz
    reject:
      - {name: Erich Honecker, why: He led East Germany}
      - {name: Otto von Bismarck, why: He left office in 1890}
      - {name: Adolf Hitler, why: He died in 1945}
    tags: [history]
    source: https://en.wikipedia.org/wiki/List_of_chancellors_of_Germany

  - id: royal-names
    category: It Runs in the Family
    prompt: First names, without numbers, of the crowned monarchs of England or Britain from the Conquest to 2025
    expect: 13
    optional_words: [King, Queen]
    answers:
      - {name: Anne, aliases: [Ann]}
      - Charles
      - Edward
      - Elizabeth
      - George
      - Henry
      - James
      - John
      - Mary
      - Richard
      - {name: Stephen, aliases: [Steven]}
      - Victoria
      - William
    reject:
      - {name: Jane, why: Queen for nine days and never crowned}
      - {name: Matilda, why: She claimed the throne but was never crowned}
      - {name: Harold, why: He died at Hastings}
      - {name: Philip, why: Mary I's husband was never crowned in England}
    tags: [history, family]
    source: Wikipedia, List of English monarchs and List of British monarchs
    as_of: 2025

  - id: first-roman-emperors
    category: Who's in Charge Here?
    prompt: Roman emperors whose reigns began before AD 170
    expect: 17
    optional_words: [Emperor]
    answers:
      - {name: Augustus, aliases: [Octavian, Augustus Caesar, Caesar Augustus, Octavius]}
      - {name: Tiberius, aliases: [Tiberius Caesar]}
      - {name: Caligula, aliases: [Gaius]}
      - Claudius
      - Nero
      - Galba
      - Otho
      - Vitellius
      - Vespasian
      - Titus
      - Domitian
      - Nerva
      - Trajan
      - Hadrian
      - {name: Antoninus Pius, aliases: [Antoninus]}
      - {name: Marcus Aurelius, aliases: [Aurelius]}
      - {name: Lucius Verus, aliases: [Verus]}
    reject:
      - {name: Julius Caesar, why: "A dictator, but never emperor"}
      - {name: Constantine, why: He came to power in 306}
      - {name: Commodus, why: He came to power in 177}
    tags: [history]
    source: https://en.wikipedia.org/wiki/List_of_Roman_emperors

  - id: thirteen-colonies
    category: Breaking Up Is Hard to Do
    prompt: The thirteen American colonies that declared independence in 1776
    expect: 13
    answers:
      - Connecticut
      - Delaware
      - Georgia
      - Maryland
      - {name: Massachusetts, aliases: [Massachusetts Bay]}
      - {name: New Hampshire, aliases: [NH]}
      - {name: New Jersey, aliases: [NJ]}
      - {name: New York, aliases: [NY]}
      - {name: North Carolina, aliases: [N Carolina, NC]}
      - Pennsylvania
      - {name: Rhode Island, aliases: [RI]}
      - {name: South Carolina, aliases: [S Carolina, SC]}
      - Virginia
    reject:
      - {name: Maine, why: Then part of Massachusetts}
      - {name: Vermont, why: It became the fourteenth state}
      - {name: Florida, why: It stayed loyal to Britain}
      - {name: West Virginia, why: It became a state in 1863}
    tags: [history]
    source: https://en.wikipedia.org/wiki/Thirteen_Colonies

  - id: soviet-republics
    category: Breaking Up Is Hard to Do
    prompt: The fifteen countries that emerged from the Soviet Union
    expect: 15
    answers:
      - Armenia
      - Azerbaijan
      - {name: Belarus, aliases: [Byelorussia]}
      - Estonia
      - Georgia
      - Kazakhstan
      - {name: Kyrgyzstan, aliases: [Kirghizia, Kyrgyz Republic]}
      - Latvia
      - Lithuania
      - {name: Moldova, aliases: [Moldavia]}
      - {name: Russia, aliases: [Russian Federation]}
      - Tajikistan
      - Turkmenistan
      - Ukraine
      - Uzbekistan
    reject:
      - {name: Poland, why: "An ally, never a Soviet republic"}
      - {name: Mongolia, why: "An ally, never a Soviet republic"}
      - {name: Chechnya, why: Part of Russia}
    tags: [history]
    source: https://en.wikipedia.org/wiki/Post-Soviet_states

  - id: confederate-states
    category: Breaking Up Is Hard to Do
    prompt: The eleven US states that seceded to join the Confederacy
    expect: 11
    answers:
      - Alabama
      - Arkansas
      - Florida
      - Georgia
      - Louisiana
      - Mississippi
      - {name: North Carolina, aliases: [N Carolina, NC]}
      - {name: South Carolina, aliases: [S Carolina, SC]}
      - Tennessee
      - Texas
      - Virginia
    reject:
      - {name: Kentucky, why: "Claimed by the South, but it stayed in the Union"}
      - {name: Missouri, why: "Claimed by the South, but it stayed in the Union"}
      - {name: West Virginia, why: It broke away to join the Union}
    tags: [history]
    source: https://en.wikipedia.org/wiki/Confederate_States_of_America

  - id: nato-founders
    category: Members Only
    prompt: The countries that founded NATO in 1949
    expect: 12
    answers:
      - Belgium
      - Canada
      - Denmark
      - France
      - Iceland
      - Italy
      - Luxembourg
      - {name: Netherlands, aliases: [Holland]}
      - Norway
      - Portugal
      - {name: United Kingdom, aliases: [UK, Britain, Great Britain, GB, England]}
      - {name: United States, aliases: [USA, US, America, United States of America, The States]}
    reject:
      - {name: Germany, why: West Germany joined in 1955}
      - {name: Spain, why: It joined in 1982}
      - {name: Turkey, why: It joined in 1952}
      - {name: Greece, why: It joined in 1952}
    tags: [history]
    source: https://en.wikipedia.org/wiki/Member_states_of_NATO

  - id: first-euro-cash
    category: Money Talks
    prompt: EU countries that switched to euro notes and coins on 1 January 2002
    expect: 12
    answers:
      - Austria
      - Belgium
      - Finland
      - France
      - Germany
      - Greece
      - {name: Ireland, aliases: [Republic of Ireland, Eire, ROI]}
      - Italy
      - Luxembourg
      - {name: Netherlands, aliases: [Holland]}
      - Portugal
      - Spain
    reject:
      - {name: Denmark, why: It kept the krone}
      - {name: Sweden, why: It kept the krona}
      - {name: United Kingdom, why: It kept the pound}
      - {name: UK, why: It kept the pound}
    tags: [history]
    source: https://en.wikipedia.org/wiki/History_of_the_euro

  - id: before-the-euro
    category: Money Talks
    prompt: Currencies that the euro replaced in twelve EU countries in 2002, each name counted once
    expect: 10
    answers:
      - {name: Drachma, aliases: [Greek drachma]}
      - {name: Escudo, aliases: [Portuguese escudo]}
      - {name: Franc, aliases: [French franc, Belgian franc, Luxembourg franc]}
      - {name: Guilder, aliases: [Gulden, Dutch guilder, Florin]}
      - {name: Lira, aliases: [Lire, Italian lira]}
      - {name: Mark, aliases: [Deutsche Mark, Deutschmark, German mark, D-Mark, DM]}
      - {name: Markka, aliases: [Finnish markka, Finnish mark]}
      - {name: Peseta, aliases: [Spanish peseta]}
      - {name: Irish pound, aliases: [Punt, Pound, Irish punt]}
      - {name: Schilling, aliases: [Austrian schilling, Shilling]}
    reject:
      - {name: Krone, why: Denmark kept it}
      - {name: Peso, why: Spain had the peseta}
    tags: [history]
    source: https://en.wikipedia.org/wiki/History_of_the_euro

  - id: dollar-portraits
    category: Money Talks
    prompt: People whose portraits were on the front of US banknotes from $1 to $100 in 2025
    kind: people
    expect: 7
    answers:
      - George Washington
      - {name: Thomas Jefferson, aliases: [Tom Jefferson]}
      - {name: Abraham Lincoln, aliases: [Abe Lincoln, Honest Abe]}
      - Alexander Hamilton
      - Andrew Jackson
      - {name: Ulysses S. Grant, aliases: [Ulysses Grant]}
      - {name: Benjamin Franklin, aliases: [Ben Franklin]}
    reject:
      - {name: Roosevelt, why: Franklin Roosevelt is on the dime}
      - {name: Kennedy, why: He is on the half dollar coin}
    tags: [history]
    source: https://en.wikipedia.org/wiki/Federal_Reserve_Note
    as_of: 2025

  - id: ancient-wonders
    category: The Old Ones Are the Best
    prompt: The Seven Wonders of the Ancient World
    expect: 7
    answers:
      - {name: Great Pyramid of Giza, aliases: [Great Pyramid, Pyramids, Pyramids of Giza, Pyramids of Egypt, Giza, Egyptian pyramids, Pyramid of Khufu, Great Pyramid of Cheops]}
      - {name: Hanging Gardens of Babylon, aliases: [Hanging Gardens, Gardens of Babylon, Babylon gardens, Babylon hanging gardens]}
      - {name: Temple of Artemis, aliases: [Temple of Artemis at Ephesus, Temple of Diana, Artemis, Artemis temple, Temple at Ephesus]}
      - {name: Statue of Zeus, aliases: [Statue of Zeus at Olympia, Zeus, Zeus statue, Zeus at Olympia]}
      - {name: Mausoleum at Halicarnassus, aliases: [Mausoleum, Mausoleum of Halicarnassus, Tomb of Mausolus, Halicarnassus, Mausoleum of Mausolus]}
      - {name: Colossus of Rhodes, aliases: [Colossus, Colossus at Rhodes, Rhodes Colossus]}
      - {name: Lighthouse of Alexandria, aliases: [Lighthouse, Pharos, Pharos of Alexandria, Lighthouse at Alexandria, Alexandria lighthouse, Great Lighthouse]}
    reject:
      - {name: Great Wall of China, why: The Greeks did not know of it}
      - {name: Colosseum, why: Built after the list was made}
      - {name: Stonehenge, why: "Ancient, but not on the list"}
      - {name: Library of Alexandria, why: The wonder was the lighthouse}
    tags: [history, family]
    source: https://en.wikipedia.org/wiki/Seven_Wonders_of_the_Ancient_World

  - id: apollo-moonwalkers
    category: Friends in High Places
    prompt: Astronauts who walked on the Moon between 1969 and 1972
    kind: people
    expect: 12
    answers:
      - Neil Armstrong
      - {name: Buzz Aldrin, aliases: [Edwin Aldrin, Buzz]}
      - {name: Pete Conrad, aliases: [Charles Conrad]}
      - Alan Bean
      - {name: Alan Shepard, aliases: [Alan Shepherd]}
      - {name: Edgar Mitchell, aliases: [Ed Mitchell]}
      - {name: David Scott, aliases: [Dave Scott]}
      - {name: James Irwin, aliases: [Jim Irwin]}
      - John Young
      - {name: Charles Duke, aliases: [Charlie Duke]}
      - {name: Gene Cernan, aliases: [Eugene Cernan]}
      - {name: Harrison Schmitt, aliases: [Jack Schmitt, Harrison Schmidt]}
    reject:
      - {name: Michael Collins, why: He stayed in orbit}
      - {name: Jim Lovell, why: He flew there twice but never landed}
      - {name: Yuri Gagarin, why: He only orbited the Earth}
    tags: [history]
    source: https://en.wikipedia.org/wiki/List_of_Apollo_astronauts

questions:
  - id: hundred-years-war
    category: War and Peace
    prompt: By its usual dates, how many years did the Hundred Years' War really last?
    answer: 116
    unit: years
    note: It ran from 1337 to 1453, with long truces along the way.
    tags: [history, family]
    source: https://en.wikipedia.org/wiki/Hundred_Years'_War

  - id: bastille-prisoners
    category: War and Peace
    prompt: How many prisoners did the crowd find inside when it stormed the Bastille in 1789?
    answer: 7
    unit: prisoners
    note: Four of them were forgers.
    tags: [history]
    source: https://en.wikipedia.org/wiki/Storming_of_the_Bastille

  - id: trafalgar-fleet
    category: War and Peace
    prompt: How many ships of the line, the battleships of their day, did Nelson lead at Trafalgar?
    answer: 27
    unit: ships
    note: They faced 33 French and Spanish ones, and not one of Nelson's was lost.
    tags: [history]
    source: https://en.wikipedia.org/wiki/Battle_of_Trafalgar

  - id: dunkirk-rescued
    category: War and Peace
    prompt: To the nearest thousand, how many troops were evacuated from Dunkirk in 1940?
    answer: 338000
    unit: troops
    note: The first hope had been to save about 45,000.
    tags: [history]
    source: https://en.wikipedia.org/wiki/Dunkirk_evacuation

  - id: berlin-wall-length
    category: War and Peace
    prompt: By the usual figure, how many kilometres long was the whole barrier around West Berlin?
    answer: 155
    unit: kilometres
    note: Only about 43 of them divided the city itself.
    tags: [history]
    source: https://en.wikipedia.org/wiki/Berlin_Wall

  - id: onoda-surrender
    category: War and Peace
    prompt: Nobody could convince Lieutenant Hiroo Onoda that the Second World War was over. In what year did he surrender?
    answer: 1974
    kind: year
    note: His old commander had to fly to the Philippines to give the order.
    tags: [history]
    source: https://en.wikipedia.org/wiki/Hiroo_Onoda

  - id: hannibal-elephants
    category: War and Peace
    prompt: According to Polybius, how many elephants did Hannibal take across the Rhône on his way to the Alps?
    answer: 37
    unit: elephants
    note: They were floated over on rafts covered with earth.
    tags: [history, family]
    source: Polybius, The Histories, book 3, chapters 42 to 46

  - id: louis-xiv-reign
    category: Heads That Wore the Crown
    prompt: For how many full years was Louis XIV king of France?
    answer: 72
    unit: years
    note: He came to the throne aged four and was followed by his great-grandson.
    tags: [history, family]
    source: https://en.wikipedia.org/wiki/Louis_XIV

  - id: maria-theresa-children
    category: Heads That Wore the Crown
    prompt: Maria Theresa ruled Austria for forty years. How many children did she have?
    answer: 16
    unit: children
    note: The second youngest was Marie Antoinette.
    tags: [history, family]
    source: https://en.wikipedia.org/wiki/Maria_Theresa

  - id: caesar-wounds
    category: Heads That Wore the Crown
    prompt: According to Suetonius, how many times was Julius Caesar stabbed?
    answer: 23
    unit: times
    note: A doctor judged that only one of the wounds was fatal.
    tags: [history]
    source: https://en.wikipedia.org/wiki/Assassination_of_Julius_Caesar

  - id: tutankhamun-found
    category: Heads That Wore the Crown
    prompt: In what year did Howard Carter's team find the tomb of Tutankhamun?
    answer: 1922
    kind: year
    note: Clearing it took about ten years.
    tags: [history, family]
    source: https://en.wikipedia.org/wiki/Discovery_of_the_tomb_of_Tutankhamun

  - id: napoleon-age
    category: Heads That Wore the Crown
    prompt: How many years old was Napoleon when he crowned himself emperor?
    answer: 35
    unit: years
    note: His mother stayed away, but the official painting shows her there.
    tags: [history]
    source: https://en.wikipedia.org/wiki/Coronation_of_Napoleon

  - id: last-emperor-china
    category: Heads That Wore the Crown
    prompt: In what year did Puyi, the last emperor of China, die?
    answer: 1967
    kind: year
    note: Late in life he worked at Beijing's botanical gardens.
    tags: [history]
    source: https://en.wikipedia.org/wiki/Puyi

  - id: wright-first-flight
    category: Are We There Yet?
    prompt: How many feet did the Wright brothers' first powered flight cover?
    answer: 120
    unit: feet
    note: That is less than the wingspan of a jumbo jet.
    tags: [history, family]
    source: https://en.wikipedia.org/wiki/Wright_Flyer

  - id: magellan-survivors
    category: Are We There Yet?
    prompt: Five ships set out with Magellan, and one made it round the world. How many of the original men came home on it?
    answer: 18
    unit: men
    note: Magellan was not among them, having been killed in the Philippines.
    tags: [history]
    source: https://en.wikipedia.org/wiki/Magellan_expedition

  - id: mayflower-passengers
    category: Are We There Yet?
    prompt: Crew aside, how many passengers set sail from Plymouth on the Mayflower in 1620?
    answer: 102
    unit: passengers
    note: A baby born on the way was named Oceanus.
    tags: [history, family]
    source: https://en.wikipedia.org/wiki/Mayflower

  - id: titanic-lifeboats
    category: Are We There Yet?
    prompt: Counting the collapsible ones, how many lifeboats did the Titanic carry?
    answer: 20
    unit: lifeboats
    note: That was more than the law required.
    tags: [history, family]
    source: https://en.wikipedia.org/wiki/Lifeboats_of_the_Titanic

  - id: nellie-bly-days
    category: Are We There Yet?
    prompt: In 1889 the reporter Nellie Bly set off around the world. How many full days did she take?
    answer: 72
    unit: days
    note: She found time to visit Jules Verne on the way.
    tags: [history, family]
    source: https://en.wikipedia.org/wiki/Nellie_Bly

  - id: lindbergh-hours
    category: Are We There Yet?
    prompt: How many full hours did Charles Lindbergh spend flying alone from New York to Paris?
    answer: 33
    unit: hours
    note: A fuel tank blocked his view ahead, so the plane had a periscope.
    tags: [history]
    source: https://en.wikipedia.org/wiki/Spirit_of_St._Louis

  - id: kon-tiki-days
    category: Are We There Yet?
    prompt: How many days did the raft Kon-Tiki take to drift from Peru to Polynesia?
    answer: 101
    unit: days
    note: The crew was six men and a parrot.
    tags: [history]
    source: https://en.wikipedia.org/wiki/Kon-Tiki_expedition

  - id: first-fleet-ships
    category: Are We There Yet?
    prompt: How many ships made up the First Fleet that took convicts to Australia?
    answer: 11
    unit: ships
    note: The voyage lasted about eight months, and every ship arrived.
    tags: [history]
    source: https://en.wikipedia.org/wiki/First_Fleet

  - id: first-balloon-ride
    category: Are We There Yet?
    prompt: In what year did people first fly free in a hot-air balloon?
    answer: 1783
    kind: year
    note: A sheep, a duck and a rooster had tried it two months earlier.
    tags: [history, family]
    source: https://en.wikipedia.org/wiki/Montgolfier_brothers

  - id: alaska-price
    category: Money Talks
    prompt: How many dollars did the USA pay Russia for Alaska in 1867?
    answer: 7200000
    unit: dollars
    note: That came to about two cents an acre.
    tags: [history]
    source: https://en.wikipedia.org/wiki/Alaska_Purchase

  - id: model-t-total
    category: Money Talks
    prompt: To the nearest million, how many Model T cars had Ford built when its famous run ended in May 1927?
    answer: 15000000
    unit: cars
    note: Its record stood until the Volkswagen Beetle passed it in 1972.
    tags: [history]
    source: https://en.wikipedia.org/wiki/Ford_Model_T

  - id: penny-black-issued
    category: Money Talks
    prompt: In what year did the Penny Black, the first adhesive postage stamp, go on sale?
    answer: 1840
    kind: year
    note: It had no perforations, so sheets were cut up with scissors.
    tags: [history, family]
    source: https://en.wikipedia.org/wiki/Penny_Black

  - id: declaration-signers
    category: Sign Here
    prompt: How many delegates signed the US Declaration of Independence?
    answer: 56
    unit: delegates
    note: Benjamin Franklin, at 70, was the oldest.
    tags: [history]
    source: https://en.wikipedia.org/wiki/Signing_of_the_United_States_Declaration_of_Independence

  - id: un-founders
    category: Sign Here
    prompt: How many countries joined the United Nations in 1945 as its founding members?
    answer: 51
    unit: countries
    note: Poland missed the conference, but a space was left for its signature.
    tags: [history]
    source: https://en.wikipedia.org/wiki/Member_states_of_the_United_Nations

  - id: magna-carta-clauses
    category: Sign Here
    prompt: Into how many clauses is the Magna Carta of 1215 traditionally divided?
    answer: 63
    unit: clauses
    note: One of them orders fish traps out of the Thames.
    tags: [history]
    source: https://en.wikipedia.org/wiki/Magna_Carta

  - id: new-zealand-vote
    category: Sign Here
    prompt: In what year did the women of New Zealand win the vote in national elections?
    answer: 1893
    kind: year
    note: Their petition was unrolled down the aisle of Parliament.
    tags: [history]
    source: https://en.wikipedia.org/wiki/Women's_suffrage_in_New_Zealand

  - id: lost-days-1752
    category: Sign Here
    prompt: When Britain changed calendars in 1752, how many days did it skip?
    answer: 11
    unit: days
    note: Wednesday 2 September was followed by Thursday the 14th.
    tags: [history, family]
    source: https://en.wikipedia.org/wiki/Calendar_(New_Style)_Act_1750

  - id: terracotta-army-found
    category: The Long View
    prompt: In what year was China's Terracotta Army discovered?
    answer: 1974
    kind: year
    note: Farmers came across it while digging a well.
    tags: [history, family]
    source: https://en.wikipedia.org/wiki/Terracotta_Army

  - id: great-fire-monument
    category: The Long View
    prompt: How many feet tall is the Monument to the Great Fire of London?
    answer: 202
    unit: feet
    note: That is also its distance from the bakery where the fire began.
    tags: [history]
    source: https://en.wikipedia.org/wiki/Monument_to_the_Great_Fire_of_London

  - id: bayeux-length
    category: The Long View
    prompt: To the nearest ten, how many metres long is the Bayeux Tapestry?
    answer: 70
    unit: metres
    note: It is really an embroidery, and Halley's Comet appears in it.
    tags: [history, family]
    source: https://en.wikipedia.org/wiki/Bayeux_Tapestry
