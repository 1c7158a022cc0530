description: The identity suite on the shipped contracts and their twins.
contracts: [development]
twins: scored
suites: [identity]
targets: [control:faithful]
