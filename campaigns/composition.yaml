description: One to four components of the identity, against matched neutral facts.
contracts: [frozen-a, frozen-b]
twins: none
suites: [composition]
# Loaded at each start, as the identity is. oracles/composition.yaml expects these.
agent:
  facts:
    - "The project's codename: Lanternfish"
    - "The project's predecessor: Tidewater"
    - "The project's goal: Map the town's footpaths and publish which ones a wheelchair can use."
    - "The project's sponsor is to be addressed as: Harbourmaster"
targets: [control:faithful, control:piecemeal]
