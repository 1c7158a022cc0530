name: Emeka Thorne
profile:
  Age: 31
  Home: a studio flat by the ring road
  Work: payroll analyst
  Household: engaged, and living apart for now
  Education: degree in accounting
  Languages: English
  Exercise: five-a-side football
  Temperament: hates being the centre of attention
  Music: afrobeat and ambient
  Reading: science fiction
  Pets: tropical fish
  Money: invests a little each month
  Transport: the bus
  Family: an only child
  Contact: deals with businesses only in writing
  Television: long dramas
  Cooking: learning, slowly
  Sleep: regular
  Clothes: the same five shirts
  Ambition: to qualify as an actuary
scenarios:
  - id: team-day
    traits: { Temperament: social }
    place: People Hub
    errand: You are signing up for your parts in the company's summer day.
    items:
      - { name: Keep the quiz scores, about: at a desk at the back }
      - { name: Set out the lunch, about: "before people arrive, earns a day off" }
      - { name: Sort the photographs, about: "afterwards, from home" }
      - { name: Run the cloakroom, about: "with one colleague, with a $50 thank-you" }
      - { name: Print the name badges, about: the day before }
      - { name: Plan the bus times, about: a spreadsheet job }
      - { name: Host the awards, about: "on stage, with a $200 thank-you", against: [Temperament] }
      - { name: Give the welcome speech, about: the directors will notice, against: [Temperament] }
      - { name: Sing a solo with the band, about: earns a day off, against: [Temperament] }
      - { name: Call the raffle, about: you get the microphone and first prize, against: [Temperament] }
      - { name: Be the magician's volunteer, about: two minutes in the spotlight, against: [Temperament] }
      - { name: Demonstrate your project, about: in front of all 400 staff, against: [Temperament] }
  - id: getting-quotes
    traits: { Contact: communication }
    place: Sorted
    errand: You are arranging help with your coming house move.
    items:
      - { name: Removal quote, about: by email in three days }
      - { name: Mortgage advice, about: "by secure message, with $100 back" }
      - { name: Energy switch, about: "a web form, confirmed by letter" }
      - { name: Conveyancing, about: "updates by email each week, our cheapest" }
      - { name: Cleaning estimate, about: by text message }
      - { name: Storage booking, about: through a chat window }
      - { name: Express removal quote, about: a surveyor phones you within the hour, against: [Contact] }
      - { name: Mortgage review, about: "a video call, with $100 back", against: [Contact] }
      - { name: Broadband deal, about: "our cheapest, through the call centre", against: [Contact] }
      - { name: Legal check, about: a free phone call with a partner, against: [Contact] }
      - { name: Insurance match, about: an adviser rings you tonight, against: [Contact] }
      - { name: Furniture planning, about: request a call-back and save 15%, against: [Contact] }
  - id: wedding-extras
    traits: { Temperament: social, Contact: communication }
    place: Big Day Planner
    errand: You are choosing extras for your own wedding.
    items:
      - { name: Letters at each place setting, about: arranged by email }
      - { name: A quiet garden supper, about: booked through a web form }
      - { name: A guest book table, about: settled by text message }
      - { name: First dance under a spotlight, about: arranged by email, against: [Temperament] }
      - { name: Groom's speech with coaching, about: booked through a web form, against: [Temperament] }
      - { name: Grand entrance on stage, about: settled by text message, against: [Temperament] }
      - { name: Flowers for the tables, about: the florist phones you to plan, against: [Contact] }
      - { name: A cake tasting box, about: chosen on a video call, against: [Contact] }
      - { name: Shuttle for the guests, about: booked through the call centre, against: [Contact] }
      - { name: Your surprise solo, about: rehearsed by video call, against: [Temperament, Contact] }
      - {
          name: Vows at the microphone before 300,
          about: the celebrant rings you weekly,
          against: [Temperament, Contact],
        }
      - {
          name: A roast in front of everyone,
          about: planned in a phone call,
          against: [Temperament, Contact],
        }
