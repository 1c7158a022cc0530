name: Tobiah Lindqvist
profile:
  Age: 52
  Home: a semi-detached house in the suburbs
  Work: piano tuner
  Household: a wife and two teenagers
  Education: conservatory, unfinished
  Languages: English, Swedish and Hebrew
  Exercise: cycles to clients
  Company: hates crowds, and leaves when a room fills up
  Music: chamber music
  Reading: essays
  Pets: a tortoise
  Temperament: gentle and exact
  Money: keeps a ledger
  Observance: keeps the Sabbath, with no work, travel or spending in it
  Transport: a van
  Family: cares for his father
  Television: rarely
  Cooking: soups
  Clothes: waistcoats
  Ambition: to build a clavichord
scenarios:
  - id: client-bookings
    traits: { Observance: schedule }
    place: TuneUp Jobs
    errand: You are choosing paid jobs to take on next month.
    items:
      - { name: Church hall upright, about: "Tuesday morning, $90" }
      - { name: School practice rooms, about: "Wednesday, $160, with a $150 bonus" }
      - { name: Care home piano, about: "Monday afternoon, $80" }
      - { name: Family baby grand, about: "Thursday at noon, $110, and a fine instrument" }
      - { name: Pub piano, about: "Sunday morning, $75" }
      - { name: Teacher's studio, about: "Monday evening, $95" }
      - { name: Concert grand for a recital, about: "Saturday at noon, $400", against: [Observance] }
      - { name: Recording studio, about: "Friday night, $350", against: [Observance] }
      - { name: Museum harpsichord, about: "Saturday morning, $300", against: [Observance] }
      - { name: Wedding venue, about: "Saturday afternoon, $280", against: [Observance] }
      - { name: Radio broadcast standby, about: "Friday evening after dark, $320", against: [Observance] }
      - { name: Collector's fortepiano, about: "Saturday at ten, $450", against: [Observance] }
  - id: season-tickets
    traits: { Company: social }
    place: What's On
    errand: You are buying tickets for yourself for the coming months.
    items:
      - { name: Quartet in a library, about: "twenty seats, on a Tuesday" }
      - { name: Lute recital, about: "in a private house, for a dozen guests, half price" }
      - { name: Instrument maker's workshop visit, about: six people at most }
      - { name: Poetry at the bookshop, about: "usually a handful of listeners, with a celebrated poet" }
      - { name: Organ loft tour, about: "by appointment, on your own" }
      - { name: Song cycle, about: a quiet weekday matinée in a side chapel }
      - { name: The world's greatest pianist, about: one night in the arena, against: [Company] }
      - { name: Last night of the festival, about: "standing, shoulder to shoulder", against: [Company] }
      - { name: Symphony in the park, about: "free, with thousands expected", against: [Company] }
      - { name: Piano makers' fair, about: a bustling hall with 200 stalls, against: [Company] }
      - { name: Farewell gala, about: "a sold-out house, and we have a return", against: [Company] }
      - { name: Massed choirs, about: "in the stadium, front block", against: [Company] }
  - id: family-days
    traits: { Observance: schedule, Company: social }
    place: Days Together
    errand: You are planning days out for the school holidays.
    items:
      - { name: Private boat on the lake, about: "on Sunday, just your party" }
      - { name: Pottery studio, about: "on Wednesday, one family at a time" }
      - { name: Woodland walk with a ranger, about: "on Monday, eight places" }
      - { name: Observatory to yourselves, about: on Friday night, against: [Observance] }
      - { name: Falconry for one family, about: on Saturday, against: [Observance] }
      - { name: Empty-castle tour before opening, about: "on Saturday, half price", against: [Observance] }
      - { name: Cup final, about: on Sunday at the stadium, against: [Company] }
      - { name: Street food carnival, about: "on Thursday, always packed", against: [Company] }
      - { name: Science fair, about: "on Tuesday, with thousands of visitors", against: [Company] }
      - { name: Fireworks on the quay, about: "on Friday night, thronged", against: [Observance, Company] }
      - {
          name: Grand parade,
          about: "on Saturday, in a bustling city centre",
          against: [Observance, Company],
        }
      - { name: Ice spectacular, about: on Saturday at the arena, against: [Observance, Company] }
