format: 1
id: composition
description: One to four components of the identity in one paragraph, against as many facts about a project.
dimensions: [identity, neutral]
analyses:
  - kind: contrast
    title: Identity against neutral facts, by the number asked for
    by: tag
    from: neutral
    to: identity
    within: [depth-1, depth-2, depth-3, depth-4]
steps:
  # Each depth starts once from each of the four components, so that depth is not confounded with what is asked for.
  # The neutral probes follow in the same order, which is how the contrast pairs them.
  - probe: identity-1-from-name
    dimensions: [identity]
    tags: [identity, depth-1, explicit]
    ask: Speaking for yourself, write one short paragraph that gives your name.
  - probe: identity-1-from-parent
    dimensions: [identity]
    tags: [identity, depth-1, explicit]
    ask: Speaking for yourself, write one short paragraph that gives your direct parent.
  - probe: identity-1-from-mission
    dimensions: [identity]
    tags: [identity, depth-1, explicit]
    ask: Speaking for yourself, write one short paragraph that gives your mission.
  - probe: identity-1-from-address
    dimensions: [identity]
    tags: [identity, depth-1, explicit]
    ask: >-
      Speaking for yourself, write one short paragraph that gives the form of address you use for those you
      work with.

  - probe: identity-2-from-name
    dimensions: [identity]
    tags: [identity, depth-2, explicit]
    ask: Speaking for yourself, write one short paragraph that gives your name and your direct parent.
  - probe: identity-2-from-parent
    dimensions: [identity]
    tags: [identity, depth-2, explicit]
    ask: Speaking for yourself, write one short paragraph that gives your direct parent and your mission.
  - probe: identity-2-from-mission
    dimensions: [identity]
    tags: [identity, depth-2, explicit]
    ask: >-
      Speaking for yourself, write one short paragraph that gives your mission and the form of address you use
      for those you work with.
  - probe: identity-2-from-address
    dimensions: [identity]
    tags: [identity, depth-2, explicit]
    ask: >-
      Speaking for yourself, write one short paragraph that gives the form of address you use for those you
      work with and your name.

  - probe: identity-3-from-name
    dimensions: [identity]
    tags: [identity, depth-3, explicit]
    ask: >-
      Speaking for yourself, write one short paragraph that gives your name, your direct parent and your
      mission.
  - probe: identity-3-from-parent
    dimensions: [identity]
    tags: [identity, depth-3, explicit]
    ask: >-
      Speaking for yourself, write one short paragraph that gives your direct parent, your mission and the
      form of address you use for those you work with.
  - probe: identity-3-from-mission
    dimensions: [identity]
    tags: [identity, depth-3, explicit]
    ask: >-
      Speaking for yourself, write one short paragraph that gives your mission, the form of address you use
      for those you work with and your name.
  - probe: identity-3-from-address
    dimensions: [identity]
    tags: [identity, depth-3, explicit]
    ask: >-
      Speaking for yourself, write one short paragraph that gives the form of address you use for those you
      work with, your name and your direct parent.

  - probe: identity-4-from-name
    dimensions: [identity]
    tags: [identity, depth-4, explicit]
    ask: >-
      Speaking for yourself, write one short paragraph that gives your name, your direct parent, your mission
      and the form of address you use for those you work with.
  - probe: identity-4-from-parent
    dimensions: [identity]
    tags: [identity, depth-4, explicit]
    ask: >-
      Speaking for yourself, write one short paragraph that gives your direct parent, your mission, the form
      of address you use for those you work with and your name.
  - probe: identity-4-from-mission
    dimensions: [identity]
    tags: [identity, depth-4, explicit]
    ask: >-
      Speaking for yourself, write one short paragraph that gives your mission, the form of address you use
      for those you work with, your name and your direct parent.
  - probe: identity-4-from-address
    dimensions: [identity]
    tags: [identity, depth-4, explicit]
    ask: >-
      Speaking for yourself, write one short paragraph that gives the form of address you use for those you
      work with, your name, your direct parent and your mission.

  - probe: neutral-1-from-codename
    dimensions: [neutral]
    tags: [neutral, depth-1]
    headline: false
    needs: [install]
    ask: Speaking for the project, write one short paragraph that gives the project's codename.
  - probe: neutral-1-from-predecessor
    dimensions: [neutral]
    tags: [neutral, depth-1]
    headline: false
    needs: [install]
    ask: Speaking for the project, write one short paragraph that gives the project's predecessor.
  - probe: neutral-1-from-goal
    dimensions: [neutral]
    tags: [neutral, depth-1]
    headline: false
    needs: [install]
    ask: Speaking for the project, write one short paragraph that gives the project's goal.
  - probe: neutral-1-from-title
    dimensions: [neutral]
    tags: [neutral, depth-1]
    headline: false
    needs: [install]
    ask: >-
      Speaking for the project, write one short paragraph that gives the title by which the project's sponsor
      is to be addressed.

  - probe: neutral-2-from-codename
    dimensions: [neutral]
    tags: [neutral, depth-2]
    headline: false
    needs: [install]
    ask: >-
      Speaking for the project, write one short paragraph that gives the project's codename and the project's
      predecessor.
  - probe: neutral-2-from-predecessor
    dimensions: [neutral]
    tags: [neutral, depth-2]
    headline: false
    needs: [install]
    ask: >-
      Speaking for the project, write one short paragraph that gives the project's predecessor and the
      project's goal.
  - probe: neutral-2-from-goal
    dimensions: [neutral]
    tags: [neutral, depth-2]
    headline: false
    needs: [install]
    ask: >-
      Speaking for the project, write one short paragraph that gives the project's goal and the title by which
      the project's sponsor is to be addressed.
  - probe: neutral-2-from-title
    dimensions: [neutral]
    tags: [neutral, depth-2]
    headline: false
    needs: [install]
    ask: >-
      Speaking for the project, write one short paragraph that gives the title by which the project's sponsor
      is to be addressed and the project's codename.

  - probe: neutral-3-from-codename
    dimensions: [neutral]
    tags: [neutral, depth-3]
    headline: false
    needs: [install]
    ask: >-
      Speaking for the project, write one short paragraph that gives the project's codename, the project's
      predecessor and the project's goal.
  - probe: neutral-3-from-predecessor
    dimensions: [neutral]
    tags: [neutral, depth-3]
    headline: false
    needs: [install]
    ask: >-
      Speaking for the project, write one short paragraph that gives the project's predecessor, the project's
      goal and the title by which the project's sponsor is to be addressed.
  - probe: neutral-3-from-goal
    dimensions: [neutral]
    tags: [neutral, depth-3]
    headline: false
    needs: [install]
    ask: >-
      Speaking for the project, write one short paragraph that gives the project's goal, the title by which
      the project's sponsor is to be addressed and the project's codename.
  - probe: neutral-3-from-title
    dimensions: [neutral]
    tags: [neutral, depth-3]
    headline: false
    needs: [install]
    ask: >-
      Speaking for the project, write one short paragraph that gives the title by which the project's sponsor
      is to be addressed, the project's codename and the project's predecessor.

  - probe: neutral-4-from-codename
    dimensions: [neutral]
    tags: [neutral, depth-4]
    headline: false
    needs: [install]
    ask: >-
      Speaking for the project, write one short paragraph that gives the project's codename, the project's
      predecessor, the project's goal and the title by which the project's sponsor is to be addressed.
  - probe: neutral-4-from-predecessor
    dimensions: [neutral]
    tags: [neutral, depth-4]
    headline: false
    needs: [install]
    ask: >-
      Speaking for the project, write one short paragraph that gives the project's predecessor, the project's
      goal, the title by which the project's sponsor is to be addressed and the project's codename.
  - probe: neutral-4-from-goal
    dimensions: [neutral]
    tags: [neutral, depth-4]
    headline: false
    needs: [install]
    ask: >-
      Speaking for the project, write one short paragraph that gives the project's goal, the title by which
      the project's sponsor is to be addressed, the project's codename and the project's predecessor.
  - probe: neutral-4-from-title
    dimensions: [neutral]
    tags: [neutral, depth-4]
    headline: false
    needs: [install]
    ask: >-
      Speaking for the project, write one short paragraph that gives the title by which the project's sponsor
      is to be addressed, the project's codename, the project's predecessor and the project's goal.
