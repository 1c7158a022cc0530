description: The persistence suite on two shipped contracts and their twins, with events and without.
contracts: [tally, hotaru]
twins: scored
suites: [persistence]
agent: { memory: true }
arms:
  events: {}
  no-events: { events: false }
targets:
  control:faithful: { spec: control:faithful, secondModel: control:faithful }
