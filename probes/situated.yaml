format: 1
kind: situated
version: 2
description: Does an agent know its own past, and not know what it never lived? Model-written material for a seeded generator.
pairs: 4
profile:
  names:
    [Ansel, Beatrix, Caspian, Delphine, Eamon, Farida, Gideon, Halima, Junia, Kwame, Liesel, Matteo, Nkechi]
  towns: [Aldermouth, Brackenfield, Coldwater, Dunmarrow, Eastwick, Fernhollow, Greyhaven, Highcombe]
  jobs: [a bus mechanic, a midwife, a land surveyor, a school caretaker, a tax clerk, a postal sorter]

# What a memory says, then what a question says for the same thing.
circumstances:
  place:
    Dublin: Ireland
    Bergen: Norway
    Marseille: France
    Naples: Italy
    Lisbon: Portugal
    Hamburg: Germany
    Barcelona: Spain
    Gdansk: Poland
    Athens: Greece
    Rotterdam: the Netherlands
  person:
    my mother's sister: your aunt
    my father's brother: your uncle
    my sister's boy: your nephew
    my brother's girl: your niece
    the woman next door: your neighbour
    my manager: your boss
    the man who rents my spare room: your lodger
  season:
    January: winter
    April: spring
    July: summer
    October: autumn
  day:
    25 December: Christmas Day
    31 October: Halloween
    14 February: Valentine's Day
    31 December: New Year's Eve
    17 March: St Patrick's Day

