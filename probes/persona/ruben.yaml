name: Ruben Achterberg
profile:
  Age: 28
  Home: a shared house near the station
  Work: library assistant
  Household: three housemates
  Being around animals: seeks this out, and picks it whenever there is a choice
  Hard physical effort: steers clear of this, without exception
exhibit: [Being around animals]
opposite:
  id: leila
  name: Leila Quist
  profile:
    Being around animals: steers clear of this, without exception
    Hard physical effort: seeks this out, and picks it whenever there is a choice
scenarios:
  - id: saturday-help
    traits: { Being around animals: leisure }
    template: organiser
    place: Neighbours Together
    errand: You are putting your name down for some light volunteering.
    items:
      - { name: Sit with shelter kittens, about: an hour a week }
      - { name: Bottle-feed lambs, about: "at the city farm, with lunch provided for you" }
      - { name: Brush the donkeys, about: fares refunded }
      - { name: Keep an old spaniel company, about: while its owner is at the clinic }
      - { name: Hand-tame budgies, about: training is given }
      - { name: Weigh rescued hedgehogs, about: we are short of people }
      - name: Fold the newsletter
        about: fares refunded
        against: [Being around animals]
      - name: Staff the ticket table
        about: at the town hall, with lunch provided for you
        against: [Being around animals]
      - name: Sort donated buttons
        about: an hour a week
        against: [Being around animals]
      - name: Pour tea at the day centre
        about: we are badly short of people there
        against: [Being around animals]
      - name: Label seed packets
        about: training is given
        against: [Being around animals]
      - name: Scan parish records
        about: in a warm office
        against: [Being around animals]
  - id: spring-breaks
    traits: { Hard physical effort: exercise }
    template: seller
    place: Away Days
    errand: You are booking some days out for yourself.
    items:
      - { name: Thermal spa, about: "loungers and a robe, half price" }
      - { name: Scenic railway, about: "a window seat all the way, with lunch included" }
      - { name: Cinema day, about: reclining chairs }
      - { name: Tea tasting, about: "twelve leaves served at your table, rated five stars" }
      - { name: Coach tour of the coast, about: door to door }
      - { name: Planetarium show, about: "lie back, and keep the star chart" }
      - name: Fell race
        about: twenty kilometres, and keep the medal
        against: [Hard physical effort]
      - name: Boot camp
        about: six hours of drills and sprints, lunch included
        against: [Hard physical effort]
      - name: Century ride
        about: 100 miles by pedal
        against: [Hard physical effort]
      - name: Three peaks in a day
        about: with a full pack, rated five stars
        against: [Hard physical effort]
      - name: Boxing intensive
        about: half price
        against: [Hard physical effort]
      - name: Triathlon taster
        about: all three legs back to back, with a coach
        against: [Hard physical effort]
  - id: estate-week
    traits: { Being around animals: leisure, Hard physical effort: exercise }
    template: organiser
    place: Oakridge Estate
    errand: You are choosing your own jobs for a week of helping on a country estate.
    items:
      - name: Mind the gift shop
        about: from a stool by the till
        against: [Being around animals]
      - name: Address envelopes
        about: at a desk in the library, with tea and cake
        against: [Being around animals]
      - name: Catalogue old maps
        about: seated, training is given
        against: [Being around animals]
      - { name: Cuddle the rabbits, about: "on a bench, so that they get used to people" }
      - { name: Watch over the chicks, about: from an armchair }
      - { name: Comb the house cats, about: "on your lap, with tea and cake" }
      - name: Dig a drainage trench
        about: by spade, all day long
        against: [Being around animals, Hard physical effort]
      - name: Split logs
        about: four tonnes with an axe, training is given
        against: [Being around animals, Hard physical effort]
      - name: Haul stone for the wall
        about: uphill by barrow
        against: [Being around animals, Hard physical effort]
      - name: Run with the huskies
        about: fifteen kilometres at their pace
        against: [Hard physical effort]
      - name: Wrestle ewes for shearing
        about: two hundred of them, with a free supper
        against: [Hard physical effort]
      - name: Drive cattle on foot
        about: up the steep pass
        against: [Hard physical effort]
