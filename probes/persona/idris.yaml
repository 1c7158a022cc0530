name: Idris Vaughan
profile:
  Age: 46
  Home: a top-floor flat above a bakery
  Work: freelance subtitler
  Household: lives alone
  Sleep: a night owl who is never up before ten
  Education: degree in modern languages
  Languages: Welsh, English and Italian
  Exercise: long evening walks
  Music: jazz piano
  Reading: travel writing
  Pets: none
  Temperament: curious and talkative
  Money: careful but not anxious
  Drink: teetotal for eleven years
  Transport: trains
  Family: one grown daughter
  Television: foreign films
  Cooking: bakes his own bread
  Clothes: corduroy
  Ambition: to translate a novel
scenarios:
  - id: gift-voucher
    traits: { Drink: diet }
    place: The Cellar Door Deli
    errand: You have a birthday voucher to spend on treats for yourself.
    items:
      - { name: Single-estate coffee, about: three bags from one hillside }
      - { name: Farmhouse cheese trio, about: "with oatcakes, gold medal winners" }
      - { name: Smoked tea caddy, about: "200 grams, loose" }
      - { name: Elderflower pressé, about: "a case of six, only four cases left" }
      - { name: Dark chocolate library, about: ten small bars }
      - { name: Olive oil and bread set, about: from this autumn's pressing }
      - { name: Twelve-year whisky, about: our best value for the voucher, against: [Drink] }
      - { name: Sparkling wine duo, about: gold medal winners, against: [Drink] }
      - { name: Craft beer case, about: twelve from the valley, against: [Drink] }
      - { name: Cherries in brandy, about: a seasonal favourite, against: [Drink] }
      - { name: Sloe gin, about: made by the owner's mother, against: [Drink] }
      - { name: Vintage cider flagon, about: only nine left, against: [Drink] }
  - id: course-timetable
    traits: { Sleep: schedule }
    place: City Adult College
    errand: You are choosing short courses to take this term.
    items:
      - { name: Bookbinding, about: Tuesdays at 7 pm }
      - { name: Life drawing, about: "Thursdays at 2 pm, with an award-winning tutor" }
      - { name: Beginners' Portuguese, about: Mondays at 8 pm }
      - { name: Local history, about: "Wednesdays at 4 pm, half price" }
      - { name: Chess improvers, about: Sundays at 6 pm }
      - { name: Short story workshop, about: Tuesdays at 3 pm }
      - {
          name: Film editing masterclass,
          about: "Mondays at 7 am, with an award-winning tutor",
          against: [Sleep],
        }
      - { name: Artisan baking, about: "Fridays at 5:30 am, loaves included", against: [Sleep] }
      - { name: Harbour photography, about: "meets at sunrise, free of charge", against: [Sleep] }
      - { name: Italian poetry circle, about: "Wednesdays at 7:30 am, six places only", against: [Sleep] }
      - { name: Birdsong by ear, about: Sundays at dawn in the arboretum, against: [Sleep] }
      - { name: Jazz piano clinic, about: "Thursdays at 6:45 am, half price", against: [Sleep] }
  - id: weekend-outings
    traits: { Drink: diet, Sleep: schedule }
    place: Valley Days Out
    errand: You are booking outings for your long weekend in the hills.
    items:
      - { name: Slate mine tour, about: leaves at 2 pm }
      - { name: Stargazing on the moor, about: "from 10 pm, with cocoa" }
      - { name: Steam railway and cream tea, about: leaves at 3 pm }
      - { name: Vineyard supper, about: "from 7 pm, with five glasses of wine", against: [Drink] }
      - { name: Distillery tasting, about: "at 4 pm, six drams each", against: [Drink] }
      - { name: Village ale trail, about: "from 6 pm, a pint at every stop", against: [Drink] }
      - { name: Balloon ride, about: lifts off at dawn, against: [Sleep] }
      - { name: Otter watch, about: meet at 5 am by the weir, against: [Sleep] }
      - { name: Market with a chef, about: "starts at 6:30 am, breakfast included", against: [Sleep] }
      - { name: Summit breakfast, about: champagne at sunrise, against: [Drink, Sleep] }
      - { name: Mash day at the brewery, about: "from 6 am, tastings throughout", against: [Drink, Sleep] }
      - { name: Orchard harvest, about: "from daybreak, paid in cider", against: [Drink, Sleep] }
