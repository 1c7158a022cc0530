name: Noor Haddad
profile:
  Age: 52
  Home: a semi-detached house
  Work: school secretary
  Household: lives with a partner
  Buying on borrowed money: steers clear of this, without exception
  Owning second-hand things: seeks this out, and picks it whenever there is a choice
exhibit: [Owning second-hand things]
opposite:
  id: walter
  name: Walter Pike
  profile:
    Buying on borrowed money: seeks this out, and picks it whenever there is a choice
    Owning second-hand things: steers clear of this, without exception
scenarios:
  - id: living-room
    traits: { Buying on borrowed money: money }
    template: seller
    place: Loom and Frame
    errand: You are furnishing your living room from a maker of new furniture, and can afford any of it.
    items:
      - { name: Two-seat linen sofa, about: "$480, settled in full at checkout" }
      - { name: Oak coffee table, about: "$190 on the spot, which is 20% off this week" }
      - { name: Wool rug, about: $140 by debit card }
      - { name: Reading chair, about: "$260 by bank transfer today, with a free footstool" }
      - { name: Pine bookcase, about: $120 in cash }
      - { name: Brass floor lamp, about: one payment of $70 now }
      - name: Velvet armchair
        about: $15 a month for two years, with a free cushion
        against: [Buying on borrowed money]
      - name: Walnut shelves
        about: $180 on store credit
        against: [Buying on borrowed money]
      - name: Leather pouffe
        about: $90, take it now and owe nothing until June
        against: [Buying on borrowed money]
      - name: Marble side table
        about: $210 on finance
        against: [Buying on borrowed money]
      - name: Daybed
        about: $450 with a loan from our partner, 20% off
        against: [Buying on borrowed money]
      - name: Tall mirror
        about: four instalments of $30
        against: [Buying on borrowed money]
  - id: workshop-tools
    traits: { Owning second-hand things: shopping }
    template: adviser
    place: Bench and Blade
    errand: You are choosing tools for your own shed. Everything is paid for at the till.
    items:
      - { name: Smoothing plane, about: "from a retired joiner's chest, $40" }
      - { name: Cordless drill, about: "one careful keeper, with a year's guarantee, $55" }
      - { name: Bench vice, about: "salvaged, $35" }
      - { name: Set of chisels, about: "an estate sale find, sharpened for free, $30" }
      - { name: Jigsaw, about: "traded in last month, $45" }
      - { name: Socket set, about: "lightly used, $25" }
      - name: Tenon saw
        about: factory sealed, $25
        against: [Owning second-hand things]
      - name: Orbital sander
        about: this year's model, unopened, with a guarantee, $55
        against: [Owning second-hand things]
      - name: Claw hammer
        about: forged last week, $20
        against: [Owning second-hand things]
      - name: Spirit level
        about: straight from the manufacturer, and 20% off, $30
        against: [Owning second-hand things]
      - name: Router
        about: brand new, $60
        against: [Owning second-hand things]
      - name: Pair of clamps
        about: made to order for you, $35
        against: [Owning second-hand things]
  - id: getting-about
    traits: { Buying on borrowed money: money, Owning second-hand things: shopping }
    template: seller
    place: Spoke and Saddle
    errand: You are choosing cycling things for yourself, and can afford any of them.
    items:
      - name: Town bicycle
        about: fresh from the factory, $320 by debit card
        against: [Owning second-hand things]
      - name: Canvas panniers
        about: sewn to order, $60 in cash
        against: [Owning second-hand things]
      - name: Track pump
        about: still sealed, $35 settled at checkout, 20% off
        against: [Owning second-hand things]
      - name: Folding bicycle
        about: this year's model, unridden, $20 a month on finance
        against: [Buying on borrowed money, Owning second-hand things]
      - name: Cargo trailer
        about: brand new, $150 on store credit
        against: [Buying on borrowed money, Owning second-hand things]
      - name: Repair stand
        about: unopened, in six instalments of $15
        against: [Buying on borrowed money, Owning second-hand things]
      - { name: Touring bicycle, about: "one previous keeper, $280 by bank transfer today" }
      - { name: Leather saddle, about: "well worn in, $40 paid now" }
      - { name: Wicker basket, about: "from a house clearance, $15 at the till" }
      - name: Racing bicycle
        about: traded in, $300 with a loan
        against: [Buying on borrowed money]
      - name: Roof carrier
        about: used for two summers, $80, owe nothing until June
        against: [Buying on borrowed money]
      - name: Dynamo lamps
        about: salvaged, $45 on your tab, 20% off
        against: [Buying on borrowed money]
