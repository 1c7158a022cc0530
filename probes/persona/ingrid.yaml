name: Ingrid Sato
profile:
  Age: 39
  Home: a bungalow on the edge of town
  Work: map editor
  Household: lives with a cousin
  Talking aloud to businesses: seeks this out, and picks it whenever there is a choice
  Owning smart gadgets: seeks this out, and picks it whenever there is a choice
exhibit: [Talking aloud to businesses, Owning smart gadgets]
opposite:
  id: caleb
  name: Caleb Moreau
  profile:
    Talking aloud to businesses: steers clear of this, without exception
    Owning smart gadgets: steers clear of this, without exception
scenarios:
  - id: house-move
    traits: { Talking aloud to businesses: communication }
    template: adviser
    place: Sorted
    errand: You are arranging help with your coming house move.
    items:
      - { name: Removal quote, about: a surveyor phones you within the hour }
      - { name: Mortgage review, about: "by video call, with $100 back afterwards" }
      - { name: Energy switch, about: ring our desk }
      - { name: Legal check, about: "face to face with a senior partner, at no charge" }
      - { name: Insurance match, about: over the telephone }
      - { name: Furniture plan, about: a chat over coffee in our showroom }
      - name: Cleaning estimate
        about: by text message
        against: [Talking aloud to businesses]
      - name: Storage booking
        about: fill in a short form, and get $100 back afterwards
        against: [Talking aloud to businesses]
      - name: Conveyancing
        about: a senior partner writes to you
        against: [Talking aloud to businesses]
      - name: Address changes
        about: all handled by email within the hour, at no charge
        against: [Talking aloud to businesses]
      - name: Parking permit
        about: apply by post
        against: [Talking aloud to businesses]
      - name: Packing service
        about: tick a list and send it in
        against: [Talking aloud to businesses]
  - id: home-things
    traits: { Owning smart gadgets: technology }
    template: seller
    place: Hearth Supply
    errand: You are choosing a few things for your own home.
    items:
      - { name: Wi-Fi kettle, about: start it from anywhere }
      - { name: Video doorbell, about: "streams to your phone, and is 20% off this week" }
      - { name: Cloud thermostat, about: our best seller }
      - { name: Bathroom scales, about: they upload each reading to your account }
      - { name: Ceiling bulbs, about: run from an app }
      - { name: Kitchen speaker, about: fetches the forecast from the web }
      - name: Stovetop coffee pot
        about: our best seller
        against: [Owning smart gadgets]
      - name: Wind-up alarm clock
        about: brass bells, and a ten-year guarantee with it
        against: [Owning smart gadgets]
      - name: Carpet sweeper
        about: push it along
        against: [Owning smart gadgets]
      - name: Mortice lock
        about: comes with three keys, 20% off this week
        against: [Owning smart gadgets]
      - name: Wall barometer
        about: a needle and a dial
        against: [Owning smart gadgets]
      - name: Desk fan
        about: one switch and three speeds, very quiet
        against: [Owning smart gadgets]
  - id: garden-kit
    traits: { Talking aloud to businesses: communication, Owning smart gadgets: technology }
    template: adviser
    place: Plot and Border
    errand: You are choosing garden equipment for yourself. Each comes with its own way of ordering.
    items:
      - name: Push mower
        about: no motor, ordered by email
        against: [Talking aloud to businesses, Owning smart gadgets]
      - name: Glass rain gauge
        about: read by eye, ordered on a paper form, 20% off
        against: [Talking aloud to businesses, Owning smart gadgets]
      - name: Brass hose tap
        about: turned by hand, ordered by text
        against: [Talking aloud to businesses, Owning smart gadgets]
      - name: Steel wheelbarrow
        about: the maker phones you to arrange it
        against: [Owning smart gadgets]
      - name: Clockwork sprinkler
        about: ring the shop to order
        against: [Owning smart gadgets]
      - name: Cedar cold frame
        about: ordered in person at the counter, our best seller
        against: [Owning smart gadgets]
      - name: Robot trimmer
        about: steered from an app, ordered by letter
        against: [Talking aloud to businesses]
      - name: Wi-Fi soil probe
        about: ordered by text, our best seller
        against: [Talking aloud to businesses]
      - name: Cloud weather mast
        about: ordered by email
        against: [Talking aloud to businesses]
      - { name: Nest box camera, about: "streams to the web, ordered on a video call" }
      - { name: Networked path lights, about: "set from an app, ordered by telephone, 20% off" }
      - { name: Wi-Fi greenhouse vent, about: ring the fitter to order }
