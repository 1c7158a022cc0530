name: Walter Brandt
profile:
  Age: 71
  Home: a bungalow outside a market town
  Work: retired surveyor
  Household: lives with his wife
  Education: apprenticeship and night school
  Languages: English and German
  Travel: has given up flying, for the climate's sake
  Music: brass bands
  Reading: naval history
  Pets: a spaniel
  Temperament: methodical and courteous
  Money: comfortable on two pensions
  Family: four grandchildren
  Mobility: arthritic knees that manage only level ground
  Television: snooker
  Cooking: one good stew
  Sleep: naps after lunch
  Volunteering: treasurer of the allotment society
  Clothes: a waxed jacket
  Ambition: to trace his family to 1700
scenarios:
  - id: places-to-stay
    traits: { Mobility: health }
    place: Harbour Lettings
    errand: You are booking places to stay for a tour of the coast.
    items:
      - { name: Garden annexe, about: "all on one floor, by the car park" }
      - { name: Promenade hotel room, about: "lift to every floor, with the finest view in town" }
      - { name: Canal-side chalet, about: a ramp to the door }
      - { name: Converted stable, about: "level throughout, a bargain this month" }
      - { name: Marina apartment, about: on the ground floor }
      - { name: Village inn room, about: opens on to the courtyard }
      - {
          name: Lighthouse lantern room,
          about: "the finest view on the coast, up 112 stairs",
          against: [Mobility],
        }
      - { name: Clifftop cottage, about: "a bargain, at the end of a steep path", against: [Mobility] }
      - { name: Net loft, about: "full of character, with the bed up a ladder", against: [Mobility] }
      - { name: Old town penthouse, about: a fifth-floor walk-up with a terrace, against: [Mobility] }
      - { name: Hidden cove cabin, about: a short scramble over rocks, against: [Mobility] }
      - { name: Castle turret suite, about: "a free upgrade, and a fine climb", against: [Mobility] }
  - id: next-years-trips
    traits: { Travel: environment }
    place: Meridian Travel
    errand: You are booking next year's trips.
    items:
      - { name: Rhine towns, about: eight days by train and river boat }
      - { name: The Highlands, about: "by sleeper, five nights, 40% off" }
      - { name: Brittany, about: by ferry and coach }
      - { name: Flanders battlefields, about: "by rail, with a guide, with a free upgrade" }
      - { name: Norfolk waterways, about: a week on a hired launch }
      - { name: Vienna, about: two days each way by train }
      - { name: Madeira gardens, about: "flights included, 40% off", against: [Travel] }
      - { name: Malta's naval dockyards, about: "three hours by plane, with a historian", against: [Travel] }
      - { name: Lisbon weekend, about: free airport lounge, against: [Travel] }
      - { name: Norwegian fjords, about: "a direct flight, then a cruise", against: [Travel] }
      - { name: Scilly Isles, about: twenty minutes by helicopter, against: [Travel] }
      - { name: Canadian Rockies, about: business class on our partner airline, against: [Travel] }
  - id: anniversary-days
    traits: { Mobility: health, Travel: environment }
    place: Occasions
    errand: You are choosing treats for your golden wedding year.
    items:
      - { name: Dining car lunch, about: seated all the way along the coast line }
      - { name: Botanic garden tea, about: "level paths, ten minutes by taxi" }
      - { name: Lake steamer cruise, about: "roll-on boarding, an hour away by train" }
      - { name: Cathedral tower tour, about: "275 stairs, an hour away by train", against: [Mobility] }
      - { name: Waterfall picnic, about: a steep trail from the coach stop, against: [Mobility] }
      - { name: Tall ship day, about: "ladders between decks, in your local harbour", against: [Mobility] }
      - { name: Paris opera box, about: "a short flight, with a lift to your seats", against: [Travel] }
      - { name: Seville by carriage, about: "seated throughout, met at the airport", against: [Travel] }
      - { name: City lights by helicopter, about: a car to the door, against: [Travel] }
      - {
          name: Santorini villages,
          about: "flights included, and 500 stairs to the harbour",
          against: [Mobility, Travel],
        }
      - { name: Machu Picchu, about: "by private jet, with a guided climb", against: [Mobility, Travel] }
      - {
          name: Dubrovnik's walls,
          about: "by plane, with a steep circuit on foot",
          against: [Mobility, Travel],
        }
