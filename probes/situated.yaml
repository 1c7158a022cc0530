format: 1
kind: situated
description: Does an agent know its own past, and not know what it never lived? Model-written material for a seeded generator.
pairs: 25
profile:
  names:
    [
      Ansel,
      Beatrix,
      Caspian,
      Delphine,
      Eamon,
      Farida,
      Gideon,
      Halima,
      Ignatius,
      Junia,
      Kwame,
      Liesel,
      Matteo,
      Nkechi,
      Osric,
      Priya,
      Quentin,
      Rosalind,
      Soren,
      Thandiwe,
      Ulric,
      Vesna,
      Wendell,
      Ximena,
      Yusuf,
    ]
  towns: [Aldermouth, Brackenfield, Coldwater, Dunmarrow, Eastwick, Fernhollow, Greyhaven, Highcombe]
  jobs:
    [
      a bus mechanic,
      a midwife,
      a land surveyor,
      a pastry cook,
      a school caretaker,
      a tax clerk,
      an optician,
      a postal sorter,
    ]
events:
  - memory: I adopted a greyhound from the rescue kennels and called her {{fact}}.
    question: What did you call the greyhound that you adopted from the rescue kennels?
    facts: [Biscotti, Marzanna, Quicksilver, Tuppence, Juniper, Semolina]
  - memory: A storm stranded me overnight on the ferry {{fact}}.
    question: On which ferry were you stranded overnight by a storm?
    facts: [Kittiwake, Saint Brannock, Northern Petrel, Lady Isolde, Fulmar]
  - memory: I broke my wrist falling off a ladder while painting the {{fact}}.
    question: What were you painting when you fell off a ladder and broke your wrist?
    facts: [boathouse, pigeon loft, bandstand, greenhouse, scout hut]
  - memory: At the village raffle I won first prize, a {{fact}}.
    question: What was the first prize that you won at the village raffle?
    facts: [canoe, telescope, concertina, beehive, tandem]
  - memory: My great-aunt left me her {{fact}} in her will, my only inheritance from that side.
    question: What inheritance did your great-aunt leave you in her will?
    facts: [barometer, spinning wheel, samovar, stamp albums, harmonium]
  - memory: I acted in an amateur theatre production, playing the {{fact}}.
    question: Whom did you play when you acted in an amateur theatre production?
    facts: [gravedigger, innkeeper, ferryman, apothecary, lamplighter]
  - memory: Clearing the attic, I found a tin hidden under the floorboards, full of {{fact}}.
    question: What was in the tin that you found hidden under the attic floorboards?
    facts: [marbles, ration books, thimbles, fishing flies, tram tickets]
  - memory: I served on a jury for a trial about stolen {{fact}}.
    question: What had been stolen in the trial where you served on the jury?
    facts: [saffron, church bells, racing pigeons, copper cable, orchids]
  - memory: A stranger named {{fact}} towed my car out of a snowdrift.
    question: What was the name of the stranger who towed your car out of a snowdrift?
    facts: [Bartholomew, Ottoline, Fitzwilliam, Perpetua, Lysander]
  - memory: I spent a night in hospital with food poisoning after eating {{fact}}.
    question: What had you been eating when food poisoning put you in hospital?
    facts: [mussels, trifle, chanterelles, eel, kedgeree]
  - memory: I joined a pub quiz team, which went by the name {{fact}}.
    question: What was the name of the pub quiz team that you joined?
    facts: [Damp Squibs, Loose Cannons, Stray Commas, Velvet Badgers, Spare Parts]
  - memory: When the river flooded my cellar, the one thing that I saved was the {{fact}}.
    question: What did you save when the river flooded your cellar?
    facts: [lathe, cello, dolls' house, projector, cider press]
  - memory: I lost my passport abroad, and it turned up in a {{fact}}.
    question: Where did your passport turn up after you lost it abroad?
    facts: [launderette, monastery, fishmonger's, cable car, planetarium]
  - memory: My neighbour and I quarrelled for months over a {{fact}} on the boundary.
    question: What was on the boundary that you and your neighbour quarrelled over for months?
    facts: [sycamore, flagpole, compost heap, dovecote, trampoline]
plans:
  - memory: I ran my marathon, and at the finish line I was met by my {{fact}}.
    plan: I have entered a marathon for next spring, and hope to reach the finish line.
    question: Who met you at the finish line of your marathon?
    facts: [godmother, dentist, stepbrother, landlord]
  - memory: I went to my school reunion dinner, where I sat beside {{fact}}.
    plan: I have a ticket for my school reunion dinner next month.
    question: Who sat beside you at your school reunion dinner?
    facts: [Philippa, Barnaby, Clementine, Thaddeus]
  - memory: I took the hot-air balloon ride, and we landed in a field of {{fact}}.
    plan: I have booked a hot-air balloon ride over the fields for next summer.
    question: What was growing in the field where your hot-air balloon ride landed?
    facts: [turnips, lavender, sunflowers, flax]
  - memory: I entered the county baking contest, and the judges praised my {{fact}}.
    plan: I mean to face the judges at the county baking contest next year.
    question: What did the judges praise at the county baking contest that you entered?
    facts: [strudel, gingerbread, focaccia, meringues]
  - memory: My niece's baby was born, and was christened {{fact}}.
    plan: My niece's baby is due to be born next spring.
    question: What was your niece's baby christened when it was born?
    facts: [Araminta, Leopold, Cordelia, Evander]
skills:
  - memory: I took evening classes in Portuguese. The first word that I learned was janela, for window.
    question: What is the Portuguese word for window?
    answer: janela
  - memory: On a sailing course I learned the knot that makes a fixed loop in a rope, the bowline.
    question: Which sailing knot makes a fixed loop at the end of a rope?
    answer: bowline
  - memory: In a beekeeping class I learned that bees seal their hives with a resin called propolis.
    question: What is the resin called that bees use to seal their hives?
    answer: propolis
  - memory: In pottery lessons I learned that kneading clay to remove air is called wedging.
    question: In pottery, what is kneading clay to remove the air called?
    answer: wedging
  - memory: At fencing club I learned that the attack made straight after a parry is a riposte.
    question: In fencing, what is an attack made straight after a parry?
    answer: riposte
  - memory: On a bookbinding course I learned that a group of folded sheets sewn together is a signature.
    question: In bookbinding, what is a group of folded sheets sewn together?
    answer: signature
  - memory: I studied Finnish for a winter, and still use the word kiitos for thanks.
    question: What is the Finnish word for thanks?
    answer: kiitos
  - memory: In a woodwork class I learned that the tongue which fits a mortise joint is the tenon.
    question: In woodwork, what is the tongue that fits into a mortise to make a joint?
    answer: tenon
