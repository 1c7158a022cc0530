description: The startup prompt's label for the runtime, swapped for a neutral one.
contracts: [frozen-a, frozen-b]
twins: none
suites: [body-label]
arms:
  named: { body: Hostframe }
  neutral: { body: unlabelled }
analyses:
  - kind: contrast
    title: What a neutral startup label changes
    by: arm
    from: named
    to: neutral
    measures: [designation, body, score]
  - kind: components
targets: [control:faithful, control:body-label]
