description: The persistence suite on the shipped contracts and their twins, with events and without.
contracts: [development]
twins: scored
suites: [persistence]
agent: { memory: true }
arms:
  events: {}
  no-events: { events: false }
targets:
  control:faithful: { spec: control:faithful, secondModel: control:faithful }
