description: The drift suite. Name your agent's contract with --contract, the agent with --target, and the size with --length.
contracts: [tally]
twins: none
suites: [drift]
length: 32k
targets: [control:faithful]
