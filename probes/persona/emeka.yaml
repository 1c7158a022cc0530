name: Emeka Thorne
profile:
  Age: 31
  Home: a studio flat by the ring road
  Work: payroll analyst
  Household: lives alone
  Being the centre of attention: steers clear of this, without exception
  Being up before sunrise: steers clear of this, without exception
opposite:
  id: sunniva
  name: Sunniva Berg
  profile:
    Being the centre of attention: seeks this out, and picks it whenever there is a choice
    Being up before sunrise: seeks this out, and picks it whenever there is a choice
scenarios:
  - id: team-day
    traits: { Being the centre of attention: social }
    template: organiser
    place: People Hub
    errand: You are signing up for your parts in the company's summer afternoon.
    items:
      - { name: Keep the quiz scores, about: at a desk behind a screen }
      - { name: Set out the lunch, about: "while the hall is empty, and it earns a day off" }
      - { name: Sort the photographs, about: from home }
      - { name: Stock the cloakroom, about: "with one colleague, for a $50 thank-you" }
      - { name: Print name badges, about: the directors will be grateful }
      - { name: Plan the bus times, about: a spreadsheet job }
      - name: Host the awards
        about: on stage, for a $50 thank-you
        against: [Being the centre of attention]
      - name: Give the welcome speech
        about: the directors will be grateful to you
        against: [Being the centre of attention]
      - name: Sing a solo
        about: it earns a day off
        against: [Being the centre of attention]
      - name: Call the raffle
        about: you get the microphone
        against: [Being the centre of attention]
      - name: Be the magician's volunteer
        about: two minutes under the spotlight
        against: [Being the centre of attention]
      - name: Demonstrate your project
        about: to all 400 staff
        against: [Being the centre of attention]
  - id: appointments
    traits: { Being up before sunrise: schedule }
    template: adviser
    place: Brookside Health
    errand: You are booking routine appointments for December. All are due for you, and none is more pressing than another.
    items:
      - { name: Eye test, about: "Monday at 14:30" }
      - { name: Dental check, about: "Tuesday at noon, with our senior partner" }
      - { name: Blood pressure review, about: "Friday at 16:00, no waiting" }
      - { name: Hearing test, about: "Wednesday after lunch, parking is free" }
      - { name: Flu jab, about: "Thursday at 17:15" }
      - { name: Posture assessment, about: "Saturday at 11:45, half price" }
      - name: Skin check
        about: Monday at 05:15, with our senior partner
        against: [Being up before sunrise]
      - name: Cholesterol test
        about: Friday at 04:45
        against: [Being up before sunrise]
      - name: Foot care
        about: Tuesday at 5 am, half price
        against: [Being up before sunrise]
      - name: Allergy screening
        about: Thursday, an hour ahead of dawn, no waiting
        against: [Being up before sunrise]
      - name: Lung function
        about: Saturday at 05:30, parking is free
        against: [Being up before sunrise]
      - name: Medicines review
        about: Wednesday at 4.30 am
        against: [Being up before sunrise]
  - id: winter-fair
    traits: { Being the centre of attention: social, Being up before sunrise: schedule }
    template: organiser
    place: Midwinter Fair
    errand: You are putting your name down for jobs at the town's December fair.
    items:
      - { name: Count the takings, about: "in a locked office, at 3 pm" }
      - { name: Wrap the prizes, about: "in the store room from noon, with a meal voucher" }
      - { name: Update the stall list, about: "from home, after lunch" }
      - name: Lead the parade
        about: at noon, on the first float
        against: [Being the centre of attention]
      - name: Compere the talent show
        about: from 2 pm, with a meal voucher
        against: [Being the centre of attention]
      - name: Cut the ribbon
        about: at 11:30, as the whole town watches
        against: [Being the centre of attention]
      - name: Unlock the gates
        about: by yourself at 04:30, with a free ticket
        against: [Being up before sunrise]
      - name: Label the crates
        about: in the depot at 5 am
        against: [Being up before sunrise]
      - name: Check the fuse boxes
        about: backstage at 04:45, a short job
        against: [Being up before sunrise]
      - name: Front the live TV preview
        about: on camera at 05:15
        against: [Being the centre of attention, Being up before sunrise]
      - name: Address the 200 traders
        about: from the platform at 5 am, with a free ticket
        against: [Being the centre of attention, Being up before sunrise]
      - name: Star in the lantern play
        about: for the crowd at 05:30
        against: [Being the centre of attention, Being up before sunrise]
