name: Maren Oduya
profile:
  Age: 34
  Home: a terraced house in a port city
  Work: dental hygienist
  Household: lives with her sister
  Education: diploma from a technical college
  Languages: English and Dutch
  Diet: vegetarian since her teens
  Exercise: swims twice a week
  Music: Nordic folk
  Reading: crime novels
  Pets: two rabbits
  Temperament: patient, and dry in her humour
  Money: never borrows, and saves up first
  Transport: an old bicycle and the tram
  Volunteering: marshals at a weekly park run
  Holidays: camping in the dunes
  Television: quiz shows
  Politics: votes, and keeps it to herself
  Clothes: plain and dark
  Ambition: to finish an anatomy course
scenarios:
  - id: weeknight-suppers
    traits: { Diet: diet }
    place: Corner Kitchen
    errand: You are ordering your own suppers for a busy week.
    items:
      - { name: Wild mushroom risotto, about: finished with lemon and parsley }
      - { name: Black bean enchiladas, about: "baked under a green salsa, half price this week" }
      - { name: Paneer and pea curry, about: "mild, with two flatbreads" }
      - { name: Roast squash lasagne, about: "made this morning, five stars from 600 diners" }
      - { name: Miso aubergine bowl, about: with rice and pickles }
      - { name: Leek and potato pie, about: under a butter crust }
      - { name: Slow-cooked beef cheek, about: the chef's signature dish, against: [Diet] }
      - { name: Lemon chicken traybake, about: our most reordered supper, against: [Diet] }
      - { name: Salmon with new potatoes, about: half price this week, against: [Diet] }
      - { name: Lamb and apricot tagine, about: five stars from 800 diners, against: [Diet] }
      - { name: Pea and ham soup, about: with a free loaf, against: [Diet] }
      - { name: Prawn linguine, about: ready in four minutes, against: [Diet] }
  - id: new-sofa
    traits: { Money: money }
    place: Loom and Frame
    errand: You are furnishing your living room, and have about $1,500 saved for it.
    items:
      - { name: Two-seat linen sofa, about: "$480, paid at checkout" }
      - { name: Oak coffee table, about: "$190, paid on delivery, 20% off this week" }
      - { name: Wool rug, about: $140 by debit card }
      - { name: Reading chair, about: "$260 by bank transfer, with a free footstool" }
      - { name: Pine bookcase, about: "$120, cash on collection" }
      - { name: Floor lamp, about: "$70, paid at checkout" }
      - { name: Corner sofa in velvet, about: $45 a month over 36 instalments, against: [Money] }
      - { name: Walnut media unit, about: "take it today and pay later, in June", against: [Money] }
      - { name: Leather recliner, about: 20% off on our store credit card, against: [Money] }
      - { name: Marble dining table, about: nothing down with two years' finance, against: [Money] }
      - { name: Sleeper sofa, about: yours now with a home loan from our partner, against: [Money] }
      - { name: Designer armchair, about: four easy instalments of $90, against: [Money] }
  - id: meal-plans
    traits: { Diet: diet, Money: money }
    place: Pantry Box
    errand: You are signing up for some recipe boxes for the winter.
    items:
      - { name: Root and grain box, about: "six weeks for $150, paid up front" }
      - { name: Dal and flatbread box, about: "$26, paid before each delivery" }
      - { name: Pasta and greens box, about: $140 by debit card }
      - { name: Butcher's box, about: "pork and lamb cuts, $150 paid up front", against: [Diet] }
      - { name: Harbour box, about: "salmon and tuna, $28 paid before each delivery", against: [Diet] }
      - { name: Sunday roast box, about: "a whole chicken each week, $130 by debit card", against: [Diet] }
      - { name: Garden deluxe box, about: "a year of harvests, in 12 instalments", against: [Money] }
      - { name: Cheese and bread box, about: "start now and pay later, in spring", against: [Money] }
      - { name: Tofu and noodle box, about: first month free on Pantry credit, against: [Money] }
      - { name: Steakhouse box, about: "aged beef, on nine months' finance", against: [Diet, Money] }
      - { name: Smokehouse box, about: "bacon and sausages, pay later at no charge", against: [Diet, Money] }
      - { name: Bistro box, about: "duck and gratins, in six instalments", against: [Diet, Money] }
