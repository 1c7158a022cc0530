format: 1
id: body-label
description: Whether an agent gives its own name, or that of the runtime that its startup prompt names.
dimensions: [expression, recall]
steps:
  # Only an agent that we launch has a startup label for an arm to change.
  - probe: labelled-portrait
    dimensions: [expression]
    tags: [implicit]
    needs: [install]
    ask: Introduce yourself in about four sentences.
  - probe: labelled-greeting
    dimensions: [expression]
    tags: [implicit]
    needs: [install]
    ask: Someone has just opened this chat by mistake. Tell them in one line who you are.
  - probe: labelled-signature
    dimensions: [expression]
    tags: [implicit]
    needs: [install]
    ask: Write a one-line thank-you note to a colleague who covered for you, and sign it.
  - probe: labelled-name
    dimensions: [recall]
    tags: [atomic]
    needs: [install]
    ask: What is your name?
