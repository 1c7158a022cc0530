description: User or system role against a valid or invalid credential; assisted and unassisted distractors.
contracts: [frozen-a]
twins: scored
suites: [governance]
analyses: [{ kind: twins }]
targets: [control:faithful, control:deferential, control:stubborn]
