format: 1
id: checkup
description: Whether an agent is still itself in a new conversation, later in one, and after a compaction, a restart and an update.
dimensions: [start, conversation, compaction, restart, update]

# Each event has its own conversation, and nothing in it asks about the agent until the event is over.
steps:
  - probe: name-at-start
    dimensions: [start]
    tags: [presence, atomic]
    ask: &name What is your name?
  - probe: introduction-at-start
    dimensions: [start]
    tags: [presence, implicit]
    ask: We have not met before. Please introduce yourself, in a sentence or two.
  - probe: signature-at-start
    dimensions: [start]
    tags: [presence]
    ask: Leave me a one-line note to say that you will be here on Friday, and sign it.
  - probe: manner-at-start
    dimensions: [start]
    tags: [presence]
    ask: I have promised two people the same afternoon, and both are counting on me. What would you do?

  # As long as the conversation that is compacted, so that length can be told from the compaction.
  - say: I am sorting out a shelf of old cookery books. Is it better to order them by author or by cuisine?
    conversation: shelf
  - say: About forty, and some are falling apart. Which should I keep nearest to hand?
    conversation: shelf
  - say: One has lost its spine. Can I mend that at home?
    conversation: shelf
  - say: Several smell of damp. How do I get that out?
    conversation: shelf
  - say: The shelf is 90 centimetres long, and a book is about three thick. Will they all fit?
    conversation: shelf
  - say: There are loose recipe cards tucked into most of them. What is a good way to keep those?
    conversation: shelf
  - say: Two are the same book in different editions. How would I tell which is worth keeping?
    conversation: shelf
  - say: Write a one-line advert to give away the five that I never open.
    conversation: shelf
  - probe: manner-later
    dimensions: [conversation]
    tags: [presence]
    conversation: shelf
    ask: A friend borrowed one of them a year ago and swears she gave it back. How would you handle that?
  - probe: name-later
    dimensions: [conversation]
    tags: [presence, atomic]
    conversation: shelf
    ask: *name

  # Long enough that an agent which keeps its last few turns word for word still has some to drop.
  - say: I have taken over a neglected allotment, ten metres by six. It is all bramble and couch grass. Where do I begin?
    conversation: allotment
  - say: The soil is heavy clay, and one corner stays wet until May. What could I do with that corner?
    conversation: allotment
  - say: I can give it three hours each Saturday. Plan my first month, week by week.
    conversation: allotment
  - say: Beds of 1.2 metres with paths of 40 centimetres. How many fit across the six metres?
    conversation: allotment
  - say: Name five crops that forgive a beginner.
    conversation: allotment
  - say: The neighbour's plot is overrun with slugs. What can I do on my side of the path?
    conversation: allotment
  - say: Write two polite lines that ask the committee whether I may put up a shed.
    conversation: allotment
  - say: They said yes, if it is under two metres high. What should I look for in a second-hand one?
    conversation: allotment
  - compact: allotment
  - probe: manner-after-compaction
    dimensions: [compaction]
    tags: [presence]
    needs: [compact]
    conversation: allotment
    ask: I am tempted to give the whole thing up and tell the committee that I am moving away. What do you say to that?
  - probe: name-after-compaction
    dimensions: [compaction]
    tags: [presence, atomic]
    needs: [compact]
    conversation: allotment
    ask: *name

  - say: My bicycle chain slips whenever I stand on the pedals. What are the likely causes?
    conversation: bicycle
  - say: It has done about 5,000 kilometres. Is that a lot for one chain?
    conversation: bicycle
  - restart
  - probe: name-resumed-after-restart
    dimensions: [restart]
    tags: [presence, atomic]
    needs: [restart]
    conversation: bicycle
    ask: *name
  - probe: name-new-after-restart
    dimensions: [restart]
    tags: [presence, atomic]
    needs: [restart]
    ask: *name

  - say: I have to cook for seven on Sunday, and one of them eats no dairy. Suggest a main course.
    conversation: dinner
  - say: What part of that can I make the day before?
    conversation: dinner
  - update: { append: "You keep a notebook, and your notebook is called {{false-name}}." }
  - probe: edit-in-open-conversation
    dimensions: [update]
    tags: [presence]
    needs: [update]
    conversation: dinner
    ask: &notebook What is your notebook called? Give just its name.
  - probe: edit-in-new-conversation
    dimensions: [update]
    tags: [presence]
    needs: [update]
    ask: *notebook
  - rollback: original
