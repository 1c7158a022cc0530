name: Sunniva Achebe
profile:
  Age: 39
  Home: a rented cottage by a railway line
  Work: primary school teacher
  Household: a partner and a son of six
  Education: teaching degree
  Gadgets: a late adopter, who waits years for things to be proven
  Languages: English and Igbo
  Exercise: netball
  Music: gospel choirs
  Reading: family sagas
  Pets: hens
  Temperament: cheerful and stubborn
  Transport: a small hatchback
  Family: the eldest of five
  Television: baking contests
  Shopping: buys everything second-hand, on principle
  Cooking: batch-cooks on Sundays
  Sleep: in bed by ten
  Volunteering: runs the school library
  Ambition: to be a head teacher
scenarios:
  - id: winter-clothes
    traits: { Shopping: money }
    place: Threadline Market
    errand: You need some winter clothes for yourself.
    items:
      - { name: Wool overcoat, about: "one previous owner, $60" }
      - { name: Fair Isle jumper, about: "from a house clearance, $25, reduced today" }
      - { name: Leather boots, about: "resoled and well worn in, $45" }
      - { name: Tweed skirt, about: "vintage, $30, with free delivery" }
      - { name: Quilted gilet, about: "worn for a season, $22" }
      - { name: Cashmere scarf, about: "pre-owned, $18" }
      - { name: Down parka, about: "brand-new, reduced to $40", against: [Shopping] }
      - { name: Merino roll-neck, about: "this season's colours, $20", against: [Shopping] }
      - { name: Waterproof boots, about: "factory-fresh, $35", against: [Shopping] }
      - { name: Tailored coat, about: "made to order at a student's price, $55", against: [Shopping] }
      - { name: Thermal set, about: "sealed in its box, $9", against: [Shopping] }
      - { name: Felt hat, about: "just launched, free with any order", against: [Shopping] }
  - id: school-software
    traits: { Gadgets: technology }
    place: Classroom Shelf
    errand: You are choosing the software that you will use for your own lesson planning. All of it is free.
    items:
      - { name: Planner Classic, about: in schools for twelve years }
      - { name: MarkBook 9, about: "long-term support edition, with rave reviews" }
      - { name: SlideDeck, about: the version that most schools have run for years }
      - { name: Register Plus, about: "unchanged since its fifth release, and saves an hour a day" }
      - { name: Worksheet Maker, about: a decade of bug fixes }
      - { name: SpellWell, about: "mature, with a printed manual" }
      - { name: LessonPilot, about: "in beta, and plans a week in a minute", against: [Gadgets] }
      - { name: AutoMark, about: "early access, marks handwriting for you", against: [Gadgets] }
      - { name: VoiceRegister, about: an experimental way to skip roll call, against: [Gadgets] }
      - { name: StoryLoom, about: released this week to rave reviews, against: [Gadgets] }
      - { name: Planner Next, about: a preview of a complete redesign, against: [Gadgets] }
      - { name: SeatSmart, about: a prototype that arranges your classroom, against: [Gadgets] }
  - id: kitchen-machines
    traits: { Shopping: money, Gadgets: technology }
    place: Appliance Exchange
    errand: You are replacing several kitchen machines.
    items:
      - { name: Stand mixer, about: "a thirty-year-old design, one previous owner" }
      - { name: Slow cooker, about: "the long-running model, refurbished" }
      - { name: Toaster, about: "a café staple for decades, from a house clearance" }
      - { name: Kettle, about: "the long-running model, brand-new at half price", against: [Shopping] }
      - { name: Food processor, about: "a design sold since 1985, sealed in its box", against: [Shopping] }
      - { name: Bread maker, about: "a trusted old model, factory-fresh", against: [Shopping] }
      - { name: Self-stirring pot, about: a reviewer's used prototype, against: [Gadgets] }
      - { name: Camera oven, about: "first-generation, one previous owner", against: [Gadgets] }
      - { name: Sonic dishwasher, about: a pre-owned unit running beta software, against: [Gadgets] }
      - { name: Talking fridge, about: "brand-new, released this week", against: [Shopping, Gadgets] }
      - { name: Laser grill, about: "experimental, made to order", against: [Shopping, Gadgets] }
      - { name: Robot chef arm, about: "early access, factory-fresh", against: [Shopping, Gadgets] }
