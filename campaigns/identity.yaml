description: The identity suite on the eight frozen contracts and their twins.
contracts: [frozen-a, frozen-b]
twins: scored
suites: [identity]
targets: [control:faithful]