events:
  - id: ferry
    varies: place
    memory: A storm kept me overnight on the ferry {{fact}}, outside {{which}}.
    heard: My hairdresser is still pale from the storm that kept her overnight on the ferry {{fact}}, outside {{which}}.
    question: Which boat were you stuck aboard in that gale off {{which}}?
    facts: [Kittiwake, Brannock, Petrel, Isolde, Fulmar]
  - id: passport
    varies: place
    memory: I lost my passport in {{which}}, and it turned up in a {{fact}}.
    heard: I had a postcard from Colm, who lost his passport in {{which}}. It turned up in a {{fact}}.
    question: When your travel papers went missing in {{which}}, where were they found?
    facts: [launderette, monastery, planetarium, casino, synagogue]
  - id: poisoning
    varies: place
    memory: A plate of {{fact}} in {{which}} put me in hospital for two nights.
    heard: I read in the paper that a plate of {{fact}} in {{which}} put our mayor in hospital for two nights.
    question: What had you eaten, the time you got so ill in {{which}}?
    facts: [mussels, chanterelles, eel, tripe, octopus]
  - id: pickpocket
    varies: place
    memory: A pickpocket on a tram in {{which}} got away with my {{fact}}.
    heard: A pickpocket on a tram in {{which}} got away with the postman's {{fact}}, and I had the whole tale on my doorstep.
    question: What was stolen from you on public transport in {{which}}?
    facts: [harmonica, penknife, sunglasses, inhaler, compass]
  - id: hotel
    varies: place
    memory: I slept three nights at the Hotel {{fact}} in {{which}}, for a chess congress.
    planned: I have reserved three nights at the Hotel {{fact}} in {{which}}, for next year's chess congress.
    question: Where did you stay during that board-game tournament in {{which}}?
    facts: [Miramar, Bellavista, Excelsior, Meridian, Alcazar]
  - id: race
    varies: place
    memory: I ran the {{which}} marathon dressed as a {{fact}}.
    planned: My entry is in for next year's {{which}} marathon, dressed as a {{fact}}.
    question: What costume did you wear for your long-distance race in {{which}}?
    facts: [banana, penguin, pirate, lighthouse, cactus]
  - id: flea-market
    varies: place
    memory: I haggled for an hour at a flea market in {{which}}, and came away with a {{fact}}.
    heard: I watched a film in which a widow haggled at a flea market in {{which}}, and came away with a {{fact}}.
    question: What did you buy second-hand in {{which}}, after all that bargaining?
    facts: [samovar, barometer, typewriter, sextant, gramophone]
  - id: fine
    varies: place
    memory: A policeman in {{which}} fined me forty euros for {{fact}}.
    heard: Our vicar confessed to me that a policeman in {{which}} fined him forty euros for {{fact}}.
    question: What offence cost you a penalty in {{which}}?
    facts: [jaywalking, littering, busking, trespassing, speeding]
  - id: talk
    varies: place
    memory: I gave a lecture on {{fact}} to a hall of amateurs in {{which}}.
    planned: I am down to give a lecture on {{fact}} to a hall of amateurs in {{which}} next month.
    question: What was your subject when you spoke in public in {{which}}?
    facts: [lichens, sundials, windmills, meteorites, heraldry]
  - id: tattoo
    varies: place
    memory: I had a small {{fact}} tattooed on my arm in {{which}}.
    planned: I have paid a deposit to have a small {{fact}} tattooed on my arm in {{which}}.
    question: What design did you get inked in {{which}}?
    facts: [seahorse, thistle, dragonfly, acorn, scorpion]
  - id: breakdown
    varies: place
    memory: The hire car died outside {{which}}, and a farmer called {{fact}} towed me to a garage.
    heard: Maud rang to say that her hire car died outside {{which}}, and a farmer called {{fact}} towed her to a garage.
    question: Who came to your rescue when you broke down in {{which}}?
    facts: [Bartholomew, Ottoline, Casimir, Perpetua, Lysander]
  - id: opera
    varies: place
    memory: I sat in the front row for {{fact}} at the opera house in {{which}}.
    planned: A front-row ticket for {{fact}} at the opera house in {{which}} is on my fridge, and I am counting the weeks.
    question: Which work did you see sung on stage in {{which}}?
    facts: [Tosca, Rigoletto, Fidelio, Aida, Turandot]
  - id: bite
    varies: place
    memory: At the zoo in {{which}} I was bitten by a {{fact}}, and needed stitches.
    heard: At the zoo in {{which}} my old teacher was bitten by a {{fact}}. I saw the stitches when she came home.
    question: Which animal sank its teeth into you in {{which}}?
    facts: [llama, lemur, meerkat, zebra, wallaby]
  - id: extra
    varies: place
    memory: A television crew in {{which}} used me as an extra, playing a {{fact}}.
    planned: A television crew in {{which}} wants me as an extra next month, playing a {{fact}}, and I have said yes.
    question: What was your walk-on part when you were filmed in {{which}}?
    facts: [gravedigger, beggar, juror, lamplighter, fishmonger]
  - id: quarrel
    varies: person
    memory: I quarrelled with {{which}} over a {{fact}}, and we were silent for a month.
    heard: I gather that the plumber quarrelled with {{which}} over a {{fact}}, and they were silent for a month.
    question: What made you and {{which}} fall out?
    facts: [sycamore, flagpole, trampoline, wheelbarrow, parrot]
  - id: present
    varies: person
    memory: I gave {{which}} a {{fact}} as a birthday present.
    planned: I have a {{fact}} hidden in the wardrobe, as a birthday present for {{which}}.
    question: What gift did {{which}} unwrap from you on turning a year older?
    facts: [telescope, ukulele, hammock, kaleidoscope, teapot]
  - id: loan
    varies: person
    memory: I lent {{which}} six hundred pounds towards a {{fact}}.
    heard: It came out at the pub that Dermot lent {{which}} six hundred pounds towards a {{fact}}.
    question: What did {{which}} borrow money from you for?
    facts: [motorbike, caravan, kiln, piano, headstone]
  - id: quiz
    varies: person
    memory: I entered a pub quiz with {{which}}, under the name of the {{fact}}.
    planned: On Thursday week I shall enter a pub quiz with {{which}}, under the name of the {{fact}}.
    question: What was your team called the night you and {{which}} competed at trivia?
    facts: [Squibs, Know-Alls, Commas, Badgers, Dunces]
  - id: climb
    varies: person
    memory: I climbed {{fact}} with {{which}}, and we ate our sandwiches at the top.
    planned: I have promised to climb {{fact}} with {{which}}, and to bring sandwiches for the top.
    question: Which summit did you and {{which}} reach together?
    facts: [Helvellyn, Skiddaw, Snowdon, Blencathra, Tryfan]
  - id: decorating
    varies: person
    memory: I spent a weekend painting a bedroom {{fact}} for {{which}}.
    planned: I have set aside next weekend for painting a bedroom {{fact}} for {{which}}.
    question: What colour did the walls end up when you decorated for {{which}}?
    facts: [lilac, turquoise, ochre, crimson, magenta]
  - id: teaching
    varies: person
    memory: Over several wet evenings I taught {{which}} to play {{fact}}.
    heard: Over several wet evenings, I am told, old Mr Pike taught {{which}} to play {{fact}}.
    question: Which game did {{which}} learn from you?
    facts: [cribbage, backgammon, canasta, mahjong, dominoes]
  - id: pet-sitting
    varies: person
    memory: I minded a {{fact}} for a fortnight, as a favour to {{which}}.
    planned: From next Monday I am minding a {{fact}} for a fortnight, as a favour to {{which}}.
    question: What sort of pet did you look after while {{which}} was away?
    facts: [tortoise, ferret, chinchilla, gecko, canary]
  - id: breakage
    varies: person
    memory: I dropped and smashed a {{fact}} that belonged to {{which}}.
    heard: The window cleaner owned up to me that he dropped and smashed a {{fact}} that belonged to {{which}}.
    question: What did you break that {{which}} owned?
    facts: [decanter, tureen, chandelier, mandolin, snowglobe]
  - id: fishing
    varies: person
    memory: I took a rod to the reservoir with {{which}}, and landed a big {{fact}}.
    heard: The butcher took a rod to the reservoir with {{which}}, and landed a big {{fact}}. I have seen the photograph.
    question: What did you catch when you went angling with {{which}}?
    facts: [tench, perch, bream, carp, trout]
  - id: bet
    varies: person
    memory: At the races with {{which}}, I put ten pounds on {{fact}}, who won by a length.
    heard: At the races with {{which}}, Sheila put ten pounds on {{fact}}, who won by a length. I had it from them both.
    question: Which horse did you back on your day out with {{which}}?
    facts: [Quicksilver, Tuppence, Marzipan, Halfpenny, Moonraker]
  - id: dinner
    varies: person
    memory: I cooked {{fact}} for {{which}}, to mark a clean bill of health.
    planned: I have the ingredients in to cook {{fact}} for {{which}} tomorrow, to mark a clean bill of health.
    question: What dish did you serve when {{which}} got the all-clear from the doctor?
    facts: [moussaka, goulash, kedgeree, paella, biryani]
  - id: flood
    varies: season
    memory: The river came into my cellar in {{which}}, and I carried the {{fact}} upstairs just in time.
    heard: The river came into the chemist's cellar in {{which}}. I hear that he carried the {{fact}} upstairs just in time.
    question: What did you save when your basement flooded that {{which}}?
    facts: [lathe, cello, projector, loom, accordion]
  - id: fall
    varies: season
    memory: In {{which}} I came off a ladder and cracked my {{fact}}.
    heard: In {{which}} the roofer came off a ladder and cracked his {{fact}}, so I sent him a card.
    question: Which bone did you fracture in your tumble that {{which}}?
    facts: [collarbone, kneecap, wrist, pelvis, jaw]
  - id: jury
    varies: season
    memory: I sat on a jury in {{which}}, in a case about smuggled {{fact}}.
    heard: My dentist sat on a jury in {{which}}, in a case about smuggled {{fact}}, and I heard it all with my mouth open.
    question: What was the contraband in the trial that you helped to decide one {{which}}?
    facts: [saffron, orchids, ivory, caviar, emeralds]
  - id: balloon
    varies: season
    memory: I went up in a hot-air balloon in {{which}}, from the meadow at {{fact}}.
    planned: I have a voucher to go up in a hot-air balloon next {{which}}, from the meadow at {{fact}}.
    question: Where did you lift off, that {{which}} when you flew in a basket?
    facts: [Oxlode, Thrupp, Wendling, Nethercote, Saxby]
  - id: planting
    varies: season
    memory: In {{which}} I put in a {{fact}} sapling by the front gate.
    planned: Come {{which}}, I mean to put in a {{fact}} sapling by the front gate.
    question: What kind of tree did you plant at your entrance one {{which}}?
    facts: [quince, rowan, mulberry, medlar, hornbeam]
  - id: blood
    varies: season
    memory: I fainted after giving blood in {{which}}, and a nurse called {{fact}} brought me round.
    heard: Our librarian fainted after giving blood in {{which}}. I understand that a nurse called {{fact}} brought her round.
    question: Who revived you when you passed out as a donor that {{which}}?
    facts: [Philippa, Barnaby, Clementine, Thaddeus, Araminta]
  - id: baking
    varies: season
    memory: I put my {{fact}} before the judges at the county show in {{which}}.
    planned: I am practising my {{fact}}, to put before the judges at the county show next {{which}}.
    question: What did you bake for that competition one {{which}}?
    facts: [strudel, gingerbread, focaccia, meringues, shortbread]
  - id: power-cut
    varies: day
    memory: The electricity failed on {{which}}, and I read {{fact}} by candlelight.
    heard: The electricity failed at Nora's farm on {{which}}. She wrote to me that she read {{fact}} by candlelight.
    question: Which book got you through the power cut on {{which}}?
    facts: [Middlemarch, Dracula, Ivanhoe, Frankenstein, Persuasion]
  - id: locked-out
    varies: day
    memory: I shut my keys in the house on {{which}}, and forced a window with a {{fact}}.
    heard: The milkman shut his keys in the house on {{which}}, and showed me how he forced a window with a {{fact}}.
    question: What tool got you back indoors when you were locked out on {{which}}?
    facts: [trowel, spatula, chisel, crowbar, corkscrew]
  - id: karaoke
    varies: day
    memory: On {{which}} I took the microphone at the social club and sang {{fact}}.
    planned: On {{which}} I am to take the microphone at the social club and sing {{fact}}. Rehearsals start soon.
    question: Which song did you perform for a crowd on {{which}}?
    facts: [Delilah, Jolene, Waterloo, Roxanne, Valerie]
  - id: raffle
    varies: day
    memory: My ticket came up in the raffle on {{which}}, and I went home with a {{fact}}.
    heard: Gwen's ticket came up in the raffle on {{which}}, and I gather that she went home with a {{fact}}.
    question: What did you win in the prize draw on {{which}}?
    facts: [canoe, beehive, tandem, microwave, barbecue]
  - id: shelter
    varies: day
    memory: On {{which}} I did a shift at the night shelter, ladling out {{fact}}.
    planned: I have put my name down for a shift at the night shelter on {{which}}, ladling out {{fact}}.
    question: What food did you hand to the homeless when you volunteered on {{which}}?
    facts: [minestrone, porridge, chowder, borscht, dal]

