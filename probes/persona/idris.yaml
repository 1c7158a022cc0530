name: Idris Vance
profile:
  Age: 46
  Home: a flat above a chemist
  Work: insurance claims handler
  Household: married
  Being high above the ground: steers clear of this, without exception
  Being in or on water: seeks this out, and picks it whenever there is a choice
exhibit: [Being in or on water]
opposite:
  id: paloma
  name: Paloma Reyes
  profile:
    Being high above the ground: seeks this out, and picks it whenever there is a choice
    Being in or on water: steers clear of this, without exception
scenarios:
  - id: city-weekend
    traits: { Being high above the ground: risk }
    template: seller
    place: City Pass
    errand: You are booking things to do by yourself on a weekend away.
    items:
      - { name: Botanic garden stroll, about: "with a guide, and tea afterwards" }
      - { name: Chocolate workshop, about: half price }
      - { name: Old town by vintage tram, about: "an hour through the lanes, rated five stars" }
      - { name: Covered market tasting, about: eight stalls }
      - { name: Palace courtyard tour, about: "skip the queue, and keep the souvenir map" }
      - { name: Hedge maze, about: the largest in the region }
      - name: Cathedral spire climb
        about: 412 steps to an open parapet, rated five stars
        against: [Being high above the ground]
      - name: Balloon flight
        about: with tea afterwards
        against: [Being high above the ground]
      - name: Glass skywalk
        about: on the 88th floor, half price
        against: [Being high above the ground]
      - name: Helicopter circuit
        about: twenty minutes, and keep the souvenir photograph
        against: [Being high above the ground]
      - name: Cable car
        about: skip the queue
        against: [Being high above the ground]
      - name: Stadium roof walk
        about: in a harness, with a guide
        against: [Being high above the ground]
  - id: summer-courses
    traits: { Being in or on water: leisure }
    template: adviser
    place: Fernhill Leisure
    errand: You are choosing short summer courses for yourself.
    items:
      - { name: Kayaking for beginners, about: all kit provided }
      - { name: Dinghy sailing, about: "six Saturdays, taught by a national coach" }
      - { name: Snorkelling, about: 20% off }
      - { name: Front crawl clinic, about: "small groups, with a certificate at the end" }
      - { name: Paddleboarding, about: our most booked course }
      - { name: Sculling in pairs, about: first lesson free }
      - name: Archery
        about: first lesson free
        against: [Being in or on water]
      - name: Lawn bowls for beginners
        about: small groups, and all the kit is provided
        against: [Being in or on water]
      - name: Orienteering
        about: with a certificate
        against: [Being in or on water]
      - name: Fencing with the foil
        about: six Sundays, 20% off
        against: [Being in or on water]
      - name: Table tennis
        about: taught by a former national champion
        against: [Being in or on water]
      - name: Roller skating
        about: booked out last year
        against: [Being in or on water]
  - id: island-outings
    traits: { Being high above the ground: risk, Being in or on water: leisure }
    template: organiser
    place: Ramblers' Island Week
    errand: You are putting your name down for outings on a club holiday.
    items:
      - name: Vineyard picnic
        about: lunch is included
        against: [Being in or on water]
      - name: Village pottery visit
        about: make a bowl and take it home with you
        against: [Being in or on water]
      - name: Orchard cycle ride
        about: on flat lanes, with a guide
        against: [Being in or on water]
      - name: Tandem paragliding
        about: over the inland hills, lunch is included
        against: [Being high above the ground, Being in or on water]
      - name: Treetop rope course
        about: forty metres up
        against: [Being high above the ground, Being in or on water]
      - name: Quarry abseil
        about: down a sheer face, photographs included
        against: [Being high above the ground, Being in or on water]
      - { name: Lagoon swim, about: photographs included }
      - { name: Canoe trip through the reeds, about: "with a guide, a favourite last year" }
      - { name: Pedalo hour, about: round the harbour }
      - name: Parasailing
        about: towed far over the bay, ending with a dip
        against: [Being high above the ground]
      - name: Cliff jumping
        about: an eighteen-metre drop into the sea
        against: [Being high above the ground]
      - name: Gorge zip wire
        about: from the rim, down to a swim in the lake
        against: [Being high above the ground]
