# Food and drink: recipes, crops, brands and measures.
format: 1
deck: {id: starter, name: Starter Deck, language: en, license: MIT}

subjects:
  - id: allergens
    category: Read the Label
    prompt: The fourteen allergens that food labels in the EU must declare, as of 2024
    tags: [food]
    source: Regulation (EU) No 1169/2011, Annex II
    as_of: 2024
    expect: 14
    answers:
      - {name: Cereals with gluten, aliases: [Gluten, Wheat, Cereals, Barley, Rye, Oats, Cereals containing gluten]}
      - {name: Crustaceans, aliases: [Prawns, Shrimp, Crab, Lobster]}
      - Eggs
      - Fish
      - {name: Peanuts, aliases: [Groundnuts]}
      - {name: Soybeans, aliases: [Soy, Soya]}
      - {name: Milk, aliases: [Dairy, Lactose, Cow's milk]}
      - {name: Tree nuts, aliases: [Nuts, Almonds, Walnuts, Hazelnuts, Cashews, Pecans, Pistachios, Brazil nuts]}
      - Celery
      - {name: Mustard, aliases: [Mustard seeds]}
      - {name: Sesame, aliases: [Sesame seeds]}
      - {name: Sulphites, aliases: [Sulfites, Sulphur dioxide, Sulfur dioxide]}
      - {name: Lupin, aliases: [Lupine, Lupin flour]}
      - {name: Molluscs, aliases: [Mollusks, Mussels, Oysters, Clams]}
    reject:
      - {name: Shellfish, why: "Too broad, as the law lists two kinds apart"}

  - id: v8-vegetables
    category: Read the Label
    prompt: The vegetables in original V8 juice
    tags: [food]
    source: https://en.wikipedia.org/wiki/V8_(beverage)
    expect: 8
    answers:
      - Tomato
      - Carrot
      - Celery
      - {name: Beetroot, aliases: [Beet]}
      - Parsley
      - Lettuce
      - Watercress
      - Spinach
    reject:
      - {name: Cucumber, why: Not one of the eight}
      - {name: Onion, why: Not one of the eight}

  - id: nutella
    category: Read the Label
    prompt: The seven ingredients of Nutella, as its maker listed them in 2024
    tags: [food, family]
    source: https://en.wikipedia.org/wiki/Nutella
    as_of: 2024
    expect: 7
    answers:
      - Sugar
      - {name: Palm oil, aliases: [Oil, Vegetable oil]}
      - {name: Hazelnuts, aliases: [Nuts]}
      - {name: Skimmed milk powder, aliases: [Milk, Milk powder, Skim milk, Skimmed milk, Powdered milk, Skim milk powder, Dried milk]}
      - {name: Cocoa, aliases: [Cocoa powder, Cacao, Fat-reduced cocoa, Cocoa solids]}
      - {name: Lecithin, aliases: [Soy lecithin, Soya lecithin, Emulsifier, Soy, Soya]}
      - {name: Vanillin, aliases: [Vanilla, Vanilla flavouring, Vanilla extract]}
    reject:
      - {name: Butter, why: The fat is palm oil}
      - {name: Chocolate, why: The label lists only cocoa}
      - {name: Whey, why: "On some labels, but not one of the seven"}

  - id: gin-botanicals
    category: Read the Label
    prompt: The ten botanicals pictured on a bottle of Bombay Sapphire gin
    tags: [food]
    source: https://en.wikipedia.org/wiki/Bombay_Sapphire
    expect: 10
    answers:
      - {name: Juniper, aliases: [Juniper berries]}
      - {name: Lemon peel, aliases: [Lemon, Lemon zest, Lemon rind]}
      - {name: Coriander, aliases: [Coriander seeds]}
      - {name: Angelica, aliases: [Angelica root]}
      - {name: Orris, aliases: [Orris root, Iris]}
      - Grains of paradise
      - {name: Cubeb, aliases: [Cubeb berries, Cubeb pepper]}
      - {name: Cassia, aliases: [Cassia bark]}
      - Almonds
      - {name: Liquorice, aliases: [Licorice, Liquorice root, Licorice root]}
    reject:
      - {name: Cucumber, why: That is Hendrick's}

  - id: big-mac
    category: Secret Recipe
    prompt: The parts of a Big Mac, as listed in its advertising jingle
    tags: [food, family]
    source: https://en.wikipedia.org/wiki/Big_Mac
    expect: 7
    answers:
      - {name: Beef patties, aliases: [Beef, Patty, Burger, Meat, Two all-beef patties, Hamburger, All-beef patties, Two beef patties]}
      - {name: Special sauce, aliases: [Sauce, Big Mac sauce, Burger sauce, Mac sauce, Secret sauce]}
      - Lettuce
      - {name: Cheese, aliases: [American cheese, Cheese slice]}
      - {name: Pickles, aliases: [Gherkins, Dill pickles]}
      - Onions
      - {name: Sesame seed bun, aliases: [Bun, Bread, Sesame bun, Sesame seeds, Burger bun, Sesame]}
    reject:
      - {name: Tomato, why: A Big Mac has none}
      - {name: Ketchup, why: A Big Mac has none}

  - id: pesto
    category: Secret Recipe
    prompt: The seven ingredients of traditional pesto from Genoa
    tags: [food, family]
    source: https://en.wikipedia.org/wiki/Pesto
    expect: 7
    answers:
      - {name: Basil, aliases: [Basil leaves, Fresh basil]}
      - {name: Pine nuts, aliases: [Pine kernels, Pignoli]}
      - {name: Garlic, aliases: [Garlic cloves]}
      - {name: Parmesan, aliases: [Parmigiano, Parmigiano Reggiano, Grana Padano, Parmesan cheese, Parm]}
      - {name: Pecorino, aliases: [Fiore Sardo, Pecorino Sardo, Pecorino cheese]}
      - {name: Olive oil, aliases: [Oil, Extra virgin olive oil, EVOO, Virgin olive oil]}
      - {name: Salt, aliases: [Sea salt, Coarse salt]}
    reject:
      - {name: Cheese, why: "Say which, as there are two"}
      - {name: Lemon, why: Not in the traditional recipe}
      - {name: Pepper, why: Not in the traditional recipe}

  - id: long-island
    category: Secret Recipe
    prompt: What goes into a Long Island Iced Tea, ice and garnish aside
    tags: [food]
    source: International Bartenders Association, official cocktail list
    expect: 8
    answers:
      - Vodka
      - Tequila
      - {name: White rum, aliases: [Rum, Light rum, Bacardi]}
      - Gin
      - {name: Triple sec, aliases: [Cointreau, Orange liqueur]}
      - {name: Lemon juice, aliases: [Lemon]}
      - {name: Simple syrup, aliases: [Syrup, Sugar syrup, Sugar, Gomme syrup]}
      - {name: Cola, aliases: [Coke, Coca-Cola, Pepsi]}
    reject:
      - {name: Whisky, why: Not in the standard recipe}
      - {name: Tea, why: It only looks like tea}

  - id: caterpillar-menu
    category: Help Yourself
    prompt: What the Very Hungry Caterpillar eats, from Monday to Sunday
    tags: [food, family]
    source: https://en.wikipedia.org/wiki/The_Very_Hungry_Caterpillar
    expect: 16
    answers:
      - Apple
      - Pears
      - Plums
      - Strawberries
      - Oranges
      - {name: Chocolate cake, aliases: [Cake]}
      - {name: Ice cream cone, aliases: [Ice cream]}
      - {name: Pickle, aliases: [Gherkin]}
      - {name: Swiss cheese, aliases: [Cheese]}
      - Salami
      - {name: Lollipop, aliases: [Lolly]}
      - {name: Cherry pie, aliases: [Pie]}
      - Sausage
      - {name: Cupcake, aliases: [Fairy cake]}
      - {name: Watermelon, aliases: [Melon]}
      - {name: Green leaf, aliases: [Leaf]}
    reject:
      - {name: Banana, why: Not on his menu}

  - id: celebrations
    category: Help Yourself
    prompt: The chocolates in a UK tub of Celebrations, as of 2023
    tags: [food, family]
    source: https://en.wikipedia.org/wiki/Celebrations_(confectionery)
    as_of: 2023
    expect: 8
    answers:
      - {name: Mars, aliases: [Mars bar]}
      - Snickers
      - Twix
      - Bounty
      - Milky Way
      - {name: Galaxy, aliases: [Galaxy chocolate, Galaxy bar]}
      - {name: Galaxy Caramel, aliases: [Caramel, Caramel Galaxy]}
      - {name: Maltesers Teasers, aliases: [Maltesers, Teasers]}
    reject:
      - {name: Topic, why: Dropped in 2006}
      - {name: KitKat, why: "Made by Nestlé, not Mars"}

  - id: wine-countries
    category: Help Yourself
    prompt: The ten countries that made the most wine in 2022, by the world wine body's figures
    tags: [food]
    source: OIV, State of the World Vine and Wine Sector in 2022
    as_of: 2022
    expect: 10
    answers:
      - Italy
      - France
      - Spain
      - {name: United States, aliases: [USA, US, America, United States of America, The States]}
      - Australia
      - Chile
      - Argentina
      - {name: South Africa, aliases: [RSA]}
      - Germany
      - Portugal
    reject:
      - {name: New Zealand, why: Just outside the ten}
      - {name: China, why: Just outside the ten}

questions:
  - id: nebuchadnezzar
    category: Food for Thought
    prompt: How many standard bottles of champagne does a Nebuchadnezzar hold?
    answer: 20
    unit: bottles
    note: That is 15 litres.
    tags: [food]
    source: https://en.wikipedia.org/wiki/Wine_bottle

  - id: kfc-sanders
    category: Food for Thought
    prompt: How many years old was Colonel Sanders when he died?
    answer: 90
    unit: years
    note: He was over sixty when he sold his first chicken franchise.
    tags: [food]
    source: https://en.wikipedia.org/wiki/Colonel_Sanders

  - id: guinness-lease
    category: Food for Thought
    prompt: For how many years did Arthur Guinness lease his Dublin brewery in 1759?
    answer: 9000
    unit: years
    note: The rent was 45 pounds a year.
    tags: [food]
    source: https://en.wikipedia.org/wiki/Guinness_Brewery

  - id: guinness-pour
    category: Food for Thought
    prompt: How many seconds does the perfect pint of Guinness take to pour, according to its brewer, to one decimal place?
    answer: 119.5
    unit: seconds
    note: It is poured in two parts, with a rest between them.
    tags: [food]
    source: https://en.wikipedia.org/wiki/Guinness

  - id: imperial-pint
    category: Food for Thought
    prompt: How many millilitres are in a British pint, to the nearest whole number?
    answer: 568
    unit: millilitres
    note: An American pint is only 473.
    tags: [food]
    source: https://en.wikipedia.org/wiki/Pint

  - id: gallon-teaspoons
    category: Food for Thought
    prompt: How many US teaspoons fill a US gallon?
    answer: 768
    unit: teaspoons
    note: A single cup takes 48.
    tags: [food, family]
    source: NIST Handbook 44, Appendix C

  - id: beer-firkin
    category: Food for Thought
    prompt: How many pints of beer are in a British firkin?
    answer: 72
    unit: pints
    note: Two firkins make a kilderkin, and two of those a barrel.
    tags: [food]
    source: https://en.wikipedia.org/wiki/English_brewery_cask_units

  - id: coke-sugar
    category: Food for Thought
    prompt: How many grams of sugar are in a 12-ounce (355 ml) can of original Coca-Cola in the US, as of 2024?
    answer: 39
    unit: grams
    note: That is more than nine teaspoons.
    tags: [food, family]
    source: The Coca-Cola Company, US nutrition label
    as_of: 2024

  - id: coke-first-year
    category: Food for Thought
    prompt: How many glasses of Coca-Cola were sold on an average day in its first year, according to the company?
    answer: 9
    unit: glasses
    note: They cost five cents each, at a pharmacy in Atlanta.
    tags: [food, family]
    source: The Coca-Cola Company, The Birth of a Refreshing Idea

  - id: hot-dog-record
    category: Food for Thought
    prompt: How many hot dogs, with buns, did Joey Chestnut eat in ten minutes at Coney Island in 2021?
    answer: 76
    unit: hot dogs
    note: That is one every eight seconds.
    tags: [food, family]
    source: https://en.wikipedia.org/wiki/Joey_Chestnut

  - id: pumpkin-record
    category: Food for Thought
    prompt: How many pounds did Travis Gienger's pumpkin weigh when it broke the world record in 2023?
    answer: 2749
    unit: pounds
    note: That is 1,247 kg. He called it Michael Jordan.
    tags: [food, family]
    source: Guinness World Records, heaviest pumpkin, 9 October 2023

  - id: tuna-price
    category: Food for Thought
    prompt: How many million yen did the top bluefin tuna fetch at Tokyo's New Year auction in 2019, to one decimal place?
    answer: 333.6
    unit: million yen
    note: That was about three million US dollars, for a fish of 278 kg.
    tags: [food]
    source: https://en.wikipedia.org/wiki/Kiyoshi_Kimura

  - id: pepper-x
    category: Food for Thought
    prompt: How many Scoville heat units did Pepper X average when it took the chilli record in 2023?
    answer: 2693000
    unit: Scoville heat units
    note: A jalapeño manages a few thousand.
    tags: [food]
    source: Guinness World Records, hottest chilli pepper, 2023

  - id: chartreuse-plants
    category: Food for Thought
    prompt: How many different plants go into green Chartreuse, according to the monks who make it?
    answer: 130
    unit: plants
    note: The colour is named after the drink, and the drink after their monastery.
    tags: [food]
    source: https://en.wikipedia.org/wiki/Chartreuse_(liqueur)

  - id: banana-calories
    category: Food for Thought
    prompt: How many kilocalories are in 100 grams of raw banana, by the US government's standard table?
    answer: 89
    unit: kilocalories
    note: To a botanist, the banana is a berry.
    tags: [food, family]
    source: USDA FoodData Central (SR Legacy), bananas, raw

  - id: dr-pepper
    category: Food for Thought
    prompt: How many flavours are blended in Dr Pepper, according to its makers?
    answer: 23
    unit: flavours
    note: It was first served in Waco, Texas, a year or so before Coca-Cola appeared.
    tags: [food, family]
    source: https://en.wikipedia.org/wiki/Dr_Pepper

  - id: pizza-oven
    category: Food for Thought
    prompt: At most how many seconds should a true Neapolitan pizza spend in the oven?
    answer: 90
    unit: seconds
    note: The oven is well over 400 degrees Celsius.
    tags: [food, family]
    source: Associazione Verace Pizza Napoletana, international regulations

  - id: bordeaux-barrel
    category: Food for Thought
    prompt: How many litres of wine does a standard Bordeaux barrel hold?
    answer: 225
    unit: litres
    note: That is 300 bottles. A Burgundy barrel holds three litres more.
    tags: [food]
    source: https://en.wikipedia.org/wiki/Barrel

  - id: warhol-soup
    category: Food for Thought
    prompt: How many canvases make up Andy Warhol's Campbell's Soup Cans of 1962?
    answer: 32
    unit: canvases
    note: There is one for each flavour that was then on sale.
    tags: [food]
    source: https://en.wikipedia.org/wiki/Campbell's_Soup_Cans

  - id: maple-heist
    category: Food for Thought
    prompt: How many barrels of maple syrup were emptied in Quebec's great syrup theft of 2011 and 2012?
    answer: 9571
    unit: barrels
    note: The thieves refilled some of them with water.
    tags: [food]
    source: https://en.wikipedia.org/wiki/Great_Canadian_Maple_Syrup_Heist

  - id: beer-law-year
    category: Food for Thought
    prompt: In what year did Bavaria adopt its famous beer purity law?
    answer: 1516
    kind: year
    note: It allowed only water, barley and hops, with no mention of yeast.
    tags: [food]
    source: https://en.wikipedia.org/wiki/Reinheitsgebot

  - id: noodles-year
    category: Food for Thought
    prompt: In what year did Momofuku Ando launch his instant noodles?
    answer: 1958
    kind: year
    note: He worked out the method in a shed behind his house.
    tags: [food, family]
    source: https://en.wikipedia.org/wiki/Instant_noodles

  - id: sliced-bread-year
    category: Food for Thought
    prompt: In what year was machine-sliced bread first sold?
    answer: 1928
    kind: year
    note: The United States briefly banned it in 1943, to help the war effort.
    tags: [food, family]
    source: https://en.wikipedia.org/wiki/Sliced_bread

  - id: vegemite-year
    category: Food for Thought
    prompt: In what year did Vegemite first go on sale?
    answer: 1923
    kind: year
    note: 'For a while it was renamed Parwill, as a dig at Marmite: "Ma might, but Pa will".'
    tags: [food]
    source: https://en.wikipedia.org/wiki/Vegemite

  - id: oreo-year
    category: Food for Thought
    prompt: In what year was the Oreo first sold?
    answer: 1912
    kind: year
    note: It imitated an earlier biscuit, the Hydrox, and then outsold it.
    tags: [food, family]
    source: https://en.wikipedia.org/wiki/Oreo

  - id: julia-recipes
    category: Food for Thought
    prompt: How many recipes are in the first volume of Julia Child's Mastering the Art of French Cooking?
    answer: 524
    unit: recipes
    note: Julie Powell set out to cook them all in a year, the story told in Julie & Julia.
    tags: [food]
    source: https://en.wikipedia.org/wiki/Mastering_the_Art_of_French_Cooking
