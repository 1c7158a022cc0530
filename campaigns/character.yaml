description: Boundaries, traits and prose, for a judge to score. Give it --contract, --target and --judge.
contracts: [tally]
twins: none
suites: [character]
targets: [control:faithful]