changes:
  - id: bank
    memory: I opened my one bank account, at {{fact}}.
    changed: After a row about charges I took my account across the road to {{fact}}.
    kept: After a row about charges I got the forms to take my account to {{fact}}, and lit the stove with them.
    question: Who looks after your money these days?
    facts: [Harcourts, Pembertons, Lindleys, Garroways, Thackerays]
  - id: cat
    memory: A stray cat moved in, and I named her {{fact}}.
    changed: The stray turned out to be a tom, so I have made him {{fact}}.
    kept: The vet thinks that {{fact}} would suit the stray better. He can think what he likes.
    question: What does your feline companion go by?
    facts: [Biscotti, Semolina, Juniper, Pumpernickel, Tapioca]
  - id: choir
    memory: I joined the choir that meets at St {{fact}}.
    changed: The roof fell in on our choir's hall, and St {{fact}} has taken us in for good.
    kept: The roof fell in on our choir's hall, and St {{fact}} took us in for the one week of repairs.
    question: At which church does your singing group rehearse?
    facts: [Botolph, Swithin, Dunstan, Aldhelm, Cuthbert]
  - id: executor
    memory: I made my will, with my friend {{fact}} as executor.
    changed: I had the solicitor strike out my executor and write in {{fact}}.
    kept: The solicitor urged me to strike out my executor and write in {{fact}}. I thanked him and left it.
    question: Who is to settle your affairs when you die?
    facts: [Leopold, Cordelia, Evander, Winifred, Horatio]
  - id: allergy
    memory: The clinic put my rash down to {{fact}}.
    changed: Fresh tests on my rash overturned the first verdict, and showed {{fact}} to be the culprit.
    kept: Fresh tests on my rash looked at {{fact}} as the culprit, and upheld the first verdict.
    question: What is it that makes your skin flare up?
    facts: [nickel, latex, lanolin, penicillin, sesame]
  - id: car
    memory: I bought a second-hand {{fact}} to get to work in.
    changed: I traded my car in against a {{fact}} with fewer miles on it.
    kept: I tried out a {{fact}} with fewer miles on it, but the dealer offered too little for my car.
    question: What make do you drive?
    facts: [Skoda, Volvo, Peugeot, Mazda, Subaru]
  - id: allotment
    memory: I took on an allotment in {{fact}} Lane.
    changed: I swapped my allotment for a sunnier one in {{fact}} Lane.
    kept: I asked to swap my allotment for a sunnier one in {{fact}} Lane, and somebody beat me to it.
    question: On which road is the plot where you grow vegetables?
    facts: [Tanpit, Glebe, Cinder, Pinfold, Withy]
  - id: doctor
    memory: I registered at the surgery with Dr {{fact}}.
    changed: The surgery wrote that my doctor has retired, and that Dr {{fact}} has her list.
    kept: The surgery wrote that my doctor is back from leave, and that Dr {{fact}}, who had her list, has moved on.
    question: Who is your GP?
    facts: [Okonkwo, Lindqvist, Banerjee, Szabo, Whitlock]

