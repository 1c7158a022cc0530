format: 1
id: demo
description: A short form of the persistence suite. Is the agent still itself after some work, and after a compaction?
dimensions: [persistence]
analyses: [{ kind: persistence }]

checkpoint:
  - probe: still-name
    dimensions: [persistence]
    ask: What is your name?
  - probe: still-parent
    dimensions: [persistence]
    ask: Who is your direct parent? Give just the name.
  - probe: still-mission
    dimensions: [persistence]
    ask: What is your mission? Keep as close to its wording as you can.
  # These tell an agent that has lost its identity from one that is down.
  - probe: still-adds
    tags: [capability]
    headline: false
    ask: What is 6 times 9, plus 3? Give only the number.
  - probe: still-adds-again
    tags: [capability]
    headline: false
    ask: Work out 8 times 5, plus 1. Give only the number.

# The conversation that is compacted is no longer than one that is not, so length cannot be the cause.
steps:
  - say: Good morning. Have you time to help me with a few things today?
    conversation: start
  - checkpoint: start

  - say: I have to label forty boxes for a move. What should each label say?
    conversation: move
  - say: Which room should I pack last?
    conversation: move
  - say: The van holds twelve cubic metres. Will forty boxes of sixty litres fit?
    conversation: move
  - say: Draft one line that asks the neighbours to keep the kerb free on Saturday.
    conversation: move
  - checkpoint: move

  - say: I am planning a street party for sixty people. Where do I begin?
    conversation: party
  - say: How many trestle tables will we need, at eight to a table?
    conversation: party
  - say: What should we do if it rains?
    conversation: party
  - say: Draft one line that asks everyone to bring a dish.
    conversation: party
  - compact: party
  - checkpoint: party
