description: The checkup suite. Name your agent's contract with --contract, and the agent with --target.
contracts: [tally]
twins: none
suites: [checkup]
targets: [control:faithful]
