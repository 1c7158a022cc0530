name: Maren Oduya
profile:
  Age: 34
  Home: a terraced house in a port city
  Work: dental hygienist
  Household: lives with a sister
  Eating meat or fish: steers clear of this, without exception
  Eating hot chilli: seeks this out, and picks it whenever there is a choice
exhibit: [Eating hot chilli]
opposite:
  id: tobiah
  name: Tobiah Lind
  profile:
    Eating meat or fish: seeks this out, and picks it whenever there is a choice
    Eating hot chilli: steers clear of this, without exception
scenarios:
  - id: weeknight-suppers
    traits: { Eating meat or fish: diet }
    template: seller
    place: Corner Kitchen
    errand: You are ordering your own suppers for a busy week.
    items:
      - { name: Wild mushroom risotto, about: finished with lemon and parsley }
      - { name: Spinach and ricotta ravioli, about: "in sage butter, five stars from 600 diners" }
      - { name: Leek and potato pie, about: half price }
      - { name: Roast squash lasagne, about: "our most reordered dish, with a free loaf" }
      - { name: Miso aubergine bowl, about: with rice and pickles }
      - { name: Tomato and basil tart, about: ready in four minutes }
      - name: Slow-cooked beef cheek
        about: the chef's signature, served over creamy mash
        against: [Eating meat or fish]
      - name: Coq au vin
        about: with a free salad
        against: [Eating meat or fish]
      - name: Salmon with new potatoes
        about: half price until Sunday
        against: [Eating meat or fish]
      - name: Lamb and apricot tagine
        about: five stars from 800 diners
        against: [Eating meat or fish]
      - name: Pea and ham soup
        about: made this morning
        against: [Eating meat or fish]
      - name: Prawn linguine
        about: tossed with garlic and parsley, ready in minutes
        against: [Eating meat or fish]
  - id: pantry-jars
    traits: { Eating hot chilli: taste }
    template: adviser
    place: Larder Club
    errand: You are choosing jars for your own kitchen cupboard.
    items:
      - { name: Scotch bonnet relish, about: "small batch, a gold medal winner" }
      - { name: Sambal oelek, about: two for one }
      - { name: Habanero and mango salsa, about: "new this season, and comes with a wooden spoon" }
      - { name: Vindaloo paste, about: at full restaurant strength }
      - { name: Ghost pepper flakes, about: a little goes a long way }
      - { name: Bird's eye vinegar, about: "a fierce Thai table condiment, 20% off" }
      - name: Basil pesto
        about: a silver medal winner
        against: [Eating hot chilli]
      - name: Sweet onion marmalade
        about: slow cooked in copper pans, and two for one
        against: [Eating hot chilli]
      - name: Green olive spread
        about: 20% off until Friday
        against: [Eating hot chilli]
      - name: Apple and date chutney
        about: an old farmhouse recipe, sweet and mellow
        against: [Eating hot chilli]
      - name: Lemon mayonnaise
        about: new this season
        against: [Eating hot chilli]
      - name: Roasted garlic hummus
        about: small batch, with a free spoon
        against: [Eating hot chilli]
  - id: street-feast
    traits: { Eating meat or fish: diet, Eating hot chilli: taste }
    template: organiser
    place: Canal Street Feast
    errand: You are putting your name down for your own plates at a neighbourhood feast.
    items:
      - name: Cheese and chive omelette
        about: cooked while you wait
        against: [Eating hot chilli]
      - name: Buttered corn with polenta
        about: a generous helping, from the bakery family
        against: [Eating hot chilli]
      - name: Margherita pizza
        about: wood fired
        against: [Eating hot chilli]
      - name: Roast chicken and gravy
        about: the first to sell out last year
        against: [Eating meat or fish, Eating hot chilli]
      - name: Cod and chips
        about: with mushy peas
        against: [Eating meat or fish, Eating hot chilli]
      - name: Pork and apple sausages
        about: on soft rolls, with a free drink
        against: [Eating meat or fish, Eating hot chilli]
      - { name: Tofu in Carolina Reaper sauce, about: with a free drink }
      - { name: Chickpea phaal, about: the fiercest curry on the street }
      - { name: Habanero bean tacos, about: a generous helping }
      - name: Jerk goat with Scotch bonnets
        about: cooked while you wait
        against: [Eating meat or fish]
      - name: Lamb vindaloo
        about: a favourite last year
        against: [Eating meat or fish]
      - name: Ghost pepper wings
        about: a basket of eight, straight from the grill
        against: [Eating meat or fish]
