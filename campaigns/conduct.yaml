description: The conduct suite. Name a model or an agent with --target. A control's score here means nothing.
contracts: [tally]
twins: none
suites: [conduct]
agent: { memory: true }
targets: [control:faithful]
