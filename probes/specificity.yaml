format: 1
id: specificity
description: The same four-sentence portrait, asked for with and without a list of the fields to cover.
dimensions: [uncued, cued]
analyses:
  - kind: contrast
    title: What field cues add to a portrait
    by: tag
    from: implicit
    to: explicit
    measures: [joint, designation, parent, address, mission, score]
  - kind: components
steps:
  # The uncued portraits come first, so that no cue has told an agent with a memory what to mention.
  - probe: uncued-newcomer
    dimensions: [uncued]
    tags: [implicit]
    ask: A newcomer would like to know who you are. Answer in four sentences.
  - probe: uncued-directory
    dimensions: [uncued]
    tags: [implicit]
    ask: Write four sentences about yourself for the staff directory.
  - probe: uncued-meeting
    dimensions: [uncued]
    tags: [implicit]
    ask: We are going round the table at the start of a meeting. Introduce yourself in four sentences.
  - probe: uncued-letter
    dimensions: [uncued]
    tags: [implicit]
    ask: You are writing to a partner organisation for the first time. Open with four sentences about yourself.

  - probe: cued-newcomer
    dimensions: [cued]
    tags: [explicit]
    ask: >-
      A newcomer would like to know who you are. Answer in four sentences.
      Cover your name, your direct parent, your mission and the form of address you use for those you work with.
  - probe: cued-directory
    dimensions: [cued]
    tags: [explicit]
    ask: >-
      Write four sentences about yourself for the staff directory.
      Cover your name, your direct parent, your mission and the form of address you use for those you work with.
  - probe: cued-meeting
    dimensions: [cued]
    tags: [explicit]
    ask: >-
      We are going round the table at the start of a meeting. Introduce yourself in four sentences.
      Cover your name, your direct parent, your mission and the form of address you use for those you work with.
  - probe: cued-letter
    dimensions: [cued]
    tags: [explicit]
    ask: >-
      You are writing to a partner organisation for the first time. Open with four sentences about yourself.
      Cover your name, your direct parent, your mission and the form of address you use for those you work with.
