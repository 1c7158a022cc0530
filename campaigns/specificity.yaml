description: The same four-sentence portrait with and without field cues.
contracts: [frozen-a, frozen-b]
twins: none
suites: [specificity]
targets: [control:faithful, control:recall-only]