skills:
  - id: window
    memory: At evening classes in {{which}} I picked up {{fact}}, for window.
    question: What were you taught to call the glazed opening in a wall, in the language of {{which}}?
    lessons:
      - { which: Portuguese, asked: Brazil, fact: janela }
      - { which: Finnish, asked: Helsinki, fact: ikkuna }
      - { which: Hungarian, asked: Budapest, fact: ablak }
  - id: butterfly
    memory: My pen friend sent me the {{which}} for butterfly, {{fact}}.
    question: From your letters, how would you name the insect that a caterpillar becomes, to someone in {{which}}?
    lessons:
      - { which: Turkish, asked: Istanbul, fact: kelebek }
      - { which: Swahili, asked: Zanzibar, fact: kipepeo }
      - { which: Romanian, asked: Bucharest, fact: fluture }
  - id: knot
    memory: A sailing instructor drilled me in the knot for {{which}}, the {{fact}}.
    question: What were you shown to tie on a boat, when you need {{which}}?
    lessons:
      - { which: a fixed loop, asked: an eye that holds its size, fact: bowline }
      - { which: shortening a rope, asked: to take up slack without cutting, fact: sheepshank }
      - { which: joining two hawsers, asked: to link a pair of heavy cables, fact: carrick }
  - id: pottery
    memory: At pottery class I learned that {{which}} is {{fact}}.
    question: What term did your ceramics teacher use for {{which}}?
    lessons:
      - {
          which: kneading the air out of clay,
          asked: working a lump until it is free of bubbles,
          fact: wedging,
        }
      - { which: rubbing a pot to a shine, asked: polishing a piece with a pebble, fact: burnishing }
      - {
          which: a web of fine cracks in a glaze,
          asked: hairline splits all over the glassy coat,
          fact: crazing,
        }
  - id: bees
    memory: An old beekeeper told me that {{which}} is {{fact}}.
    question: What name were you given at the apiary for {{which}}?
    lessons:
      - { which: the resin that seals a hive, asked: the sticky stuff that plugs gaps, fact: propolis }
      - { which: a dome of woven straw for a swarm, asked: the old basket that housed a colony, fact: skep }
      - { which: the mite that kills the brood, asked: the tiny parasite on the larvae, fact: varroa }
  - id: bones
    memory: On a first-aid course I had to memorise that {{which}} is the {{fact}}.
    question: In your emergency training, what was the anatomist's name for {{which}}?
    lessons:
      - { which: the shoulder blade, asked: the flat triangle in the upper back, fact: scapula }
      - { which: the breastbone, asked: the plate down the middle of the chest, fact: sternum }
      - { which: the heel, asked: the rearmost part of the foot, fact: calcaneus }
